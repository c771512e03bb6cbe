package dev.karakuri.mix.machine;

import dev.karakuri.internal.Require;
import org.jspecify.annotations.Nullable;

/**
 * A value that steers machines. All of a character's machines share those of one kind and one name, which start as the first to be used
 * was declared. Immutable; a {@link BoundMachine} hands them out. Later releases may add more kinds.
 */
public abstract class MachineParameter {
    private final String name;
    private final float initial;
    private final double smoothing;

    MachineParameter(String name, float initial, double smoothing) {
        // Interned, so that a character finds its own by identity.
        this.name = Require.name("parameter", name).intern();
        this.initial = Require.finite("a parameter's value", initial);
        this.smoothing = Require.notNegative("smoothing", smoothing);
    }

    /** Returns the name. */
    public final String name() {
        return name;
    }

    /** Returns the value that it starts with. A flag's is 1 or 0. */
    public final float initial() {
        return initial;
    }

    /** Returns the seconds in which a number covers about two thirds of the way to a new value; 0 if it is there at once. */
    public final double smoothing() {
        return smoothing;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof MachineParameter parameter
                && getClass().isInstance(other)
                && name.equals(parameter.name)
                && Float.compare(initial, parameter.initial) == 0
                && Double.compare(smoothing, parameter.smoothing) == 0;
    }

    @Override
    public final int hashCode() {
        return name.hashCode();
    }

    @Override
    public final String toString() {
        return name;
    }
}
