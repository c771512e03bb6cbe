/** A small game in jMonkeyEngine. */
@NullMarked
package dev.karakuri.jmegame;

import org.jspecify.annotations.NullMarked;
