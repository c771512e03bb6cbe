package dev.karakuri.constraint.internal;

import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.rig.Ik2D;
import dev.karakuri.rig.Inherit;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.ConstraintTable;
import dev.karakuri.rig.internal.Inheritance;

/** One- and two-bone IK in the plane. It changes the joints' local values, in the space of the first one's parent. */
final class TwoBoneIk2D {
    /** Scales that differ by no more than this count as even. */
    private static final float EVEN = 1e-4f;

    private TwoBoneIk2D() {}

    /** Runs a constraint whose target's matrix is in the scratch, which it may overwrite. */
    static void apply(CompiledRig2D rig, int index, float[] pose, float[] local, float[] world, int target) {
        float x = local[target + Matrix2D.OX], y = local[target + Matrix2D.OY];
        int joint = rig.constraints.joints[index][0], parent = rig.parentMatrices[joint];
        if (Matrix2D.determinant(world, parent) == 0) return;
        float ownX = local[rig.x + joint], ownY = local[rig.y + joint];
        boolean limb = rig.constraints.joints[index].length > 1;
        Inherit inherit = limb ? Inherit.ALL : Inherit.of(pose[rig.inherit + joint]);
        boolean unscaled = Inheritance.includesAngle(inherit);
        Inheritance.write(unscaled ? Inherit.ALL : inherit, world, parent, 0, ownX, ownY, local, target);
        if (inherit == Inherit.NO_ROTATION) measureFromUnshearedParent(world, parent, ownX, ownY, local, target);
        float dx = Matrix2D.localX(local, target, x, y), dy = Matrix2D.localY(local, target, x, y);
        double distance = unscaled
                ? Trig.length(x - local[target + Matrix2D.OX], y - local[target + Matrix2D.OY])
                : Trig.length(dx, dy);
        if (limb) bend(rig, index, pose, local, Trig.atan2(dy, dx), distance);
        else point(rig, index, pose, local, Trig.atan2(dy, dx), distance);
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

    private static void point(
            CompiledRig2D rig, int index, float[] pose, float[] local, double direction, double distance) {
        ConstraintTable table = rig.constraints;
        Ik2D ik = (Ik2D) table.list.get(index);
        int joint = table.joints[index][0];
        float weight = pose[table.channel(index, Property.WEIGHT)];
        turn(rig, local, joint, direction - tipDirection(rig, ik, local, joint), weight);
        double length = tipLength(rig, ik, local, joint);
        if (length > 0
                && local[rig.scaleX + joint] > 0
                && pose[table.channel(index, distance > length ? Property.STRETCH : Property.COMPRESS)] != 0) {
            grow(rig, ik, local, joint, distance / length, weight);
        }
    }

    private static void bend(
            CompiledRig2D rig, int index, float[] pose, float[] local, double direction, double distance) {
        ConstraintTable table = rig.constraints;
        Ik2D ik = (Ik2D) table.list.get(index);
        int upper = table.joints[index][0], lower = table.joints[index][1];
        float weight = pose[table.channel(index, Property.WEIGHT)];
        float scaleX = local[rig.scaleX + upper], scaleY = local[rig.scaleY + upper];
        boolean even = Math.abs(Math.abs(scaleX) - Math.abs(scaleY)) <= EVEN;
        boolean stretches = pose[table.channel(index, Property.STRETCH)] != 0;
        local[rig.shearX + upper] = 0;
        local[rig.shearY + upper] = 0;
        // Only along its x axis does an uneven stretch leave the elbow's direction alone.
        if (ik.tipY() == 0 && (!even || stretches)) local[rig.y + lower] = 0;
        float elbowX = local[rig.x + lower], elbowY = local[rig.y + lower];

        double toElbow = Trig.length(scaleX * elbowX, scaleY * elbowY);
        double forearm = tipLength(rig, ik, local, lower);
        double along = forearm * Math.abs(scaleX), across = even ? along : forearm * Math.abs(scaleY);
        double reach = toElbow + along;
        double softness = pose[table.channel(index, Property.SOFTNESS)]
                * Math.abs(scaleX)
                * (1 + Math.abs(local[rig.scaleX + lower]))
                / 2;
        double wanted = softened(distance, reach, softness);

        double cos = elbowCosine(toElbow, along, across, wanted);
        double sin = Math.sqrt((1 - cos) * (1 + cos)) * (pose[table.channel(index, Property.BEND)] != 0 ? 1 : -1);
        turn(
                rig,
                local,
                upper,
                direction
                        - Trig.atan2(across * sin, toElbow + along * cos)
                        - Trig.atan2(scaleY * elbowY, scaleX * elbowX),
                weight);
        turn(
                rig,
                local,
                lower,
                Trig.atan2(elbowY, elbowX)
                        + (scaleX * scaleY < 0 ? -1 : 1) * Trig.atan2(sin, cos)
                        - tipDirection(rig, ik, local, lower),
                weight);
        if (stretches && even && wanted > reach && reach > 0) grow(rig, ik, local, upper, wanted / reach, weight);
    }

    /** Holds a limb back as it nears its full reach, which it then meets with no jolt. */
    private static double softened(double distance, double reach, double softness) {
        if (softness <= 0 || distance <= reach - softness) return distance;
        double left = 1 - Math.min(1, (distance - reach + softness) / (2 * softness));
        return reach - softness * left * left;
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

    private static double tipLength(CompiledRig2D rig, Ik2D ik, float[] local, int joint) {
        return Trig.length(ik.tipX() * local[rig.scaleX + joint], ik.tipY() * local[rig.scaleY + joint]);
    }

    /** The direction of the tip from its joint, before the joint's angle. */
    private static double tipDirection(CompiledRig2D rig, Ik2D ik, float[] local, int joint) {
        float scaleX = local[rig.scaleX + joint], shearX = local[rig.shearX + joint];
        if (ik.tipY() == 0) return scaleX < 0 != ik.tipX() < 0 ? shearX + 180 : shearX;
        return Trig.atan2(ik.tipY() * local[rig.scaleY + joint], ik.tipX() * scaleX) + local[rig.shearY + joint];
    }

    private static void turn(CompiledRig2D rig, float[] local, int joint, double to, float weight) {
        local[rig.angle + joint] += weight * (float) Trig.wrap(to - local[rig.angle + joint]);
    }

    private static void grow(CompiledRig2D rig, Ik2D ik, float[] local, int joint, double factor, float weight) {
        float weighted = (float) (1 + (factor - 1) * weight);
        local[rig.scaleX + joint] *= weighted;
        if (ik.scalesEvenly()) local[rig.scaleY + joint] *= weighted;
    }
}
