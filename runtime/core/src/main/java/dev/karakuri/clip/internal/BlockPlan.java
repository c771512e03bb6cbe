package dev.karakuri.clip.internal;

import dev.karakuri.math.internal.Trig;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Curves that are to share one block, and the times that its rows need. Used only while compiling. */
final class BlockPlan {
    /** A block may take this many times its raw keys, if that lets one row search serve more channels. */
    private static final int GROWTH_ALLOWED = 3;

    private static final int RESAMPLED_GROWTH_ALLOWED = 5;
    private static final int SMALL_BYTES = 1 << 17;

    private static final int BYTES_A_BLOCK = 160;
    private static final int BYTES_A_ROW = Double.BYTES + Integer.BYTES;
    /** Lerping one scattered channel takes about as long as this many dense ones. */
    private static final int DENSE_PER_SCATTERED = 4;

    private static final int SHORTEST_DENSE = 16;

    /** A dense part is not worth more memory than this for its gaps. */
    private static final long MOST_GAP_BYTES = 8L << 20;

    /** Lerping across an arc of x radians turns up to this times x cubed radians too far, for x up to 1. */
    private static final double LERP_ERROR = 0.0365;

    /** A resampled block's rows hold this many numbers for each number of a key; a sample meets few keys. */
    private static final int ROW_FLOATS_A_KEY = 2;

    /** A curve of more channels than this is better off with rows of its own. */
    private static final int WIDEST_RESAMPLED = 4;

    private final boolean resampled;
    private final List<Curve> curves;
    private final double widestArc;
    private double[] times;
    private int width;
    private long rawBytes;
    /** At most how many rows must be added to keep rotations within the bound. */
    private long extraRows;

    /** Plans a block for curves that have the same times. */
    BlockPlan(List<Curve> curves, double degrees) {
        resampled = false;
        this.curves = new ArrayList<>(curves);
        times = curves.get(0).times;
        width = curves.stream().mapToInt(curve -> curve.channels.length).sum();
        rawBytes = curves.stream().mapToLong(Curve::rawBytes).sum();
        double radians = (1 - Curve.SHARE_OF_BOUND) * degrees * Trig.RADIANS_PER_DEGREE;
        widestArc = StrictMath.cbrt(radians / LERP_ERROR) / Trig.RADIANS_PER_DEGREE;
        extraRows = Arrays.stream(arcs()).mapToLong(arc -> pieces(arc) - 1).sum();
    }

    /** Plans one block of evenly spaced rows, with keys between them, for the curves of several plans. */
    BlockPlan(List<BlockPlan> plans) {
        resampled = true;
        curves = plans.stream().flatMap(plan -> plan.curves.stream()).toList();
        width = plans.stream().mapToInt(BlockPlan::width).sum();
        rawBytes = plans.stream().mapToLong(plan -> plan.rawBytes).sum();
        widestArc = plans.get(0).widestArc;
        extraRows = 0;
        times = KeysBetweenRows.rowsFor(curves, (int)
                (1 + ROW_FLOATS_A_KEY * keyFloats() / Math.max(width, denseLength(sortedChannels(), Long.MAX_VALUE))));
    }

    boolean suitsResampling() {
        return !stepped()
                && curves.stream().allMatch(curve -> !curve.rotation && curve.channels.length <= WIDEST_RESAMPLED);
    }

    /** Tells whether the block stays within a small multiple of its keys, or is small anyway. */
    boolean isCompact() {
        return bytes() <= Math.max(SMALL_BYTES, RESAMPLED_GROWTH_ALLOWED * rawBytes);
    }

    private long keyFloats() {
        return curves.stream()
                .mapToLong(curve -> (long) curve.times.length * curve.channels.length)
                .sum();
    }

    private int[] sortedChannels() {
        return curves.stream()
                .flatMapToInt(curve -> Arrays.stream(curve.channels))
                .sorted()
                .toArray();
    }

    int width() {
        return width;
    }

    boolean stepped() {
        return curves.get(0).stepped;
    }

    /** Takes in another plan's curves, unless that would take too much memory. Tells whether it did. */
    boolean absorb(BlockPlan other) {
        if (stepped() != other.stepped()) return false;
        int rows = times.length + other.times.length - countShared(times, other.times);
        long joined = bytesOf(rows + extraRows + other.extraRows, width + other.width);
        if (joined > Math.max(GROWTH_ALLOWED * (rawBytes + other.rawBytes), bytes() + other.bytes())) return false;
        curves.addAll(other.curves);
        times = union(times, other.times);
        width += other.width;
        rawBytes += other.rawBytes;
        extraRows += other.extraRows;
        return true;
    }

    /** About how large the block will be, without a dense part. */
    long bytes() {
        return bytesOf(times.length + (followsArcs() ? 0 : extraRows), width)
                + (resampled ? keyFloats() * KeysBetweenRows.BYTES_EACH : 0);
    }

    private static long bytesOf(long rows, long width) {
        return BYTES_A_BLOCK + rows * (BYTES_A_ROW + width * Float.BYTES);
    }

    /**
     * Makes the block.
     *
     * @param constants the pose that fills the gaps of a dense part, or null for a block that may not have one
     */
    Block build(float @Nullable [] constants) {
        double[] rows = followsArcs() || extraRows == 0 ? times : timesWithinBound();
        int[] all = sortedChannels();
        int denseLength =
                constants == null || followsArcs() ? 0 : denseLength(all, MOST_GAP_BYTES / Float.BYTES / rows.length);
        int[] channels =
                Arrays.stream(all).filter(channel -> channel >= denseLength).toArray();
        float[][] dense = new float[denseLength == 0 ? 0 : rows.length][];
        Arrays.setAll(dense, row -> Arrays.copyOf(Objects.requireNonNull(constants), denseLength));
        float[] scattered = new float[rows.length * channels.length];
        for (Curve curve : curves) {
            int[] places = Arrays.stream(curve.channels)
                    .map(channel -> Arrays.binarySearch(channels, channel))
                    .toArray();
            double[] value = new double[places.length];
            for (int row = 0; row < rows.length; row++) {
                curve.valueAt(rows[row], row + 1 < rows.length && rows[row + 1] == rows[row], value);
                for (int i = 0; i < value.length; i++) {
                    if (places[i] < 0) dense[row][curve.channels[i]] = (float) value[i];
                    else scattered[row * channels.length + places[i]] = (float) value[i];
                }
            }
        }
        float[] arcs = new float[followsArcs() ? rows.length : 0];
        double[] exactArcs = followsArcs() ? arcs() : new double[0];
        for (int row = 0; row < arcs.length; row++) arcs[row] = (float) exactArcs[row];
        return new Block(
                rows,
                stepped(),
                dense,
                channels,
                scattered,
                arcs,
                resampled ? new KeysBetweenRows(curves, rows) : null);
    }

    /** A lone rotation whose keys lie far apart keeps them and pays for a slerp, in place of many more rows. */
    private boolean followsArcs() {
        return curves.size() == 1 && extraRows > times.length;
    }

    /** The length of the dense part that saves the most time, with at most so many gaps in a row. */
    private static int denseLength(int[] sortedChannels, long mostGaps) {
        int best = 0;
        int bestSaving = 0;
        for (int i = 0; i < sortedChannels.length; i++) {
            int length = sortedChannels[i] + 1;
            int saving = (i + 1) * DENSE_PER_SCATTERED - length;
            if (length >= SHORTEST_DENSE && saving > bestSaving && length - (i + 1) <= mostGaps) {
                best = length;
                bestSaving = saving;
            }
        }
        return best;
    }

    private double[] timesWithinBound() {
        DoubleStream.Builder rows = DoubleStream.builder();
        double[] arcs = arcs();
        for (int row = 0; row < times.length; row++) {
            rows.add(times[row]);
            int pieces = pieces(arcs[row]);
            for (int piece = 1; piece < pieces; piece++) {
                rows.add(times[row] + (times[row + 1] - times[row]) * piece / pieces);
            }
        }
        return rows.build().toArray();
    }

    private int pieces(double arc) {
        return Math.max(1, (int) Math.ceil(arc / widestArc));
    }

    /** The widest arc that any rotation covers from each time to the next. */
    private double[] arcs() {
        double[] arcs = new double[times.length];
        double[] from = new double[4];
        double[] to = new double[4];
        for (Curve curve : curves) {
            if (!curve.rotation || curve.stepped) continue;
            for (int row = 0; row + 1 < times.length; row++) {
                if (times[row] == times[row + 1]) continue;
                curve.valueAt(times[row], false, from);
                curve.valueAt(times[row + 1], true, to);
                arcs[row] = Math.max(arcs[row], Keys.arc(from, to));
            }
        }
        return arcs;
    }

    /** Counts the times in both sorted lists. It searches the longer, so that a long block turns a plan down quickly. */
    private static int countShared(double[] a, double[] b) {
        if (a.length < b.length) return countShared(b, a);
        int shared = 0;
        int next = 0;
        for (double time : b) {
            for (int end = a.length; next < end; ) {
                int middle = (next + end) >>> 1;
                if (a[middle] < time) next = middle + 1;
                else end = middle;
            }
            if (next < a.length && a[next] == time) {
                shared++;
                next++;
            }
        }
        return shared;
    }

    /** Merges two sorted lists of times. A time that either has twice, for a jump, stays twice. */
    private static double[] union(double[] a, double[] b) {
        double[] union = new double[a.length + b.length];
        int count = 0;
        for (int i = 0, j = 0; i < a.length || j < b.length; ) {
            double time = j == b.length || (i < a.length && a[i] < b[j]) ? a[i] : b[j];
            union[count++] = time;
            if (i < a.length && a[i] == time) i++;
            if (j < b.length && b[j] == time) j++;
        }
        return Arrays.copyOf(union, count);
    }
}
