package dev.karakuri.pose;

import dev.karakuri.pose.internal.TravelState;

/**
 * How far a character's motions and its root motion took it in the last update, along the world's axes.
 *
 * <p>At first the character makes that movement itself. A game with walls turns that off, and after each update passes
 * what its collisions allow to the placement. It belongs to its character, and allocates nothing.
 */
public sealed interface Travel permits TravelState {
    /** Returns the movement along x. */
    double x();

    /** Returns the movement along y. */
    double y();

    /** Returns the movement along z, which is 0 in 2D. */
    double z();

    /** Returns the degrees to add to the placement's rotation after moving it: about its own y axis in 3D. */
    float turn();

    /** Says whether the character makes the movement itself, or only reports it. */
    void setAutomatic(boolean automatic);
}
