package dev.karakuri.formats.gltf;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.rig.Collider;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Spring3D;
import dev.karakuri.rig.SpringBone;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;

/** Reads {@code VRMC_springBone}. Each of its springs becomes one of ours. */
final class Vrm1Springs {
    private final NodeTree tree;

    /** The nodes that some spring turns. */
    private final BitSet turned = new BitSet();

    /** A spring of the file, with the first of its nodes. */
    private record Strand(int root, Spring3D spring) {}

    private Vrm1Springs(NodeTree tree) {
        this.tree = tree;
    }

    /** Returns the springs in the order in which they must run. */
    static List<Spring3D> read(Json extension, NodeTree tree) {
        Json version = extension.get("specVersion");
        if (!version.string("1.0").startsWith("1.0")) version.warn("is not known, and is read as 1.0");
        return new Vrm1Springs(tree).springs(extension);
    }

    private List<Spring3D> springs(Json extension) {
        Json shapes = extension.get("colliders"), list = extension.get("springs");
        List<Optional<Collider>> colliders = shapes.map(this::collider);
        VrmSprings springs = new VrmSprings(
                tree,
                list.map(spring -> spring.get("name").string("")),
                extension.get("colliderGroups"),
                group -> group.get("colliders").items().stream()
                        .map(reference -> VrmSprings.find(reference, shapes))
                        .filter(index -> index != Rig.NONE)
                        .flatMap(index -> colliders.get(index).stream())
                        .toList());
        List<Strand> strands = new ArrayList<>();
        for (int index = 0; index < list.size(); index++) {
            Json spring = list.get(index);
            List<Json> joints = chain(spring.get("joints"));
            if (joints.size() < 2) {
                spring.warn("skipped: a spring needs a joint and a tail");
                continue;
            }
            joints.subList(0, joints.size() - 1).forEach(joint -> turned.set(node(joint)));
            String name = spring.get("name").string("");
            strands.add(new Strand(
                    node(joints.get(0)),
                    springs.spring(
                            spring, name, index, joints.stream().map(this::bone).toList())));
        }
        return strands.stream()
                .sorted(Comparator.comparingInt(strand -> tree.place(strand.root)))
                .map(Strand::spring)
                .toList();
    }

    /** The joints that make a chain, each below the one before. Only the last, which is a mere tail, may turn in another spring. */
    private List<Json> chain(Json joints) {
        List<Json> chain = new ArrayList<>();
        int last = Rig.NONE;
        for (Json joint : joints.items()) {
            int node = VrmSprings.find(joint.get("node"), tree.nodes);
            if (node == Rig.NONE) continue;
            if (last != Rig.NONE && turned.get(last)) {
                joint.warn("skipped: \"" + tree.name(last) + "\" before it already turns in another spring");
            } else if (last != Rig.NONE && !tree.isBelow(node, last)) {
                joint.warn("skipped: \"" + tree.name(node) + "\" does not hang from \"" + tree.name(last) + "\"");
            } else {
                chain.add(joint);
                last = node;
            }
        }
        return chain;
    }

    private static int node(Json joint) {
        return joint.get("node").count();
    }

    private SpringBone bone(Json joint) {
        return VrmSprings.settings(joint, "stiffness", vector(joint.get("gravityDir"), 0, -1, 0))
                .apply(tree.name(node(joint)));
    }

    private Optional<Collider> collider(Json json) {
        int node = VrmSprings.find(json.get("node"), tree.nodes);
        if (node == Rig.NONE) return Optional.empty();
        Json extended =
                json.get("extensions").get("VRMC_springBone_extended_collider").get("shape");
        Optional<Collider> collider =
                shape(extended, tree.name(node)).or(() -> shape(json.get("shape"), tree.name(node)));
        if (collider.isEmpty()) json.warn("skipped: its shape is no sphere, capsule or plane");
        return collider;
    }

    private static Optional<Collider> shape(Json shape, String joint) {
        Json sphere = shape.get("sphere"),
                plane = shape.get("plane"),
                round = sphere.exists() ? sphere : shape.get("capsule");
        if (plane.exists())
            return Optional.of(plane.checked(() ->
                    Collider.plane(joint, vector(plane.get("offset"), 0, 0, 0), vector(plane.get("normal"), 0, 0, 1))));
        if (!round.exists()) return Optional.empty();
        Vector3f offset = vector(round.get("offset"), 0, 0, 0);
        float radius = VrmSprings.amount(round.get("radius"), 0);
        Collider collider = sphere.exists()
                ? Collider.sphere(joint, offset, radius)
                : Collider.capsule(joint, offset, vector(round.get("tail"), 0, 0, 0), radius);
        return Optional.of(round.get("inside").bool(false) ? collider.inside() : collider);
    }

    private static Vector3f vector(Json json, float x, float y, float z) {
        return new Vector3f(json.floats(x, y, z));
    }
}
