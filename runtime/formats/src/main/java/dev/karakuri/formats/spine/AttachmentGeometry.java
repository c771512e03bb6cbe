package dev.karakuri.formats.spine;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.sprites.Atlas;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.rig.Mesh;
import java.util.ArrayList;
import java.util.List;

/** The geometry of attachments. */
final class AttachmentGeometry {
    private static final float[] CORNERS = {0, 0, 1, 0, 1, 1, 0, 1};
    private static final int INFLUENCE_NUMBERS = 4;

    private AttachmentGeometry() {}

    /** A region's rectangle stands for the untrimmed image, and the mesh covers the trimmed part of that. */
    static Mesh region(Json json, Atlas.Trimmed region) {
        double width = json.get("width").number() * json.get("scaleX").number(1),
                height = json.get("height").number() * json.get("scaleY").number(1);
        double cos = Trig.cos(json.get("rotation").number(0)),
                sin = Trig.sin(json.get("rotation").number(0));
        float[] vertices = new float[CORNERS.length];
        for (int i = 0; i < vertices.length; i += 2) {
            double x = ((region.left() + CORNERS[i] * region.width()) / region.fullWidth() - 0.5) * width;
            double y = (0.5 - (region.top() + CORNERS[i + 1] * region.height()) / region.fullHeight()) * height;
            vertices[i] = (float) (cos * x - sin * y + json.get("x").number(0));
            vertices[i + 1] = (float) (sin * x + cos * y + json.get("y").number(0));
        }
        return Mesh.of(vertices).textured(CORNERS, 0, 1, 2, 2, 3, 0);
    }

    static Mesh vertices(Json json, SetupPose setup) {
        int count = json.has("uvs")
                ? json.get("uvs").size() / 2
                : json.get("vertexCount").count();
        Json numbers = json.get("vertices");
        if (numbers.size() == 2L * count) return numbers.checked(() -> Mesh.of(numbers.floats()));
        List<List<Mesh.Influence>> vertices = new ArrayList<>();
        for (int at = 0; at < numbers.size(); ) {
            List<Mesh.Influence> influences = new ArrayList<>();
            for (int left = numbers.get(at++).count(); left > 0; left--, at += INFLUENCE_NUMBERS) {
                influences.add(new Mesh.Influence(
                        setup.boneNames.get(numbers.get(at).indexInto(setup.root.get("bones"))),
                        (float) numbers.get(at + 1).number(),
                        (float) numbers.get(at + 2).number(),
                        (float) numbers.get(at + 3).number()));
            }
            vertices.add(influences);
        }
        if (vertices.size() != count)
            throw numbers.error("holds " + vertices.size() + " weighted vertices, but there should be " + count);
        return numbers.checked(() -> Mesh.weighted(vertices));
    }

    /** The file's texture coordinates span the untrimmed image, and a mesh's the trimmed one. */
    static Mesh textured(Mesh shape, Json json, Atlas.Trimmed region) {
        float[] uvs = json.get("uvs").floats();
        for (int i = 0; i + 1 < uvs.length; i += 2) {
            uvs[i] = (uvs[i] * region.fullWidth() - region.left()) / Math.max(1, region.width());
            uvs[i + 1] = (uvs[i + 1] * region.fullHeight() - region.top()) / Math.max(1, region.height());
        }
        return shape.textured(
                uvs,
                json.get("triangles").items().stream().mapToInt(Json::count).toArray());
    }
}
