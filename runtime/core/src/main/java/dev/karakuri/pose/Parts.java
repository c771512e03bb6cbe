package dev.karakuri.pose;

import dev.karakuri.pose.internal.PartsView;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import org.joml.Vector2f;
import org.joml.Vector3f;

/**
 * A view of a 2D character's parts, by the indices that {@link Rig2D#part} gives. A value that is not finite is refused.
 *
 * <p>It belongs to its character, and so to one thread at a time. Only the first change allocates.
 */
public sealed interface Parts permits PartsView {
    /** Copies out the width and the height. */
    Vector2f size(int part, Vector2f dest);

    /** Sets the size. A negative one reverses the picture. */
    void setSize(int part, float width, float height);

    /** Copies out the pivot, from the top left. */
    Vector2f pivot(int part, Vector2f dest);

    /** Sets the pivot. The joint stays, so the picture and what is pinned to it slide the other way. */
    void setPivot(int part, float x, float y);

    /** Tells whether the picture is flipped. */
    boolean flipped(int part);

    /** Flips the picture left to right about the pivot, or stops doing so. */
    void setFlipped(int part, boolean flipped);

    /** Copies out the red, green and blue that multiply the picture. */
    Vector3f color(int part, Vector3f dest);

    /** Sets the colour, each number from 0 to 1. */
    void setColor(int part, float red, float green, float blue);

    /** Copies out the red, green and blue that the picture's black is drawn in. */
    Vector3f darkColor(int part, Vector3f dest);

    /** Sets the dark colour, each number from 0 to 1. Some part of the rig must have been given one. */
    void setDarkColor(int part, float red, float green, float blue);

    /** Returns the opacity. */
    float opacity(int part);

    /** Sets the opacity, from 0 to 1. */
    void setOpacity(int part, float opacity);

    /** Returns the depth. */
    float depth(int part);

    /** Sets the depth: larger is nearer. */
    void setDepth(int part, float depth);

    /** Returns the index of the key whose picture shows, or {@link Rig#NONE}. */
    int picture(int part);

    /** Shows the picture with an index that {@link Rig2D#pictureKey} gave, or with {@link Rig#NONE} none. */
    void setPicture(int part, int picture);
}
