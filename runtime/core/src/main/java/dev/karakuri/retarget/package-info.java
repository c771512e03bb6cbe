/** Plays one rig's clips on another, and exchanges a clip's sides. All of it runs at load time. */
@NullMarked
package dev.karakuri.retarget;

import org.jspecify.annotations.NullMarked;
