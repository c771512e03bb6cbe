package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Rotation3;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.math.internal.Vector3;

/** Measures how fast a ragdoll's bodies move from one solve to the next, and keeps that in the ragdoll's slots. */
public final class BodyVelocities {
    /** A body's slots start with its velocity in units a second, and its angular velocity in radians a second. */
    public static final int LINEAR = 0, ANGULAR = 3;

    /** The rest are its transform in model space. */
    private static final int POSITION = 6, ROTATION = 9, BODY = 13;

    /** The slots before the bodies': the character's position, what that lost as floats, and -1 if it is reflected or else 1. */
    private static final int ORIGIN = 0, HANDEDNESS = LastPosition.SLOTS, BODIES = HANDEDNESS + 1;

    /** Over fewer seconds than this, a difference of floats is mostly their rounding. */
    private static final float SHORTEST_STEP = 1e-5f;

    private BodyVelocities() {}

    /** Counts the slots of so many bodies, which is also where the next body's start. */
    public static int slots(int bodies) {
        return BODIES + BODY * bodies;
    }

    /** Notes where the bodies are. They keep their velocities if no time has passed, or the character was turned into its mirror image. */
    static void measure(ModelPose3D pose, int[] joints) {
        pose.recycle();
        float[] inputs = pose.inputs;
        int first = pose.slot(0);
        float handedness = pose.isReflected() ? -1 : 1;
        boolean moved = inputs[first + HANDEDNESS] == handedness && pose.elapsed() >= SHORTEST_STEP;
        Vector3 scratch = pose.vector(), position = pose.vector();
        Vector3 travel = LastPosition.update(pose, first + ORIGIN, pose.vector());
        Rotation3 rotation = pose.rotation(), turn = pose.rotation();
        for (int body = 0; body < joints.length; body++) {
            int at = first + slots(body);
            position.set(pose.model, pose.matrix(joints[body]) + Matrix3D.ORIGIN);
            pose.orientation(joints[body], rotation);
            if (moved) {
                scratch.set(inputs, at + POSITION).scale(-1).add(position, 1).add(travel, 1);
                scratch.scale(1.0 / pose.elapsed()).copyTo(inputs, at + LINEAR);
                turn.set(inputs, at + ROTATION).invert().then(rotation);
                inRadians(turn, scratch).scale(1.0 / pose.elapsed()).copyTo(inputs, at + ANGULAR);
            }
            position.copyTo(inputs, at + POSITION);
            rotation.copyTo(inputs, at + ROTATION);
        }
        inputs[first + HANDEDNESS] = handedness;
    }

    /** Finds a turn's axis times its angle, the short way round. */
    private static Vector3 inRadians(Rotation3 turn, Vector3 dest) {
        double sine = dest.set(turn.x, turn.y, turn.z).length();
        if (!(sine > 0)) return dest.set(0, 0, 0);
        double radians = 2 * Trig.atan2(sine, Math.abs(turn.w)) * Trig.RADIANS_PER_DEGREE;
        return dest.scale(Math.copySign(radians / sine, turn.w));
    }
}
