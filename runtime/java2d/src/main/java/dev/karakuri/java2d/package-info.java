/** Paints a draw list on a {@code Graphics2D}. */
@NullMarked
package dev.karakuri.java2d;

import org.jspecify.annotations.NullMarked;
