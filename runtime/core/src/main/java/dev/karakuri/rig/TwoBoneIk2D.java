package dev.karakuri.rig;

import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.rig.internal.BoundModifier;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.Inheritance;
import dev.karakuri.rig.internal.ModelPose2D;
import dev.karakuri.rig.internal.Softness;

/** One- and two-bone IK in the plane. It changes the joints' local values, in the space of the first one's parent. */
final class TwoBoneIk2D implements BoundModifier<ModelPose2D> {
    /** Scales that differ by no more than this count as even. */
    private static final float EVEN = 1e-4f;

    /** Below the first of these, thinning runs in a straight line to the second. */
    private static final float SQUASHED = 0.7f, LEAST_THINNING = 0.25f;

    private final Ik2D ik;
    private final CompiledRig2D rig;
    private final int[] joints;
    private final int softnessChannel;
    private final int bendChannel;
    private final int stretchChannel;
    private final int compressChannel;

    TwoBoneIk2D(Ik2D ik, CompiledRig2D rig, int index) {
        this.ik = ik;
        this.rig = rig;
        joints = rig.constraints.joints[index];
        softnessChannel = rig.constraints.channel(index, Property.SOFTNESS);
        bendChannel = rig.constraints.channel(index, Property.BEND);
        stretchChannel = rig.constraints.channel(index, Property.STRETCH);
        compressChannel = rig.constraints.channel(index, Property.COMPRESS);
    }

    @Override
    public void apply(ModelPose2D pose, float weight) {
        if (!pose.findTarget()) return;
        float[] local = pose.locals, model = pose.model, space = pose.spare;
        float x = pose.target[Matrix2D.OX], y = pose.target[Matrix2D.OY];
        int joint = joints[0], parent = pose.matrix(rig.parents[joint]);
        if (Matrix2D.determinant(model, parent) == 0) return;
        float ownX = local[rig.x + joint], ownY = local[rig.y + joint];
        boolean limb = joints.length > 1;
        Inherit inherit = limb ? Inherit.ALL : Inherit.of(pose.mixed[rig.inherit + joint]);
        boolean unscaled = Inheritance.includesAngle(inherit);
        Inheritance.write(unscaled ? Inherit.ALL : inherit, model, parent, 0, ownX, ownY, space, 0);
        if (inherit == Inherit.NO_ROTATION) measureFromUnshearedParent(model, parent, ownX, ownY, space, 0);
        float dx = Matrix2D.localX(space, 0, x, y), dy = Matrix2D.localY(space, 0, x, y);
        double distance = unscaled ? Trig.length(x - space[Matrix2D.OX], y - space[Matrix2D.OY]) : Trig.length(dx, dy);
        if (limb) bend(pose.mixed, local, Trig.atan2(dy, dx), distance, weight);
        else point(pose.mixed, local, Trig.atan2(dy, dx), distance, weight);
        pose.changed(joint);
    }

    /**
     * Moves a matrix's origin to where its joint would be if the parent had no shear or reflection. Rigs that are made in
     * Spine are tuned to IK that aims from there.
     */
    private static void measureFromUnshearedParent(float[] world, int parent, float x, float y, float[] m, int at) {
        m[at + Matrix2D.OX] = x;
        m[at + Matrix2D.OY] = y;
        Matrix2D.turn(m, at + Matrix2D.OX, (float) Matrix2D.direction(world, parent), 1);
        float turnedX = m[at + Matrix2D.OX], turnedY = m[at + Matrix2D.OY];
        System.arraycopy(world, parent + Matrix2D.OX, m, at + Matrix2D.OX, 2);
        Matrix2D.multiply(m, at, 1, 0, 0, 1, turnedX, turnedY, m, at);
    }

    private void point(float[] pose, float[] local, double direction, double distance, float weight) {
        int joint = joints[0];
        turn(local, joint, direction - tipDirection(local, joint), weight);
        double length = tipLength(local, joint);
        if (length > 0
                && local[rig.scaleX + joint] > 0
                && pose[distance > length ? stretchChannel : compressChannel] != 0) {
            grow(local, joint, distance / length, weight);
        }
    }

    private void bend(float[] pose, float[] local, double direction, double distance, float weight) {
        int upper = joints[0], lower = joints[1];
        float scaleX = local[rig.scaleX + upper], scaleY = local[rig.scaleY + upper];
        boolean even = Math.abs(Math.abs(scaleX) - Math.abs(scaleY)) <= EVEN;
        boolean stretches = pose[stretchChannel] != 0;
        local[rig.shearX + upper] = 0;
        local[rig.shearY + upper] = 0;
        // Only along its x axis does an uneven stretch leave the elbow's direction alone.
        if (ik.tipY() == 0 && (!even || (stretches && !ik.keepsElbowOffset()))) local[rig.y + lower] = 0;
        float elbowX = local[rig.x + lower], elbowY = local[rig.y + lower];

        double toElbow = Trig.length(scaleX * elbowX, scaleY * elbowY);
        double forearm = tipLength(local, lower);
        double along = forearm * Math.abs(scaleX), across = even ? along : forearm * Math.abs(scaleY);
        double reach = toElbow + along;
        double softness = pose[softnessChannel] * Math.abs(scaleX) * (1 + Math.abs(local[rig.scaleX + lower])) / 2;
        double wanted = Softness.distance(distance, reach, softness);

        double cos = elbowCosine(toElbow, along, across, wanted);
        double sin = Math.sqrt((1 - cos) * (1 + cos)) * (pose[bendChannel] != 0 ? 1 : -1);
        turn(
                local,
                upper,
                direction
                        - Trig.atan2(across * sin, toElbow + along * cos)
                        - Trig.atan2(scaleY * elbowY, scaleX * elbowX),
                weight);
        turn(
                local,
                lower,
                Trig.atan2(elbowY, elbowX)
                        + (scaleX * scaleY < 0 ? -1 : 1) * Trig.atan2(sin, cos)
                        - tipDirection(local, lower),
                weight);
        if (stretches && even && wanted > reach && reach > 0) grow(local, upper, wanted / reach, weight);
    }

    /**
     * The cosine of the elbow's angle that brings the tip nearest to a distance from the shoulder. The tip moves on an
     * ellipse about the elbow, so its squared distance is a quadratic in that cosine.
     */
    private static double elbowCosine(double toElbow, double along, double across, double distance) {
        double square = along * along - across * across,
                linear = 2 * toElbow * along,
                constant = toElbow * toElbow + across * across;
        double missing = constant - distance * distance;
        if (square == 0) return linear == 0 ? 1 : Math.max(-1, Math.min(1, -missing / linear));
        double q = -(linear + Math.sqrt(linear * linear - 4 * square * missing)) / 2;
        // Where there is no root these are NaN, and fail the comparisons.
        double first = q / square, second = missing / q;
        boolean firstFits = Math.abs(first) <= 1, secondFits = Math.abs(second) <= 1;
        if (firstFits && secondFits)
            return Math.abs(toElbow + along * first) < Math.abs(toElbow + along * second) ? first : second;
        if (firstFits || secondFits) return firstFits ? first : second;
        // The distance is beyond all that the tip can reach, or short of it.
        double side = square + linear + missing > 0 ? 1 : -1;
        double vertex = Math.max(-1, Math.min(1, -linear / (2 * square)));
        return side * vertex * (square * vertex + linear) < side * (square - side * linear) ? vertex : -side;
    }

    private double tipLength(float[] local, int joint) {
        return Trig.length(ik.tipX() * local[rig.scaleX + joint], ik.tipY() * local[rig.scaleY + joint]);
    }

    /** The direction of the tip from its joint, before the joint's angle. */
    private double tipDirection(float[] local, int joint) {
        float scaleX = local[rig.scaleX + joint], shearX = local[rig.shearX + joint];
        if (ik.tipY() == 0) return scaleX < 0 != ik.tipX() < 0 ? shearX + 180 : shearX;
        return Trig.atan2(ik.tipY() * local[rig.scaleY + joint], ik.tipX() * scaleX) + local[rig.shearY + joint];
    }

    private void turn(float[] local, int joint, double to, float weight) {
        local[rig.angle + joint] += weight * (float) Trig.wrap(to - local[rig.angle + joint]);
    }

    private void grow(float[] local, int joint, double factor, float weight) {
        float weighted = (float) (1 + (factor - 1) * weight);
        local[rig.scaleX + joint] *= weighted;
        if (ik.scalesEvenly()) local[rig.scaleY + joint] *= weighted;
        else if (ik.keepsVolume()) local[rig.scaleY + joint] /= thinning(weighted);
    }

    /** What a joint's width is divided by when its length grows by a factor. It stays clear of 0. */
    private static float thinning(float growth) {
        return growth >= SQUASHED ? growth : LEAST_THINNING + (1 - LEAST_THINNING / SQUASHED) * Math.max(0, growth);
    }
}
