package dev.karakuri.formats.spine;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.internal.Names;
import dev.karakuri.rig.BlendMode;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Follow2D;
import dev.karakuri.rig.Follow2D.Aspect;
import dev.karakuri.rig.Ik2D;
import dev.karakuri.rig.Inherit;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A skeleton's setup pose, which its clips' keys count from. */
final class SetupPose {
    private static final List<String> INHERITS =
            List.of("normal", "onlyTranslation", "noRotationOrReflection", "noScale", "noScaleOrReflection");
    private static final Pattern COLOR = Pattern.compile("#?(\\p{XDigit}{6}(\\p{XDigit}{2})?)");

    final Json root;
    final List<Joint2D> bones;
    final Names boneNames;

    /** The slots, with no pictures yet. */
    final List<Part> slots = new ArrayList<>();

    final Names slotNames;

    /** In the order in which they run. */
    final List<Constraint<?>> constraints = new ArrayList<>();

    /** The constraints that run only with a skin that lists them. */
    final Set<String> skinConstraints = new LinkedHashSet<>();

    private final Map<String, Map<String, Constraint<?>>> constraintsByKind = new HashMap<>();

    SetupPose(Json root) {
        this.root = root;
        bones = root.get("bones").map(SetupPose::bone);
        boneNames = root.get("bones")
                .checked(() ->
                        new Names("bone", bones.stream().map(Joint2D::name).toList()));
        root.get("slots").map(slot -> slots.add(slot(slot, slots.size())));
        slotNames = root.get("slots")
                .checked(() -> new Names("slot", slots.stream().map(Part::name).toList()));
        readConstraints();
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

    private void readConstraints() {
        record Ordered(int order, Constraint<?> constraint) {}
        List<Ordered> all = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (String kind : List.of("ik", "transform")) {
            Map<String, Constraint<?>> byName = new HashMap<>();
            for (Json json : root.get(kind).items()) {
                String own = json.get("name").string();
                // Each kind has names of its own in Spine, and a rig has one set for all.
                String name = taken.add(own) ? own : own + "#" + kind;
                Constraint<?> constraint = json.checked(() -> kind.equals("ik") ? ik(name, json) : follow(name, json));
                byName.put(own, constraint);
                all.add(new Ordered(json.get("order").integer(0), constraint));
                if (json.get("skin").bool(false)) skinConstraints.add(name);
            }
            constraintsByKind.put(kind, byName);
        }
        all.stream()
                .sorted(Comparator.comparingInt(Ordered::order))
                .forEachOrdered(each -> constraints.add(each.constraint()));
    }

    /** The constraint of a kind that is named at some place. */
    Constraint<?> constraint(String kind, String name, Json place) {
        Map<String, Constraint<?>> known = constraintsByKind.getOrDefault(kind, Map.of());
        Constraint<?> constraint = known.get(name);
        if (constraint == null)
            throw place.error(
                    "there is no " + kind + " constraint \"" + name + "\"" + Names.suggest(name, known.keySet()));
        return constraint;
    }

    private Ik2D ik(String name, Json json) {
        List<String> limb = json.get("bones").map(this::boneOf);
        if (limb.isEmpty() || limb.size() > 2) throw json.get("bones").error("must name one bone or two");
        float length = root.get("bones")
                .get(boneNames.indexOf(limb.get(limb.size() - 1)))
                .get("length")
                .number(0);
        return (limb.size() == 1 ? Ik2D.of(name, limb.get(0)) : Ik2D.of(name, limb.get(0), limb.get(1), length, 0))
                .target(boneOf(json.get("target")))
                .tip(length, 0)
                .weight(json.get("mix").number(1))
                .softness(json.get("softness").number(0))
                .bendsPositive(json.get("bendPositive").bool(true))
                .stretches(json.get("stretch").bool(false))
                .compresses(json.get("compress").bool(false))
                .scalesEvenly(json.get("uniform").bool(false));
    }

    private Follow2D follow(String name, Json json) {
        Follow2D follow = Follow2D.of(name, json.get("bones").map(this::boneOf).toArray(String[]::new))
                .target(boneOf(json.get("target")))
                .local(json.get("local").bool(false))
                .relative(json.get("relative").bool(false));
        for (Aspect aspect : Aspect.values()) {
            String offset = switch (aspect) {
                case ANGLE -> "rotation";
                case X -> "x";
                case Y -> "y";
                case SCALE_X -> "scaleX";
                case SCALE_Y -> "scaleY";
                case SHEAR -> "shearY";
            };
            follow = follow.offset(aspect, json.get(offset).number(0)).weight(aspect, mix(json, aspect));
        }
        return follow;
    }

    /** One mix of a transform constraint, or of one of its keys. */
    static float mix(Json json, Aspect aspect) {
        return switch (aspect) {
            case ANGLE -> json.get("mixRotate").number(1);
            case X -> json.get("mixX").number(1);
            case Y -> json.get("mixY").number(mix(json, Aspect.X));
            case SCALE_X -> json.get("mixScaleX").number(1);
            case SCALE_Y -> json.get("mixScaleY").number(mix(json, Aspect.SCALE_X));
            case SHEAR -> json.get("mixShearY").number(1);
        };
    }

    void warnOfUnsupported() {
        if (root.get("path").size() > 0)
            root.get("path")
                    .warn(
                            "path constraints are not supported: their bones stay as keyed, and do not follow their paths");
        if (root.get("physics").size() > 0)
            root.get("physics")
                    .warn("physics constraints are not supported: their bones stay as keyed, and do not sway");
        if (root.get("events").members().values().stream().anyMatch(event -> event.has("audio"))) {
            root.get("events")
                    .warn(
                            "events fire without their audio path, volume and balance; choose the sound by the event's name");
        }
    }
}
