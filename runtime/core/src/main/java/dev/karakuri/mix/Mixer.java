package dev.karakuri.mix;

import dev.karakuri.clip.Clip;
import dev.karakuri.mix.internal.MixerState;
import org.jspecify.annotations.Nullable;

/**
 * A character's layers, which are applied in order over its base pose. The mixer is itself the first of them, so a game
 * with no need for more just calls {@code play} and {@code blend} on it.
 */
public sealed interface Mixer extends Layer permits MixerState {
    /** The most layers that a mixer may have, itself included. */
    int MAX_LAYERS = 32;

    /** Adds a layer on top. Add it once and keep it: one that plays nothing costs next to nothing. */
    Layer addLayer();

    /** Adds a layer on top, limited to some joints. */
    Layer addLayer(Mask mask);

    /** Counts the layers, this one included. */
    int layerCount();

    /** Returns a layer by its place, where 0 is this one. */
    Layer layer(int index);

    /** Takes a joint's movement out of the pose, as the character's travel; or with null leaves it in. */
    void setRootMotion(@Nullable RootMotion rootMotion);

    /** Tells whether a window of this name is open in a clip of any layer, as the last update left it. */
    boolean isWindowOpen(String window);

    /**
     * Bends the travel while a clip next plays forward through one of its windows, so that the window ends with the character at a place
     * of the world. There is one such warp at a time.
     *
     * @param z 0 in 2D
     * @param heading the degrees of its placement then: its angle in 2D, and its turn about y in 3D
     * @throws IllegalArgumentException if the clip has no such window, or only one that goes over its seam
     * @throws IllegalStateException if there is no root motion
     */
    void warpTravel(Clip clip, String window, double x, double y, double z, float heading);

    /** Calls off a warp. What it has done stays. */
    void clearWarp();
}
