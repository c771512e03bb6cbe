/** Karakuri in libGDX. {@link dev.karakuri.gdx.ListRenderer} is all the glue that 2D needs: copy it. */
@NullMarked
package dev.karakuri.gdx;

import org.jspecify.annotations.NullMarked;
