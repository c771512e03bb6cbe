package dev.karakuri.formats.gltf;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.UniqueNames;
import dev.karakuri.rig.Collider;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Spring3D;
import dev.karakuri.rig.SpringBone;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.joml.Vector3fc;

/**
 * What the spring bones of VRM 0.x and 1.0 have in common. Exporters leave references to what an artist has deleted, and a model
 * is of use without its springs, so such a reference is a warning and no error.
 */
final class VrmSprings {
    /** About how many numbers a spring keeps for each of its colliders. */
    private static final int COLLIDER_NUMBERS = 16;

    private final NodeTree tree;
    private final Json groups;
    private final List<List<Collider>> colliders;
    private final UniqueNames names;
    private int count;

    /** Takes the names that the file gives its springs, its collider groups, and the way to read one. */
    VrmSprings(NodeTree tree, List<String> given, Json groups, Function<Json, List<Collider>> readGroup) {
        names = new UniqueNames(given);
        this.tree = tree;
        this.groups = groups;
        colliders = groups.map(readGroup);
    }

    /** Returns a rig with the springs of a document, if it has any. */
    static Rig3D addTo(Rig3D rig, Json root, Supplier<NodeTree> tree) {
        Json extensions = root.get("extensions");
        if (!extensions.isObject()) return rig;
        for (Json used : root.get("extensionsUsed").items()) {
            if (used.string().equals("VRMC_node_constraint"))
                used.warn("VRMC_node_constraint is not supported: its nodes stay as they are keyed");
        }
        Json current = extensions.get("VRMC_springBone"),
                old = extensions.get("VRM").get("secondaryAnimation");
        if (!current.exists() && !old.exists()) return rig;
        if (current.exists() && old.exists()) old.warn("skipped: the file also has VRMC_springBone, which counts");
        List<Spring3D> springs =
                current.exists() ? Vrm1Springs.read(current, tree.get()) : Vrm0Springs.read(old, tree.get(), rig);
        return (current.exists() ? current : old).checked(() -> {
            Rig3D.Builder builder = rig.toBuilder();
            springs.forEach(builder::constraint);
            return builder.build();
        });
    }

    /** Returns a reference as an index into a list, or warns and returns {@link Rig#NONE}. */
    static int find(Json reference, Json list) {
        int index = reference.integer(Rig.NONE);
        if (index >= 0 && index < list.size()) return index;
        reference.warn("skipped: it refers to none of the " + list.size() + " items of " + list.path());
        return Rig.NONE;
    }

    /** Reads a number that cannot be negative. */
    static float amount(Json json, float fallback) {
        float amount = json.number(fallback);
        if (amount < 0) json.warn("is negative, and is taken as 0");
        return Math.max(0, amount);
    }

    /** Reads a joint's settings, all but two of which both versions write alike, as a way to make a bone of a joint's name. */
    static Function<String, SpringBone> settings(Json json, String stiffnessKey, Vector3fc down) {
        float stiffness = amount(json.get(stiffnessKey), 1), drag = amount(json.get("dragForce"), 0.5f);
        float radius = amount(json.get("hitRadius"), 0),
                power = json.get("gravityPower").number(0);
        if (drag > 1) json.get("dragForce").warn("is above 1, and is taken as 1");
        return joint -> json.checked(() -> SpringBone.of(joint)
                .stiffness(stiffness)
                .drag(Math.min(1, drag))
                .radius(radius)
                .gravity(power * down.x(), power * down.y(), power * down.z()));
    }

    /** Makes a spring with the colliders and the centre that an item of the file names. */
    Spring3D spring(Json json, String name, int index, List<SpringBone> bones) {
        if (count++ == Rig.MAX_CONSTRAINTS)
            throw json.error("is past the limit of " + Rig.MAX_CONSTRAINTS + " springs");
        String unique = names.next(name, "spring" + index);
        List<Collider> touched = collidersOf(json.get("colliderGroups"));
        // Each bone is tried against each collider on every tick.
        json.unfold((long) touched.size() * (COLLIDER_NUMBERS + bones.size()) + unique.length());
        Json centre = json.get("center");
        int node = centre.integer(Rig.NONE) == Rig.NONE ? Rig.NONE : find(centre, tree.nodes);
        return json.checked(() -> {
            Spring3D spring = Spring3D.of(unique, bones).colliders(touched);
            return node == Rig.NONE ? spring : spring.relativeTo(tree.name(node));
        });
    }

    private List<Collider> collidersOf(Json references) {
        references.unfold(references.size());
        List<Collider> all = new ArrayList<>();
        for (Json reference : references.items()) {
            int group = find(reference, groups);
            if (group != Rig.NONE) all.addAll(colliders.get(group));
            if (all.size() > Spring3D.MAX_COLLIDERS)
                throw references.error(
                        "has more than the limit of " + Spring3D.MAX_COLLIDERS + " colliders for one spring");
        }
        return all;
    }
}
