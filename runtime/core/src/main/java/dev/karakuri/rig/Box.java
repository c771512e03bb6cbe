package dev.karakuri.rig;

import dev.karakuri.internal.Require;

/**
 * A rectangle that turns about a pivot, which is measured from its top left corner, rightward and downward. A negative
 * size reverses it.
 */
public record Box(float width, float height, float pivotX, float pivotY) {
    /** A box of no size. */
    public static final Box EMPTY = new Box(0, 0, 0, 0);

    /** Refuses a number that is not finite. */
    public Box {
        Require.finite("width", width);
        Require.finite("height", height);
        Require.finite("pivot", pivotX);
        Require.finite("pivot", pivotY);
    }
}
