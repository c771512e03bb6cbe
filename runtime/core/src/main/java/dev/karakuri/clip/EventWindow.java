package dev.karakuri.clip;

import dev.karakuri.internal.Require;
import java.util.Objects;

/**
 * A stretch of a clip in which something holds, such as a blow that can hit. One that ends before it begins goes over the seam
 * of a loop. Immutable.
 */
public final class EventWindow {
    private final Event event;
    private final double from;
    private final double to;

    EventWindow(Event event, double from, double to) {
        this.event = Objects.requireNonNull(event, "event");
        this.from = Require.notNegative("a window's start", from);
        this.to = Require.notNegative("a window's end", to);
        if (from == to) throw new IllegalArgumentException("the window \"" + event + "\" is empty; make it an event");
    }

    /** Returns its name and the game's values. */
    public Event event() {
        return event;
    }

    /** Returns when it opens, in seconds. */
    public double from() {
        return from;
    }

    /** Returns when it closes, in seconds. */
    public double to() {
        return to;
    }

    @Override
    public String toString() {
        return event.name();
    }
}
