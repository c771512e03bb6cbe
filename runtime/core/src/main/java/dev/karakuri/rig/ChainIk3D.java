package dev.karakuri.rig;

import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Rotation3;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.rig.internal.Ancestry;
import dev.karakuri.rig.internal.BoundModifier;
import dev.karakuri.rig.internal.ChainLink;
import dev.karakuri.rig.internal.ChainSolver;
import dev.karakuri.rig.internal.CompiledRig3D;
import dev.karakuri.rig.internal.ModelPose3D;
import org.joml.Vector3f;

/** Hands a 3D chain to the solver in model space, and turns its joints rigidly, so that no bone changes its length. */
final class ChainIk3D implements BoundModifier<ModelPose3D> {
    private final CompiledRig3D rig;
    private final int[] joints;
    private final JointLimit[] limits;
    private final Vector3 tip;

    /** For each joint, in its parent's space: the inverse of its rotation at rest, and its hinge's axis or zero. */
    private final Rotation3[] fromRest;

    private final Vector3[] axes;

    ChainIk3D(ChainIk ik, CompiledRig3D rig, int[] joints) {
        this.rig = rig;
        this.joints = joints;
        limits = ik.limits().toArray(JointLimit[]::new);
        tip = vector(ik.tip(new Vector3f()));
        fromRest = new Rotation3[joints.length];
        axes = new Vector3[joints.length];
        for (int i = 0; i < joints.length; i++) {
            Rotation3 rest = Ancestry.rotation(rig.rest(), joints[i], rig.stride, new Rotation3());
            axes[i] = rest.turn(vector(limits[i].axis(new Vector3f())).normalize());
            fromRest[i] = rest.invert();
        }
    }

    private static Vector3 vector(Vector3f v) {
        return new Vector3().set(v.x, v.y, v.z);
    }

    @Override
    public void apply(ModelPose3D pose, float weight) {
        ChainSolver chain = pose.scratch(ChainSolver.class, ChainSolver::new).begin(joints.length);
        if (!pose.findTarget(chain.target)) return;
        int last = joints[joints.length - 1];
        chain.tip.set(tip).outOf(pose.model, pose.matrix(last)).add(pose.origin(last), 1);
        for (int i = joints.length - 1; i >= 0; i--) {
            pose.recycle();
            describe(pose, i, i == joints.length - 1 ? chain.tip : chain.link(i + 1).pivot, chain.link(i));
        }
        chain.solve();
        // Children go first, since each turn is given as if the joints above had not moved.
        for (int i = joints.length - 1; i >= 0; i--)
            pose.turn(joints[i], chain.link(i).weighed(weight));
    }

    private void describe(ModelPose3D pose, int i, Vector3 next, ChainLink link) {
        int joint = joints[i], parent = pose.matrix(rig.parents[joint]);
        Vector3 bone = pose.vector().set(next).subtract(link.pivot.set(pose.origin(joint)));
        Rotation3 posed = pose.rotation().set(fromRest[i]);
        posed.then(Ancestry.rotation(pose.locals, joint, rig.stride, pose.rotation()));
        Vector3 about = pose.vector().set(posed.x, posed.y, posed.z);
        if (limits[i].isHinge()) {
            axisOutOf(pose, parent, link.axis.set(axes[i]));
            link.hinge(2 * Trig.atan2(about.dot(axes[i]), posed.w), limits[i].min(), limits[i].max());
        } else {
            // The other bones' axes may differ, so all the free joints take theirs from the first.
            pose.perpendicular(joints[0], bone, link.axis).normalize();
            double sine = about.length();
            if (axisOutOf(pose, parent, about).scale(sine).squared() > 0)
                posed.set(about.x, about.y, about.z, posed.w).unturn(bone);
            link.cone(bone, limits[i].max());
        }
    }

    /** Takes an axis of rotation to model space, at unit length. A reflection reverses the turns about it. */
    private static Vector3 axisOutOf(ModelPose3D pose, int matrix, Vector3 axis) {
        return axis.outOf(pose.model, matrix).normalize().scale(Matrix3D.isReflection(pose.model, matrix) ? -1 : 1);
    }
}
