package dev.karakuri.pose;

import dev.karakuri.pose.internal.PlacementState;

/**
 * Where a character stands in the world: it is scaled, rotated, mirrored and moved, in that order. A change shows in
 * the world transforms at the next solve, and a value that is not finite is refused. For an attached character, the
 * "world" here is the joint that it is attached to.
 *
 * <p>It belongs to its character, and so to one thread at a time. Nothing here allocates.
 */
public sealed interface Placement permits Placement2D, Placement3D, PlacementState {
    /** Returns the position's x. */
    double x();

    /** Returns the position's y. */
    double y();

    /** Returns the scale, which is 1 at first. */
    float scale();

    /** Scales the whole character evenly about its position. */
    void setScale(float scale);

    /** Tells whether the character is mirrored. */
    boolean mirrored();

    /** Reflects the character and all that it plays along the world's x axis, about its position, or stops doing so. */
    void setMirrored(boolean mirrored);
}
