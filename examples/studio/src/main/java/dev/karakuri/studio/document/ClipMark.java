package dev.karakuri.studio.document;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.clip.Event;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** An event, a window or a marker of a clip, as the timeline edits it. Only a window's two times differ. */
public record ClipMark(Kind kind, Event event, double from, double to) {
    private static final int NEW_WINDOW_FRAMES = 10;

    /** What it is to the clip. A marker has only its event's name. */
    public enum Kind {
        EVENT,
        WINDOW,
        MARKER;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** What a drag has hold of. */
    public enum Grip {
        WHOLE,
        START,
        END
    }

    /** A new one, on the frame nearest to a time and inside a clip of some length. */
    public static ClipMark at(Kind kind, String name, double seconds, double length) {
        double lasting = kind == Kind.WINDOW ? TimeAxis.secondsOf(NEW_WINDOW_FRAMES) : 0;
        double from = onFrame(seconds, length);
        if (from == length) from = Math.max(0, length - lasting);
        return new ClipMark(kind, Event.named(""), from, lasting == 0 ? from : onFrame(from + lasting, length))
                .named(name);
    }

    private static double onFrame(double seconds, double length) {
        return Math.max(0, Math.min(length, TimeAxis.snap(seconds)));
    }

    /** The same under another name, with the values that it had. */
    public ClipMark named(String name) {
        if (name.isBlank()) throw new IllegalArgumentException("the " + kind.word() + " needs a name");
        return new ClipMark(
                kind,
                Event.named(name.strip())
                        .integer(event.integer())
                        .number(event.number())
                        .text(event.text()),
                from,
                to);
    }

    /** Whether it is a window that goes over the loop's seam. */
    public boolean wraps() {
        return to < from;
    }

    /**
     * Gives an event or a window the values that an artist typed. A blank number is 0, and a marker has no values.
     *
     * @throws IllegalArgumentException if a number cannot be read
     */
    public ClipMark withValues(String integer, String number, String text) {
        if (kind == Kind.MARKER) return this;
        Event valued = Event.named(event.name())
                .integer(parsed(integer, "a whole number", BigDecimal::intValueExact))
                .number(parsed(number, "a number", BigDecimal::floatValue))
                .text(text);
        return new ClipMark(kind, valued, from, to);
    }

    private static <T> T parsed(String typed, String wanted, Function<BigDecimal, T> convert) {
        try {
            return convert.apply(
                    typed.isBlank()
                            ? BigDecimal.ZERO
                            : new BigDecimal(typed.strip().replace(',', '.')));
        } catch (NumberFormatException | ArithmeticException unreadable) {
            throw new IllegalArgumentException("\"" + typed + "\" is not " + wanted, unreadable);
        }
    }

    /** Drags some by whole frames. Held whole, they keep their distances, and all stop when one meets an end of the clip. */
    public static List<ClipMark> dragged(List<ClipMark> marks, Grip grip, double seconds, double length) {
        if (TimeAxis.frameOf(seconds) == 0) return marks;
        double first = marks.stream()
                .mapToDouble(mark -> Math.min(mark.from, mark.to))
                .min()
                .orElse(0);
        double last = marks.stream()
                .mapToDouble(mark -> Math.max(mark.from, mark.to))
                .max()
                .orElse(0);
        double by = grip == Grip.WHOLE ? Math.max(-first, Math.min(length - last, seconds)) : seconds;
        return marks.stream()
                .map(mark -> mark.moved(grip, TimeAxis.snap(by), length))
                .toList();
    }

    /** A window's end stops a frame short of its other end. */
    private ClipMark moved(Grip grip, double by, double length) {
        if (grip == Grip.WHOLE) return new ClipMark(kind, event, onFrame(from + by, length), onFrame(to + by, length));
        if (kind != Kind.WINDOW) return this;
        double frame = AnimatedCharacter.TICK;
        if (grip == Grip.START)
            return new ClipMark(
                    kind,
                    event,
                    onFrame(wraps() ? Math.max(from + by, to + frame) : Math.min(from + by, to - frame), length),
                    to);
        return new ClipMark(
                kind,
                event,
                from,
                onFrame(wraps() ? Math.min(to + by, from - frame) : Math.max(to + by, from + frame), length));
    }

    /** Says what it is and when. */
    public String describe() {
        return kind.word() + " " + EventLog.describe(event)
                + (kind == Kind.WINDOW
                        ? ", frames " + TimeAxis.frameOf(from) + " to " + TimeAxis.frameOf(to)
                        : ", frame " + TimeAxis.frameOf(from));
    }
}
