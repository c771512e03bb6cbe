package dev.karakuri.characters;

import dev.karakuri.characters.internal.FeetView;
import dev.karakuri.rig.FootPlanting;
import org.joml.Vector3f;

/**
 * A character's feet under one {@link FootPlanting}, in the order of its legs. Between {@code evaluate} and {@code solve}, the game reads where
 * each foot will be, looks for the ground there, and sets it. The ground is saved state, and stays until it is set again or cleared.
 *
 * <p>It belongs to its character, and so to one thread at a time. Nothing here allocates.
 */
public sealed interface Feet permits FeetView {
    /** Counts the legs. */
    int count();

    /**
     * Copies out the point of the world to look for ground above and below. It is the ankle, as the local pose and the placement have it now,
     * moved across to where a lock holds it. This causes no solve, and so does not see other constraints.
     */
    Vector3f position(int leg, Vector3f dest);

    /** Gives a foot its ground: a point of the world, and the normal there, of any length but zero. */
    void setGround(int leg, float x, float y, float z, float normalX, float normalY, float normalZ);

    /** Says that a foot has no ground, as at first. It goes back to where the clips have it. */
    void clearGround(int leg);

    /** Tells whether the last solve that the game asked for held a foot against sliding. */
    boolean isLocked(int leg);
}
