package dev.karakuri.mix.machine;

import dev.karakuri.mix.internal.CompiledState;
import org.jspecify.annotations.Nullable;

/** One state of a {@link BoundMachine}, or of a machine within it. Immutable; compare them by identity. */
public sealed interface BoundState permits CompiledState {
    /** Returns its name within its own machine. */
    String name();

    /** Returns the state that runs its machine, or null for a state of the outermost. */
    @Nullable
    BoundState parent();

    /** Returns the outermost machine. */
    BoundMachine machine();
}
