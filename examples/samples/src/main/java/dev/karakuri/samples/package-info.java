/** Sample characters, and small programs that use them. */
@NullMarked
package dev.karakuri.samples;

import org.jspecify.annotations.NullMarked;
