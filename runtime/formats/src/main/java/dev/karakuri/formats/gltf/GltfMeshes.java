package dev.karakuri.formats.gltf;

import dev.karakuri.formats.gltf.Accessors.Shape;
import dev.karakuri.formats.internal.Contents;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.internal.Require;
import dev.karakuri.mesh.BoundMesh;
import dev.karakuri.mesh.Mesh3D;
import dev.karakuri.mesh.MeshMaterial;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads the triangles of each node that draws any. Nodes that share a mesh share its arrays. */
final class GltfMeshes {
    /** The first and the last mode that has triangles. The one between is a strip. */
    private static final int TRIANGLES = 4, FAN = 6;

    private static final int SET = 4;

    /** Whole numbers are read as floats, which hold them exactly up to here. */
    private static final int MOST_VERTICES = 1 << 24;

    private static final float[] NONE = {};

    private final Json root;
    private final Accessors accessors;
    private final GltfMaterials materials;
    private final Map<String, Optional<Mesh3D>> primitives = new HashMap<>();

    GltfMeshes(Json root, Accessors accessors) {
        this.root = root;
        this.accessors = accessors;
        materials = new GltfMaterials(root, accessors.buffers);
    }

    List<BoundMesh> read(Rig3D rig, List<Contents.Node> nodes) {
        List<BoundMesh> meshes = new ArrayList<>();
        for (Contents.Node node : nodes) {
            if (node.mesh() == Rig.NONE) continue;
            int joint = rig.joint(Objects.requireNonNull(node.joint()));
            for (Json primitive :
                    root.get("meshes").get(node.mesh()).get("primitives").items()) {
                primitives
                        .computeIfAbsent(primitive.path(), path -> primitive.checked(() -> mesh(primitive)))
                        .ifPresent(mesh ->
                                meshes.add(primitive.checked(() -> bind(primitive, mesh, rig, joint, node.skin()))));
            }
        }
        return meshes;
    }

    private BoundMesh bind(Json primitive, Mesh3D mesh, Rig3D rig, int joint, int skin) {
        // Binding goes through the vertices again for each node.
        primitive.unfold((long) mesh.vertexCount() * (1 + mesh.morphCount()) / SET);
        MeshMaterial material = materials.of(primitive);
        if (skin != Rig.NONE && mesh.influencesPerVertex() > 0)
            return BoundMesh.skinned(rig, mesh, material, joint, skin);
        if (skin != Rig.NONE) primitive.warn("its node has a skin, but it has no weights; it is rigid on that node");
        return BoundMesh.rigid(rig, mesh, material, joint);
    }

    private Optional<Mesh3D> mesh(Json primitive) {
        Json attributes = primitive.get("attributes"), position = attributes.get("POSITION");
        int mode = primitive.get("mode").count(TRIANGLES);
        if (mode < TRIANGLES || mode > FAN || !position.exists()) return skipped(primitive, "has no triangles");
        if (primitive.get("extensions").has("KHR_draco_mesh_compression")
                && !position.itemOf(root.get("accessors")).has("bufferView"))
            return skipped(primitive, "is compressed with Draco (export it without compression)");
        float[] positions = accessors.read(position, Shape.VEC3);
        int count = Require.between("the number of vertices", positions.length / Shape.VEC3.width, 0, MOST_VERTICES);
        int[] indices = primitive.has("indices")
                ? wholes(accessors.read(primitive.get("indices"), Shape.SCALAR))
                : IntStream.range(0, count).toArray();
        Mesh3D.Builder mesh = Mesh3D.builder(positions, triangles(indices, mode));
        if (attributes.has("NORMAL")) mesh.normals(accessors.read(attributes.get("NORMAL"), Shape.VEC3));
        readUvs(materials.textureInfo(primitive), attributes, mesh);
        readWeights(attributes, count, mesh);
        for (Json target : primitive.get("targets").items())
            mesh.morph(optional(target.get("POSITION")), optional(target.get("NORMAL")));
        if (attributes.has("COLOR_0")) attributes.get("COLOR_0").warn("the vertices' own colours are not read");
        return Optional.of(mesh.build());
    }

    private static Optional<Mesh3D> skipped(Json primitive, String why) {
        primitive.warn(why + ", and is left out");
        return Optional.empty();
    }

    private float[] optional(Json accessor) {
        return accessor.exists() ? accessors.read(accessor, Shape.VEC3) : NONE;
    }

    private static int[] wholes(float[] numbers) {
        return IntStream.range(0, numbers.length).map(i -> (int) numbers[i]).toArray();
    }

    private static int[] triangles(int[] indices, int mode) {
        if (mode == TRIANGLES) return indices;
        return IntStream.range(2, indices.length)
                .flatMap(last -> mode == FAN
                        ? IntStream.of(indices[0], indices[last - 1], indices[last])
                        : IntStream.of(indices[last - 2], indices[last - 1 + last % 2], indices[last - last % 2]))
                .toArray();
    }

    /** Reads the set that the image uses, with any transform of it applied. */
    private void readUvs(Json texture, Json attributes, Mesh3D.Builder mesh) {
        Json transform = texture.get("extensions").get("KHR_texture_transform");
        Json set = attributes.get("TEXCOORD_"
                + transform.get("texCoord").count(texture.get("texCoord").count(0)));
        if (!set.exists()) return;
        float[] uvs = accessors.read(set, Shape.VEC2),
                offset = transform.get("offset").floats(0, 0),
                scale = transform.get("scale").floats(1, 1);
        double radians = transform.get("rotation").number(0),
                cos = StrictMath.cos(radians),
                sin = StrictMath.sin(radians);
        for (int at = 0; at < uvs.length; at += 2) {
            double u = uvs[at] * scale[0], v = uvs[at + 1] * scale[1];
            uvs[at] = (float) (offset[0] + cos * u + sin * v);
            uvs[at + 1] = (float) (offset[1] - sin * u + cos * v);
        }
        mesh.uvs(uvs);
    }

    private void readWeights(Json attributes, int count, Mesh3D.Builder mesh) {
        int sets = !attributes.has("JOINTS_0") ? 0 : attributes.has("JOINTS_1") ? 2 : 1;
        if (sets == 0) return;
        if (attributes.has("JOINTS_2"))
            attributes
                    .get("JOINTS_2")
                    .warn("only the first " + Mesh3D.MAX_INFLUENCES + " influences of a vertex are read");
        mesh.skinned(
                SET * sets,
                wholes(interleaved(attributes, "JOINTS_", sets, count)),
                interleaved(attributes, "WEIGHTS_", sets, count));
    }

    private float[] interleaved(Json attributes, String prefix, int sets, int count) {
        float[] all = new float[count * sets * SET];
        for (int set = 0; set < sets; set++) {
            Json accessor = attributes.get(prefix + set);
            float[] numbers = accessors.read(accessor, Shape.VEC4);
            if (numbers.length != count * SET)
                throw accessor.error("has " + numbers.length / SET + " elements for " + count + " vertices");
            for (int vertex = 0; vertex < count; vertex++)
                System.arraycopy(numbers, vertex * SET, all, (vertex * sets + set) * SET, SET);
        }
        return all;
    }
}
