package dev.karakuri.pose.internal;

import dev.karakuri.internal.Require;
import org.jspecify.annotations.Nullable;

/** Reads a tape back. It refuses what no character could have written, since a tape may have come over a network. */
public final class StateReader {
    private final StateBuffer tape;
    private final @Nullable RigMapping carry;
    private int word;
    private int floats;
    private int reference;

    /** Makes a reader for a character of the same rig, or with a carry for one of another. */
    public StateReader(StateBuffer tape, @Nullable RigMapping carry) {
        this.tape = tape;
        this.carry = carry;
    }

    public void rewind() {
        word = 0;
        floats = 0;
        reference = 0;
    }

    /** How the state is carried to another rig, if it is. */
    public @Nullable RigMapping carry() {
        return carry;
    }

    public boolean flag() {
        return word() != 0;
    }

    public long word() {
        return tape.word(word++);
    }

    public int count(int most) {
        long count = word();
        if (count < 0 || count > most)
            throw new IllegalArgumentException("a count of " + count + " is not from 0 to " + most);
        return (int) count;
    }

    public double number() {
        return Require.finite("a saved number", Double.longBitsToDouble(word()));
    }

    public double number(double least, double most) {
        double number = number();
        if (number < least || number > most)
            throw new IllegalArgumentException(number + " is not from " + least + " to " + most);
        return number;
    }

    public void floats(float[] dest, int count) {
        tape.floats(floats, dest, count);
        floats += count;
    }

    /** Reads a whole pose. */
    public void pose(float[] dest) {
        if (carry == null) {
            floats(dest, dest.length);
        } else {
            float[] old = new float[carry.from.layout.size()];
            floats(old, old.length);
            carry.pose(old, dest);
        }
    }

    /** Reads a definition as it was saved. */
    public <T> @Nullable T saved(Class<T> type) {
        return type.cast(tape.reference(reference++));
    }

    /** Reads a definition, as it is for the reading character's rig. */
    public <T> @Nullable T optional(Class<T> type) {
        T saved = saved(type);
        return saved == null || carry == null ? saved : type.cast(carry.definition(saved));
    }

    public <T> T required(Class<T> type) {
        T definition = optional(type);
        if (definition == null) throw new IllegalArgumentException("a " + type.getSimpleName() + " is missing");
        return definition;
    }
}
