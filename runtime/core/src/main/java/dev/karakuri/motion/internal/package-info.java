/** Runs motions on a character's flat buffers. */
@NullMarked
package dev.karakuri.motion.internal;

import org.jspecify.annotations.NullMarked;
