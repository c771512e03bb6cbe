package dev.karakuri.clip.internal;

import dev.karakuri.kernels.internal.Channels;
import dev.karakuri.math.internal.Trig;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Channels that share their times, so that sampling them is one lerp of two rows. Immutable.
 *
 * <p>A row has a dense part, which lines up with the start of a pose and which the JIT vectorises with no flag, and a
 * scattered part for the channels beyond it.
 */
final class Block {
    private final RowTimes timeline;
    private final boolean stepped;
    private final float[][] dense;
    private final int[] channels;
    private final float[] scattered;
    /** For a lone rotation that would need many more rows: the arc from each row to the next. Otherwise empty. */
    private final float[] arcs;

    private final @Nullable KeysBetweenRows keysBetween;

    Block(
            double[] times,
            boolean stepped,
            float[][] dense,
            int[] channels,
            float[] scattered,
            float[] arcs,
            @Nullable KeysBetweenRows keysBetween) {
        this.keysBetween = keysBetween;
        this.timeline = new RowTimes(times);
        this.stepped = stepped;
        this.dense = dense;
        this.channels = channels;
        this.scattered = scattered;
        this.arcs = arcs;
    }

    /** Writes the channels' values at a time. A row up to {@code reached}, which is a hair later, counts as met. */
    void sample(double time, double reached, float[] pose) {
        int row = timeline.rowAt(reached);
        float fraction = stepped ? 0 : timeline.fraction(row, time);
        int next = fraction > 0 ? row + 1 : row;
        if (dense.length > 0) Channels.lerp(dense[row], dense[next], fraction, pose, dense[row].length);
        int from = row * channels.length;
        int to = next * channels.length;
        if (arcs.length > 0 && arcs[row] > 0) {
            slerp(from, to, arcs[row], fraction, pose);
            return;
        }
        for (int i = 0; i < channels.length; i++) {
            float start = scattered[from + i];
            pose[channels[i]] = start + (scattered[to + i] - start) * fraction;
        }
        if (keysBetween != null) keysBetween.add(row, fraction, pose);
    }

    /** Does the same for some of its channels alone: those of {@code wanted} from {@code start} up to {@code end}. */
    void sample(double time, double reached, int[] wanted, int start, int end, int[] columns, float[] pose) {
        int row = timeline.rowAt(reached);
        float fraction = stepped ? 0 : timeline.fraction(row, time);
        int next = fraction > 0 ? row + 1 : row;
        if (arcs.length > 0 && arcs[row] > 0) {
            slerp(row * channels.length, next * channels.length, arcs[row], fraction, pose);
            return;
        }
        for (int i = start; i < end; i++) {
            int channel = wanted[i];
            float first = valueIn(row, channel, columns);
            pose[channel] = first + (valueIn(next, channel, columns) - first) * fraction;
            if (keysBetween != null) pose[channel] += keysBetween.correction(row, fraction, channel);
        }
    }

    private float valueIn(int row, int channel, int[] columns) {
        return channel < denseLength() ? dense[row][channel] : scattered[row * channels.length + columns[channel]];
    }

    /** Notes, for each of its scattered channels, where that lies in a row. */
    void noteColumns(int[] columns) {
        for (int i = 0; i < channels.length; i++) columns[channels[i]] = i;
    }

    /** Counts the first channels of a pose, which it writes whether they move or not. */
    int denseLength() {
        return dense.length == 0 ? 0 : dense[0].length;
    }

    /** Lists the channels that it writes. */
    IntStream channels() {
        return IntStream.concat(IntStream.range(0, denseLength()), Arrays.stream(channels));
    }

    private void slerp(int from, int to, double arc, float fraction, float[] pose) {
        double whole = Trig.sin(arc);
        float ofStart = (float) (Trig.sin((1 - fraction) * arc) / whole);
        float ofEnd = (float) (Trig.sin(fraction * arc) / whole);
        for (int i = 0; i < channels.length; i++) {
            pose[channels[i]] = scattered[from + i] * ofStart + scattered[to + i] * ofEnd;
        }
    }
}
