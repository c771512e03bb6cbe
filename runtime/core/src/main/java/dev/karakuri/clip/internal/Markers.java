package dev.karakuri.clip.internal;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Marker;
import dev.karakuri.math.internal.Time;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A cycle's time as a count of its sync markers: 0 at one, 1 at the next, and evenly between. Counting starts at the marker whose
 * name comes first, so that it means the same in every cycle with these names. Immutable.
 */
public final class Markers {
    public final int count;

    /** How many markers make a stride, after which the names repeat. */
    public final int period;

    private final List<String> pattern;
    private final double duration;

    /** The time of each, going on into the next cycle, and then of the first again. */
    private final double[] times;

    private Markers(List<Marker> markers, double duration) {
        this.duration = duration;
        count = markers.size();
        List<String> names = markers.stream().map(Marker::name).toList();
        period = IntStream.rangeClosed(1, count)
                .filter(shift -> rotated(names, shift).equals(names))
                .findFirst()
                .orElseThrow();
        int first = IntStream.range(0, period)
                .boxed()
                .min(Comparator.comparing(shift -> String.join("\n", rotated(names, shift))))
                .orElseThrow();
        pattern = List.copyOf(rotated(names, first).subList(0, period));
        times = IntStream.rangeClosed(first, first + count)
                .mapToDouble(i -> markers.get(i % count).time() + (i < count ? 0 : duration))
                .toArray();
    }

    /** Returns an animation's, or null if it has none. One at its end that repeats one at its start is left out. */
    static @Nullable Markers of(Animation animation) {
        List<Marker> markers = animation.markers();
        double duration = animation.duration();
        if (markers.isEmpty() || duration == 0) return null;
        boolean repeats = markers.size() > 1
                && markers.get(markers.size() - 1).time() - markers.get(0).time() >= duration - Time.slack(duration);
        return new Markers(markers.subList(0, markers.size() - (repeats ? 1 : 0)), duration);
    }

    private static List<String> rotated(List<String> names, int by) {
        List<String> copy = new ArrayList<>(names);
        Collections.rotate(copy, -by);
        return copy;
    }

    /** Tells whether another cycle has the same names in the same order. This allocates nothing. */
    public boolean matches(Markers other) {
        boolean same = period == other.period;
        for (int i = 0; same && i < period; i++) same = pattern.get(i).equals(other.pattern.get(i));
        return same;
    }

    /** The time at a count that is not negative, going on past the cycle's end. */
    public double timeAt(double place) {
        int whole = (int) place, marker = whole % count;
        return Math.floorDiv(whole, count) * duration + times[marker] + (place - whole) * span(marker);
    }

    /** The count at a time within the cycle: from 0 up to {@link #count}. */
    public double placeAt(double time) {
        double later = time < times[0] ? time + duration : time;
        int marker = 0;
        while (marker + 1 < count && times[marker + 1] <= later) marker++;
        return marker + (later - times[marker]) / span(marker);
    }

    /** The seconds from a marker to the next. */
    public double span(int marker) {
        return times[marker % count + 1] - times[marker % count];
    }

    @Override
    public String toString() {
        return pattern.toString();
    }
}
