package dev.karakuri.clip;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Sequence;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The keys of one property of one named thing. Outside its keys a track holds the nearest one's value, and two keys at
 * one time make a jump. Immutable.
 */
public final class Track {
    /** The most keys that a track may have. */
    public static final int MAX_KEYS = 1_000_000;

    private static final Interpolation[] INTERPOLATIONS = Interpolation.values();
    private static final float[] NO_TANGENTS = {};

    /** For each interpolation, what the tracks share whose keys all have it. */
    private static final byte[][] UNIFORM = IntStream.range(0, INTERPOLATIONS.length)
            .mapToObj(index -> new byte[] {(byte) index})
            .toArray(byte[][]::new);

    private static final int KEYS_A_PAGE = 1 << 11;

    private final String target;
    private final Property property;
    private final int width;
    private final double[] times;

    /** One for each key, or one for all. */
    private final byte[] interpolations;

    /** In pages of keys. A collector gives one long array whole regions, which can double what a capture takes. */
    private final float[][] values;

    /** For each key its in-tangent and then its out-tangent; empty where no key has any. */
    private final float[] tangents;

    /** For a track of pictures, the keys that its values are indices of. */
    private final List<String> pictures;

    private Track(Builder builder) {
        pictures = List.copyOf(builder.pictures.keySet());
        target = builder.target;
        property = builder.property;
        width = builder.width;
        times = Arrays.copyOf(builder.times, builder.count);
        boolean uniform = IntStream.range(1, builder.count)
                .allMatch(key -> builder.interpolations[key] == builder.interpolations[0]);
        interpolations =
                uniform ? UNIFORM[builder.interpolations[0]] : Arrays.copyOf(builder.interpolations, builder.count);
        values = new float[(builder.count - 1) / KEYS_A_PAGE + 1][];
        for (int page = 0; page < values.length; page++) {
            int first = page * KEYS_A_PAGE, end = Math.min(builder.count, first + KEYS_A_PAGE);
            values[page] = Arrays.copyOfRange(builder.values, first * width, end * width);
        }
        tangents =
                builder.tangents.length == 0 ? NO_TANGENTS : Arrays.copyOf(builder.tangents, 2 * builder.count * width);
    }

    private Track(Track keys, String target, double[] times) {
        this.target = target;
        this.times = times;
        property = keys.property;
        width = keys.width;

        interpolations = keys.interpolations;
        values = keys.values;
        tangents = keys.tangents;
        pictures = keys.pictures;
    }

    /** Starts a track for a property of the thing with this name. */
    public static Builder of(String target, Property property) {
        return new Builder(target, property);
    }

    /** Names the thing that this track animates. */
    public String target() {
        return target;
    }

    /** Returns a track with the same keys for the thing of another name. */
    @CheckReturnValue
    public Track target(String target) {
        return new Track(this, target, times);
    }

    /** Starts a new track from this one's keys, to add more after them. */
    public Builder toBuilder() {
        return new Builder(this);
    }

    /** Returns the same track with the times of an earlier one that has equal ones, as most of an export's tracks do. */
    Track sharingTimes(Map<double[], double[]> earlier) {
        double[] shared = earlier.putIfAbsent(times, times);
        return shared == null ? this : new Track(this, target, shared);
    }

    /** Says which of the target's properties it animates. */
    public Property property() {
        return property;
    }

    /** Counts the numbers in one value. */
    public int width() {
        return width;
    }

    /** Counts the keys: at least one. */
    public int keyCount() {
        return times.length;
    }

    /** Returns a key's time, in seconds. */
    public double time(int key) {
        return times[key];
    }

    /** Says how the track goes on from a key. */
    public Interpolation interpolation(int key) {
        return INTERPOLATIONS[
                interpolations[Math.min(Objects.checkIndex(key, times.length), interpolations.length - 1)]];
    }

    /** Returns one number of a key's value. */
    public float value(int key, int component) {
        return values[key / KEYS_A_PAGE][key % KEYS_A_PAGE * width + Objects.checkIndex(component, width)];
    }

    /** For a track of {@link Property#PICTURE}, returns the key of the picture that shows from a key on, or null. */
    public @Nullable String picture(int key) {
        if (property != Property.PICTURE) throw new IllegalStateException("the " + this + " keys no pictures");
        return value(key, 0) < 0 ? null : pictures.get((int) value(key, 0));
    }

    /** Returns one number of the slope, per second, with which a cubic span arrives at a key. */
    public float inTangent(int key, int component) {
        return tangent(2 * key, component);
    }

    /** Returns one number of the slope, per second, with which a cubic span leaves a key. */
    public float outTangent(int key, int component) {
        return tangent(2 * key + 1, component);
    }

    private float tangent(int slot, int component) {
        return tangents.length == 0 ? 0 : tangents[slot * width + Objects.checkIndex(component, width)];
    }

    @Override
    public String toString() {
        return describe(target, property);
    }

    private static String describe(String target, Property property) {
        return property.name().toLowerCase(Locale.ROOT).replace('_', ' ') + " of \"" + target + "\"";
    }

    /** Gathers keys in the order of their times. A bad key is refused at once. For one thread at a time. */
    public static final class Builder {
        private static final int FIRST_CAPACITY = 2;

        private final String target;
        private final Property property;
        private final Map<String, Integer> pictures = new LinkedHashMap<>();
        private int width;
        private int count;
        private double[] times = new double[0];
        private byte[] interpolations = new byte[0];
        private float[] values = new float[0];
        private float[] tangents = new float[0];

        private Builder(String target, Property property) {
            this.target = Objects.requireNonNull(target, "target");
            this.property = property;
            this.width = property.width();
        }

        private Builder(Track track) {
            this(track.target, track.property);
            width = track.width;
            count = track.times.length;
            times = track.times.clone();
            interpolations = Arrays.copyOf(track.interpolations, count);
            Arrays.fill(interpolations, track.interpolations.length, count, track.interpolations[0]);
            values = new float[count * width];
            for (int page = 0; page < track.values.length; page++)
                System.arraycopy(track.values[page], 0, values, page * KEYS_A_PAGE * width, track.values[page].length);
            tangents = track.tangents.clone();
            for (String picture : track.pictures) pictures.put(picture, pictures.size());
        }

        /** Adds a key from which the value changes evenly to the next. */
        public Builder linear(double time, float... value) {
            return add(time, Interpolation.LINEAR, value);
        }

        /** Adds a key whose value holds until the next. */
        public Builder step(double time, float... value) {
            return add(time, Interpolation.STEP, value);
        }

        /** Adds a key from which the value follows a curve to the next. Tangents are slopes per second. */
        public Builder cubic(double time, float[] inTangent, float[] value, float[] outTangent) {
            check(inTangent, value.length);
            check(outTangent, value.length);
            add(time, Interpolation.CUBIC, value);
            if (tangents.length == 0) tangents = new float[2 * values.length];
            System.arraycopy(inTangent, 0, tangents, (2 * count - 2) * width, width);
            System.arraycopy(outTangent, 0, tangents, (2 * count - 1) * width, width);
            return this;
        }

        /** For a track of {@link Property#PICTURE}, adds a key that shows the part's picture of that name, or with null none. */
        public Builder show(double time, @Nullable String picture) {
            if (property != Property.PICTURE) throw refusal("names a picture, but needs numbers");
            int index = picture == null ? Rig.NONE : pictures.getOrDefault(picture, pictures.size());
            append(time, Interpolation.STEP, new float[] {index});
            if (picture != null) pictures.put(picture, index);
            return this;
        }

        /**
         * Adds a key that steps through a {@link Sequence} until the next key. The last key goes on for as long as the clip
         * plays or holds its end.
         *
         * @param frame where to start, from 0; or -1 to hold the frame at rest
         * @param seconds how long each frame lasts; with 0 the first one stays
         */
        public Builder frames(double time, int frame, Sequence.Mode mode, float seconds) {
            if (property != Property.FRAME) throw refusal("steps through frames, which only a sequence has");
            return step(time, (float) frame, (float) mode.number(), seconds);
        }

        /** Makes the track, which needs at least one key. */
        public Track build() {
            if (count == 0) throw new IllegalArgumentException("the " + describe(target, property) + " has no keys");
            return new Track(this);
        }

        private Builder add(double time, Interpolation interpolation, float[] value) {
            if (property == Property.PICTURE) throw refusal("has numbers, but needs a picture's name");
            if (property.steps() && interpolation != Interpolation.STEP) throw refusal("must be a step");
            return append(time, interpolation, value);
        }

        private Builder append(double time, Interpolation interpolation, float[] value) {
            if (!(time >= 0 && time <= Double.MAX_VALUE)) {
                throw refusal("has the time " + time + ", which must be finite and not negative");
            }
            if (count == MAX_KEYS) throw refusal("is past the limit of " + MAX_KEYS + " keys");
            if (count > 0 && time < times[count - 1]) {
                throw refusal("at " + time + " s is earlier than the key before it, at " + times[count - 1]
                        + " s; sort the keys");
            }
            check(value, width == 0 ? Math.max(1, value.length) : width);
            if (property == Property.ROTATION && Quaternions.length(value[0], value[1], value[2], value[3]) == 0) {
                throw refusal("is all zeros, which is no rotation");
            }
            if (property == Property.FRAME) checkFrames(value[0], value[1], value[2]);
            width = value.length;
            if (count == times.length) grow(Math.max(FIRST_CAPACITY, 2 * count));
            times[count] = time;
            interpolations[count] = (byte) Arrays.binarySearch(INTERPOLATIONS, interpolation);
            System.arraycopy(value, 0, values, count * width, width);
            count++;
            return this;
        }

        private void check(float[] numbers, int expected) {
            if (numbers.length != expected) throw refusal("has " + numbers.length + " numbers, but needs " + expected);
            for (float number : numbers) {
                if (!Float.isFinite(number)) throw refusal("holds " + number + ", but must be finite");
            }
        }

        private void checkFrames(float frame, float mode, float seconds) {
            if (frame < Rig.NONE || frame != Math.rint(frame))
                throw refusal("has the frame " + frame + ", which must be a whole number from -1 on");
            if (Stream.of(Sequence.Mode.values()).noneMatch(each -> each.number() == (double) mode))
                throw refusal("has the mode " + mode + ", which is not the number of one");
            if (seconds < 0) throw refusal("has frames of " + seconds + " s, which must not be negative");
        }

        private void grow(int capacity) {
            times = Arrays.copyOf(times, capacity);
            interpolations = Arrays.copyOf(interpolations, capacity);
            values = Arrays.copyOf(values, capacity * width);
            if (tangents.length > 0) tangents = Arrays.copyOf(tangents, 2 * values.length);
        }

        private IllegalArgumentException refusal(String problem) {
            return new IllegalArgumentException(
                    "key " + count + " of the " + describe(target, property) + " " + problem);
        }
    }
}
