/** Small mathematical values that the API takes. */
@NullMarked
package dev.karakuri.math;

import org.jspecify.annotations.NullMarked;
