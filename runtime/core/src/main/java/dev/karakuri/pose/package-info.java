/** Views of a character's state: its joints' local values, and its place in the world. */
@NullMarked
package dev.karakuri.pose;

import org.jspecify.annotations.NullMarked;
