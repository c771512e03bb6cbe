package dev.karakuri.clip.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The keys that lie between a block's rows, as changes of slope. Curves whose keys lie at unrelated times would need a row for
 * every key of each; this way they share a few rows, and stay exact. Immutable.
 *
 * <p>A key adds a tent to the lerp of two rows, which is 0 at both and peaks at the key's own time.
 */
final class KeysBetweenRows {
    static final int BYTES_EACH = Integer.BYTES + 2 * Float.BYTES;

    /** The first key after each row, and then the end. */
    private final int[] starts;

    private final int[] channels;

    /** How far each lies from its row to the next. */
    private final float[] peaks;

    private final float[] gains;

    private record Key(int row, int channel, float peak, float gain) {}

    KeysBetweenRows(List<Curve> curves, double[] rows) {
        RowTimes rowTimes = new RowTimes(rows);
        List<Key> all = new ArrayList<>();
        for (Curve curve : curves) {
            for (int point = 0; point < curve.times.length; point++) {
                int row = rowTimes.rowAt(curve.times[point]);
                if (rows[row] == curve.times[point]) continue;
                for (int i = 0; i < curve.channels.length; i++) {
                    double gain = (curve.slope(point - 1, i) - curve.slope(point, i)) * (rows[row + 1] - rows[row]) / 2;
                    if (gain != 0)
                        all.add(new Key(
                                row, curve.channels[i], rowTimes.fraction(row, curve.times[point]), (float) gain));
                }
            }
        }
        all.sort(Comparator.comparingInt(Key::row));
        starts = new int[rows.length + 1];
        all.forEach(key -> starts[key.row() + 1]++);
        for (int row = 0; row < rows.length; row++) starts[row + 1] += starts[row];
        channels = all.stream().mapToInt(Key::channel).toArray();
        peaks = new float[channels.length];
        gains = new float[channels.length];
        for (int i = 0; i < channels.length; i++) {
            peaks[i] = all.get(i).peak();
            gains[i] = all.get(i).gain();
        }
    }

    /**
     * Evenly spaced times, and those of each jump, each switching off, and each change so steep that its tents would
     * lose precision.
     */
    static double[] rowsFor(List<Curve> curves, int count) {
        double end = curves.stream()
                .mapToDouble(curve -> curve.times[curve.times.length - 1])
                .reduce(0, Math::max);
        DoubleStream.Builder single = DoubleStream.builder().add(end), jumps = DoubleStream.builder();
        for (int row = 0; row < count; row++) single.add(end * row / count);
        for (Curve curve : curves) {
            IntStream.range(0, curve.times.length)
                    .filter(curve::switchesOff)
                    .forEach(point -> single.add(curve.times[point]));
            for (int point = 0; point + 1 < curve.times.length; point++) {
                if (curve.times[point] == curve.times[point + 1]) jumps.add(curve.times[point]);
                else if (!curve.isSteep(point, end / count)) continue;
                single.add(curve.times[point]).add(curve.times[point + 1]);
            }
        }
        return DoubleStream.concat(single.build().distinct(), jumps.build().distinct())
                .sorted()
                .toArray();
    }

    /** Corrects a pose that was lerped so far from a row to the next. */
    void add(int row, float fraction, float[] pose) {
        for (int i = starts[row], end = starts[row + 1]; i < end; i++) pose[channels[i]] += tent(i, fraction);
    }

    /** Returns what {@link #add} adds to one channel. */
    float correction(int row, float fraction, int channel) {
        float sum = 0;
        for (int i = starts[row]; i < starts[row + 1]; i++) {
            if (channels[i] == channel) sum += tent(i, fraction);
        }
        return sum;
    }

    private float tent(int key, float fraction) {
        return gains[key] * ((fraction + peaks[key] * (1 - 2 * fraction)) - Math.abs(fraction - peaks[key]));
    }
}
