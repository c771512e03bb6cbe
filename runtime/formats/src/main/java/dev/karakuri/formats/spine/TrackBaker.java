package dev.karakuri.formats.spine;

import dev.karakuri.clip.Track;
import dev.karakuri.formats.internal.Json;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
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

    /** In 3.8 one curve serves all channels, and its handles are fractions of the span. */
    private final boolean sharesCurves;

    TrackBaker(Json timeline, SpineVersion version) {
        sharesCurves = version == SpineVersion.V3_8;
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
                    .mapToObj(i -> line(key, next, firstChannel + i, from[i], to[i]))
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
            Line line = line(key, next, 0, 0, 1);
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
                throw curve.error("must be \"stepped\" or " + (sharesCurves ? "a number" : "a list of numbers"));
            key.checked(() -> curve.isString()
                    ? track.step(timeOf(key), value.apply(key))
                    : track.linear(timeOf(key), value.apply(key)));
            if (isCurved(key) && i + 1 < keys.size() && timeOf(keys.get(i + 1)) > timeOf(key))
                curved.accept(key, keys.get(i + 1));
        }
    }

    /** Tells whether the span after a key is a Bézier curve. */
    boolean isCurved(Json key) {
        Json curve = key.get("curve");
        return curve.exists() && !curve.isString() && (sharesCurves || curve.size() > 0);
    }

    private Line line(Json key, Json next, int channel, float from, float to) {
        double start = timeOf(key), end = timeOf(next);
        Json curve = key.get("curve");
        double[] handles = sharesCurves
                ? new double[] {
                    start + curve.number() * (end - start),
                    from + key.get("c2").number(0) * (to - from),
                    start + key.get("c3").number(1) * (end - start),
                    from + key.get("c4").number(1) * (to - from)
                }
                : IntStream.range(0, NUMBERS_A_CURVE)
                        .mapToDouble(
                                i -> curve.get(channel * NUMBERS_A_CURVE + i).number())
                        .toArray();
        return Line.of(start, end, handles, from, to);
    }

    /** Reads the keys' angles with whole turns added, so that each is reached the short way. A half turn is clockwise. */
    Function<Json, float[]> unwound(String field) {
        IdentityHashMap<Json, float[]> angles = new IdentityHashMap<>();
        double last = 0;
        for (Json key : keys) {
            double angle = key.has(field) ? key.get(field).number() : 0;
            last = angles.isEmpty() ? angle : angle - 360 * Math.floor((angle - last + 180) / 360);
            angles.put(key, new float[] {(float) last});
        }
        return key -> Objects.requireNonNull(angles.get(key));
    }

    /** The segments of one channel over one span. */
    private static final class Line {
        private final double[] times = new double[BEZIER_SEGMENTS + 1];
        private final double[] values = new double[BEZIER_SEGMENTS + 1];

        static Line of(double start, double end, double[] handles, float from, float to) {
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
