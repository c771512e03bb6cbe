package dev.karakuri.rig.internal;

import dev.karakuri.kernels.internal.Rows3D;
import dev.karakuri.math.internal.InverseAxes;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.math.internal.Rotation3;
import dev.karakuri.math.internal.Vector3;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Puts a ragdoll's joints where the game says that their bodies are, and then has {@link BodyVelocities} measure them. */
public final class RagdollSolver implements BoundModifier<ModelPose3D> {
    /** A body's inputs are its position and its rotation in the world, and then 1 if they are set. */
    public static final int POSITION = 0, ROTATION = 3, IS_SET = 7, INPUTS = 8;

    /** Each body's joint. */
    public final int[] joints;

    /** The bodies, each after those that it hangs from. */
    private final int[] downward;

    /** The local transforms that the bodies replaced, laid out as their inputs are. */
    private static final class Animated {
        float[] locals = {};
    }

    public RagdollSolver(int[] joints) {
        this.joints = joints;
        downward = IntStream.range(0, joints.length)
                .boxed()
                .sorted(Comparator.comparingInt(body -> joints[body]))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    @Override
    public int inputs() {
        return INPUTS * joints.length;
    }

    @Override
    public int slots() {
        return BodyVelocities.slots(joints.length);
    }

    @Override
    public boolean watches() {
        return true;
    }

    @Override
    public void apply(ModelPose3D pose, float weight) {
        if (weight == 1) placeAll(pose);
        else if (weight != 0) blendAll(pose, weight);
        BodyVelocities.measure(pose, joints);
    }

    private void placeAll(ModelPose3D pose) {
        for (int body : downward) {
            if (isSet(pose, body)) place(pose, joints[body], pose.input(INPUTS * body));
        }
    }

    /** Blends whole poses joint by joint in local space, where a limb that is halfway keeps its length. */
    private void blendAll(ModelPose3D pose, float weight) {
        Animated animated = pose.scratch(Animated.class, Animated::new);
        if (animated.locals.length < inputs()) animated.locals = new float[inputs()];
        for (int body = 0; body < joints.length; body++) {
            pose.recycle();
            localPosition(pose, joints[body]).copyTo(animated.locals, INPUTS * body + POSITION);
            localRotation(pose, joints[body]).copyTo(animated.locals, INPUTS * body + ROTATION);
        }
        placeAll(pose);
        for (int body = 0; body < joints.length; body++) {
            if (isSet(pose, body)) blend(pose, joints[body], animated.locals, INPUTS * body, weight);
        }
    }

    private static boolean isSet(ModelPose3D pose, int body) {
        return pose.inputs[pose.input(INPUTS * body + IS_SET)] != 0;
    }

    /**
     * Finds the local transform that gives a joint a body's. A body's rotation is that of the joint's y and z axes, so taking
     * those into the parent's space is exact below any scale or mirror. Below a parent that is scaled flat nothing happens.
     */
    private static void place(ModelPose3D pose, int joint, int body) {
        pose.recycle();
        int parent = pose.rig.parents[joint], stride = pose.rig.stride;
        InverseAxes intoParent = pose.scratch(InverseAxes.class, InverseAxes::new);
        if (!intoParent.set(pose.model, pose.matrix(parent))) return;
        Vector3 position = pose.vector()
                .set(pose.inputs, body + POSITION)
                .subtract(pose.vector().set(pose.inputs, Matrix3D.ORIGIN))
                .subtract(pose.vector().set(pose.inputs, SolveInputs.POSITION_ROUNDING))
                .subtract(pose.origin(parent));
        Rotation3 rotation = pose.rotation().set(pose.inputs, body + ROTATION);
        Vector3 up = rotation.turn(pose.vector().set(0, Math.copySign(1f, pose.locals[Rows3D.SY * stride + joint]), 0));
        Vector3 front =
                rotation.turn(pose.vector().set(0, 0, Math.copySign(1f, pose.locals[Rows3D.SZ * stride + joint])));
        setLocal(
                pose,
                joint,
                intoParent.direction(position),
                rotation.setAxes(intoParent.direction(up), intoParent.direction(front)));
    }

    private static void blend(ModelPose3D pose, int joint, float[] animated, int at, float weight) {
        pose.recycle();
        Rotation3 rotation = pose.rotation().set(animated, at + ROTATION),
                turn = pose.rotation().set(rotation).invert();
        turn.then(localRotation(pose, joint));
        turn.weigh(weight);
        rotation.then(turn);
        setLocal(
                pose, joint, localPosition(pose, joint).toward(animated, at + POSITION, 1 - (double) weight), rotation);
    }

    private static Vector3 localPosition(ModelPose3D pose, int joint) {
        int stride = pose.rig.stride, at = Rows3D.TX * stride + joint;
        return pose.vector().set(pose.locals[at], pose.locals[at + stride], pose.locals[at + 2 * stride]);
    }

    private static Rotation3 localRotation(ModelPose3D pose, int joint) {
        return Ancestry.rotation(pose.locals, joint, pose.rig.stride, pose.rotation());
    }

    private static void setLocal(ModelPose3D pose, int joint, Vector3 position, Rotation3 rotation) {
        Quaternions.set(pose.locals, joint, pose.rig.stride, rotation.x, rotation.y, rotation.z, rotation.w);
        pose.setLocal(joint, Rows3D.TX, (float) position.x, (float) position.y, (float) position.z);
    }
}
