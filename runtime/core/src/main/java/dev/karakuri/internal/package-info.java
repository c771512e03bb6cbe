/** Argument checks and name lookup, so that every error reads the same way. */
@NullMarked
package dev.karakuri.internal;

import org.jspecify.annotations.NullMarked;
