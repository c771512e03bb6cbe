package dev.karakuri.formats.gltf;

import dev.karakuri.clip.Interpolation;
import dev.karakuri.clip.Track;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.Property;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A track's keys as a glTF sampler must have them: with one interpolation, times that rise strictly as floats, and unit quaternions. */
final class SamplerKeys {
    /** Between quaternions whose dot product is above this, a straight line strays under 0.00004 radians from the arc. */
    private static final double NEARLY_STRAIGHT = 0.995;

    private final boolean isRotation;
    private final Interpolation interpolation;
    private final float[] zeros;
    private final List<Key> keys = new ArrayList<>();

    private static final class Key {
        float time;
        final float[] value;
        float[] inTangent, outTangent;

        Key(float time, float[] value, float[] zeros) {
            this.time = time;
            this.value = value;
            inTangent = outTangent = zeros;
        }
    }

    /** The last value is held until a time, if the track ends before it. */
    SamplerKeys(Track track, double until) {
        isRotation = track.property() == Property.ROTATION;
        zeros = new float[track.width()];
        interpolation = smoothest(track);
        float factor = unitFactor(track, 0);
        add(track.time(0), numbers(component -> track.value(0, component), factor));
        for (int key = 1; key < track.keyCount(); key++) factor = addSpan(track, key, factor);
        if ((float) until > last().time) add(until, last().value);
    }

    private static Interpolation smoothest(Track track) {
        return IntStream.range(1, track.keyCount())
                .filter(key -> (float) track.time(key) > (float) track.time(key - 1))
                .mapToObj(key -> track.interpolation(key - 1))
                .max(Comparator.naturalOrder())
                .orElse(Interpolation.STEP);
    }

    /** Adds the span that ends at a key. A factor makes a quaternion a unit one on its neighbour's side; the key's is returned. */
    private float addSpan(Track track, int key, float earlierFactor) {
        Interpolation span = track.interpolation(key - 1);
        Key from = last();
        double time = track.time(key);
        IntToDoubleFunction given = component -> track.value(key, component);
        float factor = Math.copySign(unitFactor(track, key), earlierFactor);
        if (isRotation && span != Interpolation.CUBIC && dot(from.value, numbers(given, factor)) < 0) factor = -factor;
        float[] value = numbers(given, factor);
        if (span == Interpolation.CUBIC) {
            from.outTangent = numbers(component -> track.outTangent(key - 1, component), earlierFactor);
            add(time, value).inTangent = numbers(component -> track.inTangent(key, component), factor);
        } else if (span == Interpolation.LINEAR && interpolation == Interpolation.CUBIC) {
            addStraight(time, value);
        } else {
            if (span == Interpolation.STEP && interpolation != Interpolation.STEP) add(time, from.value);
            add(time, value);
        }
        return factor;
    }

    /** Writes an even change as a curve. A wide turn is halved, since a curve follows the chord and not the arc. */
    private void addStraight(double time, float[] value) {
        Key from = last();
        double seconds = (float) time - from.time;
        if (isRotation && seconds > 0 && dot(from.value, value) < NEARLY_STRAIGHT) {
            addStraight(
                    from.time + seconds / 2,
                    numbers(
                            component -> from.value[component] + value[component],
                            1 / Math.sqrt(2 + 2 * dot(from.value, value))));
            addStraight(time, value);
            return;
        }
        from.outTangent = numbers(component -> value[component] - from.value[component], seconds > 0 ? 1 / seconds : 0);
        add(time, value).inTangent = from.outTangent;
    }

    /** At a jump the earlier key moves back by the least that a float can, or goes if there is no room. */
    private Key add(double time, float[] value) {
        Key key = new Key(Require.finite("a key's time as a float", (float) time), value, zeros);
        if (!keys.isEmpty() && last().time >= key.time) {
            float before = Math.nextDown(key.time);
            if (before >= 0 && (keys.size() == 1 || before > keys.get(keys.size() - 2).time)) last().time = before;
            else keys.remove(keys.size() - 1);
        }
        keys.add(key);
        return key;
    }

    private Key last() {
        return keys.get(keys.size() - 1);
    }

    private float unitFactor(Track track, int key) {
        if (!isRotation) return 1;
        double squares = IntStream.range(0, track.width())
                .mapToDouble(component -> (double) track.value(key, component) * track.value(key, component))
                .reduce(0, Double::sum);
        return (float) (1 / Math.sqrt(squares));
    }

    private float[] numbers(IntToDoubleFunction components, double factor) {
        float[] numbers = new float[zeros.length];
        for (int i = 0; i < numbers.length; i++)
            numbers[i] = Require.finite("a key's number as a float", (float) (components.applyAsDouble(i) * factor));
        return numbers;
    }

    private static double dot(float[] a, float[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) sum += (double) a[i] * b[i];
        return sum;
    }

    String interpolation() {
        return interpolation == Interpolation.CUBIC ? "CUBICSPLINE" : interpolation.name();
    }

    float[] input() {
        float[] times = new float[keys.size()];
        for (int key = 0; key < times.length; key++) times[key] = keys.get(key).time;
        return times;
    }

    float[] output() {
        List<float[]> parts = keys.stream()
                .flatMap(key -> interpolation == Interpolation.CUBIC
                        ? Stream.of(key.inTangent, key.value, key.outTangent)
                        : Stream.of(key.value))
                .toList();
        FloatBuffer numbers = FloatBuffer.allocate(parts.size() * zeros.length);
        parts.forEach(numbers::put);
        return numbers.array();
    }
}
