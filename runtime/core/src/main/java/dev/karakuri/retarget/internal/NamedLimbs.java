package dev.karakuri.retarget.internal;

import dev.karakuri.retarget.HumanBone;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds limbs by their names alone, for rigs whose bones do not hang from one another. */
final class NamedLimbs {
    /** Lets limbs that the hierarchy shows win over these, unless their names are worse. */
    private static final double DOUBT = 2 * LimbPair.NAME;

    private NamedLimbs() {}

    static Optional<LimbPair> of(JointGraph skeleton, List<HumanBone> bones) {
        return limb(skeleton, bones, 1)
                .flatMap(left -> limb(skeleton, bones, -1)
                        .map(right -> new LimbPair(
                                left,
                                right,
                                LimbPair.NAME * (left.agreement(skeleton, bones) + right.agreement(skeleton, bones))
                                        - DOUBT)));
    }

    private static Optional<Limb> limb(JointGraph skeleton, List<HumanBone> bones, int side) {
        List<Integer> chosen = new ArrayList<>();
        for (HumanBone bone : bones) {
            int given = skeleton.given(side > 0 ? bone : bone.opposite());
            skeleton.joints().stream()
                    .filter(joint -> skeleton.name(joint).side() == side
                            && skeleton.name(joint).means(bone)
                            && !chosen.contains(joint))
                    .min(Comparator.<Integer, Boolean>comparing(joint -> joint != given)
                            .thenComparing(joint -> !skeleton.isSkinned(joint))
                            .thenComparing(joint -> vagueness(skeleton.name(joint), bones)))
                    .ifPresent(chosen::add);
        }
        if (chosen.size() < bones.size()) return Optional.empty();
        boolean apart = skeleton.distance(chosen.get(0), chosen.get(1)) > 0
                && skeleton.distance(chosen.get(1), chosen.get(2)) > 0;
        return apart ? Optional.of(new Limb(chosen.get(0), chosen.get(1), chosen.get(2))) : Optional.empty();
    }

    /** Puts "UpperArm" before "Arm", and that before "Shoulder". */
    private static int vagueness(JointName name, List<HumanBone> bones) {
        return name.meaning().size() + (bones.containsAll(name.meaning()) ? 0 : 1);
    }
}
