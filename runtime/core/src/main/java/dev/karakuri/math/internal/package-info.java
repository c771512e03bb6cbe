/** Arithmetic that gives the same bits on every JVM. */
@NullMarked
package dev.karakuri.math.internal;

import org.jspecify.annotations.NullMarked;
