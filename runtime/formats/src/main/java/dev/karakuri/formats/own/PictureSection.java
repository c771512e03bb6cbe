package dev.karakuri.formats.own;

import static dev.karakuri.formats.internal.JsonObject.floats;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.JsonObject;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Clipping;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Region;
import dev.karakuri.rig.Sequence;
import dev.karakuri.rig.Spline;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.joml.Vector4f;

/** The pictures of a part, in a rig or in an outfit. */
final class PictureSection {
    private PictureSection() {}

    static JsonObject write(JsonObject owner, Map<String, Picture> pictures, UnaryOperator<String> imagePath) {
        return owner.lines(
                "pictures", pictures.entrySet(), entry -> write(entry.getKey(), entry.getValue(), imagePath));
    }

    static Map<String, Picture> read(Json owner, Source source) {
        Map<String, Picture> pictures = new LinkedHashMap<>();
        for (Json picture : owner.get("pictures").items()) {
            String key = picture.get("key").string();
            if (pictures.put(key, picture.checked(() -> picture(picture, key, source))) != null)
                throw picture.error("two pictures have the key \"" + key + "\"; rename one");
        }
        return pictures;
    }

    private static JsonObject write(String key, Picture picture, UnaryOperator<String> imagePath) {
        JsonObject json = new JsonObject().put("key", key);
        Sequence sequence = picture.sequence();
        if (sequence == null) return write(json.put("name", picture.name(), key), picture, imagePath);
        return json.put("sequence", sequence.name())
                .since(2, "sequence")
                .put("restFrame", sequence.restFrame(), 0)
                .lines(
                        "frames",
                        sequence.frames(),
                        frame -> write(new JsonObject().put("name", frame.name(), key), frame, imagePath));
    }

    private static JsonObject write(JsonObject json, Picture picture, UnaryOperator<String> imagePath) {
        Region region = picture.region();
        Box box = picture.box();
        Mesh mesh = picture.mesh();
        Vector4f tint = picture.tint();
        Clipping clipping = picture.clipping();
        if (mesh != null && clipping != null) {
            return json.put("clipping", write(mesh))
                    .since(2, "clipping")
                    .put("lastPart", clipping.lastPart())
                    .put("inverse", clipping.inverse(), false);
        }
        if (mesh != null && picture.isHitShape()) return json.put("hitShape", write(mesh));
        Spline path = picture.path();
        if (path != null) return PathSection.write(json, path, write(path.controls()));
        json.put("image", picture.plainColor().isPresent() ? picture.image() : imagePath.apply(picture.image()));
        if (region != null) {
            json.put("region", new int[] {region.x(), region.y(), region.width(), region.height()})
                    .put("turns", region.quarterTurns(), 0)
                    .put("page", new int[] {region.pageWidth(), region.pageHeight()});
        }
        picture.colorKey()
                .ifPresent(rgb -> json.put("colorKey", Picture.ofColor(rgb).image()));
        return json.put("premultiplied", picture.premultiplied(), false)
                .put("tint", floats(tint.x, tint.y, tint.z, tint.w), floats(1, 1, 1, 1))
                .put("box", box == null ? null : PartSection.write(box))
                .put("mesh", mesh == null ? null : write(mesh));
    }

    private static Picture picture(Json json, String key, Source source) {
        String name = json.get("name").string(key);
        if (json.has("path")) return Picture.ofPath(name, PathSection.read(json, mesh(json.get("path"))));
        if (json.has("sequence")) return sequence(json.allowing("key", "sequence", "restFrame", "frames"), key, source);
        if (json.has("clipping")) {
            json.allowing("key", "name", "clipping", "lastPart", "inverse");
            String lastPart = json.get("lastPart").stringOrNull();
            return Picture.ofClipping(
                    name,
                    mesh(json.get("clipping")),
                    json.get("inverse").bool(false) ? Clipping.outside(lastPart) : Clipping.inside(lastPart));
        }
        if (json.has("hitShape"))
            return Picture.ofHitShape(
                    name, mesh(json.allowing("key", "name", "hitShape").get("hitShape")));
        json.allowing(
                "key", "name", "image", "region", "turns", "page", "colorKey", "premultiplied", "tint", "box", "mesh");
        float[] tint = json.get("tint").floats(1, 1, 1, 1);
        Picture picture = Picture.of(json.get("image").string())
                .name(name)
                .premultiplied(json.get("premultiplied").bool(false))
                .tint(tint[0], tint[1], tint[2], tint[3]);
        if (picture.plainColor().isEmpty()) picture = picture.image(source.image(picture.image()));
        if (json.has("region")) {
            Json area = json.get("region"), page = json.get("page");
            picture = picture.region(new Region(
                    area.get(0).count(),
                    area.get(1).count(),
                    area.get(2).count(),
                    area.get(3).count(),
                    json.get("turns").count(0),
                    page.get(0).count(),
                    page.get(1).count()));
        }
        if (json.has("colorKey")) {
            Json color = json.get("colorKey");
            picture = picture.colorKey(
                    Picture.of(color.string()).plainColor().orElseThrow(() -> color.error("must be like \"#00fefe\"")));
        }
        if (json.has("mesh")) picture = picture.mesh(mesh(json.get("mesh")));
        return picture.box(json.has("box") ? PartSection.box(json.get("box")) : null);
    }

    private static Picture sequence(Json json, String key, Source source) {
        List<Picture> frames = json.get("frames").map(frame -> picture(frame, key, source));
        return Picture.ofSequence(Sequence.of(
                json.get("sequence").string(), frames, json.get("restFrame").count(0)));
    }

    private static JsonObject write(Mesh mesh) {
        return new JsonObject()
                .put("deformedBy", mesh.deformedBy())
                .put("vertices", mesh.vertices(), floats())
                .lines(
                        "influences",
                        mesh.influences(),
                        vertex -> vertex.stream()
                                .map(each -> List.of(each.joint(), each.x(), each.y(), each.weight()))
                                .toList())
                .put("uvs", mesh.uvs(), floats())
                .put("triangles", mesh.triangles(), new int[0]);
    }

    private static Mesh mesh(Json json) {
        json.allowing("deformedBy", json.has("influences") ? "influences" : "vertices", "uvs", "triangles");
        Mesh mesh = json.has("influences")
                ? Mesh.weighted(json.get("influences").map(vertex -> vertex.map(PictureSection::influence)))
                : Mesh.of(json.get("vertices").floats());
        if (json.has("uvs"))
            mesh = mesh.textured(
                    json.get("uvs").floats(),
                    json.get("triangles").items().stream().mapToInt(Json::count).toArray());
        return mesh.deformedBy(json.get("deformedBy").stringOrNull());
    }

    private static Mesh.Influence influence(Json json) {
        return new Mesh.Influence(
                json.get(0).string(),
                (float) json.get(1).number(),
                (float) json.get(2).number(),
                (float) json.get(3).number());
    }
}
