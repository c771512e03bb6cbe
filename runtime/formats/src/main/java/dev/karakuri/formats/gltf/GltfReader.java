package dev.karakuri.formats.gltf;

import dev.karakuri.formats.internal.Contents;
import dev.karakuri.formats.internal.Controls;
import dev.karakuri.formats.internal.Decimals;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.formats.internal.UniqueNames;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Skin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.joml.Matrix4f;

/** Reads a glTF document: every node becomes a joint. */
public final class GltfReader {
    /** Required extensions that change no pose. */
    private static final Pattern HARMLESS = Pattern.compile(
            "(?s)KHR_(mesh_quantization|draco_mesh_compression|animation_pointer)|.*(materials?|texture|lights?|techniques?)(_.*)?");

    private static final Pattern VRM =
            Pattern.compile("VRM|VRMC_(vrm|vrm_animation|springBone|springBone_extended_collider)");

    private final Json root;
    private final Json nodes;
    private final Accessors accessors;
    private final List<String> names;

    private GltfReader(Source source, Glb file) {
        root = file.json();
        checkVersionAndExtensions(root);
        nodes = root.get("nodes");
        if (nodes.size() == 0) throw source.error("the file has no nodes, so there is nothing to animate");
        accessors = new Accessors(source, file);
        names = uniqueNames(nodes, "node");
    }

    public static Contents read(Source source, Glb file, boolean withMeshes) {
        return new GltfReader(source, file).read(withMeshes);
    }

    private static void checkVersionAndExtensions(Json root) {
        checkVersion(root.get("asset"));
        for (Json extension : root.get("extensionsRequired").items()) {
            String name = extension.string();
            if (name.endsWith("_meshopt_compression")) {
                throw extension.error(
                        name + " is not supported; export without compression (for gltfpack, without -c)");
            }
            if (!HARMLESS.matcher(name).matches() && !VRM.matcher(name).matches())
                extension.warn(name + " is not known, and is ignored");
        }
    }

    /** A file's {@code minVersion}, where it has one, says which readers can load it; otherwise its major version does. */
    private static void checkVersion(Json asset) {
        Json version = asset.get("version"), least = asset.get("minVersion");
        String needed = least.isNumber() ? Decimals.of(least.number()) : least.string("");
        if (needed.matches("2(?:\\.0++)*+")) return;
        if (needed.matches("(?:[2-9]|[1-9]\\d++)(?:\\.\\d++)*+"))
            throw least.error("the file needs a reader of glTF " + needed + "; export it as glTF 2.0");
        if (!version.string().matches("2(?:\\.\\d++)*+"))
            throw version.error("this is glTF " + version.string() + "; export it as glTF 2.0");
        if (!needed.isEmpty()) least.warn("\"" + needed + "\" is no version of glTF 2, and is ignored");
    }

    /** Names each item by its own name, by its kind and index where it has none, and with its index where an earlier one has it. */
    static List<String> uniqueNames(Json list, String kind) {
        return UniqueNames.of(
                list.items().stream().map(item -> item.get("name").string("")).toList(), kind);
    }

    private Contents read(boolean withMeshes) {
        Rig3D.Builder builder = Rig3D.builder();
        int[] parents = parents();
        List<Contents.Node> table = new ArrayList<>();
        for (int index = 0; index < nodes.size(); index++) {
            Json node = nodes.get(index);
            String name = names.get(index);
            Joint3D joint = Joint3D.named(name).under(parents[index] == Rig.NONE ? null : names.get(parents[index]));
            builder.joint(node.checked(() -> NodeTransform.apply(node, joint).morphWeights(morphWeights(node))));
            table.add(new Contents.Node(
                    name, optionalIndex(node, "mesh", "meshes"), optionalIndex(node, "skin", "skins")));
        }
        for (Json skin : root.get("skins").items()) builder.skin(skin(skin));
        Rig3D rig = VrmSprings.addTo(nodes.checked(builder::build), root, () -> new NodeTree(nodes, names, parents));
        return new Contents(
                rig,
                new GltfAnimations(root, accessors, rig, names).read(),
                List.of(),
                table,
                withMeshes ? new GltfMeshes(root, accessors).read(rig, table) : List.of(),
                null,
                Controls.NONE,
                VrmHumanoid.read(root, rig, names));
    }

    private int optionalIndex(Json node, String key, String list) {
        return node.has(key) ? node.get(key).indexInto(root.get(list)) : Rig.NONE;
    }

    private int[] parents() {
        int[] parents = new int[nodes.size()];
        Arrays.fill(parents, Rig.NONE);
        for (int parent = 0; parent < parents.length; parent++) {
            for (Json reference : nodes.get(parent).get("children").items()) {
                int child = reference.indexInto(nodes);
                if (parents[child] != Rig.NONE && parents[child] != parent) {
                    throw reference.error(
                            "\"%s\" is already a child of \"%s\"; a node can have one parent, and parents can form no cycle"
                                    .formatted(names.get(child), names.get(parents[child])));
                }
                parents[child] = parent;
            }
        }
        return parents;
    }

    private float[] morphWeights(Json node) {
        if (!node.has("mesh")) return new float[0];
        Json mesh = node.get("mesh").itemOf(root.get("meshes"));
        int count = mesh.get("primitives").items().stream()
                .mapToInt(primitive -> primitive.get("targets").size())
                .max()
                .orElse(0);
        Json weights = node.has("weights") ? node.get("weights") : mesh.get("weights");
        node.unfold(
                (long) Math.max(count, weights.size()) + mesh.get("primitives").size());
        if (weights.size() != 0 && weights.size() != count) {
            weights.warn("has " + weights.size() + " weights for " + count
                    + " morph targets; the rest are dropped or taken as 0");
        }
        return Arrays.copyOf(weights.floats(), count);
    }

    private Skin skin(Json skin) {
        List<String> joints = skin.get("joints").items().stream()
                .map(joint -> names.get(joint.indexInto(nodes)))
                .toList();
        Json accessor = skin.get("inverseBindMatrices");
        List<Matrix4f> inverseBinds = new ArrayList<>(Collections.nCopies(joints.size(), new Matrix4f()));
        if (accessor.exists()) {
            int size = Accessors.Shape.MAT4.width;
            float[] numbers = accessors.read(accessor, Accessors.Shape.MAT4);
            if (numbers.length / size < joints.size())
                throw accessor.error("has " + numbers.length / size + " matrices for " + joints.size() + " joints");
            for (int entry = 0; entry < joints.size(); entry++) {
                inverseBinds.set(entry, Matrix3D.get(numbers, entry * size, new Matrix4f()));
            }
        }
        return skin.checked(() -> Skin.of(skin.get("name").string(""), joints, inverseBinds));
    }
}
