/** Characters over flat buffers, and the solves that give their world transforms. */
@NullMarked
package dev.karakuri.characters.internal;

import org.jspecify.annotations.NullMarked;
