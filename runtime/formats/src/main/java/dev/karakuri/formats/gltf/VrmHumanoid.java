package dev.karakuri.formats.gltf;

import dev.karakuri.formats.internal.HumanoidHints;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.retarget.HumanBone;
import dev.karakuri.retarget.HumanoidMap;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads the humanoid map of a VRM 0.x, a VRM 1.0 or a VRM animation. */
final class VrmHumanoid {
    private final Json nodes;
    private final List<String> names;
    private final Map<HumanBone, String> bones = new EnumMap<>(HumanBone.class);

    private VrmHumanoid(Json nodes, List<String> names) {
        this.nodes = nodes;
        this.names = names;
    }

    /** A map that cannot be used is skipped with a warning, since the model plays without one. */
    static HumanoidHints read(Json root, Rig3D rig, List<String> nodeNames) {
        Json extensions = root.get("extensions");
        if (!extensions.isObject()) return HumanoidHints.NONE;
        return Stream.of("VRMC_vrm", "VRMC_vrm_animation", "VRM")
                .map(name -> extensions.get(name).get("humanoid").get("humanBones"))
                .filter(Json::exists)
                .findFirst()
                .map(json -> new VrmHumanoid(root.get("nodes"), nodeNames).read(json, rig))
                .orElse(HumanoidHints.NONE);
    }

    private HumanoidHints read(Json json, Rig3D rig) {
        if (json.isList())
            json.items().forEach(item -> add(renamed(item.get("bone").string("")), item));
        else json.members().forEach(this::add);
        try {
            return HumanoidHints.of(HumanoidMap.of(rig, bones));
        } catch (IllegalArgumentException unusable) {
            json.warn("skipped: " + unusable.getMessage());
            return HumanoidHints.NONE;
        }
    }

    /** Gives 1.0's name for one of 0.x, which called the same three joints of a thumb by other names. */
    private static String renamed(String old) {
        return old.replace("ThumbProximal", "ThumbMetacarpal").replace("ThumbIntermediate", "ThumbProximal");
    }

    private void add(String name, Json entry) {
        // Exporters list a bone that the model lacks with no node, or with -1.
        if (entry.get("node").integer(Rig.NONE) == Rig.NONE) return;
        int bone = HumanoidHints.BONE_NAMES.find(name), node = VrmSprings.find(entry.get("node"), nodes);
        if (bone == Rig.NONE) entry.warn("skipped: \"" + name + "\" is not one of VRM's bones");
        else if (node != Rig.NONE && bones.putIfAbsent(HumanoidHints.BONES.get(bone), names.get(node)) != null)
            entry.warn("skipped: an earlier entry gives the same bone");
    }
}
