package dev.karakuri.formats.spine;

import dev.karakuri.clip.Track;
import dev.karakuri.formats.internal.Json;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Turns a timeline's keys into a track. Spine plays a Bézier curve as ten straight segments, so a curved span becomes nine
 * more linear keys, at times of their own for each channel.
 */
final class TrackBaker {
    static final int BEZIER_SEGMENTS = 10;
    private static final int NUMBERS_A_CURVE = 4;

    private final List<Json> keys;

    TrackBaker(Json timeline) {
        keys = timeline.items();
    }

    /** A key's time, as the float that Spine keeps. */
    static double timeOf(Json key) {
        return key.get("time").number(0);
    }

    /**
     * Adds keys for some channels of the timeline.
     *
     * @param firstChannel the first one's place in each key's curve
     * @param values reads a key's values, in the units of its curve
     * @param toPose takes values from those units to the track's
     */
    void channels(
            Track.Builder track,
            float[] setup,
            int firstChannel,
            Function<Json, float[]> values,
            UnaryOperator<float[]> toPose) {
        spans(track, setup, key -> toPose.apply(values.apply(key)), (key, next) -> {
            float[] from = values.apply(key), to = values.apply(next);
            List<Line> lines = IntStream.range(0, from.length)
                    .mapToObj(i -> Line.of(key, next, firstChannel + i, from[i], to[i]))
                    .toList();
            lines.stream().flatMapToDouble(Line::innerTimes).sorted().distinct().forEachOrdered(time -> {
                float[] value = new float[from.length];
                for (int i = 0; i < value.length; i++)
                    value[i] = (float) lines.get(i).at(time);
                track.linear(time, toPose.apply(value));
            });
        });
    }

    /** Adds keys for many numbers with one curve, which is the progress from each key to the next. */
    void progress(Track.Builder track, float[] setup, Function<Json, float[]> values) {
        spans(track, setup, values, (key, next) -> {
            float[] from = values.apply(key), to = values.apply(next);
            Line line = Line.of(key, next, 0, 0, 1);
            line.innerTimes().forEachOrdered(time -> {
                float[] value = new float[from.length];
                float share = (float) line.at(time);
                for (int i = 0; i < value.length; i++) value[i] = from[i] + (to[i] - from[i]) * share;
                track.linear(time, value);
            });
        });
    }

    void steps(Track.Builder track, float setup, ToDoubleFunction<Json> value) {
        if (timeOf(keys.get(0)) > 0) track.step(0, setup);
        for (Json key : keys) key.checked(() -> track.step(timeOf(key), (float) value.applyAsDouble(key)));
    }

    private void spans(
            Track.Builder track, float[] setup, Function<Json, float[]> value, BiConsumer<Json, Json> curved) {
        if (timeOf(keys.get(0)) > 0) track.step(0, setup);
        for (int i = 0; i < keys.size(); i++) {
            Json key = keys.get(i), curve = key.get("curve");
            if (curve.isString() && !curve.string().equals("stepped"))
                throw curve.error("must be \"stepped\" or a list of numbers");
            key.checked(() -> curve.isString()
                    ? track.step(timeOf(key), value.apply(key))
                    : track.linear(timeOf(key), value.apply(key)));
            if (!curve.isString() && curve.size() > 0 && i + 1 < keys.size() && timeOf(keys.get(i + 1)) > timeOf(key))
                curved.accept(key, keys.get(i + 1));
        }
    }

    /** The segments of one channel over one span. */
    private static final class Line {
        private final double[] times = new double[BEZIER_SEGMENTS + 1];
        private final double[] values = new double[BEZIER_SEGMENTS + 1];

        static Line of(Json key, Json next, int channel, float from, float to) {
            double[] handles = IntStream.range(0, NUMBERS_A_CURVE)
                    .mapToDouble(i ->
                            key.get("curve").get(channel * NUMBERS_A_CURVE + i).number())
                    .toArray();
            double start = timeOf(key), end = timeOf(next);
            Line line = new Line();
            for (int i = 0; i <= BEZIER_SEGMENTS; i++) {
                double s = (double) i / BEZIER_SEGMENTS;
                // Handles are rounded in the file, and may lie a little outside their span.
                line.times[i] = Math.max(i == 0 ? start : line.times[i - 1], Math.min(end, (float)
                        bezier(start, handles[0], handles[2], end, s)));
                line.values[i] = bezier(from, handles[1], handles[3], to, s);
            }
            return line;
        }

        private static double bezier(double a, double b, double c, double d, double s) {
            double t = 1 - s;
            return t * t * (t * a + 3 * s * b) + s * s * (3 * t * c + s * d);
        }

        DoubleStream innerTimes() {
            boolean flat = Arrays.stream(values).allMatch(value -> (float) value == (float) values[0]);
            return Arrays.stream(times).filter(time -> !flat && time > times[0] && time < times[BEZIER_SEGMENTS]);
        }

        double at(double time) {
            int end = 1;
            while (times[end] <= time) end++;
            return values[end - 1]
                    + (values[end] - values[end - 1]) * (time - times[end - 1]) / (times[end] - times[end - 1]);
        }
    }
}
