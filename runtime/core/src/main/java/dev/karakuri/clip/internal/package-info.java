/** Compiles animations into blocks of rows, and samples them. */
@NullMarked
package dev.karakuri.clip.internal;

import org.jspecify.annotations.NullMarked;
