package dev.karakuri.formats.internal;

import dev.karakuri.internal.Names;
import dev.karakuri.retarget.HumanBone;
import dev.karakuri.retarget.HumanoidMap;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What files say about a rig's humanoid bones, by the names of joints, so that it holds for a derived rig too.
 *
 * @param without bones that the rig lacks, whatever is found
 * @param complete whether the given bones are all that there are, so that none is looked for
 */
public record HumanoidHints(Map<HumanBone, String> bones, Set<HumanBone> without, boolean complete) {
    public static final HumanoidHints NONE = new HumanoidHints(Map.of(), Set.of(), false);

    public static final List<HumanBone> BONES = List.of(HumanBone.values());

    /** VRM 1.0's names, in the order of the bones. */
    public static final Names BONE_NAMES =
            new Names("bone", BONES.stream().map(HumanBone::vrmName).toList());

    public static HumanoidHints of(HumanoidMap map) {
        return new HumanoidHints(map.bones(), Set.of(), true);
    }

    /** Makes the map, or throws an {@link IllegalArgumentException} that says why there is none. */
    public HumanoidMap mapOf(Rig3D rig) {
        HumanoidMap map = complete ? HumanoidMap.of(rig, bones) : HumanoidMap.detect(rig, bones);
        for (HumanBone bone : new TreeSet<>(without)) map = map.without(bone);
        return map;
    }

    /** These with some corrections. A joint that is made another bone stops being the one that it was. */
    public HumanoidHints and(HumanoidHints corrections) {
        if (corrections.complete) return corrections;
        Map<HumanBone, String> given = new TreeMap<>(bones);
        given.values().removeAll(corrections.bones.values());
        given.keySet().removeAll(corrections.without);
        given.putAll(corrections.bones);
        Set<HumanBone> lacking = new TreeSet<>(without);
        lacking.removeAll(corrections.bones.keySet());
        lacking.addAll(corrections.without);
        return new HumanoidHints(given, lacking, complete);
    }

    /** The same for a derived rig. If the joint of a required bone is gone, perhaps renamed, bones are looked for again. */
    public HumanoidHints carriedTo(Rig3D derived) {
        Map<HumanBone, String> kept = new TreeMap<>(bones);
        kept.values().removeIf(joint -> derived.findJoint(joint) == Rig.NONE);
        boolean whole = bones.keySet().stream().filter(HumanBone::isRequired).allMatch(kept::containsKey);
        return new HumanoidHints(kept, without, complete && whole);
    }
}
