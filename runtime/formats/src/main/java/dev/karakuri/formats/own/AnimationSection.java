package dev.karakuri.formats.own;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Interpolation;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.JsonObject;
import dev.karakuri.rig.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An animation. A key is {@code [time, value]}; one that holds has {@code "step"} after that, unless its property always
 * steps, and a cubic one has its in-tangent and its out-tangent.
 */
final class AnimationSection {
    private static final String STEP = "step";
    private static final int PLAIN_KEY = 2, STEP_KEY = 3, CUBIC_KEY = 4;

    private static final Property LAST_OF_VERSION_1 = Property.SHEAR_WEIGHT;

    private AnimationSection() {}

    static JsonObject write(Animation animation) {
        double end = DoubleStream.concat(
                        animation.tracks().stream().mapToDouble(track -> track.time(track.keyCount() - 1)),
                        IntStream.range(0, animation.eventCount()).mapToDouble(animation::eventTime))
                .reduce(0, Math::max);
        return CueSection.write(
                animation,
                new JsonObject()
                        .put("name", animation.name())
                        .put("duration", animation.duration(), end)
                        .lines("tracks", animation.tracks(), AnimationSection::write));
    }

    static Animation read(Json json) {
        json.allowing("name", "duration", "tracks", "events", "windows", "markers", "travelSpeed");
        Animation.Builder animation = Animation.builder(json.get("name").string());
        if (json.has("duration")) animation.lastingAtLeast(json.get("duration").number());
        json.get("tracks").map(track -> animation.track(track(track)));
        return CueSection.read(json, animation, Double.POSITIVE_INFINITY);
    }

    private static JsonObject write(Track track) {
        return new JsonObject()
                .put("target", track.target(), "")
                .put("property", track.property())
                .since(track.property().compareTo(LAST_OF_VERSION_1) > 0 ? 2 : 1, "property")
                .lines("keys", upTo(track.keyCount()), key -> key(track, key));
    }

    private static List<@Nullable Object> key(Track track, int key) {
        List<@Nullable Object> items = new ArrayList<>();
        items.add(track.time(key));
        items.add(track.property() == Property.PICTURE ? track.picture(key) : value(track, i -> track.value(key, i)));
        if (track.interpolation(key) == Interpolation.STEP && !track.property().steps()) items.add(STEP);
        if (track.interpolation(key) == Interpolation.CUBIC) {
            items.add(value(track, i -> track.inTangent(key, i)));
            items.add(value(track, i -> track.outTangent(key, i)));
        }
        return items;
    }

    private static Object value(Track track, IntFunction<Float> component) {
        return track.property().width() == 1
                ? component.apply(0)
                : IntStream.range(0, track.width()).mapToObj(component).toList();
    }

    private static Track track(Json json) {
        json.allowing("target", "property", "keys");
        Property property = json.get("property").constant(Property.class);
        Track.Builder track = Track.of(json.get("target").string(""), property);
        json.get("keys").map(key -> addKey(track, property, key));
        return track.build();
    }

    private static Track.Builder addKey(Track.Builder track, Property property, Json key) {
        boolean step = key.size() == STEP_KEY
                && key.get(2).isString()
                && key.get(2).string().equals(STEP);
        if (key.size() != PLAIN_KEY && key.size() != CUBIC_KEY && !step) {
            throw key.error("must be [time, value], [time, value, \"step\"] or [time, value, inTangent, outTangent]");
        }
        double time = key.get(0).number();
        if (property == Property.PICTURE) return track.show(time, key.get(1).stringOrNull());
        if (key.size() == CUBIC_KEY) return track.cubic(time, value(key.get(2)), value(key.get(1)), value(key.get(3)));
        return step || property.steps() ? track.step(time, value(key.get(1))) : track.linear(time, value(key.get(1)));
    }

    private static float[] value(Json json) {
        return json.isList() ? json.floats() : new float[] {(float) json.number()};
    }

    private static List<Integer> upTo(int count) {
        return IntStream.range(0, count).boxed().toList();
    }
}
