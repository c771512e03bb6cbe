package dev.karakuri.rig;

/**
 * What one of a game's own {@link Modifier}s does to the poses of one rig. All that rig's characters share it, on any thread,
 * so it must keep no state: what it needs to remember goes in the slots that each character keeps for it. The vectors
 * and matrices that it reads into belong in local variables or a {@link ThreadLocal}, not in shared fields.
 *
 * <p>A solve may be run again to answer a getter. So the result must follow from the context alone, and a behaviour must not
 * call any character. For the same bits on every machine, it must avoid {@code Math.sin}, {@code exp} and their like.
 *
 * <p>What it throws reaches whoever caused the solve, and the rest of that call is not done. The solve counts as skipped.
 *
 * @param <C> the context of 2D or of 3D rigs
 */
@FunctionalInterface
public interface ModifierBehavior<C extends ModifierContext> {
    /** Counts the floats that each character keeps for it, up to {@link ModifierKind#MAX_SLOTS}. */
    default int slots() {
        return 0;
    }

    /** Changes the joints that the modifier names. It is not called at a weight of 0. */
    void apply(C context);
}
