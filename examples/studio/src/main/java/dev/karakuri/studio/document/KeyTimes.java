package dev.karakuri.studio.document;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** When a clip keys one joint or part, whatever the property. */
public final class KeyTimes {
    private final String target;
    private final List<Track> tracks;
    private final double[] times;

    private KeyTimes(String target, List<Track> tracks) {
        this.target = target;
        this.tracks = tracks;
        times = tracks.stream()
                .flatMapToDouble(track -> IntStream.range(0, track.keyCount()).mapToDouble(track::time))
                .sorted()
                .toArray();
    }

    public static List<KeyTimes> of(Animation clip) {
        return clip.tracks().stream()
                .collect(Collectors.groupingBy(Track::target, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(entry -> new KeyTimes(entry.getKey(), entry.getValue()))
                .toList();
    }

    public String target() {
        return target;
    }

    /** Counts the keys of each property. */
    public String describe() {
        return tracks.stream()
                .map(track ->
                        track.property().name().toLowerCase(Locale.ROOT).replace('_', ' ') + " " + track.keyCount())
                .collect(Collectors.joining(", ", "Keys of " + target + ": ", ""));
    }

    /** Gives the pixels between two that have a key, leaving out those nearer than a gap to the last. The cost is by pixel, not by key. */
    public void inSight(TimeAxis axis, int left, int right, int gap, IntConsumer pixel) {
        for (int from = left; from <= right; ) {
            int found = Arrays.binarySearch(times, axis.seconds(from - 0.5)), key = found < 0 ? ~found : found;
            if (key == times.length) return;
            int x = Math.max(from, axis.x(times[key]));
            if (x <= right) pixel.accept(x);
            from = x + gap;
        }
    }
}
