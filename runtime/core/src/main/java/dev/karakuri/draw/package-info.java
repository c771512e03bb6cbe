/**
 * Turns 2D characters into the textured vertices that a sprite batch draws.
 *
 * <p>Start with {@link dev.karakuri.draw.DrawList}. On each frame, clear it, add your characters, and draw its entries
 * in order. The artifacts {@code karakuri-java2d} and {@code karakuri-libgdx} can do the drawing for you.
 */
@NullMarked
package dev.karakuri.draw;

import org.jspecify.annotations.NullMarked;
