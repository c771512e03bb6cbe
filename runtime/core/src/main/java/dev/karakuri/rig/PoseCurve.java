package dev.karakuri.rig;

import dev.karakuri.math.internal.Quaternions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The values that one property of one named thing takes in a {@link DrivenPose}, over time. It runs evenly from key to key,
 * unless the property steps. Outside its keys it holds the nearest one's value, and two keys at one time make a jump.
 * {@code Animation.curves()} makes these from tracks of any kind. Immutable.
 */
public final class PoseCurve {
    private final String target;
    private final Property property;
    final float[] times, values;
    private final List<@Nullable String> pictures;

    private PoseCurve(
            String target, Property property, float[] times, float[] values, List<@Nullable String> pictures) {
        this.target = Objects.requireNonNull(target, "target");
        this.property = property;
        this.times = times;
        this.values = values;
        this.pictures = pictures;
    }

    /**
     * Makes a curve of numbers.
     *
     * @param times the keys' times in seconds, in order and not negative
     * @param values the numbers of each key, one key after another
     */
    public static PoseCurve of(String target, Property property, float[] times, float... values) {
        PoseCurve curve = new PoseCurve(target, property, times.clone(), values.clone(), List.of());
        if (property == Property.PICTURE) throw curve.refusal("has numbers, but needs the names of pictures");
        curve.checkTimes();
        int width = property.width() == 0 ? Math.max(1, curve.width()) : property.width();
        if (values.length != (long) width * times.length)
            throw curve.refusal("has " + values.length + " numbers, but needs " + width + " for each of its "
                    + times.length + " keys");
        for (float value : values) {
            if (!Float.isFinite(value)) throw curve.refusal("holds " + value + ", but must be finite");
        }
        for (int at = 0; property == Property.ROTATION && at < values.length; at += width) {
            if (Quaternions.length(values[at], values[at + 1], values[at + 2], values[at + 3]) == 0)
                throw curve.refusal("has a key of all zeros, which is no rotation");
        }
        return curve;
    }

    /** Makes a curve that shows, from each of its times on, the part's picture of some key, or for null none. */
    public static PoseCurve ofPictures(String part, float[] times, List<@Nullable String> pictures) {
        PoseCurve curve = new PoseCurve(
                part,
                Property.PICTURE,
                times.clone(),
                new float[0],
                Collections.unmodifiableList(new ArrayList<>(pictures)));
        curve.checkTimes();
        if (pictures.size() != times.length)
            throw curve.refusal("has " + times.length + " times, but " + pictures.size() + " pictures");
        return curve;
    }

    private void checkTimes() {
        if (times.length == 0) throw refusal("has no keys");
        for (int key = 0; key < times.length; key++) {
            if (!Float.isFinite(times[key]) || times[key] < (key == 0 ? 0 : times[key - 1]))
                throw refusal(
                        "has the time " + times[key] + ", but its times must be finite, in order and not negative");
        }
    }

    private IllegalArgumentException refusal(String problem) {
        return new IllegalArgumentException("the curve for the " + this + " " + problem);
    }

    /** Names the thing that it changes. */
    public String target() {
        return target;
    }

    /** Says which of the target's properties it changes. */
    public Property property() {
        return property;
    }

    /** Returns a copy of the keys' times. */
    public float[] times() {
        return times.clone();
    }

    /** Returns a copy of the keys' numbers, of which a curve of pictures has none. */
    public float[] values() {
        return values.clone();
    }

    /** Returns what each key of a curve of pictures shows. For any other curve the list is empty. */
    public List<@Nullable String> pictures() {
        return pictures;
    }

    int width() {
        return property == Property.PICTURE ? 1 : values.length / times.length;
    }

    PoseCurve renamed(String name) {
        return new PoseCurve(name, property, times, values, pictures);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PoseCurve curve
                && target.equals(curve.target)
                && property == curve.property
                && Arrays.equals(times, curve.times)
                && Arrays.equals(values, curve.values)
                && pictures.equals(curve.pictures);
    }

    @Override
    public int hashCode() {
        return Objects.hash(target, property.name(), Arrays.hashCode(times), Arrays.hashCode(values), pictures);
    }

    @Override
    public String toString() {
        return property.name().toLowerCase(Locale.ROOT).replace('_', ' ') + " of \"" + target + "\"";
    }
}
