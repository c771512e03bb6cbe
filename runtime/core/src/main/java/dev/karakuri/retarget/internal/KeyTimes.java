package dev.karakuri.retarget.internal;

import dev.karakuri.clip.Interpolation;
import dev.karakuri.clip.Track;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The moments at which a retargeted clip is keyed: those of its source's keys, and more where they lie far apart. A jump has two. */
final class KeyTimes {
    /** Between keys that are further apart than this, even turns of several joints may add up to an uneven one. */
    private static final double LONGEST_GAP = 1 / 20.0;

    private static final double FILLED_GAP = 1 / 60.0, DENSE_GAP = 1 / 120.0, SHORTEST_GAP = 1 / 250.0;

    final double[] times;

    /** A dense clip is for a bone that does not hang from the one that carries it, and so keeps to its arc only at the keys. */
    KeyTimes(List<Track> tracks, boolean dense, String clip) {
        double longest = dense ? DENSE_GAP : LONGEST_GAP, filled = dense ? DENSE_GAP : FILLED_GAP;
        double[] keys = union(new double[] {0}, allOf(tracks, KeyTimes::timesOf));
        double[] jumps = union(new double[0], allOf(tracks, KeyTimes::jumpsOf));
        double end = keys[keys.length - 1], last = 0;
        if (end / filled > Track.MAX_KEYS)
            throw new IllegalArgumentException("animation \"" + clip + "\" is too long to retarget; split it");
        DoubleStream.Builder all = DoubleStream.builder();
        for (double time : keys) {
            boolean jump = Arrays.binarySearch(jumps, time) >= 0;
            double gap = time - last;
            if (gap < SHORTEST_GAP && time > 0 && time < end && !jump) continue;
            int pieces = gap > longest ? (int) Math.round(gap / filled) : 1;
            for (int piece = 1; piece < pieces; piece++) all.add(last + gap * piece / pieces);
            if (jump) all.add(time);
            all.add(time);
            last = time;
        }
        times = all.build().toArray();
    }

    boolean isBeforeJump(int key) {
        return key + 1 < times.length && times[key + 1] == times[key];
    }

    private static double[] timesOf(Track track) {
        return IntStream.range(0, track.keyCount()).mapToDouble(track::time).toArray();
    }

    private static double[] jumpsOf(Track track) {
        return IntStream.range(1, track.keyCount())
                .filter(key ->
                        track.interpolation(key - 1) == Interpolation.STEP || track.time(key - 1) == track.time(key))
                .filter(key ->
                        IntStream.range(0, track.width()).anyMatch(i -> track.value(key - 1, i) != track.value(key, i)))
                .mapToDouble(track::time)
                .toArray();
    }

    /** Joins halves, since adding one track at a time costs the square of their number when their times differ. */
    private static double[] allOf(List<Track> tracks, Function<Track, double[]> times) {
        if (tracks.size() < 2) return tracks.isEmpty() ? new double[0] : times.apply(tracks.get(0));
        int half = tracks.size() / 2;
        return union(allOf(tracks.subList(0, half), times), allOf(tracks.subList(half, tracks.size()), times));
    }

    private static double[] union(double[] one, double[] other) {
        if (other.length == 0 || Arrays.equals(one, other)) return one;
        return DoubleStream.concat(Arrays.stream(one), Arrays.stream(other))
                .sorted()
                .distinct()
                .toArray();
    }
}
