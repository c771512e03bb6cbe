package dev.karakuri.studio.document;

import dev.karakuri.characters.AnimatedCharacter;
import java.util.stream.IntStream;

/** Which stretch of time the timeline shows, and where. Until it is zoomed, it shows the whole length. */
public final class TimeAxis {
    private static final double SHORTEST_SPAN = 4 * AnimatedCharacter.TICK;

    private double length = 1;
    private int left;
    private int width = 1;
    private double start;
    private double span = 1;

    /** The nearest frame. A frame is a tick, a sixtieth of a second. */
    public static int frameOf(double seconds) {
        return (int) Math.min(1e9, Math.rint(seconds * AnimatedCharacter.TICKS_PER_SECOND));
    }

    public static double secondsOf(int frame) {
        return frame / (double) AnimatedCharacter.TICKS_PER_SECOND;
    }

    /** The time of the nearest frame. */
    public static double snap(double seconds) {
        return secondsOf(frameOf(seconds));
    }

    /** Lays the axis over some pixels. */
    public void place(int left, int width) {
        this.left = left;
        this.width = Math.max(1, width);
    }

    /** Sets the seconds that there are to show. Nothing shows as one empty second. */
    public void setLength(double seconds) {
        boolean whole = span >= length;
        length = seconds > 0 ? Math.max(seconds, SHORTEST_SPAN) : 1;
        span = whole ? length : Math.min(span, length);
        scrollTo(start);
    }

    public double length() {
        return length;
    }

    /** The first second that shows. */
    public double start() {
        return start;
    }

    /** How many seconds show. */
    public double span() {
        return span;
    }

    /** The pixel of a time. One far out of sight is brought nearer, so that sums of pixels cannot overflow. */
    public int x(double seconds) {
        return left + (int) Math.max(-1e5, Math.min(1e5, Math.rint((seconds - start) / span * width)));
    }

    /** The time at a pixel, not snapped. */
    public double seconds(double x) {
        return start + (x - left) / width * span;
    }

    /** Magnifies by a factor, keeping a time where it is. */
    public void zoom(double factor, double around) {
        double share = Math.max(0, Math.min(1, (around - start) / span));
        span = Math.max(SHORTEST_SPAN, Math.min(length, span / factor));
        scrollTo(around - share * span);
    }

    public void fit() {
        start = 0;
        span = length;
    }

    public void scrollTo(double seconds) {
        start = Math.max(0, Math.min(length - span, seconds));
    }

    /** Turns the page, if a time is out of sight. */
    public void reveal(double seconds) {
        if (seconds < start || seconds > start + span) scrollTo(seconds - span / 10);
    }

    /** A round number of frames that takes up at least some pixels, for a ruler. */
    public int framesPerStep(int pixels) {
        double least = pixels * span / width * AnimatedCharacter.TICKS_PER_SECOND;
        return IntStream.concat(
                        IntStream.of(1, 2, 5, 10, 30), IntStream.range(0, 25).map(power -> 60 << power))
                .filter(frames -> frames >= least)
                .findFirst()
                .orElse(60 << 24);
    }
}
