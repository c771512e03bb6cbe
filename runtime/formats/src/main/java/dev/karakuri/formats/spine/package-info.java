/** Reads the JSON and the atlas that the Spine editor exports. */
@NullMarked
package dev.karakuri.formats.spine;

import org.jspecify.annotations.NullMarked;
