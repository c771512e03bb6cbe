package dev.karakuri.formats.own;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Event;
import dev.karakuri.clip.EventWindow;
import dev.karakuri.clip.Marker;
import dev.karakuri.formats.internal.Decimals;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** What an animation has beside its tracks: events, windows, sync markers and a travel speed. */
final class CueSection {
    /** How far past a clip's end a time may lie and still mean that end, since people round and exporters do too. */
    private static final double ROUNDING = 0.005;

    private CueSection() {}

    static JsonObject write(Animation animation, JsonObject json) {
        return json.lines(
                        "events",
                        IntStream.range(0, animation.eventCount()).boxed().toList(),
                        index ->
                                write(animation.event(index), new JsonObject().put("time", animation.eventTime(index))))
                .lines(
                        "windows",
                        animation.windows(),
                        window -> write(
                                window.event(),
                                new JsonObject().put("from", window.from()).put("to", window.to())))
                .lines(
                        "markers",
                        animation.markers(),
                        marker -> new JsonObject().put("time", marker.time()).put("name", marker.name()))
                .put("travelSpeed", animation.travelSpeed().orElse(-1), -1.0)
                .since(2, "windows")
                .since(2, "markers")
                .since(2, "travelSpeed");
    }

    /**
     * Writes what must be added to a model's clip to give an edited one, if anything. If some of the model's own is gone, that is
     * everything, to replace it.
     *
     * @param walked the model's clip with the markers and the speed that its feet give, which are left to be found again
     */
    static Optional<JsonObject> difference(Animation edited, Animation own, Animation walked) {
        List<Map.Entry<Double, Event>> events = new ArrayList<>(events(edited));
        List<EventWindow> windows = new ArrayList<>(edited.windows());
        List<Marker> markers = new ArrayList<>(
                values(edited.markers()).equals(values(walked.markers())) ? own.markers() : edited.markers());
        if (!takeOut(events(own), events, event -> event)
                || !takeOut(own.windows(), windows, window -> List.of(window.from(), window.to(), window.event()))
                || !takeOut(own.markers(), markers, marker -> values(List.of(marker))))
            return Optional.of(write(edited, new JsonObject().put("replace", true)));
        boolean sameSpeed = edited.travelSpeed().equals(walked.travelSpeed());
        if (events.isEmpty() && windows.isEmpty() && markers.isEmpty() && sameSpeed) return Optional.empty();
        Animation.Builder added = Animation.builder(edited.name());
        events.forEach(event -> added.event(event.getKey(), event.getValue()));
        windows.forEach(window -> added.window(window.from(), window.to(), window.event()));
        markers.forEach(marker -> added.marker(marker.time(), marker.name()));
        if (!sameSpeed) edited.travelSpeed().ifPresent(added::travelSpeed);
        return Optional.of(write(added.build(), new JsonObject()));
    }

    private static List<Map.Entry<Double, Event>> events(Animation animation) {
        return IntStream.range(0, animation.eventCount())
                .mapToObj(index -> Map.entry(animation.eventTime(index), animation.event(index)))
                .toList();
    }

    private static List<Map.Entry<Double, String>> values(List<Marker> markers) {
        return markers.stream()
                .map(marker -> Map.entry(marker.time(), marker.name()))
                .toList();
    }

    /** Removes from a list an item of the same value as each of some others, and tells whether all were there. */
    private static <T> boolean takeOut(List<T> items, List<T> from, Function<T, Object> value) {
        Map<Object, Integer> owed = new HashMap<>();
        items.forEach(item -> owed.merge(value.apply(item), 1, Integer::sum));
        List<T> all = List.copyOf(from);
        from.clear();
        for (T item : all) {
            if (owed.merge(value.apply(item), -1, Integer::sum) < 0) from.add(item);
        }
        return all.size() - from.size() == items.size();
    }

    /** Starts an animation that has another's keys and length, and nothing more. */
    static Animation.Builder without(Animation animation) {
        Animation.Builder bare = Animation.builder(animation.name()).lastingAtLeast(animation.duration());
        animation.tracks().forEach(bare::track);
        return bare;
    }

    private static JsonObject write(Event event, JsonObject json) {
        return json.put("name", event.name())
                .put("integer", event.integer(), 0)
                .put("number", event.number(), 0f)
                .put("text", event.text(), "");
    }

    /** Adds them to an animation, and refuses any after a time. */
    static Animation read(Json json, Animation.Builder animation, double end) {
        json.get("events")
                .map(event -> animation.event(
                        time(
                                event.allowing("time", "name", "integer", "number", "text")
                                        .get("time"),
                                end),
                        event(event)));
        json.get("windows")
                .map(window -> animation.window(
                        time(
                                window.allowing("from", "to", "name", "integer", "number", "text")
                                        .get("from"),
                                end),
                        time(window.get("to"), end),
                        event(window)));
        json.get("markers")
                .map(marker -> animation.marker(
                        time(marker.allowing("time", "name").get("time"), end),
                        marker.get("name").string()));
        if (json.has("travelSpeed"))
            animation.travelSpeed(json.get("travelSpeed").number());
        return animation.build();
    }

    private static double time(Json json, double end) {
        if (json.number() > end + ROUNDING)
            throw json.error("lies after the clip's end at " + Decimals.of((float) end) + " s");
        return Math.min(json.number(), end);
    }

    private static Event event(Json json) {
        return Event.named(json.get("name").string())
                .integer(json.get("integer").integer(0))
                .number(json.get("number").number(0))
                .text(json.get("text").string(""));
    }
}
