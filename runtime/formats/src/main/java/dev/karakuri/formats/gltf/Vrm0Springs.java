package dev.karakuri.formats.gltf;

import dev.karakuri.characters.Character3D;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.rig.Collider;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Spring3D;
import dev.karakuri.rig.SpringBone;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.joml.Vector3f;

/**
 * Reads VRM 0.x's {@code secondaryAnimation}. A group names roots, and a node belongs to the group of the nearest root at or above
 * it. A group becomes one spring, unless some of its roots hang from other groups' joints and must run later than the rest.
 */
final class Vrm0Springs {
    /** How far beyond a leaf its tail is, in metres. */
    private static final double LEAF_TAIL = 0.07;

    private final NodeTree tree;
    private final Character3D rest;

    /** Those nodes of a group that hang from so many changes of group. */
    private record Tier(int depth, int group) {
        static final Comparator<Tier> TOP_DOWN =
                Comparator.comparingInt(Tier::depth).thenComparingInt(Tier::group);
    }

    private Vrm0Springs(NodeTree tree, Rig3D rig) {
        this.tree = tree;
        rest = Character3D.of(rig);
        rest.update(0);
    }

    /** Returns the springs in the order in which they must run. */
    static List<Spring3D> read(Json extension, NodeTree tree, Rig3D rig) {
        return new Vrm0Springs(tree, rig).springs(extension);
    }

    private List<Spring3D> springs(Json extension) {
        Json groups = extension.get("boneGroups");
        VrmSprings springs = new VrmSprings(
                tree,
                groups.map(group -> group.get("comment").string("")),
                extension.get("colliderGroups"),
                this::colliders);
        List<Spring3D> all = new ArrayList<>();
        tiers(groups).forEach((tier, nodes) -> {
            Json group = groups.get(tier.group);
            Function<String, SpringBone> settings =
                    VrmSprings.settings(group, "stiffiness", vector(group.get("gravityDir"), -1));
            List<SpringBone> bones = new ArrayList<>();
            boolean swings = false;
            for (int i = 0; i < nodes.size(); i++) {
                int node = nodes.get(i);
                SpringBone plain = settings.apply(tree.name(node));
                boolean leadsOn = i + 1 < nodes.size() && tree.isFirstChild(nodes.get(i + 1), node);
                SpringBone bone = leadsOn ? plain : group.checked(() -> tipped(plain, node));
                swings |= leadsOn || !bone.tip(new Vector3f()).equals(0, 0, 0);
                bones.add(bone);
            }
            if (!swings) {
                group.warn("skipped: \"" + bones.get(0) + "\" has no length, and so nothing to swing");
                return;
            }
            String name = group.get("comment").string("");
            all.add(springs.spring(group, name, tier.group, bones));
        });
        return all;
    }

    /** Lists each tier's nodes depth first, so that a node's first child follows it. */
    private SortedMap<Tier, List<Integer>> tiers(Json groups) {
        Map<Integer, Integer> groupOfRoot = roots(groups);
        Map<Integer, Tier> tierOfNode = new HashMap<>();
        SortedMap<Tier, List<Integer>> tiers = new TreeMap<>(Tier.TOP_DOWN);
        for (int node : tree.depthFirst()) {
            Tier tier = tierOfNode.get(tree.parent(node));
            Integer group = groupOfRoot.get(node);
            if (group != null && (tier == null || tier.group != group))
                tier = new Tier(tier == null ? 0 : tier.depth + 1, group);
            if (tier == null) continue;
            tierOfNode.put(node, tier);
            tiers.computeIfAbsent(tier, unused -> new ArrayList<>()).add(node);
        }
        return tiers;
    }

    private Map<Integer, Integer> roots(Json groups) {
        Map<Integer, Integer> groupOfRoot = new HashMap<>();
        for (int group = 0; group < groups.size(); group++) {
            for (Json reference : groups.get(group).get("bones").items()) {
                int node = VrmSprings.find(reference, tree.nodes);
                if (node != Rig.NONE && groupOfRoot.putIfAbsent(node, group) != null)
                    reference.warn("skipped: \"" + tree.name(node) + "\" is already a root");
            }
        }
        return groupOfRoot;
    }

    /** Gives a tail to the end of a strand: its first child, which is another group's, or else a point beyond it. */
    private SpringBone tipped(SpringBone bone, int node) {
        int[] children = tree.children(node);
        Vector3f tip =
                children.length > 0 ? rest.rig().restJoint(joint(children[0])).position() : beyond(node);
        return bone.tip(tip.x, tip.y, tip.z);
    }

    /** The tail of a leaf, in its own space. One that lies on its parent has no direction, and gets none. */
    private Vector3f beyond(int leaf) {
        Vector3 at = origin(leaf), along = origin(leaf).subtract(origin(tree.parent(leaf)));
        if (along.squared() == 0) return new Vector3f();
        at.add(along.normalize(), LEAF_TAIL);
        Vector3f tip = rest.toJoint(joint(leaf), (float) at.x, (float) at.y, (float) at.z, new Vector3f());
        return tip.isFinite() ? tip : new Vector3f();
    }

    private Vector3 origin(int node) {
        Vector3f origin = node == Rig.NONE ? new Vector3f() : rest.worldPosition(joint(node), new Vector3f());
        return new Vector3().set(origin.x, origin.y, origin.z);
    }

    private int joint(int node) {
        return rest.rig().joint(tree.name(node));
    }

    private List<Collider> colliders(Json group) {
        int node = VrmSprings.find(group.get("node"), tree.nodes);
        if (node == Rig.NONE) return List.of();
        return group.get("colliders").map(sphere -> {
            Vector3f centre = vector(sphere.get("offset"), 0);
            // Offsets alone are in Unity's left-handed space.
            centre.z = 0 - centre.z;
            return Collider.sphere(tree.name(node), centre, VrmSprings.amount(sphere.get("radius"), 0));
        });
    }

    private static Vector3f vector(Json json, float usualY) {
        return new Vector3f(
                json.get("x").number(0),
                json.get("y").number(json.exists() ? 0 : usualY),
                json.get("z").number(0));
    }
}
