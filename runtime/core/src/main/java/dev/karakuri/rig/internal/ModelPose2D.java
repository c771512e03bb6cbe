package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.math.internal.SineTable;
import dev.karakuri.rig.Inherit;
import dev.karakuri.rig.Rig;

/**
 * Solves 2D poses. Model space is the character's own here, so mirroring and turning it commute with all that happens in
 * it. Modifiers change the joints' local values, in which every position is in the parent's space.
 */
public final class ModelPose2D extends ModelPose<CompiledRig2D> {
    /** The running constraint's target, once {@link #findTarget} has found it. */
    public final float[] target = new float[Matrix2D.SIZE];

    /** A matrix for a modifier to work in. */
    public final float[] spare = new float[Matrix2D.SIZE];

    /** From model space to the world: the placement, turned by the hitbox's angle. */
    final float[] placement = new float[Matrix2D.SIZE];

    public final GameContext2D context = new GameContext2D(this);

    private float[] matrices = {};

    public ModelPose2D() {
        super(new float[] {1, 0, 0, 1, 0, 0});
    }

    @Override
    public void solve(CompiledRig2D rig, float[] pose, float[] inputs, float[] dest, int offset) {
        requireIdle();
        float cos = SineTable.cos(pose[rig.angle + Rig.NONE]), sin = SineTable.sin(pose[rig.angle + Rig.NONE]);
        Matrix2D.multiply(inputs, 0, cos, sin, -sin, cos, 0, 0, placement, 0);
        if (!rig.shearing()) {
            Chain2D.plain(rig, pose, placement, dest, offset);
            return;
        }
        begin(rig, pose, inputs, rig.transformsEnd());
        Chain2D.unpin(rig, pose, locals);
        modify();
        chainAll();
        Chain2D.place(placement, model, rig.jointCount(), dest, offset);
    }

    @Override
    void chain(int[] joints, int count) {
        for (int i = count - 1; i >= 0; i--) Chain2D.sheared(rig, mixed, locals, model, joints[i]);
    }

    @Override
    @SuppressWarnings("unchecked") // A constraint refuses a rig of the other dimension.
    void apply(BoundModifier<?> modifier, float weight) {
        ((BoundModifier<ModelPose2D>) modifier).apply(this, weight);
    }

    @Override
    public double unit() {
        return 1;
    }

    @Override
    public boolean isReflected() {
        return Matrix2D.determinant(placement, 0) < 0;
    }

    @Override
    int position() {
        return Matrix2D.OX;
    }

    /** The joint that is the running constraint's target; {@link Rig#NONE} if that is a point, or there is none. */
    public int targetJoint() {
        return point(SolveInputs.TARGET) == Rig.NONE ? rig.constraints.targets[constraint] : Rig.NONE;
    }

    /** Puts the running constraint's target in {@link #target}, and tells whether it has one. */
    public boolean findTarget() {
        int point = point(SolveInputs.TARGET), joint = targetJoint();
        if (joint != Rig.NONE) {
            System.arraycopy(model, matrix(joint), target, 0, Matrix2D.SIZE);
        } else if (point != Rig.NONE) {
            double x = (double) inputs[point] - inputs[SolveInputs.POSITION_ROUNDING];
            double y = (double) inputs[point + 1] - inputs[SolveInputs.POSITION_ROUNDING + 1];
            Matrix2D.set(
                    target, 0, 1, 0, 0, 1, Matrix2D.localX(placement, 0, x, y), Matrix2D.localY(placement, 0, x, y));
        }
        return point != Rig.NONE || joint != Rig.NONE;
    }

    /** Lends room for so many matrices until the modifier returns. */
    public float[] matrices(int count) {
        if (matrices.length < count * Matrix2D.SIZE) matrices = new float[count * Matrix2D.SIZE];
        return matrices;
    }

    /** Gives a joint a model matrix, and the local values that come nearest to it. */
    public void setMatrix(int joint, float[] from, int start) {
        int parent = matrix(rig.parents[joint]), at = (joint + 1) * Matrix2D.SIZE;
        System.arraycopy(from, start, model, at, Matrix2D.SIZE);
        written(joint);
        locals[rig.x + joint] = Matrix2D.localX(model, parent, model[at + Matrix2D.OX], model[at + Matrix2D.OY]);
        locals[rig.y + joint] = Matrix2D.localY(model, parent, model[at + Matrix2D.OX], model[at + Matrix2D.OY]);
        Inherit inherit = Inherit.of(mixed[rig.inherit + joint]);
        boolean unscaled = Inheritance.includesAngle(inherit);
        findAxesWithin(unscaled ? Inherit.ALL : inherit, parent, 0, at);
        // An x axis of no length has no direction, so the y axis then gives the angle.
        boolean collapsed = spare[Matrix2D.XX] == 0
                && spare[Matrix2D.XY] == 0
                && (spare[Matrix2D.YX] != 0 || spare[Matrix2D.YY] != 0);
        float angle = (float) (collapsed ? Matrix2D.direction(spare, Matrix2D.YX) - 90 : Matrix2D.direction(spare, 0));
        if (unscaled) findAxesWithin(inherit, parent, angle, at);
        boolean reflected = Matrix2D.determinant(spare, 0) < 0;
        locals[rig.angle + joint] = angle;
        locals[rig.scaleX + joint] = (float) Matrix2D.length(spare, Matrix2D.XX);
        locals[rig.scaleY + joint] = (float) Matrix2D.length(spare, Matrix2D.YX) * (reflected ? -1 : 1);
        locals[rig.shearX + joint] = 0;
        locals[rig.shearY + joint] = collapsed ? 0 : (float) Matrix2D.opening(spare, 0) + (reflected ? 90 : -90);
    }

    /** Puts a joint's model axes in the spare matrix, as they are within what it inherits from its parent. */
    private void findAxesWithin(Inherit inherit, int parent, float angle, int at) {
        Inheritance.write(inherit, model, parent, angle, 0, 0, spare, 0);
        spare[Matrix2D.OX] = 0;
        spare[Matrix2D.OY] = 0;
        float xx = model[at + Matrix2D.XX], xy = model[at + Matrix2D.XY];
        float yx = model[at + Matrix2D.YX], yy = model[at + Matrix2D.YY];
        Matrix2D.set(
                spare,
                0,
                Matrix2D.localX(spare, 0, xx, xy),
                Matrix2D.localY(spare, 0, xx, xy),
                Matrix2D.localX(spare, 0, yx, yy),
                Matrix2D.localY(spare, 0, yx, yy),
                0,
                0);
    }
}
