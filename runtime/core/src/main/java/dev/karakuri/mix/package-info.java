/**
 * Plays and blends clips, for 2D and 3D characters alike.
 *
 * <p>Start with {@link dev.karakuri.mix.Playback}, which is a clip with settings such as looping and fade time, and
 * pass it to {@link dev.karakuri.mix.Layer#play}. A character's {@link dev.karakuri.mix.Mixer} is its lowest layer, and
 * can add more above it.
 *
 * <p>A {@link dev.karakuri.mix.Mask} limits a layer to part of the body. A {@link dev.karakuri.mix.BlendSpace} blends
 * clips by speed or direction. {@link dev.karakuri.mix.RootMotion} lets the clips move the character through the world.
 */
@NullMarked
package dev.karakuri.mix;

import org.jspecify.annotations.NullMarked;
