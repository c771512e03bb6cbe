/** Turns 2D characters into what a sprite batch takes. */
@NullMarked
package dev.karakuri.draw;

import org.jspecify.annotations.NullMarked;
