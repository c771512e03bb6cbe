/** The choice between scalar and vector arithmetic. */
@NullMarked
package dev.karakuri.kernels;

import org.jspecify.annotations.NullMarked;
