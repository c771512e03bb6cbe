/** Small games that use the libGDX adapter. */
@NullMarked
package dev.karakuri.gdx;

import org.jspecify.annotations.NullMarked;
