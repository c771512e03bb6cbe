package dev.karakuri.mix;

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
}
