/**
 * Keyframed animation.
 *
 * <p>Start with {@link dev.karakuri.clip.Clip}, which is what a character plays. Most clips come from a loaded asset.
 * To make one in code, build an {@link dev.karakuri.clip.Animation} from {@link dev.karakuri.clip.Track}s, which name
 * their joints, and compile it for a rig with {@code Clip.of}. An animation can also carry
 * {@link dev.karakuri.clip.Event}s, such as footsteps, {@link dev.karakuri.clip.EventWindow}s, such as the frames in
 * which a blow can hit, and sync {@link dev.karakuri.clip.Marker}s.
 */
@NullMarked
package dev.karakuri.clip;

import org.jspecify.annotations.NullMarked;
