package dev.karakuri.formats.gltf;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.mesh.MeshImage;
import dev.karakuri.mesh.MeshMaterial;
import java.util.HashMap;
import java.util.Map;

/** Reads the base colours and images of a document's materials, each once. An image is not decoded, nor its file opened. */
final class GltfMaterials {
    private static final int NEAREST = 9728;

    private final Json root;
    private final Buffers buffers;
    private final Map<Integer, MeshMaterial> materials = new HashMap<>();
    private final Map<Integer, MeshImage> images = new HashMap<>();

    GltfMaterials(Json root, Buffers buffers) {
        this.root = root;
        this.buffers = buffers;
    }

    /** The material that a primitive names. */
    MeshMaterial of(Json primitive) {
        Json index = primitive.get("material"), all = root.get("materials");
        return index.exists()
                ? materials.computeIfAbsent(
                        index.indexInto(all), each -> all.get(each).checked(() -> read(all.get(each))))
                : MeshMaterial.PLAIN;
    }

    /** How a primitive's material refers to its image; missing if it has none. */
    Json textureInfo(Json primitive) {
        Json index = primitive.get("material");
        return index.exists() ? baseColor(index.itemOf(root.get("materials")), "Texture") : index;
    }

    private static Json baseColor(Json material, String suffix) {
        Json older = material.get("extensions").get("KHR_materials_pbrSpecularGlossiness");
        return older.exists()
                ? older.get("diffuse" + suffix)
                : material.get("pbrMetallicRoughness").get("baseColor" + suffix);
    }

    private MeshMaterial read(Json json) {
        float[] color = baseColor(json, "Factor").floats(1, 1, 1, 1);
        for (int i = 0; i < color.length; i++) color[i] = Math.max(0, Math.min(1, color[i]));
        String alpha = json.get("alphaMode").string("OPAQUE");
        MeshMaterial material = MeshMaterial.PLAIN
                .name(json.get("name").string(""))
                .color(color[0], color[1], color[2], color[3])
                .doubleSided(json.get("doubleSided").bool(false))
                .blended(alpha.equals("BLEND"))
                .cutoff(alpha.equals("MASK") ? json.get("alphaCutoff").number(0.5f) : 0);
        Json info = baseColor(json, "Texture");
        if (!info.exists()) return material;
        Json texture = info.get("index").itemOf(root.get("textures")), all = root.get("images");
        if (!texture.has("source")) {
            texture.warn("has no PNG or JPEG image, so the material shows its colour alone");
            return material;
        }
        boolean sharp = texture.has("sampler")
                && texture.get("sampler")
                                .itemOf(root.get("samplers"))
                                .get("magFilter")
                                .count(0)
                        == NEAREST;
        return material.smooth(!sharp)
                .texture(images.computeIfAbsent(
                        texture.get("source").indexInto(all), index -> buffers.image(all.get(index))));
    }
}
