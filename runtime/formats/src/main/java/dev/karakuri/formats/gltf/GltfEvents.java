package dev.karakuri.formats.gltf;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Event;
import dev.karakuri.formats.internal.Json;

/** The events in an animation's {@code extras}. Anyone may put anything there, so what does not fit is a warning and no error. */
final class GltfEvents {
    private GltfEvents() {}

    static Animation addTo(Animation animation, Json extras, KeyTimes times) {
        if (!extras.isObject() || !extras.has("events")) return animation;
        Json events = extras.get("events");
        if (!events.isList()) {
            events.warn("skipped: events must be a list");
            return animation;
        }
        Animation.Builder builder = animation.toBuilder();
        for (Json event : events.items()) {
            double time = event.isObject()
                            && event.get("name").isString()
                            && event.get("time").isNumber()
                    ? times.inClip(event.get("time").number())
                    : -1;
            if (time < 0
                    || (float) time > (float) animation.duration()
                    || event.get("name").string().isEmpty())
                event.warn("skipped: an event needs a \"name\", and a \"time\" in seconds within the clip");
            else builder.event(Math.min(time, animation.duration()), event(event));
        }
        return builder.build();
    }

    private static Event event(Json json) {
        Json integer = json.get("integer"), number = json.get("number"), text = json.get("text");
        Event event = Event.named(json.get("name").string());
        if (integer.isNumber() && integer.number() == (int) integer.number())
            event = event.integer((int) integer.number());
        else if (integer.exists()) integer.warn("skipped: it must be a whole number of 32 bits");
        if (number.isNumber() && Float.isFinite((float) number.number())) event = event.number((float) number.number());
        else if (number.exists()) number.warn("skipped: it must be a number that fits a float");
        if (text.isString()) event = event.text(text.string());
        else if (text.exists()) text.warn("skipped: it must be a string");
        return event;
    }

    static JsonTree extrasOf(Animation animation) {
        JsonTree extras = new JsonTree();
        for (int index = 0; index < animation.eventCount(); index++) {
            Event event = animation.event(index);
            JsonTree json = new JsonTree().put("name", event.name()).put("time", animation.eventTime(index));
            if (event.integer() != 0) json.put("integer", event.integer());
            if (event.number() != 0) json.put("number", event.number());
            if (!event.text().isEmpty()) json.put("text", event.text());
            extras.add("events", json);
        }
        return extras;
    }
}
