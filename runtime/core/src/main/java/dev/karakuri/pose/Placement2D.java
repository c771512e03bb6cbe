package dev.karakuri.pose;

import dev.karakuri.pose.internal.PlacementState2D;

/** Where a 2D character stands in the world. */
public sealed interface Placement2D extends Placement permits PlacementState2D {
    /** Puts the character somewhere else. */
    void setPosition(double x, double y);

    /** Moves the character along the world's axes. */
    void translate(double x, double y);

    /** Returns the rotation in degrees, from -180 to 180. */
    float angle();

    /** Sets the rotation in degrees. Mirroring comes after it, so a mirrored character turns the other way. */
    void setAngle(float degrees);

    /** Turns the character further. */
    default void rotate(float degrees) {
        setAngle(angle() + degrees);
    }

    /** Tells whether y points up in the character's world. At first it points as the rig's does. */
    boolean yUp();

    /**
     * Says which way y points in the game's world. Where the rig's points the other way, the character is turned over to
     * stand upright: its world transforms, its hitbox and what its motions travel.
     */
    void setYUp(boolean yUp);
}
