/**
 * Plays one rig's animations on another, and swaps an animation's left and right.
 *
 * <p>Start with {@link dev.karakuri.retarget.Retargeter}. For two humanoids it takes their
 * {@link dev.karakuri.retarget.HumanoidMap}s, which say which joint is which bone, and can be detected automatically.
 * {@link dev.karakuri.retarget.SideSwap} makes the left-handed version of an animation. All of this runs at load time,
 * so it adds nothing to the cost of a frame.
 */
@NullMarked
package dev.karakuri.retarget;

import org.jspecify.annotations.NullMarked;
