package dev.karakuri.retarget.internal;

import dev.karakuri.rig.Rig;

/**
 * A joint of the target, and what it follows in the source.
 *
 * @param from the source joint whose turn away from the stance it takes
 * @param lower a second source joint, whose turn has a share in it where the target's spine is longer or shorter
 * @param anchor the earlier link that carries it, whatever its parent is; or {@link Rig#NONE}
 */
record Link(int joint, int from, int lower, double lowerShare, int anchor) {}
