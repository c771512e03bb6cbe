package dev.karakuri.retarget.internal;

import dev.karakuri.math.internal.Decay;
import dev.karakuri.retarget.internal.Legs.Leg;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Keeps a target's feet still while its source's are. Legs of other proportions drift from the source's scaled footprints as the body moves
 * over them. That drift is taken out by bending the leg, and is given back only as far as the source's foot moves. So no floor has to be found,
 * and it holds on stairs and chairs too.
 */
final class FootHold {
    /** A foot lets go of where it was held over about this share of a leg's length. */
    private static final double RELEASE = 0.2;

    /** The hips drop by this share of a leg's length at most, so that a held foot stays within reach. */
    private static final double DEEPEST_DROP = 0.1;

    /** A straight knee is taken to be this share of the leg's length forward. */
    private static final double KNEE_BIAS = 1e-3;

    private final Poser poser;
    private final Legs legs;
    private final List<Foot> feet;

    /** One foot at the last key. All is in the target's world. */
    private static final class Foot {
        final Leg leg;
        final Vector3d ankle = new Vector3d(), toes = new Vector3d(), drift = new Vector3d();

        /** From where the turns put the ankle to where it is held. */
        final Vector3d held = new Vector3d();

        Foot(Leg leg) {
            this.leg = leg;
        }
    }

    FootHold(Poser poser, Legs legs) {
        this.poser = poser;
        this.legs = legs;
        feet = legs.both().stream().map(Foot::new).toList();
    }

    /** Notes the poser's pose. At the first key, the feet are held as they were at the last one that was noted. */
    void note(boolean first) {
        for (Foot foot : feet) {
            Vector3d ankle = poser.pairing.toTarget(poser.sourcePlace(foot.leg.foot())),
                    toes = poser.pairing.toTarget(poser.sourcePlace(foot.leg.toes()));
            Vector3d drift = poser.places[foot.leg.foot()].sub(ankle, new Vector3d());
            double moved = Math.min(ankle.distance(foot.ankle), toes.distance(foot.toes));
            if (!first) foot.held.add(foot.drift).sub(drift).mul(Decay.after(moved / (RELEASE * legs.length())));
            foot.ankle.set(ankle);
            foot.toes.set(toes);
            foot.drift.set(drift);
        }
    }

    /** Bends the poser's legs to where the feet are held. */
    void bendLegs() {
        Vector3d up = poser.pairing.target.up();
        List<Vector3d> goals = feet.stream()
                .map(foot -> poser.places[foot.leg.foot()].add(foot.held, new Vector3d()))
                .toList();
        double drop = 0;
        for (int i = 0; i < feet.size(); i++) drop = Math.max(drop, lacking(feet.get(i).leg, goals.get(i), up));
        Vector3d shift = up.mul(-Math.min(drop, DEEPEST_DROP * legs.length()));
        for (int i = 0; i < feet.size(); i++) bend(feet.get(i).leg, goals.get(i).sub(shift));
        poser.place(shift);
    }

    private Vector3d span(int from, int to) {
        return poser.places[to].sub(poser.places[from], new Vector3d());
    }

    /** How far a thigh's top must drop for its foot to reach a goal below it. */
    private double lacking(Leg leg, Vector3d goal, Vector3d up) {
        double reach = span(leg.thigh(), leg.shin()).length()
                + span(leg.shin(), leg.foot()).length();
        Vector3d fromGoal = poser.places[leg.thigh()].sub(goal, new Vector3d());
        double height = fromGoal.dot(up), spare = reach * reach - fromGoal.lengthSquared() + height * height;
        return Math.min(height - Math.sqrt(Math.max(0, spare)), goal.distance(poser.places[leg.foot()]));
    }

    private void bend(Leg leg, Vector3d goal) {
        Vector3d thigh = span(leg.thigh(), leg.shin()),
                shin = span(leg.shin(), leg.foot()),
                toGoal = goal.sub(poser.places[leg.thigh()]);
        Vector3d along = toGoal.normalize(new Vector3d()),
                posed = span(leg.thigh(), leg.foot()).normalize();
        Vector3d forward = poser.turns[leg.thigh()].transform(poser.pairing.target.frame.getColumn(2, new Vector3d()));
        Vector3d across = new Vector3d(thigh).fma(-thigh.dot(posed), posed).fma(KNEE_BIAS * legs.length(), forward);
        if (!across.fma(-across.dot(along), along).normalize().isFinite()) return;

        double length = thigh.length(), distance = toGoal.length();
        double near = Math.max(
                -length,
                Math.min(length, (length * length - shin.lengthSquared() + distance * distance) / (2 * distance)));
        Vector3d knee = along.mul(near).fma(Math.sqrt(length * length - near * near), across);
        Quaterniond turn = new Quaterniond();
        Poser.aim(turn, thigh, new Vector3d(knee));
        poser.turns[leg.thigh()].premul(turn);
        Poser.aim(turn, shin, toGoal.sub(knee));
        poser.turns[leg.shin()].premul(turn);
    }
}
