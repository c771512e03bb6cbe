package dev.karakuri.mix.machine;

import dev.karakuri.mix.internal.CompiledMachine;
import dev.karakuri.rig.Rig;

/**
 * A {@link StateMachine} with its clips found, which any layer of that rig's characters can run. Each method that takes a name refuses an
 * unknown one with an {@link IllegalArgumentException} that suggests the nearest; call it once and keep the result.
 *
 * <p>Immutable: share it between characters and threads.
 */
public sealed interface BoundMachine permits CompiledMachine {
    /** Returns the machine that was bound. */
    StateMachine stateMachine();

    /** Returns the rig. */
    Rig rig();

    /** Finds a state by its name, and one within it by the further names. */
    BoundState state(String name, String... within);

    /** Finds a number of this machine or of one within it. */
    NumberParameter number(String name);

    /** Finds a flag of this machine or of one within it. */
    Flag flag(String name);

    /** Finds a trigger of this machine or of one within it. */
    Trigger trigger(String name);
}
