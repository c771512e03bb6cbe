package dev.karakuri.clip.internal;

import dev.karakuri.clip.Interpolation;
import dev.karakuri.clip.Track;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.rig.Property;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * One track, bound to its channels and reduced to points with even change between them: along a line, or for a rotation
 * along an arc. Two points at one time make a jump. Used only while compiling.
 */
final class Curve {
    /** The share of the error bound that reducing or folding a track may use; the block's rows get the rest. */
    static final double SHARE_OF_BOUND = 0.25;

    private static final double RELATIVE_ERROR_PER_DEGREE = 2e-3;
    /** Exporters leave noise of about this size in values that are meant to be 0. */
    private static final double NOISE = 1e-9;

    /** In tolerances. */
    private static final int EXPORT_ROUNDING = 10;

    private static final int DEEPEST_SPLIT = 14;
    /** What a point takes beside its numbers. */
    private static final int BYTES_A_POINT = 32;

    private static final Set<Property> ANGLES =
            EnumSet.of(Property.ANGLE, Property.HITBOX_ANGLE, Property.SHEAR_X, Property.SHEAR_Y);

    final int[] channels;
    final boolean rotation;
    /** Whether every point holds until the next. Such a curve needs no second point for a jump. */
    final boolean stepped;

    private final Track track;
    private final double tolerance;
    private final long mostBytes;
    private final List<double[]> points;
    private final DoubleStream.Builder gatheredTimes = DoubleStream.builder();
    final double[] times;

    /**
     * Reduces a track, unless that would take more than so many bytes.
     *
     * @param shared gives an earlier curve's times in place of equal ones
     */
    Curve(Track track, int[] channels, double degrees, long mostBytes, UnaryOperator<double[]> shared) {
        this.mostBytes = mostBytes;
        this.track = track;
        this.channels = channels;
        rotation = track.property() == Property.ROTATION;
        tolerance = toleranceOf(track, degrees);
        int last = track.keyCount() - 1;
        boolean allSteps = true;
        for (int key = 0; key < last; key++) allSteps &= track.interpolation(key) == Interpolation.STEP;
        stepped = allSteps;
        if (stepped || KeyPoints.isLinear(track)) {
            points = new KeyPoints(track);
            times = shared.apply(
                    IntStream.rangeClosed(0, last).mapToDouble(track::time).toArray());
        } else {
            points = new ArrayList<>();
            times = shared.apply(gatherPoints());
        }
    }

    /** Adds the keys, and the points that steps and cubic spans need between them. Returns their times. */
    private double[] gatherPoints() {
        int last = track.keyCount() - 1;
        for (int key = 0; key <= last; key++) {
            add(track.time(key), Keys.key(track, key));
            if (key == last || track.time(key) == track.time(key + 1)) continue;
            if (track.interpolation(key) == Interpolation.STEP) add(track.time(key + 1), Keys.key(track, key));
            if (track.interpolation(key) == Interpolation.CUBIC) splitCubic(key, 0, 1, 0);
        }
        return gatheredTimes.build().toArray();
    }

    /** The greatest distance between two values that still counts as none. */
    private static double toleranceOf(Track track, double degrees) {
        // Unit quaternions lie half their rotations' angle apart.
        if (track.property() == Property.ROTATION) return SHARE_OF_BOUND * degrees * Trig.RADIANS_PER_DEGREE / 2;
        if (ANGLES.contains(track.property())) return degrees / 2;
        if (track.property().steps()) return 0;
        double largest = 0;
        for (int key = 0; key < track.keyCount(); key++) {
            double span = key + 1 < track.keyCount() ? track.time(key + 1) - track.time(key) : 0;
            for (int i = 0; i < track.width(); i++) {
                // A curve between equal keys still swings out by a quarter of this.
                largest = Math.max(largest, Math.abs(track.outTangent(key, i)) * span / 8);
                largest = Math.max(largest, Math.abs(track.value(key, i)));
            }
        }
        return Math.max(NOISE, largest * RELATIVE_ERROR_PER_DEGREE * degrees / 2);
    }

    /** The size of the track's keys as a file would hold them, in bytes. */
    long rawBytes() {
        return (long) times.length * (channels.length + 1) * Float.BYTES;
    }

    long workingBytes() {
        return points instanceof KeyPoints
                ? 0
                : points.size() * (BYTES_A_POINT + (long) channels.length * Double.BYTES);
    }

    double[] first() {
        return points.get(0);
    }

    double[] point(int index) {
        return points.get(index);
    }

    boolean isConstant() {
        double[] first = first();
        return points.stream().allMatch(point -> near(first, point));
    }

    /** Tells whether the whole curve is within the tolerance of a pose's value. */
    boolean staysAt(float[] pose) {
        double[] value =
                Arrays.stream(channels).mapToDouble(channel -> pose[channel]).toArray();
        return points.stream().allMatch(point -> near(value, point));
    }

    /** Tells whether the curve starts at a pose's value, give or take what exporters round away. */
    boolean startsAt(float[] pose) {
        double[] value =
                Arrays.stream(channels).mapToDouble(channel -> pose[channel]).toArray();
        return Keys.distance(first(), value, -1) <= EXPORT_ROUNDING * tolerance
                || (rotation && Keys.distance(first(), value, 1) <= EXPORT_ROUNDING * tolerance);
    }

    /** Tells whether a point switches something off, so that it must be sampled as 0 exactly. */
    boolean switchesOff(int point) {
        Property property = track.property();
        return points.get(point)[0] == 0
                && (property.owner() == Property.Owner.CONSTRAINT
                        || property == Property.OPACITY
                        || property == Property.SCALE_X
                        || property == Property.SCALE_Y);
    }

    /** How fast one number changes from a point to the next, per second; 0 outside the points. */
    double slope(int point, int component) {
        if (point < 0 || point + 1 == times.length) return 0;
        return (points.get(point + 1)[component] - points.get(point)[component]) / (times[point + 1] - times[point]);
    }

    /** Tells whether the slope from a point, kept up for so long, would outgrow what floats can hold within the tolerance. */
    boolean isSteep(int point, double seconds) {
        return IntStream.range(0, channels.length)
                .anyMatch(i -> Math.abs(slope(point, i)) * seconds * 0x1p-21 > tolerance);
    }

    /** Writes the value at a time. At a jump, that is the value before it or the one after it, as asked. */
    void valueAt(double time, boolean beforeJump, double[] dest) {
        int next = Keys.upTo(point -> times[point], times.length, time, !beforeJump);
        if (stepped || next == 0 || next == times.length) {
            System.arraycopy(points.get(Math.max(0, next - 1)), 0, dest, 0, channels.length);
        } else {
            Keys.between(
                    rotation,
                    points.get(next - 1),
                    points.get(next),
                    (time - times[next - 1]) / (times[next] - times[next - 1]),
                    dest);
        }
    }

    private void add(double time, double[] value) {
        if (workingBytes() > mostBytes)
            throw new IllegalArgumentException("with the " + track
                    + " it is past the limit of a compiled clip's size; split it, or loosen its error bound");
        if (rotation) {
            if (!points.isEmpty()) Keys.takeShortWay(points.get(points.size() - 1), value);
            Keys.normalise(value);
        }
        gatheredTimes.add(time);
        points.add(value);
    }

    /** Adds the points inside a stretch of a cubic span that keep the curve within the tolerance. */
    private void splitCubic(int key, double from, double to, int depth) {
        if (depth == DEEPEST_SPLIT || isEven(key, from, to)) return;
        double middle = (from + to) / 2;
        splitCubic(key, from, middle, depth + 1);
        add(track.time(key) + middle * (track.time(key + 1) - track.time(key)), Keys.cubic(track, key, middle));
        splitCubic(key, middle, to, depth + 1);
    }

    private boolean isEven(int key, double from, double to) {
        double[] start = Keys.cubic(track, key, from);
        double[] end = Keys.cubic(track, key, to);
        if (rotation) Keys.takeShortWay(start, end);
        double[] even = new double[channels.length];
        for (double fraction = 0.25; fraction < 1; fraction += 0.25) {
            Keys.between(rotation, start, end, fraction, even);
            if (!near(even, Keys.cubic(track, key, from + fraction * (to - from)))) return false;
        }
        return true;
    }

    private boolean near(double[] a, double[] b) {
        return Keys.distance(a, b, -1) <= tolerance || (rotation && Keys.distance(a, b, 1) <= tolerance);
    }
}
