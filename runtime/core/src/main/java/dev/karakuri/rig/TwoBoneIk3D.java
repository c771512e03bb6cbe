package dev.karakuri.rig;

import dev.karakuri.math.internal.Rotation3;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.rig.internal.BoundModifier;
import dev.karakuri.rig.internal.ModelPose3D;

/**
 * Two-bone IK in space, in closed form. The knee bends until the tip is as far from the hip as the target is, the hip swings
 * the tip onto the target, and it then twists the limb so that the knee faces the pole.
 */
final class TwoBoneIk3D implements BoundModifier<ModelPose3D> {
    private static final double PARALLEL_SQUARED = Rotation3.PARALLEL * Rotation3.PARALLEL;

    private final int hip;
    private final int knee;
    private final int tip;

    TwoBoneIk3D(int hip, int knee, int tip) {
        this.hip = hip;
        this.knee = knee;
        this.tip = tip;
    }

    @Override
    public void apply(ModelPose3D pose, float weight) {
        Vector3 toTarget = pose.vector(), toPole = pose.vector();
        if (!pose.findTarget(toTarget)) return;
        boolean hasPole = pose.findPole(toPole);
        Vector3 shin = pose.origin(tip), thigh = pose.origin(knee), start = pose.origin(hip);
        shin.subtract(thigh);
        thigh.subtract(start);
        toTarget.subtract(start);
        toPole.subtract(start);

        Vector3 hinge = pose.vector().cross(thigh, shin);
        double squares = thigh.squared() * shin.squared();
        if (squares > 0) {
            if (hinge.squared() <= PARALLEL_SQUARED * squares) pose.perpendicular(knee, thigh, hinge);
            Rotation3 bend = bend(pose, thigh, shin, hinge, toTarget.squared());
            bend.weigh(weight);
            bend.turn(shin);
            pose.turn(knee, bend);
        }

        Vector3 span = shin.add(thigh, 1);
        if (span.squared() == 0) return;
        Rotation3 swing = pose.swing(hip, span, toTarget.squared() > 0 ? toTarget : span);
        swing.weigh(weight);
        if (hasPole && squares > 0) twist(pose, swing, span, hinge, toPole, weight);
        pose.turn(hip, swing);
    }

    /** The turn of the shin about the hinge that puts the tip at a squared distance from the hip. */
    private static Rotation3 bend(ModelPose3D pose, Vector3 thigh, Vector3 shin, Vector3 hinge, double wanted) {
        double lengths = Math.sqrt(thigh.squared() * shin.squared());
        double from = clamped(thigh.dot(shin) / lengths);
        double to = clamped((wanted - thigh.squared() - shin.squared()) / (2 * lengths));
        // The sine and cosine of half the difference between the two angles, each doubled.
        double sin = Math.sqrt((1 - to) * (1 + from)) - Math.sqrt((1 + to) * (1 - from));
        double cos = Math.sqrt((1 + to) * (1 + from)) + Math.sqrt((1 - to) * (1 - from));
        return pose.rotation().set(hinge.x * sin, hinge.y * sin, hinge.z * sin, cos * hinge.length());
    }

    private static double clamped(double cosine) {
        return cosine < -1 ? -1 : cosine > 1 ? 1 : cosine;
    }

    /**
     * Adds to a swing the turn about the limb's span that points the knee at the pole. It goes by the hinge, which a limb
     * still has at full reach, when its knee points nowhere.
     */
    private static void twist(
            ModelPose3D pose, Rotation3 swing, Vector3 span, Vector3 hinge, Vector3 toPole, float weight) {
        swing.turn(span);
        swing.turn(hinge);
        Vector3 wanted = toPole.cross(toPole, span);
        if (wanted.squared() <= PARALLEL_SQUARED * span.squared() * span.squared()) return;
        Rotation3 twist = pose.rotation();
        if (!twist.between(hinge, wanted)) twist.halfTurn(span);
        twist.weigh(weight);
        swing.then(twist);
    }
}
