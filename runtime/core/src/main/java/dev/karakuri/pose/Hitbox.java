package dev.karakuri.pose;

import dev.karakuri.pose.internal.HitboxView;
import org.joml.Vector2d;
import org.joml.Vector2f;

/**
 * The box that a 2D character stands in. Its pivot is the character's position, and the joints turn with it. A point
 * on it is given as fractions (u, v) of its size, from its top left as it is when not mirrored.
 *
 * <p>It answers from the placement as it is now, with no need for a solve. What is set on it stays. It belongs to its
 * character, and so to one thread at a time; only the first change allocates.
 */
public sealed interface Hitbox permits HitboxView {
    /** Copies out the width and the height. */
    Vector2f size(Vector2f dest);

    /** Sets the size. */
    void setSize(float width, float height);

    /** Copies out the pivot, from the top left. */
    Vector2f pivot(Vector2f dest);

    /** Sets the pivot. The character stays, so the box slides the other way. */
    void setPivot(float x, float y);

    /** Returns the angle to the placement, in degrees. */
    float angle();

    /** Sets the angle to the placement. Unlike the placement's own angle, it counts in what a motion aims at. */
    void setAngle(float degrees);

    /** Turns the box further about its pivot. */
    void rotate(float degrees);

    /** Copies out where a point of the box is in the world. */
    Vector2d point(float u, float v, Vector2d dest);

    /** Moves the character so that a point of the box lands on a position in the world. */
    void place(float u, float v, double x, double y);

    /** Moves the character so that the pivot lands on a position in the world. */
    void placePivot(double x, double y);

    /** Moves the character along the box's own axes, as they are turned, scaled and mirrored. */
    void slide(double x, double y);

    /** Mirrors the character, or stops doing so, and moves it so that an upright box stays where it is. */
    void setMirrored(boolean mirrored);

    /** Tells whether a point of the world is in the box or on its edge. A box with no area holds none. */
    boolean contains(double x, double y);

    /** Tells whether two boxes overlap or touch. A box with no area meets none. */
    boolean overlaps(Hitbox other);
}
