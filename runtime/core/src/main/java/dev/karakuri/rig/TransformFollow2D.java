package dev.karakuri.rig;

import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.rig.Follow2D.Aspect;
import dev.karakuri.rig.internal.Aspects2D;
import dev.karakuri.rig.internal.BoundModifier;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.ModelPose2D;
import java.util.Arrays;

/** A transform constraint in the plane. */
final class TransformFollow2D implements BoundModifier<ModelPose2D> {
    private final Follow2D follow;
    private final CompiledRig2D rig;

    /** Parents first. */
    private final int[] joints;

    private final int[] weightChannels = new int[Aspect.values().length];

    TransformFollow2D(Follow2D follow, CompiledRig2D rig, int index) {
        this.follow = follow;
        this.rig = rig;
        joints = Arrays.stream(rig.constraints.joints[index]).sorted().toArray();
        for (Aspect aspect : Aspect.values())
            weightChannels[aspect.index] = rig.constraints.channel(index, aspect.property());
    }

    @Override
    public void apply(ModelPose2D pose, float weight) {
        if (!showsAnything(pose.mixed) || !pose.findTarget()) return;
        if (follow.local()) locally(pose, weight);
        else inModel(pose, weight);
    }

    private boolean showsAnything(float[] mixed) {
        for (int channel : weightChannels) {
            if (mixed[channel] != 0) return true;
        }
        return false;
    }

    /** A target that is no joint has only a position to follow. */
    private float weightOf(Aspect aspect, ModelPose2D pose, float weight) {
        boolean followed = pose.targetJoint() != Rig.NONE || aspect == Aspect.X || aspect == Aspect.Y;
        return followed ? weight * pose.mixed[weightChannels[aspect.index]] : 0;
    }

    /** Changes the joints' local values. A point is taken into each one's parent. */
    private void locally(ModelPose2D pose, float weight) {
        float[] local = pose.locals;
        int leader = pose.targetJoint();
        boolean point = leader == Rig.NONE;
        float angle = point ? 0 : local[rig.angle + leader], shear = point ? 0 : local[rig.shearY + leader];
        float scaleX = point ? 1 : local[rig.scaleX + leader], scaleY = point ? 1 : local[rig.scaleY + leader];
        float x = point ? pose.target[Matrix2D.OX] : local[rig.x + leader];
        float y = point ? pose.target[Matrix2D.OY] : local[rig.y + leader];
        // Each joint's parent is taken as it was before the constraint.
        for (int joint : joints) pose.matrix(rig.parents[joint]);
        for (int joint : joints) {
            int parent = rig.parentMatrices[joint];
            approach(pose, Aspect.X, point ? Matrix2D.localX(pose.model, parent, x, y) : x, rig.x + joint, weight);
            approach(pose, Aspect.Y, point ? Matrix2D.localY(pose.model, parent, x, y) : y, rig.y + joint, weight);
            approach(pose, Aspect.ANGLE, angle, rig.angle + joint, weight);
            approach(pose, Aspect.SCALE_X, scaleX, rig.scaleX + joint, weight);
            approach(pose, Aspect.SCALE_Y, scaleY, rig.scaleY + joint, weight);
            approach(pose, Aspect.SHEAR, shear, rig.shearY + joint, weight);
        }
        for (int joint : joints) pose.changed(joint);
    }

    private void approach(ModelPose2D pose, Aspect aspect, float leaders, int channel, float weight) {
        float goal = leaders + follow.offset(aspect), own = pose.locals[channel];
        float change = Aspects2D.change(aspect, own, goal, follow.relative());
        if (aspect == Aspect.ANGLE && !follow.relative()) change = (float) Trig.wrap(change);
        pose.locals[channel] += change * weightOf(aspect, pose, weight);
    }

    /** Changes the joints' model matrices, each from what it was before the constraint. */
    private void inModel(ModelPose2D pose, float weight) {
        float[] moved = pose.matrices(joints.length);
        for (int i = 0; i < joints.length; i++) {
            System.arraycopy(pose.model, pose.matrix(joints[i]), moved, i * Matrix2D.SIZE, Matrix2D.SIZE);
            move(pose, moved, i * Matrix2D.SIZE, weight);
        }
        for (int i = 0; i < joints.length; i++) pose.setMatrix(joints[i], moved, i * Matrix2D.SIZE);
    }

    private void move(ModelPose2D pose, float[] m, int at, float weight) {
        float[] target = pose.target;
        float side = Matrix2D.determinant(target, 0) > 0 ? 1 : -1;
        float own = follow.relative() ? 0 : 1;
        float ofAngle = weightOf(Aspect.ANGLE, pose, weight), ofShear = weightOf(Aspect.SHEAR, pose, weight);
        if (ofAngle != 0) {
            double goal = Matrix2D.direction(target, 0) + side * follow.offset(Aspect.ANGLE);
            float turn = ofAngle * (float) Trig.wrap(goal - own * Matrix2D.direction(m, at));
            Matrix2D.turn(m, at + Matrix2D.XX, turn, 1);
            Matrix2D.turn(m, at + Matrix2D.YX, turn, 1);
        }
        float goalX = Matrix2D.x(target, 0, follow.offset(Aspect.X), follow.offset(Aspect.Y));
        float goalY = Matrix2D.y(target, 0, follow.offset(Aspect.X), follow.offset(Aspect.Y));
        m[at + Matrix2D.OX] += (goalX - own * m[at + Matrix2D.OX]) * weightOf(Aspect.X, pose, weight);
        m[at + Matrix2D.OY] += (goalY - own * m[at + Matrix2D.OY]) * weightOf(Aspect.Y, pose, weight);
        resize(target, Aspect.SCALE_X, weightOf(Aspect.SCALE_X, pose, weight), m, at, Matrix2D.XX);
        resize(target, Aspect.SCALE_Y, weightOf(Aspect.SCALE_Y, pose, weight), m, at, Matrix2D.YX);
        if (ofShear > 0) {
            double gap = follow.relative()
                    ? Matrix2D.opening(target, 0) - 90
                    : Trig.wrap(Matrix2D.opening(target, 0) - Matrix2D.opening(m, at));
            Matrix2D.turn(m, at + Matrix2D.YX, ofShear * (float) (gap + side * follow.offset(Aspect.SHEAR)), 1);
        }
    }

    private void resize(float[] target, Aspect aspect, float weight, float[] m, int at, int axis) {
        if (weight != 0)
            Aspects2D.resize(
                    m, at + axis, Matrix2D.length(target, axis) + follow.offset(aspect), weight, follow.relative());
    }
}
