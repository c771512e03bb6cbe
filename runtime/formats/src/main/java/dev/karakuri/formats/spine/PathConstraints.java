package dev.karakuri.formats.spine;

import dev.karakuri.clip.Animation;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.internal.Names;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.PathFollow2D;
import dev.karakuri.rig.PathFollow2D.PositionMode;
import dev.karakuri.rig.PathFollow2D.SpacingMode;
import dev.karakuri.rig.PathFollow2D.TurnMode;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Spline;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Reads path attachments, the constraints that follow them, and their keys. */
final class PathConstraints implements ConstraintKind {
    private static final Names POSITIONS = new Names("choice", List.of("percent", "fixed"));
    private static final Names SPACINGS = new Names("choice", List.of("length", "fixed", "percent", "proportional"));
    private static final Names TURNS = new Names("choice", List.of("tangent", "chain", "chainScale"));

    private final SetupPose setup;
    private final Map<String, PathFollow2D> read = new HashMap<>();

    PathConstraints(SetupPose setup) {
        this.setup = setup;
    }

    /** Reads an attachment, whose vertices are given. */
    static Spline spline(Json json, Mesh controls) {
        Spline path = Spline.of(controls)
                .closed(json.get("closed").bool(false))
                .constantSpeed(json.get("constantSpeed").bool(true));
        if (path.constantSpeed() && !json.has("lengths")) return path;
        // An open path also lists the curve that would close it.
        float[] lengths = json.get("lengths").floats();
        return json.get("lengths")
                .checked(() -> path.distances(Arrays.copyOf(lengths, Math.min(lengths.length, path.curveCount()))));
    }

    @Override
    public void add(Listed constraint, Rig2D.Builder rig, List<Animation> clips) {
        rig.constraint(restOf(constraint));
    }

    private PathFollow2D restOf(Listed constraint) {
        return read.computeIfAbsent(
                constraint.name(), name -> constraint.json().checked(() -> follow(name, constraint.json())));
    }

    private PathFollow2D follow(String name, Json json) {
        Json slot = json.get(setup.version.field("path", "target"));
        List<String> bones = json.get("bones").map(setup::boneOf);
        float[] lengths = new float[bones.size()];
        for (int i = 0; i < lengths.length; i++) lengths[i] = setup.lengthOf(bones.get(i));
        boolean old = setup.version == SpineVersion.V3_8;
        PositionMode fixed = old ? PositionMode.STATED_DISTANCE : PositionMode.DISTANCE;
        PositionMode position = mode(json.get("positionMode"), POSITIONS, List.of(PositionMode.FRACTION, fixed));
        SpacingMode spacing = mode(
                json.get("spacingMode"),
                SPACINGS,
                List.of(SpacingMode.LENGTH, SpacingMode.DISTANCE, SpacingMode.FRACTION, SpacingMode.PROPORTIONAL));
        TurnMode turn =
                mode(json.get("rotateMode"), TURNS, List.of(TurnMode.TANGENT, TurnMode.CHAIN, TurnMode.STRETCH));
        String part = setup.slotNames.get(slot.checked(() -> setup.slotNames.indexOf(slot.string())));
        return PathFollow2D.of(name, part, bones.toArray(String[]::new))
                .lengths(lengths)
                .position(json.get("position").number(0))
                .positionMode(position)
                .spacing(json.get("spacing").number(0))
                .spacingMode(spacing)
                .turnMode(turn)
                .angleOffset(json.get("rotation").number(0))
                .spacesPoints(!old || (spacing == SpacingMode.FRACTION && turn != TurnMode.STRETCH))
                .doublesBack(setup.version != SpineVersion.V4_3)
                .weights(mixRotate(json), mixX(json), mixY(json));
    }

    /** Returns the mode that stands where its name does, in any case of letters. The first is the default. */
    private static <M> M mode(Json json, Names names, List<M> modes) {
        String name = json.string(names.get(0));
        for (int index = 0; index < modes.size(); index++) {
            if (names.get(index).equalsIgnoreCase(name)) return modes.get(index);
        }
        throw json.error("cannot be \"" + name + "\"" + names.hint(name));
    }

    private float mixRotate(Json json) {
        return json.get(setup.version.field("path", "mixRotate")).number(1);
    }

    private float mixX(Json json) {
        return json.get(setup.version.field("path", "mixX")).number(1);
    }

    private float mixY(Json json) {
        return json.get(setup.version.field("path", "mixY")).number(mixX(json));
    }

    @Override
    public void key(Listed constraint, Json timelines, TimelineReader clip) {
        PathFollow2D rest = restOf(constraint);
        String name = rest.name();
        TimelineReader.each(timelines, (kind, keys) -> {
            TrackBaker baker = clip.baker(keys);
            ToDoubleFunction<Json> value =
                    key -> key.get(setup.version.field(kind, "value")).number(0);
            switch (kind) {
                case "position" -> clip.single(name, Property.POSITION, rest.position(), baker, 0, value);
                case "spacing" -> clip.single(name, Property.SPACING, rest.spacing(), baker, 0, value);
                case "mix" -> {
                    clip.single(name, Property.ANGLE_WEIGHT, rest.angleWeight(), baker, 0, this::mixRotate);
                    clip.single(name, Property.X_WEIGHT, rest.xWeight(), baker, 1, this::mixX);
                    clip.single(name, Property.Y_WEIGHT, rest.yWeight(), baker, 2, this::mixY);
                }
                default -> keys.warn("this timeline is not known, and is ignored");
            }
        });
    }
}
