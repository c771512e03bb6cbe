package dev.karakuri.rig;

import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.rig.internal.BoundModifier;
import dev.karakuri.rig.internal.ChainLink;
import dev.karakuri.rig.internal.ChainSolver;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.Inheritance;
import dev.karakuri.rig.internal.ModelPose2D;
import org.joml.Vector3f;

/** Hands a 2D chain to the solver as hinges about z, in the space of the chain's parent, and adds their turns to the local angles. */
final class ChainIk2D implements BoundModifier<ModelPose2D> {
    private final CompiledRig2D rig;
    private final int[] joints;
    private final JointLimit[] limits;
    private final float tipX, tipY;

    ChainIk2D(ChainIk ik, CompiledRig2D rig, int[] joints) {
        this.rig = rig;
        this.joints = joints;
        limits = ik.limits().toArray(JointLimit[]::new);
        Vector3f tip = ik.tip(new Vector3f());
        tipX = tip.x;
        tipY = tip.y;
        if (tip.z != 0)
            throw new IllegalArgumentException("constraint \"" + ik + "\" is in a 2D rig, so its tip's z must be 0");
        for (int i = 0; i < limits.length; i++) {
            Vector3f axis = limits[i].axis(new Vector3f());
            if (axis.x != 0 || axis.y != 0 || axis.z < 0)
                throw new IllegalArgumentException(
                        "constraint \"%s\" is in a 2D rig, so the hinge of \"%s\" must be about z"
                                .formatted(ik, ik.joints().get(i)));
        }
    }

    @Override
    public void apply(ModelPose2D pose, float weight) {
        if (!pose.findTarget()) return;
        float[] space = pose.matrices(1);
        double area = findSpace(pose, joints[0], space);
        if (area == 0) return;
        ChainSolver chain = pose.scratch(ChainSolver.class, ChainSolver::new).begin(joints.length);
        int last = pose.matrix(joints[joints.length - 1]);
        place(space, pose.target[Matrix2D.OX], pose.target[Matrix2D.OY], chain.target);
        place(space, Matrix2D.x(pose.model, last, tipX, tipY), Matrix2D.y(pose.model, last, tipX, tipY), chain.tip);
        for (int i = 0; i < joints.length; i++) {
            ChainLink link = chain.link(i);
            int at = pose.matrix(joints[i]), angle = rig.angle + joints[i];
            place(space, pose.model[at + Matrix2D.OX], pose.model[at + Matrix2D.OY], link.pivot);
            link.axis.set(0, 0, findSpace(pose, joints[i], pose.spare) * area < 0 ? -1 : 1);
            if (limits[i].equals(JointLimit.NONE)) link.hinge(0, -180, 180);
            else link.hinge(pose.locals[angle] - rig.rest()[angle], limits[i].min(), limits[i].max());
        }
        chain.solve();
        for (int i = 0; i < joints.length; i++)
            pose.locals[rig.angle + joints[i]] += (float) (chain.link(i).degrees() * weight);
        pose.changed(joints[0]);
    }

    /** Writes the matrix within which a joint's angle counts, and returns its determinant. */
    private double findSpace(ModelPose2D pose, int joint, float[] dest) {
        Inherit inherit = Inherit.of(pose.mixed[rig.inherit + joint]);
        int parent = pose.matrix(rig.parents[joint]);
        Inheritance.write(
                Inheritance.includesAngle(inherit) ? Inherit.ALL : inherit, pose.model, parent, 0, 0, 0, dest, 0);
        return Matrix2D.determinant(dest, 0);
    }

    private static void place(float[] space, float x, float y, Vector3 dest) {
        dest.set(Matrix2D.localX(space, 0, x, y), Matrix2D.localY(space, 0, x, y), 0);
    }
}
