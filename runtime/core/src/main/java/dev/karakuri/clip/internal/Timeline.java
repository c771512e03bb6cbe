package dev.karakuri.clip.internal;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Event;
import dev.karakuri.clip.EventWindow;
import dev.karakuri.math.internal.Time;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A clip's time, events and windows, as a playhead meets them. A clip's own timeline is simply its time. In a blend space that has
 * markers it runs evenly from marker to marker, through as many cycles as it takes all the space's clips to come round. Immutable.
 */
public final class Timeline {
    public final CompiledClip clip;

    /** How many markers it runs through, or 0 if it is the clip's own. */
    public final int markers;

    /** Its length. */
    public final double seconds;

    /** The events, and where each lies. */
    public final Event[] events;

    public final double[] eventTimes;

    /** Where a window opens or closes, but for at the two ends; and before each of those and after the last, a bit for each that is open. */
    public final double[] edges;

    public final long[] open;

    private record Cue(double at, Event event) {}

    Timeline(CompiledClip clip, int markers) {
        this.clip = clip;
        this.markers = markers;
        Animation animation = clip.animation();
        seconds = clip.duration() * cycles();
        List<Cue> cues = IntStream.range(0, animation.eventCount())
                .boxed()
                .flatMap(event ->
                        placesOf(animation.eventTime(event)).mapToObj(at -> new Cue(at, animation.event(event))))
                .sorted(Comparator.comparingDouble(Cue::at))
                .toList();
        events = cues.stream().map(Cue::event).toArray(Event[]::new);
        eventTimes = cues.stream().mapToDouble(Cue::at).toArray();
        edges = animation.windows().stream()
                .flatMapToDouble(window -> DoubleStream.of(window.from(), window.to()))
                .flatMap(this::placesOf)
                .filter(at -> at > Time.slack(0) && at < seconds - Time.slack(seconds))
                .distinct()
                .sorted()
                .toArray();
        open = IntStream.rangeClosed(0, edges.length)
                .mapToLong(i ->
                        openAt(timeAt(((i == 0 ? 0 : edges[i - 1]) + (i == edges.length ? seconds : edges[i])) / 2)))
                .toArray();
    }

    private Markers own() {
        return Objects.requireNonNull(clip.markers);
    }

    private int cycles() {
        return markers == 0 ? 1 : markers / own().count;
    }

    private DoubleStream placesOf(double time) {
        return IntStream.range(0, cycles()).mapToDouble(cycle -> placeOf(time) + cycle * clip.duration());
    }

    private long openAt(double time) {
        long bits = 0;
        for (int i = 0; i < clip.animation().windows().size(); i++) {
            EventWindow window = clip.animation().windows().get(i);
            if (((time >= window.from()) == (time < window.to())) == (window.from() < window.to())) bits |= 1L << i;
        }
        return bits;
    }

    /** The first place at which the clip is at a time. */
    public double placeOf(double time) {
        return markers == 0 ? time : own().placeAt(time) * seconds / markers;
    }

    /** The clip's time at a place, going on past its end with each cycle. */
    public double elapsedAt(double place) {
        return markers == 0 ? place : own().timeAt(place * markers / seconds);
    }

    /** The clip's time at a place. */
    public double timeAt(double place) {
        if (markers == 0) return place;
        double elapsed = elapsedAt(place);
        return elapsed - clip.duration() * Math.floor(elapsed / clip.duration());
    }

    /** How long the whole would take at the pace of one of so many steps from marker to marker. */
    public double secondsAtPaceOf(int step) {
        return markers == 0 ? seconds : own().span(step) * markers;
    }
}
