/** Updating many characters at once, on one thread or several. */
@NullMarked
package dev.karakuri.crowd;

import org.jspecify.annotations.NullMarked;
