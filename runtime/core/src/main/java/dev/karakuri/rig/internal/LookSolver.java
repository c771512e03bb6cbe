package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Rotation3;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.math.internal.Vector3;

/**
 * Solves a look. A character remembers its face's yaw and pitch, which are measured from the posed face. They never wrap, so the
 * way from one shoulder to the other leads through the front. All the joints turn about one axis, so their angles add up.
 */
public final class LookSolver implements BoundModifier<ModelPose3D> {
    private static final int YAW = 0, PITCH = 1, SLOTS = 2;

    /** Beyond this yaw the face keeps to the side that it is on, so that a target right behind does not make it dither. */
    private static final double BEHIND = 175;

    private final int[] joints;
    private final int head;
    private final double speed;
    private final TurnShares shares;

    /** The face's directions in the head's own space. */
    private final Vector3 front, up;

    public LookSolver(CompiledRig3D rig, int[] joints, Vector3 facing, double speed, TurnShares shares) {
        this.joints = joints;
        this.speed = speed;
        this.shares = shares;
        head = joints[joints.length - 1];
        up = Ancestry.directionInto(
                rig, head, facing.x == 0 && facing.z == 0 ? new Vector3().set(0, 0, 1) : new Vector3().set(0, 1, 0));
        front = Ancestry.directionInto(rig, head, facing);
    }

    @Override
    public int slots() {
        return SLOTS;
    }

    @Override
    public void apply(ModelPose3D pose, float weight) {
        int slots = pose.slot(0);
        double yaw = pose.inputs[slots + YAW], pitch = pose.inputs[slots + PITCH];
        Vector3 target = pose.vector();
        boolean hasTarget = pose.findTarget(target);
        if (!hasTarget && yaw == 0 && pitch == 0) return;
        Gaze gaze = pose.scratch(Gaze.class, Gaze::new);
        if (!gaze.begin(pose.model, pose.matrix(head), front, up)) return;
        if (hasTarget) {
            Vector3 eye = pose.origin(head);
            gaze.aim(eye, target, yaw, shares.most);
            // The turn carries the head along, so it is aimed once more from where that takes it.
            if (joints.length > 1) gaze.aim(carry(pose, gaze, eye), target, yaw, shares.most);
        }
        gaze.keepWithin(speed * pose.elapsed(), yaw, pitch);
        pose.inputs[slots + YAW] = (float) gaze.yaw;
        pose.inputs[slots + PITCH] = (float) gaze.pitch;

        double rate = shares.rate(gaze.findTurn());
        // Children go first, so that no matrix is chained twice.
        for (int i = joints.length - 1; i >= 0; i--) {
            double degrees = shares.degrees(i, rate) * weight;
            if (degrees != 0) pose.turn(joints[i], gaze.part(degrees));
        }
    }

    /** Moves a point of the head as the joints above it would, and returns it. */
    private Vector3 carry(ModelPose3D pose, Gaze gaze, Vector3 point) {
        double rate = shares.rate(gaze.findTurn());
        Vector3 pivot = pose.vector();
        for (int i = joints.length - 2; i >= 0; i--) {
            pivot.set(pose.model, pose.matrix(joints[i]) + Matrix3D.ORIGIN);
            gaze.part(shares.degrees(i, rate)).turn(point.subtract(pivot)).add(pivot, 1);
        }
        return point;
    }

    /** A posed face in model space, and a turn away from it. It is one thread's scratch. */
    private static final class Gaze {
        double yaw, pitch;
        private final Vector3 front = new Vector3(), up = new Vector3(), side = new Vector3();
        private final Vector3 sight = new Vector3(), axis = new Vector3();
        private final Rotation3 part = new Rotation3();
        private double partDegrees;

        /** It is -1 for a head that is reflected, so that a yaw means the same side of the character in a mirror. */
        private double hand;

        /** Starts with no turn. Returns false for a head that is scaled flat. */
        boolean begin(float[] model, int head, Vector3 ownFront, Vector3 ownUp) {
            if (front.set(ownFront).outOf(model, head).normalize().squared() == 0) return false;
            if (up.set(ownUp).outOf(model, head).flatten(front).normalize().squared() == 0) return false;
            side.cross(up, front);
            hand = Matrix3D.isReflection(model, head) ? -1 : 1;
            yaw = 0;
            pitch = 0;
            return true;
        }

        void aim(Vector3 eye, Vector3 target, double lastYaw, double most) {
            sight.set(target).subtract(eye);
            double ahead = sight.dot(front), aside = sight.dot(side) * hand;
            yaw = Trig.atan2(aside, ahead);
            pitch = Trig.atan2(sight.dot(up), Trig.length(aside, ahead));
            if (Math.abs(yaw) > BEHIND && yaw * lastYaw < 0) yaw += Math.copySign(360, lastYaw);
            keepWithin(most, 0, 0);
        }

        void keepWithin(double degrees, double ofYaw, double ofPitch) {
            double byYaw = yaw - ofYaw, byPitch = pitch - ofPitch, squared = byYaw * byYaw + byPitch * byPitch;
            if (squared <= degrees * degrees) return;
            double share = degrees / Math.sqrt(squared);
            yaw = ofYaw + byYaw * share;
            pitch = ofPitch + byPitch * share;
        }

        /** Makes one turn of the pitch and then the yaw, and returns its degrees. */
        double findTurn() {
            double sinYaw = Trig.sin(yaw / 2) * hand, cosYaw = Trig.cos(yaw / 2);
            double sinPitch = Trig.sin(pitch / 2), cosPitch = Trig.cos(pitch / 2);
            double sine = axis.set(up)
                    .scale(sinYaw * cosPitch)
                    .add(side, -cosYaw * sinPitch)
                    .add(front, sinYaw * sinPitch)
                    .length();
            if (sine > 0) axis.scale(1 / sine);
            part.identity();
            partDegrees = 0;
            return 2 * Trig.atan2(sine, cosYaw * cosPitch);
        }

        /** Lends so many degrees of that turn. Joints often ask for the same. */
        Rotation3 part(double degrees) {
            if (degrees != partDegrees) part.setAxis(axis, degrees);
            partDegrees = degrees;
            return part;
        }
    }
}
