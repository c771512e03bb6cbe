package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.Rotation3;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig3D;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Two-bone IK in space, in closed form. The knee bends until the tip is as far from the hip as the target is, the hip swings
 * the tip onto the target, and it then twists the limb so that the knee faces the pole. A weight is applied to the two whole
 * turns, so that a fade goes evenly from the pose to the solution.
 */
public final class TwoBoneIk3D implements BoundModifier<ModelPose3D> {
    private static final double PARALLEL_SQUARED = Rotation3.PARALLEL * Rotation3.PARALLEL;

    /** The sine of 2°. A limb that is straighter does not show which way it bends: that may be no more than rounding. */
    private static final double STRAIGHT = 0.035;

    private final int hip;
    private final int knee;
    private final int tip;

    /** The way that the knee points at rest, in the hip's space; null if the limb rests straight. */
    private final @Nullable Vector3 restSide;

    public TwoBoneIk3D(Rig3D rig, int hip, int knee, int tip) {
        this.hip = hip;
        this.knee = knee;
        this.tip = tip;
        Vector3 thigh = restPlace(rig, knee),
                span = restPlace(rig, tip),
                shin = new Vector3().set(span).subtract(thigh);
        boolean bent =
                new Vector3().cross(thigh, shin).squared() > STRAIGHT * STRAIGHT * thigh.squared() * shin.squared();
        restSide = bent ? shin.flatten(thigh).scale(-1) : null;
    }

    /** Where a joint below the hip rests, in the hip's space. */
    private Vector3 restPlace(Rig3D rig, int joint) {
        Vector3 place = new Vector3();
        for (int each = joint; each != hip; each = rig.parent(each)) {
            Joint3D rest = rig.restJoint(each);
            Vector3f scale = rest.scale(), position = rest.position();
            Quaternionf q = rest.rotation();
            new Rotation3()
                    .set(q.x, q.y, q.z, q.w)
                    .turn(place.set(place.x * scale.x, place.y * scale.y, place.z * scale.z));
            place.set(place.x + position.x, place.y + position.y, place.z + position.z);
        }
        return place;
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
        // The hinge at which the knee faces the pole, once the limb points at the target.
        Vector3 aim =
                toTarget.squared() > 0 ? toTarget : pose.vector().set(thigh).add(shin, 1);
        Vector3 wanted = pose.vector().cross(toPole.subtract(start), aim);
        hasPole &= wanted.squared() > PARALLEL_SQUARED * toPole.squared() * aim.squared();

        Vector3 hinge = pose.vector().cross(thigh, shin), span = pose.vector().set(shin);
        double lengths = Math.sqrt(thigh.squared() * shin.squared());
        if (lengths > 0) {
            if (hinge.squared() < STRAIGHT * STRAIGHT * lengths * lengths)
                chooseHinge(pose, thigh, aim, hasPole ? wanted : null, hinge.scale(1 / lengths));
            bend(thigh, hinge, lengths, toTarget.squared(), span);
            Rotation3 bend = pose.rotation();
            if (!bend.between(shin, span)) bend.halfTurn(hinge);
            bend.weigh(weight);
            pose.turn(knee, bend);
        }
        if (span.add(thigh, 1).squared() == 0 || aim.squared() == 0) return;
        Rotation3 swing = pose.swing(hip, span, aim);
        if (hasPole && lengths > 0) pose.twist(swing, aim, hinge, wanted, 1);
        swing.weigh(weight);
        pose.turn(hip, swing);
    }

    /**
     * Gives a limb that is nearly straight the hinge that it has at rest; failing that, the one that needs no twist to face the
     * pole; and failing that, one of the knee's own axes. The posed hinge takes over by degrees as the limb bends.
     *
     * @param hinge the posed one, as long as the sine of the bend
     */
    private void chooseHinge(ModelPose3D pose, Vector3 thigh, Vector3 aim, @Nullable Vector3 wanted, Vector3 hinge) {
        Vector3 chosen = pose.vector().set(0, 0, 0);
        if (restSide != null) chosen.cross(chosen.set(restSide).outOf(pose.model, pose.matrix(hip)), thigh);
        else if (wanted != null)
            pose.swing(hip, aim, thigh).turn(chosen.set(wanted)).flatten(thigh);
        if (chosen.squared() == 0) pose.perpendicular(knee, thigh, chosen);
        double sine = hinge.length();
        hinge.scale(sine / STRAIGHT).add(chosen, (STRAIGHT - sine) / chosen.length());
        if (hinge.squared() == 0) hinge.set(chosen);
    }

    /** Turns a shin about the hinge so that its tip lies at a squared distance from the hip, or as near to that as it can. */
    private static void bend(Vector3 thigh, Vector3 hinge, double lengths, double wanted, Vector3 shin) {
        double cosine = (wanted - thigh.squared() - shin.squared()) / (2 * lengths),
                cos = cosine < -1 ? -1 : cosine > 1 ? 1 : cosine;
        shin.cross(hinge, thigh)
                .scale(Math.sqrt((1 - cos) * (1 + cos) / hinge.squared()))
                .add(thigh, cos)
                .scale(lengths / thigh.squared());
    }
}
