/**
 * Reports whether the inner loops run as ordinary Java or on the CPU's vector instructions.
 *
 * <p>The choice is automatic, and both give the same results. Start with {@link dev.karakuri.kernels.Kernels}, which
 * tells which was chosen and why, and can warm the loops up during a loading screen.
 */
@NullMarked
package dev.karakuri.kernels;

import org.jspecify.annotations.NullMarked;
