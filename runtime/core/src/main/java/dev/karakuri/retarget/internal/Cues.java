package dev.karakuri.retarget.internal;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Event;
import java.util.function.UnaryOperator;

/** Carries over all of an animation but its tracks. */
public final class Cues {
    private Cues() {}

    /**
     * Starts an animation with another's name, length, events, windows, markers and travel speed.
     *
     * @param rename acts on the names of the events, the windows and the markers
     * @param ratio scales the speed
     */
    public static Animation.Builder of(Animation animation, UnaryOperator<String> rename, double ratio) {
        Animation.Builder copy = Animation.builder(animation.name()).lastingAtLeast(animation.duration());
        for (int i = 0; i < animation.eventCount(); i++)
            copy.event(animation.eventTime(i), renamed(animation.event(i), rename));
        animation.windows().forEach(window -> copy.window(window.from(), window.to(), renamed(window.event(), rename)));
        animation.markers().forEach(marker -> copy.marker(marker.time(), rename.apply(marker.name())));
        animation.travelSpeed().ifPresent(speed -> copy.travelSpeed(speed * ratio));
        return copy;
    }

    private static Event renamed(Event event, UnaryOperator<String> rename) {
        return Event.named(rename.apply(event.name()))
                .integer(event.integer())
                .number(event.number())
                .text(event.text());
    }
}
