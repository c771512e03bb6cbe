package dev.karakuri.rig.internal;

import dev.karakuri.kernels.internal.KernelChoice;
import dev.karakuri.kernels.internal.LocalAxes;
import dev.karakuri.kernels.internal.Rows3D;
import dev.karakuri.math.internal.InverseAxes;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.math.internal.Rotation3;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.rig.Rig;
import java.util.stream.Stream;

/**
 * Solves 3D poses. Model space has the world's axes here, and its origin at the character. Modifiers change the joints'
 * local axes, and one pass of the kernels then chains all of them straight into the output.
 */
public final class ModelPose3D extends ModelPose<CompiledRig3D> {
    private static final int MOST_VECTORS = 24;
    private static final int MOST_ROTATIONS = 8;

    public final GameContext3D context = new GameContext3D(this);

    /** The axes of the joints that have been turned. */
    private final LocalAxes axes = new LocalAxes();

    private final InverseAxes intoParent = new InverseAxes();
    private final Vector3 spare = new Vector3(), across = new Vector3();
    private final Vector3[] vectors =
            Stream.generate(Vector3::new).limit(MOST_VECTORS).toArray(Vector3[]::new);
    private final Rotation3[] rotations =
            Stream.generate(Rotation3::new).limit(MOST_ROTATIONS).toArray(Rotation3[]::new);
    private int vectorsLent;
    private int rotationsLent;

    public ModelPose3D() {
        super(Matrix3D.identities(1));
    }

    @Override
    public void solve(CompiledRig3D rig, float[] pose, float[] inputs, float[] dest, int offset) {
        requireIdle();
        axes.clear(rig.stride);
        if (rig.constraints.count > 0) {
            begin(rig, pose, inputs, rig.transformsEnd());
            System.arraycopy(pose, 0, locals, 0, rig.transformsEnd());
            System.arraycopy(inputs, 0, model, 0, Matrix3D.ORIGIN);
            modify();
        }
        KernelChoice.KERNELS.chain(
                rig.chainParents, rig.constraints.count > 0 ? locals : pose, axes, inputs, dest, offset);
    }

    @Override
    void chain(int[] joints, int count) {
        KernelChoice.KERNELS.chainSome(joints, count, rig.parentsAfterFirst, locals, axes, model);
    }

    @Override
    @SuppressWarnings("unchecked") // A constraint refuses a rig of the other dimension.
    void apply(BoundModifier<?> modifier, float weight) {
        recycle();
        ((BoundModifier<ModelPose3D>) modifier).apply(this, weight);
    }

    @Override
    public double unit() {
        return spare.set(model, Matrix3D.X_AXIS).length();
    }

    @Override
    public boolean isReflected() {
        return Matrix3D.isReflection(model, 0);
    }

    @Override
    int position() {
        return Matrix3D.ORIGIN;
    }

    /** Takes back all the vectors and rotations that have been lent. */
    public void recycle() {
        vectorsLent = 0;
        rotationsLent = 0;
    }

    /** Lends a vector until the modifier returns. */
    public Vector3 vector() {
        return vectors[vectorsLent++];
    }

    /** Lends a rotation until the modifier returns. */
    public Rotation3 rotation() {
        return rotations[rotationsLent++];
    }

    /** Lends a vector that holds where a joint is. */
    public Vector3 origin(int joint) {
        return vector().set(model, matrix(joint) + Matrix3D.ORIGIN);
    }

    /** Finds where the running constraint's target is, and tells whether it has one. */
    public boolean findTarget(Vector3 dest) {
        return find(point(SolveInputs.TARGET), rig.constraints.targets[constraint], dest);
    }

    /** Does the same for its pole. */
    public boolean findPole(Vector3 dest) {
        return find(point(SolveInputs.POLE), rig.constraints.poles[constraint], dest);
    }

    private boolean find(int point, int joint, Vector3 dest) {
        if (point != Rig.NONE) {
            dest.set(inputs, point).subtract(spare.set(inputs, Matrix3D.ORIGIN));
            dest.subtract(spare.set(inputs, SolveInputs.POSITION_ROUNDING));
        } else if (joint != Rig.NONE) {
            dest.set(model, matrix(joint) + Matrix3D.ORIGIN);
        }
        return point != Rig.NONE || joint != Rig.NONE;
    }

    /** Lends the shortest turn between two directions that are not zero. A joint's axes decide it for opposite ones. */
    public Rotation3 swing(int joint, Vector3 from, Vector3 to) {
        return swing(joint, from, to, rotation());
    }

    /** Does the same into a caller's rotation. */
    public Rotation3 swing(int joint, Vector3 from, Vector3 to, Rotation3 dest) {
        if (!dest.between(from, to)) dest.halfTurn(perpendicular(joint, from, across));
        return dest;
    }

    /** Finds the way that a joint is turned, as {@link Rotation3#setAxes} does. */
    public Rotation3 orientation(int joint, Rotation3 dest) {
        int at = matrix(joint);
        return dest.setAxes(spare.set(model, at + Matrix3D.Y_AXIS), across.set(model, at + Matrix3D.Z_AXIS));
    }

    /** Moves a joint and all below it, in model space. Below a parent that is scaled flat nothing happens. */
    public void move(int joint, Vector3 by) {
        intoParent.set(model, matrix(rig.parents[joint]));
        intoParent.direction(spare.set(by));
        locals[Rows3D.TX * rig.stride + joint] += (float) spare.x;
        locals[Rows3D.TY * rig.stride + joint] += (float) spare.y;
        locals[Rows3D.TZ * rig.stride + joint] += (float) spare.z;
        axes.inScratch = false;
        changed(joint);
    }

    /**
     * Goes on from a turn with a share of the twist about an axis that takes one direction to another.
     *
     * @param from lies across the axis once the turn has acted on it, which this call makes it do
     * @param to lies across the axis, and is not zero
     */
    public void twist(Rotation3 turn, Vector3 axis, Vector3 from, Vector3 to, float share) {
        Rotation3 twist = rotation();
        if (turn.turn(from).squared() == 0) return;
        if (!twist.between(from, to)) twist.halfTurn(axis);
        twist.weigh(share);
        turn.then(twist);
    }

    /** Finds a direction across another, from a joint's own axes so that it turns with the joint. */
    public Vector3 perpendicular(int joint, Vector3 direction, Vector3 dest) {
        for (int axis = Matrix3D.X_AXIS; axis < Matrix3D.ORIGIN; axis += Matrix3D.Y_AXIS) {
            spare.set(model, matrix(joint) + axis);
            if (4 * dest.cross(direction, spare).squared() > direction.squared() * spare.squared()) return dest;
        }
        // The joint is scaled flat.
        return direction.x == 0 ? dest.set(1, 0, 0) : dest.set(-direction.y, direction.x, 0);
    }

    /** Sets a joint's position or scale, given the first of its rows. */
    public void setLocal(int joint, int row, float x, float y, float z) {
        int at = row * rig.stride + joint;
        locals[at] = x;
        locals[at + rig.stride] = y;
        locals[at + 2 * rig.stride] = z;
        localChanged(joint);
    }

    /** Takes a joint's axes from its {@link #locals}, which have been written to. */
    @Override
    public void localChanged(int joint) {
        axes.withdraw(joint);
        changed(joint);
    }

    /**
     * Turns a joint and all below it rigidly about the joint, in model space. So no bone changes its length, whatever is
     * scaled. Below a parent that is scaled flat there is no such turn, and nothing happens.
     */
    public void turn(int joint, Rotation3 rotation) {
        int at = matrix(joint);
        if (!intoParent.set(model, rig.parentMatrices[joint])) return;
        int local = axes.give(joint);
        turnAxis(rotation, at + Matrix3D.X_AXIS, local);
        turnAxis(rotation, at + Matrix3D.Y_AXIS, local + 3);
        turnAxis(rotation, at + Matrix3D.Z_AXIS, local + 6);
        turnLocalRotation(joint, rotation);
        changed(joint);
    }

    private void turnAxis(Rotation3 rotation, int from, int to) {
        intoParent.direction(rotation.turn(spare.set(model, from)));
        axes.values[to + 2] = (float) spare.z;
        axes.values[to] = (float) spare.x;
        axes.values[to + 1] = (float) spare.y;
    }

    /** Turns the local quaternion as far about the same axis, which under even scale is the same turn. */
    private void turnLocalRotation(int joint, Rotation3 rotation) {
        double sineSquared = spare.set(rotation.x, rotation.y, rotation.z).squared();
        if (intoParent.axis(spare).squared() == 0) return;
        spare.scale(Math.sqrt(sineSquared / spare.squared()));
        int stride = rig.stride;
        double x = locals[joint], y = locals[joint + stride], z = locals[joint + 2 * stride];
        double w = locals[joint + 3 * stride], cos = rotation.w;
        Quaternions.set(
                locals,
                joint,
                stride,
                cos * x + spare.x * w + spare.y * z - spare.z * y,
                cos * y - spare.x * z + spare.y * w + spare.z * x,
                cos * z + spare.x * y - spare.y * x + spare.z * w,
                cos * w - spare.x * x - spare.y * y - spare.z * z);
    }
}
