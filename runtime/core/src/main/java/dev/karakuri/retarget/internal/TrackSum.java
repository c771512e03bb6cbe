package dev.karakuri.retarget.internal;

import dev.karakuri.clip.Interpolation;
import dev.karakuri.clip.Track;
import dev.karakuri.clip.internal.Keys;
import dev.karakuri.rig.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Makes a track of one number from a constant and multiples of other such tracks, with no loss of their curves or jumps. */
final class TrackSum {
    private final List<Term> terms = new ArrayList<>();
    private double constant;

    private record Term(Track track, double factor) {}

    TrackSum(double constant) {
        this.constant = constant;
    }

    /** Adds a multiple of how far a track is from a value. */
    void add(Track track, double from, double factor) {
        terms.add(new Term(track, factor));
        constant -= factor * from;
    }

    Track build(String target, Property property) {
        Track.Builder sum = Track.of(target, property);
        if (terms.size() == 1) addKeysOf(terms.get(0), sum);
        else addAllKeys(sum);
        return sum.build();
    }

    private void addKeysOf(Term term, Track.Builder sum) {
        Track track = term.track;
        for (int key = 0; key < track.keyCount(); key++) {
            double value = constant + term.factor * track.value(key, 0);
            if (track.interpolation(key) == Interpolation.STEP) sum.step(track.time(key), (float) value);
            else if (track.interpolation(key) == Interpolation.LINEAR) sum.linear(track.time(key), (float) value);
            else
                cubic(
                        sum,
                        track.time(key),
                        term.factor * track.inTangent(key, 0),
                        value,
                        term.factor * track.outTangent(key, 0));
        }
    }

    private void addAllKeys(Track.Builder sum) {
        double[] times = terms.stream()
                .flatMapToDouble(
                        term -> IntStream.range(0, term.track.keyCount()).mapToDouble(term.track::time))
                .sorted()
                .distinct()
                .toArray();
        boolean curved = terms.stream()
                .anyMatch(term -> IntStream.range(0, term.track.keyCount())
                        .anyMatch(key -> term.track.interpolation(key) == Interpolation.CUBIC));
        for (int key = 0; key < times.length; key++) {
            double time = times[key], before = at(time, true), after = at(time, false);
            for (double value : (float) before == (float) after ? new double[] {after} : new double[] {before, after}) {
                if (curved)
                    cubic(
                            sum,
                            time,
                            slope(time, times[Math.max(0, key - 1)]),
                            value,
                            slope(time, times[Math.min(times.length - 1, key + 1)]));
                else sum.linear(time, (float) value);
            }
        }
    }

    /** The slope at one end of a span. Within it the sum is a cubic at most, so four values give that exactly. */
    private double slope(double end, double otherEnd) {
        double span = otherEnd - end;
        if (span == 0) return 0;
        return (-11 * at(end, span < 0)
                        + 18 * at(end + span / 3, false)
                        - 9 * at(otherEnd - span / 3, false)
                        + 2 * at(otherEnd, span > 0))
                / (2 * span);
    }

    private double at(double time, boolean beforeJump) {
        double value = constant;
        for (Term term : terms) value += term.factor * Keys.valueAt(term.track, time, beforeJump)[0];
        return value;
    }

    private static void cubic(Track.Builder track, double time, double in, double value, double out) {
        track.cubic(time, new float[] {(float) in}, new float[] {(float) value}, new float[] {(float) out});
    }
}
