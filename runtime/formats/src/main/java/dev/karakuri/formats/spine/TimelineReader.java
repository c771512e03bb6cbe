package dev.karakuri.formats.spine;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Event;
import dev.karakuri.clip.Interpolation;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Property;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3f;

/** Reads one clip. Before a timeline's first key its property is as set up, so such a track starts with a step. */
final class TimelineReader {
    private static final Set<String> SECTIONS = Set.of(
            "bones",
            "slots",
            "ik",
            "transform",
            "path",
            "physics",
            "slider",
            "deform",
            "attachments",
            "drawOrder",
            "draworder",
            "drawOrderFolder",
            "events");

    private final SetupPose setup;
    private final SkinReader skins;
    private final ConstraintReader constraints;

    /** Where two timelines key one property, the later counts. */
    private final Map<List<Object>, Track.Builder> tracks = new LinkedHashMap<>();

    private double duration;

    TimelineReader(SetupPose setup, SkinReader skins, ConstraintReader constraints) {
        this.constraints = constraints;
        this.setup = setup;
        this.skins = skins;
    }

    Animation read(String name, Json clip) {
        duration = latestTime(clip);
        clip.members().forEach((section, json) -> {
            if (!SECTIONS.contains(section) && (json.isObject() || json.isList()))
                json.warn("these timelines are not known, and are ignored");
        });
        clip.get("bones").members().forEach((bone, timelines) -> {
            Joint2D rest = setup.bones.get(timelines.checked(() -> setup.boneNames.indexOf(bone)));
            each(timelines, (kind, keys) -> bone(rest, kind, keys));
        });
        clip.get("slots").members().forEach((slot, timelines) -> {
            Part rest = setup.slots.get(timelines.checked(() -> setup.slotNames.indexOf(slot)));
            each(timelines, (kind, keys) -> slot(rest, setup.version.slotTimeline(kind), keys));
        });
        constraints.key(clip, this);
        eachAttachment(clip.get("deform"), this::deform);
        eachAttachment(clip.get("attachments"), (place, timelines) -> {
            deform(place, timelines.get("deform"));
            sequence(place, timelines.get("sequence"));
        });
        new DrawOrderReader(setup.slotNames, clip).key(this);

        Animation.Builder animation = Animation.builder(name).lastingAtLeast(duration);
        tracks.values().forEach(animation::track);
        clip.get("events").map(key -> animation.event(TrackBaker.timeOf(key), event(key)));
        return animation.build();
    }

    /** Visits the timelines that have keys. */
    static void each(Json timelines, BiConsumer<String, Json> read) {
        timelines.members().forEach((name, keys) -> {
            if (keys.size() > 0) read.accept(name, keys);
        });
    }

    /** Unsupported timelines count too. */
    private static double latestTime(Json json) {
        if (json.isList())
            return json.items().stream()
                    .filter(Json::isObject)
                    .mapToDouble(TrackBaker::timeOf)
                    .reduce(0, Math::max);
        return json.isObject()
                ? json.members().values().stream()
                        .mapToDouble(TimelineReader::latestTime)
                        .reduce(0, Math::max)
                : 0;
    }

    double duration() {
        return duration;
    }

    TrackBaker baker(Json keys) {
        return new TrackBaker(keys, setup.version);
    }

    /** Starts a track of this clip. */
    Track.Builder track(String target, Property property) {
        Track.Builder track = Track.of(target, property);
        tracks.put(List.of(target, property), track);
        return track;
    }

    private void bone(Joint2D rest, String kind, Json keys) {
        switch (kind) {
            case "rotate" -> rotate(rest, keys);
            case "translate", "translatex", "translatey" ->
                axes(rest, Property.X, rest.x(), Property.Y, rest.y(), kind, keys);
            case "scale", "scalex", "scaley" ->
                axes(rest, Property.SCALE_X, rest.scaleX(), Property.SCALE_Y, rest.scaleY(), kind, keys);
            case "shear", "shearx", "sheary" ->
                axes(rest, Property.SHEAR_X, rest.shearX(), Property.SHEAR_Y, rest.shearY(), kind, keys);
            case "inherit" ->
                baker(keys)
                        .steps(
                                track(rest.name(), Property.INHERIT),
                                (float) rest.inherit().number(),
                                key -> SetupPose.inherit(key.get("inherit")).number());
            default -> keys.warn("this timeline is not known, and is ignored");
        }
    }

    private void rotate(Joint2D joint, Json keys) {
        String field = setup.version.field("rotate", "value");
        if (setup.version == SpineVersion.V3_8) {
            TrackBaker baker = baker(keys);
            baker.channels(
                    track(joint.name(), Property.ANGLE),
                    floats(joint.angle()),
                    0,
                    baker.unwound(field),
                    turn -> floats(joint.angle() + turn[0]));
        } else {
            axis(joint, Property.ANGLE, joint.angle(), keys, field);
        }
    }

    private void axes(Joint2D joint, Property x, float restX, Property y, float restY, String kind, Json keys) {
        if (!kind.endsWith("y")) axis(joint, x, restX, keys, kind.endsWith("x") ? "value" : "x");
        if (!kind.endsWith("x")) axis(joint, y, restY, keys, kind.endsWith("y") ? "value" : "y");
    }

    private void axis(Joint2D joint, Property property, float rest, Json keys, String field) {
        boolean scales = property == Property.SCALE_X || property == Property.SCALE_Y;
        baker(keys)
                .channels(
                        track(joint.name(), property),
                        floats(rest),
                        field.equals("y") ? 1 : 0,
                        key -> floats(key.get(field).number(scales ? 1 : 0)),
                        value -> floats(scales ? rest * value[0] : rest + value[0]));
    }

    private void slot(Part rest, String kind, Json keys) {
        TrackBaker baker = baker(keys);
        switch (kind) {
            case "attachment" -> {
                Track.Builder track = track(rest.name(), Property.PICTURE);
                if (TrackBaker.timeOf(keys.get(0)) > 0) track.show(0, skins.shown(rest.name(), rest.showing()));
                keys.map(key -> track.show(
                        TrackBaker.timeOf(key),
                        skins.shown(rest.name(), key.get("name").stringOrNull())));
            }
            case "alpha" ->
                single(
                        rest.name(),
                        Property.OPACITY,
                        rest.opacity(),
                        baker,
                        0,
                        key -> key.get("value").number(0));
            case "rgb", "rgba", "rgb2", "rgba2" -> {
                boolean alpha = kind.contains("a"), dark = kind.endsWith("2");
                String light = dark ? "light" : "color";
                color(rest.name(), Property.COLOR, rest.color(), baker, 0, light);
                if (alpha)
                    single(
                            rest.name(),
                            Property.OPACITY,
                            rest.opacity(),
                            baker,
                            3,
                            key -> SetupPose.color(key.get(light))[3]);
                if (dark)
                    color(
                            rest.name(),
                            Property.DARK_COLOR,
                            Objects.requireNonNullElseGet(rest.darkColor(), Vector3f::new),
                            baker,
                            alpha ? 4 : 3,
                            "dark");
            }
            default -> keys.warn("this timeline is not known, and is ignored");
        }
    }

    private void color(
            String part, Property property, Vector3f rest, TrackBaker baker, int firstChannel, String field) {
        baker.channels(
                track(part, property),
                floats(rest.x, rest.y, rest.z),
                firstChannel,
                key -> Arrays.copyOf(SetupPose.color(key.get(field)), 3),
                value -> value);
    }

    /** Adds a track for one channel of a timeline, whose values replace the one that was set up. */
    void single(
            String target, Property property, float rest, TrackBaker baker, int channel, ToDoubleFunction<Json> value) {
        baker.channels(
                track(target, property),
                floats(rest),
                channel,
                key -> floats((float) value.applyAsDouble(key)),
                same -> same);
    }

    /** Replaces a track of one number by one that stays at 0 wherever it was below. */
    void raiseToZero(String target, Property property) {
        Track old =
                Objects.requireNonNull(tracks.get(List.of(target, property))).build();
        Track.Builder raised = track(target, property);
        for (int key = 0; key < old.keyCount(); key++) {
            float from = old.value(key, 0), to = old.value(Math.min(key + 1, old.keyCount() - 1), 0);
            double start = old.time(key);
            if (old.interpolation(key) == Interpolation.STEP) {
                raised.step(start, Math.max(0, from));
                continue;
            }
            raised.linear(start, Math.max(0, from));
            if (from * to < 0) raised.linear(start + (old.time(key + 1) - start) * from / (from - to), 0);
        }
    }

    private static void eachAttachment(Json bySkin, BiConsumer<SkinReader.Place, Json> read) {
        bySkin.members()
                .forEach((skin, slots) -> slots.members()
                        .forEach((slot, attachments) -> attachments
                                .members()
                                .forEach((key, timelines) ->
                                        read.accept(new SkinReader.Place(skin, slot, key), timelines))));
    }

    private void sequence(SkinReader.Place place, Json keys) {
        String target = keys.size() == 0 ? null : skins.sequenceTarget(place, keys);
        if (target != null) AttachmentFrames.keys(keys, track(target, Property.FRAME));
    }

    private void deform(SkinReader.Place place, Json keys) {
        String target = keys.size() == 0 ? null : skins.deformTarget(place, keys);
        if (target == null) return;
        int width = skins.deformWidth(place);
        TrackBaker baker = baker(keys);
        for (Json key : keys.items()) key.unfold((baker.isCurved(key) ? (long) TrackBaker.BEZIER_SEGMENTS : 1) * width);
        baker.progress(track(target, Property.DEFORM), new float[width], key -> {
            float[] run = key.get("vertices").floats(), all = new float[width];
            int offset = key.get("offset").count(0);
            if ((long) offset + run.length > width)
                throw key.error("its vertices end at " + ((long) offset + run.length) + ", but the mesh has only "
                        + width + " numbers");
            System.arraycopy(run, 0, all, offset, run.length);
            return all;
        });
    }

    private Event event(Json key) {
        String name = key.get("name").string();
        Json usual = setup.root.get("events").get(name);
        return Event.named(name)
                .integer(key.get("int").integer(usual.get("int").integer(0)))
                .number(key.get("float").number(usual.get("float").number(0)))
                .text(key.get("string").string(usual.get("string").string("")));
    }

    private static float[] floats(float... numbers) {
        return numbers;
    }
}
