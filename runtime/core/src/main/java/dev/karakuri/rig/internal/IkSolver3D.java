package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.math.internal.Rotation3;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;

/**
 * What an {@link Ik3D} does. A weight is applied to each whole turn, so that a fade goes evenly from the pose to the solution.
 */
public final class IkSolver3D implements BoundModifier<ModelPose3D> {
    /** Its inputs are the tip's rotation in the world, which is all zeros until the game sets it. */
    private static final int QUATERNION = 4;

    private final TwoBoneIk3D limb;
    private final int tip;
    private final int targetJoint;
    private final int softnessChannel;
    private final boolean turnsTip;

    public IkSolver3D(Ik3D ik, CompiledRig3D rig, int index) {
        int[] joints = rig.constraints.joints[index];
        tip = joints[2];
        limb = new TwoBoneIk3D(rig, joints[0], joints[1], tip, null);
        targetJoint = rig.constraints.targets[index];
        softnessChannel = ik.softness() > 0 ? rig.constraints.channel(index, Property.SOFTNESS) : Rig.NONE;
        turnsTip = ik.turnsTip();
    }

    @Override
    public int inputs() {
        return turnsTip ? QUATERNION : 0;
    }

    @Override
    public void apply(ModelPose3D pose, float weight) {
        Vector3 target = pose.vector(), pole = pose.vector();
        if (!pose.findTarget(target)) return;
        Rotation3 bend = pose.rotation(), swing = pose.rotation();
        double softness = softnessChannel == Rig.NONE ? 0 : pose.mixed[softnessChannel] * pose.unit();
        int found = limb.solve(pose, target, pose.findPole(pole) ? pole : null, softness, bend, swing);
        if (turnsTip) {
            Rotation3 turn = TwoBoneIk3D.beforeTurns(towardTarget(pose), bend, swing);
            turn.weigh(weight);
            pose.turn(tip, turn);
        }
        bend.weigh(weight);
        swing.weigh(weight);
        limb.turn(pose, found, bend, swing);
    }

    /** Lends the turn from the tip as it is posed to the target's rotation, or none if the target has no rotation. */
    private Rotation3 towardTarget(ModelPose3D pose) {
        Rotation3 wanted = pose.rotation();
        float[] inputs = pose.inputs;
        int at = pose.input(0);
        if (Quaternions.length(inputs[at], inputs[at + 1], inputs[at + 2], inputs[at + 3]) > 0) wanted.set(inputs, at);
        else if (targetJoint != Rig.NONE) pose.orientation(targetJoint, wanted);
        else return wanted.identity();
        Rotation3 turn = pose.orientation(tip, pose.rotation()).invert();
        turn.then(wanted);
        return turn;
    }
}
