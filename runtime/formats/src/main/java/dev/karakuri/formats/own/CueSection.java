package dev.karakuri.formats.own;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Event;
import dev.karakuri.formats.internal.Decimals;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.JsonObject;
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
