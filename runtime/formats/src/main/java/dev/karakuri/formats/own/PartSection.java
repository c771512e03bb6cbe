package dev.karakuri.formats.own;

import static dev.karakuri.formats.internal.JsonObject.floats;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.JsonObject;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Region;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.joml.Vector3f;

/** A part, with its pictures. */
final class PartSection {
    private PartSection() {}

    static JsonObject write(Part part, UnaryOperator<String> imagePath) {
        Vector3f color = part.color();
        return new JsonObject()
                .put("name", part.name(), part.joint())
                .put("joint", part.joint())
                .put("box", write(part.box()), write(Box.EMPTY))
                .put("color", floats(color.x, color.y, color.z), floats(1, 1, 1))
                .put("opacity", part.opacity(), 1f)
                .put("depth", part.depth(), 0f)
                .put("flipped", part.flipped(), false)
                .put("showing", part.showing())
                .lines(
                        "pictures",
                        part.pictures().entrySet(),
                        entry -> write(entry.getKey(), entry.getValue(), imagePath));
    }

    static Part read(Json json, Source source) {
        json.allowing("name", "joint", "box", "color", "opacity", "depth", "flipped", "showing", "pictures");
        Map<String, Picture> pictures = new LinkedHashMap<>();
        for (Json picture : json.get("pictures").items()) {
            String key = picture.get("key").string();
            if (pictures.put(key, picture.checked(() -> picture(picture, key, source))) != null)
                throw picture.error("two pictures have the key \"" + key + "\"; rename one");
        }
        String joint = json.get("joint").string();
        float[] color = json.get("color").floats(1, 1, 1);
        return Part.on(joint)
                .name(json.get("name").string(joint))
                .box(box(json.get("box")))
                .color(color[0], color[1], color[2])
                .opacity(json.get("opacity").number(1))
                .depth(json.get("depth").number(0))
                .flipped(json.get("flipped").bool(false))
                .pictures(pictures)
                .showing(json.get("showing").stringOrNull());
    }

    private static JsonObject write(String key, Picture picture, UnaryOperator<String> imagePath) {
        Region region = picture.region();
        Box box = picture.box();
        JsonObject json = new JsonObject()
                .put("key", key)
                .put("name", picture.name(), key)
                .put("image", picture.plainColor().isPresent() ? picture.image() : imagePath.apply(picture.image()));
        if (region != null) {
            json.put("region", new int[] {region.x(), region.y(), region.width(), region.height()})
                    .put("turns", region.quarterTurns(), 0)
                    .put("page", new int[] {region.pageWidth(), region.pageHeight()});
        }
        picture.colorKey()
                .ifPresent(rgb -> json.put("colorKey", Picture.ofColor(rgb).image()));
        return json.put("box", box == null ? null : write(box));
    }

    private static Picture picture(Json json, String key, Source source) {
        json.allowing("key", "name", "image", "region", "turns", "page", "colorKey", "box");
        Picture picture =
                Picture.of(json.get("image").string()).name(json.get("name").string(key));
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
        return picture.box(json.has("box") ? box(json.get("box")) : null);
    }

    static float[] write(Box box) {
        return floats(box.width(), box.height(), box.pivotX(), box.pivotY());
    }

    static Box box(Json json) {
        float[] box = json.floats(0, 0, 0, 0);
        return new Box(box[0], box[1], box[2], box[3]);
    }
}
