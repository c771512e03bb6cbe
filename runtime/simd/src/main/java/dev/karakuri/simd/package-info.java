/** The kernels on the Vector API. */
@NullMarked
package dev.karakuri.simd;

import org.jspecify.annotations.NullMarked;
