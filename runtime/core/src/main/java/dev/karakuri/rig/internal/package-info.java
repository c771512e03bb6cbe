/** Rigs as flat arrays. The arrays are lent to the rest of the runtime, which never writes to them. */
@NullMarked
package dev.karakuri.rig.internal;

import org.jspecify.annotations.NullMarked;
