/** Playing clips. */
@NullMarked
package dev.karakuri.mix;

import org.jspecify.annotations.NullMarked;
