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
 * the tip onto the target, and it then twists the limb so that the knee faces the pole.  It finds the two turns, and
 * leaves making them to its caller: the knee's first, and then the hip's.
 */
final class TwoBoneIk3D {
    private static final double PARALLEL_SQUARED = Rotation3.PARALLEL * Rotation3.PARALLEL;

    /** The sine of 2°. A limb that is straighter does not show which way it bends: that may be no more than rounding. */
    private static final double STRAIGHT = 0.035;

    /** The bits that say which turns were found. A limb with a bone of no length lacks one, and even a turn by nothing would round. */
    private static final int BENDS = 1, SWINGS = 2;

    private final int hip;
    private final int knee;
    private final int tip;

    /** The way that the knee points at rest, in the hip's space; null if nothing says. */
    private final @Nullable Vector3 restSide;

    /** Takes the way for the knee to point if the limb rests straight, in the hip's space, or null for any way. */
    TwoBoneIk3D(Rig3D rig, int hip, int knee, int tip, @Nullable Vector3 straightSide) {
        this.hip = hip;
        this.knee = knee;
        this.tip = tip;
        Vector3 thigh = restPlace(rig, knee),
                span = restPlace(rig, tip),
                shin = new Vector3().set(span).subtract(thigh);
        boolean bent =
                new Vector3().cross(thigh, shin).squared() > STRAIGHT * STRAIGHT * thigh.squared() * shin.squared();
        restSide = bent ? shin.flatten(thigh).scale(-1) : straightSide;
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

    /**
     * Finds the turns, in model space, and changes no joint.
     *
     * @param toTarget the target, which is changed
     * @param toPole the pole if there is one, which is changed
     * @param softness in model space's units
     * @return which turns it found, for {@link #turn}
     */
    int solve(
            ModelPose3D pose,
            Vector3 toTarget,
            @Nullable Vector3 toPole,
            double softness,
            Rotation3 bend,
            Rotation3 swing) {
        bend.identity();
        swing.identity();
        Vector3 shin = pose.origin(tip), thigh = pose.origin(knee), start = pose.origin(hip);
        shin.subtract(thigh);
        thigh.subtract(start);
        toTarget.subtract(start);
        // The hinge at which the knee faces the pole, once the limb points at the target.
        Vector3 aim =
                toTarget.squared() > 0 ? toTarget : pose.vector().set(thigh).add(shin, 1);
        Vector3 wanted = null;
        if (toPole != null) {
            Vector3 across = pose.vector().cross(toPole.subtract(start), aim);
            if (across.squared() > PARALLEL_SQUARED * toPole.squared() * aim.squared()) wanted = across;
        }

        Vector3 hinge = pose.vector().cross(thigh, shin), span = pose.vector().set(shin);
        double lengths = Math.sqrt(thigh.squared() * shin.squared());
        if (lengths > 0) {
            if (hinge.squared() < STRAIGHT * STRAIGHT * lengths * lengths)
                chooseHinge(pose, thigh, aim, wanted, hinge.scale(1 / lengths));
            double squared = toTarget.squared();
            if (softness > 0) {
                double reach = thigh.length() + shin.length();
                double distance = Softness.distance(Math.sqrt(squared), reach, Math.min(softness, reach));
                squared = distance * distance;
            }
            bend(thigh, hinge, lengths, squared, span);
            if (!bend.between(shin, span)) bend.halfTurn(hinge);
        }
        int found = lengths > 0 ? BENDS : 0;
        if (span.add(thigh, 1).squared() == 0 || aim.squared() == 0) return found;
        pose.swing(hip, span, aim, swing);
        if (wanted != null && lengths > 0) pose.twist(swing, aim, hinge, wanted, 1);
        return found | SWINGS;
    }

    /**
     * Changes the turn that the tip is to have had in the end into the one to give it before the limb's own. Turning from the tip
     * upward, no matrix has to be chained twice.
     */
    static Rotation3 beforeTurns(Rotation3 ofTip, Rotation3 bend, Rotation3 swing) {
        ofTip.then(swing.invert());
        ofTip.then(bend.invert());
        swing.invert();
        bend.invert();
        return ofTip;
    }

    /** Makes the turns that were found. */
    void turn(ModelPose3D pose, int found, Rotation3 bend, Rotation3 swing) {
        if ((found & BENDS) != 0) pose.turn(knee, bend);
        if ((found & SWINGS) != 0) pose.turn(hip, swing);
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
