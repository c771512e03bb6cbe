package dev.karakuri.clip;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Something that the game should hear of, such as a footstep, with values of the game's own. Immutable. */
@CheckReturnValue
public final class Event {
    private final String name;
    private final int integer;
    private final float number;
    private final String text;

    private Event(String name, int integer, float number, String text) {
        this.name = Objects.requireNonNull(name, "name");
        this.integer = integer;
        this.number = Require.finite("an event's number", number);
        this.text = Objects.requireNonNull(text, "text");
    }

    /** Makes an event whose values are 0 and empty. */
    public static Event named(String name) {
        return new Event(name, 0, 0, "");
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns the whole number. */
    public int integer() {
        return integer;
    }

    /** Returns a copy with this whole number. */
    public Event integer(int integer) {
        return new Event(name, integer, number, text);
    }

    /** Returns the number. A sound's is its volume. */
    public float number() {
        return number;
    }

    /** Returns a copy with this number. */
    public Event number(float number) {
        return new Event(name, integer, number, text);
    }

    /** Returns the text. A sound's is {@code "sound"}, or {@code "music"} for background music. */
    public String text() {
        return text;
    }

    /** Returns a copy with this text. */
    public Event text(String text) {
        return new Event(name, integer, number, text);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Event event
                && name.equals(event.name)
                && integer == event.integer
                && Float.compare(number, event.number) == 0
                && text.equals(event.text);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, integer, number, text);
    }

    @Override
    public String toString() {
        return name;
    }
}
