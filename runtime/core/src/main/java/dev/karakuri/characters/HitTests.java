package dev.karakuri.characters;

/**
 * Tests between the hit shapes of two characters, in 2D or in 3D. Touching counts as a hit, and a shape that is off meets nothing.
 *
 * <p>A <i>sweep</i> tests all the way that a shape went in the last step, while it was on, so that a fast blade cannot pass through
 * a thin target. The first sweep after a step plays that step again on a replica, with a sample every 1/240 s and at each event.
 * The target goes its own way if it sweeps too, and else stands where it is now. A test reads both characters, so both must be
 * the calling thread's. It changes neither, and allocates only to grow.
 *
 * @param <S> the hit shapes of a character of the same dimension
 */
public sealed interface HitTests<S> permits HitShapes, HitShapes3D {
    /** Tells whether a shape meets one of another character, or of this one. */
    boolean overlaps(int shape, S other, int otherShape);

    /** Lists all of a character's other shapes that a shape meets, in the rig's order, as far as there is room. Returns how many there are. */
    int overlapping(int shape, S other, int[] dest);

    /** Tells whether the character keeps its last step, for sweeps. */
    boolean isSweeping();

    /**
     * Has the character keep its last step from now on, which costs each update about as much as saving a {@link Snapshot}. The
     * characters that it hangs from must do so too. The step is part of a snapshot and of a copy, but not of the
     * {@linkplain AnimatedCharacter#stateChecksum state's checksum}, so a server that sweeps agrees with a client that does not.
     */
    void setSweeping(boolean sweeping);

    /**
     * Finds when a shape first touched one of another character, or of this one, in the last step.
     *
     * @return a share of the step from 0 to 1, or infinity if it did not
     * @throws IllegalStateException if this character is not {@linkplain #setSweeping sweeping}
     */
    float timeOfImpact(int shape, S other, int otherShape);

    /** Tells whether there is such a time. */
    default boolean sweepHits(int shape, S other, int otherShape) {
        return timeOfImpact(shape, other, otherShape) <= 1;
    }

    /**
     * Lists all of a character's other shapes that a shape touched in the last step, once each and in the rig's order, as far as
     * there is room. Returns how many there are.
     */
    int sweep(int shape, S other, int[] dest);
}
