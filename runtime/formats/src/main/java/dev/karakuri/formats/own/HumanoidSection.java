package dev.karakuri.formats.own;

import dev.karakuri.formats.internal.HumanoidHints;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.JsonObject;
import dev.karakuri.retarget.HumanBone;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads and writes what a file says about a rig's humanoid bones. */
final class HumanoidSection {
    private HumanoidSection() {}

    static @Nullable JsonObject write(HumanoidHints hints) {
        if (hints.equals(HumanoidHints.NONE)) return null;
        Map<String, String> bones = new LinkedHashMap<>();
        new TreeMap<>(hints.bones()).forEach((bone, joint) -> bones.put(bone.vrmName(), joint));
        return new JsonObject()
                .put("complete", hints.complete(), false)
                .members("bones", bones, joint -> joint)
                .put(
                        "without",
                        hints.without().stream()
                                .sorted()
                                .map(HumanBone::vrmName)
                                .toList(),
                        List.of());
    }

    static HumanoidHints read(Json json, @Nullable Rig rig) {
        if (!json.exists()) return HumanoidHints.NONE;
        if (!(rig instanceof Rig3D)) throw json.error("needs a 3D rig");
        json.allowing("complete", "bones", "without");
        Map<HumanBone, String> bones = new EnumMap<>(HumanBone.class);
        json.get("bones").members().forEach((name, joint) -> {
            if (!joint.exists()) throw joint.error("must name a joint; to remove the bone, list it under \"without\"");
            bones.put(bone(name, joint), joint.checked(() -> rig.jointNames().get(rig.joint(joint.string()))));
        });
        Set<HumanBone> without = EnumSet.noneOf(HumanBone.class);
        for (Json item : json.get("without").items()) {
            HumanBone bone = bone(item.string(), item);
            if (bone.isRequired()) throw item.error("every humanoid needs the bone \"" + bone.vrmName() + "\"");
            if (bones.containsKey(bone)) throw item.error("the bone is also given a joint under \"bones\"; keep one");
            without.add(bone);
        }
        return new HumanoidHints(bones, without, json.get("complete").bool(false));
    }

    private static HumanBone bone(String name, Json place) {
        return HumanoidHints.BONES.get(place.checked(() -> HumanoidHints.BONE_NAMES.indexOf(name)));
    }
}
