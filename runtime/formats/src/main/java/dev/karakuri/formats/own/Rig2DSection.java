package dev.karakuri.formats.own;

import static dev.karakuri.formats.internal.JsonObject.floats;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.JsonObject;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Inherit;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.ModifierKind;
import dev.karakuri.rig.Outfit;
import dev.karakuri.rig.Rig2D;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector2d;

/** A 2D rig. */
final class Rig2DSection {
    private Rig2DSection() {}

    static JsonObject write(Rig2D rig, UnaryOperator<String> imagePath) {
        Vector2d start = rig.start(new Vector2d());
        return new JsonObject()
                .put("yUp", rig.yUp(), false)
                .put("shearing", rig.shearing(), false)
                .put("start", List.of(start.x, start.y), List.of(0.0, 0.0))
                .put("hitbox", PartSection.write(rig.hitbox()), PartSection.write(Box.EMPTY))
                .put("hitboxAngle", rig.hitboxAngle(), 0f)
                .lines(
                        "joints",
                        IntStream.range(0, rig.jointCount())
                                .mapToObj(rig::restJoint)
                                .toList(),
                        Rig2DSection::write)
                .lines("parts", rig.parts(), part -> PartSection.write(part, imagePath))
                .lines("constraints", rig.constraints(), ConstraintSection::write)
                .lines("outfits", rig.outfits(), outfit -> write(outfit, imagePath));
    }

    private static JsonObject write(Outfit outfit, UnaryOperator<String> imagePath) {
        return new JsonObject()
                .put("name", outfit.name())
                .put("joints", outfit.joints(), List.of())
                .put("constraints", outfit.constraints(), List.of())
                .lines(
                        "parts",
                        outfit.pictures().entrySet(),
                        part -> PictureSection.write(
                                new JsonObject().put("name", part.getKey()), part.getValue(), imagePath));
    }

    private static Outfit outfit(Json json, Source source) {
        Outfit.Builder outfit = Outfit.builder(json.allowing("name", "joints", "constraints", "parts")
                .get("name")
                .string());
        json.get("joints").map(Json::string).forEach(outfit::joint);
        json.get("constraints").map(Json::string).forEach(outfit::constraint);
        for (Json part : json.get("parts").items()) {
            String name = part.allowing("name", "pictures").get("name").string();
            PictureSection.read(part, source).forEach((key, picture) -> outfit.picture(name, key, picture));
        }
        return outfit.build();
    }

    static Rig2D read(Json json, Source source, List<ModifierKind> gameKinds) {
        json.allowing("yUp", "start", "hitbox", "hitboxAngle", "joints", "parts", "shearing", "constraints", "outfits");
        Rig2D.Builder rig = Rig2D.builder()
                .yUp(json.get("yUp").bool(false))
                .shearing(json.get("shearing").bool(false))
                .hitbox(PartSection.box(json.get("hitbox")))
                .hitboxAngle(json.get("hitboxAngle").number(0));
        if (json.has("start"))
            rig.start(
                    json.get("start").get(0).number(), json.get("start").get(1).number());
        json.get("joints").map(Rig2DSection::joint).forEach(rig::joint);
        json.get("parts").map(part -> PartSection.read(part, source)).forEach(rig::part);
        json.get("constraints")
                .map(constraint -> ConstraintSection.read(constraint, gameKinds))
                .forEach(rig::constraint);
        json.get("outfits").map(outfit -> outfit(outfit, source)).forEach(rig::outfit);
        return json.checked(rig::build);
    }

    private static JsonObject write(Joint2D joint) {
        return new JsonObject()
                .put("name", joint.name())
                .put("parent", joint.parent())
                .put("at", floats(joint.x(), joint.y()), floats(0, 0))
                .put("angle", joint.angle(), 0f)
                .put("scale", floats(joint.scaleX(), joint.scaleY()), floats(1, 1))
                .put("shear", floats(joint.shearX(), joint.shearY()), floats(0, 0))
                .put("inherit", joint.inherit(), Inherit.ALL)
                .put("pinned", joint.pinned(), false);
    }

    private static Joint2D joint(Json json) {
        json.allowing("name", "parent", "at", "angle", "scale", "shear", "inherit", "pinned");
        float[] shear = json.get("shear").floats(0, 0);
        float[] at = json.get("at").floats(0, 0), scale = json.get("scale").floats(1, 1);
        return Joint2D.named(json.get("name").string())
                .under(json.get("parent").stringOrNull())
                .at(at[0], at[1])
                .angle(json.get("angle").number(0))
                .scale(scale[0], scale[1])
                .shear(shear[0], shear[1])
                .inherit(json.get("inherit").constant(Inherit.ALL))
                .pinned(json.get("pinned").bool(false));
    }
}
