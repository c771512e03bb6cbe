package dev.karakuri.mix.machine;

import dev.karakuri.event.EventListener;

/**
 * A listener that also hears of states, in order of time with the character's other events. Pass it to {@link dev.karakuri.event.Events#drain}.
 *
 * <p>It is called on the thread that drains, and hearing allocates nothing.
 */
@FunctionalInterface
public interface MachineListener extends EventListener {
    /** A state was entered: an outer one before those within it. */
    default void onEnter(BoundState state) {}

    /** A state was left: an inner one before those round it, and all before the next is entered. */
    default void onExit(BoundState state) {}
}
