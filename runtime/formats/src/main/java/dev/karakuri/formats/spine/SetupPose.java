package dev.karakuri.formats.spine;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.internal.Names;
import dev.karakuri.rig.BlendMode;
import dev.karakuri.rig.Inherit;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Part;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A skeleton's setup pose, which its clips' keys count from. */
final class SetupPose {
    private static final List<String> INHERITS =
            List.of("normal", "onlyTranslation", "noRotationOrReflection", "noScale", "noScaleOrReflection");
    private static final Pattern COLOR = Pattern.compile("#?(\\p{XDigit}{6}(\\p{XDigit}{2})?)");

    final Json root;
    final SpineVersion version;
    final List<Joint2D> bones;
    final Names boneNames;

    /** The slots, with no pictures yet. */
    final List<Part> slots = new ArrayList<>();

    final Names slotNames;

    SetupPose(Json root) {
        this.root = root;
        version = SpineVersion.of(root);
        bones = root.get("bones").map(SetupPose::bone);
        boneNames = root.get("bones")
                .checked(() ->
                        new Names("bone", bones.stream().map(Joint2D::name).toList()));
        root.get("slots").map(slot -> slots.add(slot(slot, slots.size())));
        slotNames = root.get("slots")
                .checked(() -> new Names("slot", slots.stream().map(Part::name).toList()));
    }

    private static Joint2D bone(Json json) {
        return Joint2D.named(json.get("name").string())
                .under(json.get("parent").stringOrNull())
                .at(json.get("x").number(0), json.get("y").number(0))
                .angle(json.get("rotation").number(0))
                .scale(json.get("scaleX").number(1), json.get("scaleY").number(1))
                .shear(json.get("shearX").number(0), json.get("shearY").number(0))
                .inherit(inherit(json.get(json.has("inherit") ? "inherit" : "transform")));
    }

    static Inherit inherit(Json json) {
        String name = json.string(INHERITS.get(0));
        for (int number = 0; number < INHERITS.size(); number++) {
            if (INHERITS.get(number).equalsIgnoreCase(name)) return Inherit.of((float) number);
        }
        throw json.error("cannot be \"" + name + "\"" + new Names("choice", INHERITS).hint(name));
    }

    private Part slot(Json json, int index) {
        float[] color = color(json.get("color"));
        Part part = Part.on(boneOf(json.get("bone")))
                .name(json.get("name").string())
                .color(color[0], color[1], color[2])
                .opacity(color[3])
                .depth((float) index)
                .blendMode(json.get("blend").constant(BlendMode.NORMAL))
                .showing(json.get("attachment").stringOrNull());
        if (!json.has("dark")) return part;
        float[] dark = color(json.get("dark"));
        return part.darkColor(dark[0], dark[1], dark[2]);
    }

    /** Red, green, blue and opacity; white if it is missing. */
    static float[] color(Json json) {
        Matcher digits = COLOR.matcher(json.string("ffffffff"));
        if (!digits.matches()) throw json.error("must be a colour like \"ff8000\" or \"ff8000ff\"");
        byte[] bytes = HexFormat.of().parseHex(digits.group(1));
        float[] color = {1, 1, 1, 1};
        for (int i = 0; i < bytes.length; i++) color[i] = Byte.toUnsignedInt(bytes[i]) / 255f;
        return color;
    }

    /** A name, once it is known to be a bone's. */
    String boneOf(Json name) {
        return boneNames.get(name.checked(() -> boneNames.indexOf(name.string())));
    }

    /** The length of a bone, which a joint does not keep. */
    float lengthOf(String bone) {
        return root.get("bones").get(boneNames.indexOf(bone)).get("length").number(0);
    }

    void warnOfUnsupported() {
        if (root.get("events").members().values().stream().anyMatch(event -> event.has("audio"))) {
            root.get("events")
                    .warn(
                            "events fire without their audio path, volume and balance; choose the sound by the event's name");
        }
    }
}
