package dev.karakuri.mix.machine;

import dev.karakuri.mix.internal.Machines;

/**
 * The values that steer a character's machines, on all its layers. A change is seen at the start of the next update.
 *
 * <p>It belongs to its character, and so to one thread at a time. Only the first use of a parameter allocates.
 */
public sealed interface Parameters permits Machines {
    /** The most different parameters that a character can have. */
    int MAX_PARAMETERS = 256;

    /** Sets a number, which must be finite. One that is smoothed moves toward it. */
    void set(NumberParameter number, float value);

    /** Returns a number as the machines see it. */
    float get(NumberParameter number);

    /** Sets a flag. */
    void set(Flag flag, boolean value);

    /** Returns a flag. */
    boolean get(Flag flag);

    /** Fires a trigger. All the machines see it at the same moment, and then it is gone, whether any had a use for it or not. */
    default void fire(Trigger trigger) {
        fire(trigger, 0);
    }

    /** Fires a trigger that waits some seconds for a machine to use it, as a jump that is pressed just before landing should. */
    void fire(Trigger trigger, double keepSeconds);
}
