/** Top-down walking: a controller that takes keys, a stick or a goal, and moves and animates a character. */
@NullMarked
package dev.karakuri.walk;

import org.jspecify.annotations.NullMarked;
