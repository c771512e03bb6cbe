/** Motions: lists of small moves that change a 2D character from whatever pose they find, tick by tick. */
@NullMarked
package dev.karakuri.motion;

import org.jspecify.annotations.NullMarked;
