/**
 * Easing curves.
 *
 * <p>Start with {@link dev.karakuri.math.Easing}, which shapes a fade or a move over its time. The API's vectors,
 * quaternions and matrices are those of the JOML library.
 */
@NullMarked
package dev.karakuri.math;

import org.jspecify.annotations.NullMarked;
