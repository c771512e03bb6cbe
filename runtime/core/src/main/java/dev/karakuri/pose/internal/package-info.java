/** A character's flat buffers, and the views over them. */
@NullMarked
package dev.karakuri.pose.internal;

import org.jspecify.annotations.NullMarked;
