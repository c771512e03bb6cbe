package dev.karakuri.characters;

import dev.karakuri.characters.internal.AppearanceState;
import org.joml.Vector3f;

/**
 * What is applied to a whole 2D character after the animation, and which no clip, motion or baseline changes. Colours and
 * amounts go from 0 to 1. An attached character has its own, but is hidden with the joint that it hangs from.
 *
 * <p>It belongs to its character, and so to one thread at a time. Only hiding the first joint allocates.
 */
public sealed interface Appearance permits AppearanceState {
    /** Copies out the colour that multiplies every part's. */
    Vector3f tint(Vector3f dest);

    /** Sets the colour that multiplies every part's. */
    void setTint(float red, float green, float blue);

    /** Returns what every part's opacity is multiplied by. */
    float opacity();

    /** Sets what every part's opacity is multiplied by. */
    void setOpacity(float opacity);

    /** Returns how far the character is flashed. */
    float flash();

    /** Takes every pixel toward a colour: not at all at an amount of 0, and to a flat silhouette at 1. */
    void setFlash(float red, float green, float blue, float amount);

    /** Tells whether a joint's parts are drawn. */
    boolean isVisible(int joint);

    /** Shows or hides the parts of a joint and of all its descendants. */
    void setVisible(int joint, boolean visible);
}
