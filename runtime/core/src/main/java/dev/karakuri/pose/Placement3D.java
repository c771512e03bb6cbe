package dev.karakuri.pose;

import dev.karakuri.pose.internal.PlacementState3D;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;

/** Where a 3D character stands in the world. */
public sealed interface Placement3D extends Placement permits PlacementState3D {
    /** Returns the position's z. */
    double z();

    /** Puts the character somewhere else. */
    void setPosition(double x, double y, double z);

    /** Moves the character along the world's axes. */
    void translate(double x, double y, double z);

    /** Copies out the rotation. */
    Quaternionf rotation(Quaternionf dest);

    /** Sets the rotation, which need not be of unit length but must not be zero. Mirroring comes after it. */
    void setRotation(Quaternionfc rotation);

    /** Turns the character further, about an axis of its own, which must not be zero. */
    void rotate(float degrees, float axisX, float axisY, float axisZ);
}
