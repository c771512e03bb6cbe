package dev.karakuri.clip.internal;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Interpolation;
import dev.karakuri.clip.Track;
import dev.karakuri.math.internal.Time;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The keys of an animation as frames, each of which shows unchanged until the next, as a sprite's do. */
public final class Frames {
    private Frames() {}

    /** Lists the times at which any track has a key, in order. */
    public static double[] keyTimes(Animation animation) {
        return animation.tracks().stream()
                .flatMapToDouble(Frames::times)
                .distinct()
                .sorted()
                .toArray();
    }

    /** Lists the times at which frames begin; none if anything in the animation moves smoothly. */
    static double[] starts(Animation animation) {
        return animation.tracks().stream().allMatch(track -> track.keyCount() == 1 || steps(track))
                ? keyTimes(animation)
                : new double[0];
    }

    /** Tells whether only tracks that step have a key at a time. */
    public static boolean beginsAt(Animation animation, double time) {
        return animation.tracks().stream()
                .allMatch(track -> steps(track) || times(track).noneMatch(key -> key == time));
    }

    /** Returns a time so shortly before another that no clock can tell, but which does not count as reaching it. */
    public static double justBefore(double time) {
        return time - 3 * Time.slack(time);
    }

    /** Counts the frames that begin before a time. */
    public static int countBefore(double[] starts, double time) {
        int found = Arrays.binarySearch(starts, time);
        return found < 0 ? -found - 1 : found;
    }

    private static DoubleStream times(Track track) {
        return IntStream.range(0, track.keyCount()).mapToDouble(track::time);
    }

    private static boolean steps(Track track) {
        return track.property().steps()
                || IntStream.range(0, Math.max(1, track.keyCount() - 1))
                        .allMatch(key -> track.interpolation(key) == Interpolation.STEP);
    }
}
