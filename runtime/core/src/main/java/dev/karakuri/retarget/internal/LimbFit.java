package dev.karakuri.retarget.internal;

import dev.karakuri.retarget.HumanBone;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;

/** Picks a limb's three joints from a chain: the ends of its two long stretches, past any twist joints within them. */
final class LimbFit {
    // Each is weighed against the logarithm of the bones' lengths.
    private static final double FINGERS = 0.4, PAST_STRAIGHT_JOINT = 0.3, PAST_BENT_JOINT = 0.7, ENDS_AT_TIP = 0.4;

    private LimbFit() {}

    /** Returns the best reading of twin chains as the given bones. */
    static Optional<LimbPair> of(JointGraph skeleton, TwinChains twins, List<HumanBone> bones) {
        List<Integer> first = twins.first(), second = twins.second();
        LimbPair best = null;
        double most = Double.NEGATIVE_INFINITY;
        for (int upper = 0; upper < first.size(); upper++) {
            for (int lower = upper + 1; lower < first.size(); lower++) {
                for (int end = lower + 1; end < first.size(); end++) {
                    Limb one = new Limb(first.get(upper), first.get(lower), first.get(end));
                    Limb other = new Limb(second.get(upper), second.get(lower), second.get(end));
                    float a = skeleton.distance(one.upper(), one.lower()),
                            b = skeleton.distance(one.lower(), one.end());
                    float shorter = Math.min(a, b), longer = Math.max(a, b);
                    if (shorter <= longer / 4 || skeleton.distance(one.upper(), other.upper()) < longer / 10) continue;
                    double merit = LimbPair.NAME * (one.agreement(skeleton, bones) + other.agreement(skeleton, bones))
                            + shape(skeleton, one, bones)
                            - passing(skeleton, first.subList(upper, lower + 1))
                            - passing(skeleton, first.subList(lower, end + 1));
                    double score = merit + StrictMath.log(shorter) + 0.3 * StrictMath.log(longer);
                    if (score > most) {
                        most = score;
                        best = new LimbPair(one, other, merit);
                    }
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private static double shape(JointGraph skeleton, Limb limb, List<HumanBone> bones) {
        return (bones.equals(Limb.ARM) && skeleton.fansOut(limb.end()) ? FINGERS : 0)
                - (skeleton.fansOut(limb.lower()) ? FINGERS : 0)
                - (skeleton.isTip(limb.end()) ? ENDS_AT_TIP : 0);
    }

    /** Returns the cost of taking a stretch of joints for one bone. */
    private static double passing(JointGraph skeleton, List<Integer> stretch) {
        int from = stretch.get(0), to = stretch.get(stretch.size() - 1);
        Vector3f bone = skeleton.at(to).sub(skeleton.at(from));
        double cost = 0;
        for (int joint : stretch.subList(1, stretch.size() - 1)) {
            JointName name = skeleton.name(joint);
            boolean straight =
                    skeleton.at(joint).sub(skeleton.at(from)).cross(bone).length() < 0.01f * bone.lengthSquared();
            boolean sameBone = straight
                    && !name.meaning().isEmpty()
                    && name.meaning().equals(skeleton.name(from).meaning());
            if (!sameBone && !name.has(Vocabulary.TWIST)) cost += straight ? PAST_STRAIGHT_JOINT : PAST_BENT_JOINT;
            if (skeleton.fansOut(joint)) cost += FINGERS;
        }
        return cost;
    }
}
