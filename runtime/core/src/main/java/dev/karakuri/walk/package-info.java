/**
 * Top-down walking, and the measurement of walk cycles.
 *
 * <p>Start with {@link dev.karakuri.walk.Walker}, which moves and animates a character from keys, a stick or a
 * destination. A {@link dev.karakuri.walk.Gait} says which clips it plays. {@link dev.karakuri.walk.Strides} measures
 * the speed and the footfalls of any walk or run, so that a blend space can keep the feet from sliding.
 */
@NullMarked
package dev.karakuri.walk;

import org.jspecify.annotations.NullMarked;
