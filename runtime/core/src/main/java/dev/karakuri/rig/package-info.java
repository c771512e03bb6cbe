/** Rigs: the immutable joint trees that characters share. */
@NullMarked
package dev.karakuri.rig;

import org.jspecify.annotations.NullMarked;
