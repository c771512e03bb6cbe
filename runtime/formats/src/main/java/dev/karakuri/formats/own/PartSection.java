package dev.karakuri.formats.own;

import static dev.karakuri.formats.internal.JsonObject.floats;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.JsonObject;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.rig.BlendMode;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Part;
import java.util.function.UnaryOperator;
import org.joml.Vector3f;

/** A part. */
final class PartSection {
    private PartSection() {}

    static JsonObject write(Part part, UnaryOperator<String> imagePath) {
        Vector3f color = part.color(), dark = part.darkColor();
        JsonObject json = new JsonObject()
                .put("name", part.name(), part.joint())
                .put("joint", part.joint())
                .put("box", write(part.box()), write(Box.EMPTY))
                .put("color", floats(color.x, color.y, color.z), floats(1, 1, 1))
                .put("darkColor", dark == null ? null : floats(dark.x, dark.y, dark.z))
                .put("blendMode", part.blendMode(), BlendMode.NORMAL)
                .put("opacity", part.opacity(), 1f)
                .put("depth", part.depth(), 0f)
                .put("flipped", part.flipped(), false)
                .put("showing", part.showing());
        return PictureSection.write(json, part.pictures(), imagePath);
    }

    static Part read(Json json, Source source) {
        json.allowing(
                "name",
                "joint",
                "box",
                "color",
                "darkColor",
                "blendMode",
                "opacity",
                "depth",
                "flipped",
                "showing",
                "pictures");

        String joint = json.get("joint").string();
        float[] color = json.get("color").floats(1, 1, 1);
        Part part = Part.on(joint)
                .blendMode(json.get("blendMode").constant(BlendMode.NORMAL))
                .name(json.get("name").string(joint))
                .box(box(json.get("box")))
                .color(color[0], color[1], color[2])
                .opacity(json.get("opacity").number(1))
                .depth(json.get("depth").number(0))
                .flipped(json.get("flipped").bool(false))
                .pictures(PictureSection.read(json, source))
                .showing(json.get("showing").stringOrNull());
        float[] dark = json.get("darkColor").floats(0, 0, 0);
        return json.has("darkColor") ? part.darkColor(dark[0], dark[1], dark[2]) : part;
    }

    static float[] write(Box box) {
        return floats(box.width(), box.height(), box.pivotX(), box.pivotY());
    }

    static Box box(Json json) {
        float[] box = json.floats(0, 0, 0, 0);
        return new Box(box[0], box[1], box[2], box[3]);
    }
}
