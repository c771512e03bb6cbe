/** The inner loops, behind one narrow interface that {@code karakuri-simd} also implements. */
@NullMarked
package dev.karakuri.kernels.internal;

import org.jspecify.annotations.NullMarked;
