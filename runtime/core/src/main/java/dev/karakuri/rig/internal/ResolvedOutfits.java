package dev.karakuri.rig.internal;

import dev.karakuri.rig.Rig;

/** What a rig comes to with some outfits on. */
public final class ResolvedOutfits {
    /** For each key of each part, in {@link PartTable#slot} order, the index of its picture or {@link Rig#NONE}. */
    public final int[] pictures;

    /** Whether each constraint is left out. */
    public final boolean[] idle;

    final boolean[] absentJoints;

    ResolvedOutfits(int slots, int joints, int constraints) {
        pictures = new int[slots];
        absentJoints = new boolean[joints];
        idle = new boolean[constraints];
    }
}
