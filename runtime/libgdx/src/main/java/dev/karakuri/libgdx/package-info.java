/** Draws characters in libGDX. Start from {@link dev.karakuri.libgdx.DrawListRenderer} for 2D, and from {@link dev.karakuri.libgdx.GdxModel} for 3D. */
@NullMarked
package dev.karakuri.libgdx;

import org.jspecify.annotations.NullMarked;
