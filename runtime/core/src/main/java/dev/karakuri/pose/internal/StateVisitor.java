package dev.karakuri.pose.internal;

import dev.karakuri.rig.Property;
import dev.karakuri.rig.internal.CompiledRig;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Visits all that a character keeps from one frame to the next. Each part of a character has one {@code declare} method,
 * which passes every value that it keeps through the visitor and takes back what comes out:
 *
 * <pre>{@code
 * weight = state.fraction(weight);
 * mask = state.optional(CompiledMask.class, mask);
 * }</pre>
 *
 * <p>A {@link StateWriter} notes each value and hands it back. A {@link StateReader} hands back the one that was noted in
 * its place. Saving, restoring, copying, encoding, hashing and carrying over to another rig all come from that.
 */
public abstract sealed class StateVisitor permits StateWriter, StateReader {
    StateVisitor() {}

    /** Visits a whole number from 0 to {@code most}. */
    public abstract int count(int value, int most);

    /** Visits a number that lies within some bounds. */
    public abstract double number(double value, double least, double most);

    /** Visits the first floats of an array, which mean the same on any rig. */
    public abstract void floats(float[] values, int count);

    /** Visits a whole pose. On another rig, what was at rest takes that rig's rest pose. */
    public abstract void pose(float[] pose);

    /** Visits a number for each of a pose's first channels. On another rig, a new channel gets 0. */
    public abstract void channels(float[] values);

    /**
     * Visits a row of numbers for each joint, part or constraint. On another rig, a new one's row is left as it is.
     *
     * @param starts gives, for a rig, where each row starts, and then the end
     */
    public abstract void rows(Property.Owner kind, float[] values, Function<CompiledRig, int[]> starts);

    /** Visits a definition, and returns the one that was noted even if that belongs to another rig. */
    public abstract <T> @Nullable T original(Class<T> type, @Nullable T definition);

    /** Returns how the state is carried to another rig, if it is. */
    public abstract @Nullable RigMapping mapping();

    public final boolean flag(boolean value) {
        return count(value ? 1 : 0, 1) == 1;
    }

    /** Visits the lowest so many bits. */
    public final long bits(long value, int count) {
        long bits = 0;
        for (int bit = 0; bit < count; bit++) bits |= flag((value >> bit & 1) == 1) ? 1L << bit : 0;
        return bits;
    }

    /** Visits one of an enum's constants, which are all given. */
    public final <E extends Enum<E>> E constant(E value, E[] all) {
        return all[count(Arrays.binarySearch(all, value), all.length - 1)];
    }

    public final double number(double value) {
        return number(value, -Double.MAX_VALUE, Double.MAX_VALUE);
    }

    public final float number(float value) {
        return (float) number(value, -Float.MAX_VALUE, Float.MAX_VALUE);
    }

    public final double notNegative(double value) {
        return number(value, 0, Double.MAX_VALUE);
    }

    public final float fraction(float value) {
        return (float) number(value, 0, 1);
    }

    /** Visits a definition that may be absent. On another rig, its counterpart comes back. */
    public final <T> @Nullable T optional(Class<T> type, @Nullable T definition) {
        T original = original(type, definition);
        RigMapping mapping = mapping();
        return original == null || mapping == null ? original : type.cast(mapping.definition(original));
    }

    /** Visits a definition that must be there once the visit is over. */
    public final <T> T required(Class<T> type, @Nullable T definition) {
        T visited = optional(type, definition);
        if (visited == null) throw new IllegalArgumentException("a " + type.getSimpleName() + " is missing");
        return visited;
    }

    /** Visits a coordinate or a length, which is kept as a double and shown as a float. */
    public double distance(double value) {
        return number(value);
    }
}
