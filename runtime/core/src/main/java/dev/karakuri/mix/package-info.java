/** The mixer: playing clips on layers, with fades, masks, blend spaces and root motion, in 2D and 3D alike. */
@NullMarked
package dev.karakuri.mix;

import org.jspecify.annotations.NullMarked;
