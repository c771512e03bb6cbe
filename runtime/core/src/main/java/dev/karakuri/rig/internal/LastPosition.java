package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.Vector3;

/**
 * Where the character was when a modifier last ran. Model space moves with the character, so a modifier that remembers points needs to know
 * how far that went. The position is kept in two floats for each axis, and so is exact far from the origin.
 */
final class LastPosition {
    static final int SLOTS = 6;

    private static final int ROUNDING = 3;

    private LastPosition() {}

    /** Finds how far the character has moved in the world, and notes where it is now in the slots that start at an index. */
    static Vector3 update(ModelPose<?> pose, int at, Vector3 dest) {
        movedSince(pose.inputs, at, pose.inputs, pose.position(), dest);
        System.arraycopy(pose.inputs, pose.position(), pose.inputs, at, 3);
        System.arraycopy(pose.inputs, SolveInputs.POSITION_ROUNDING, pose.inputs, at + ROUNDING, 3);
        return pose instanceof ModelPose2D ? dest.set(dest.x, dest.y, 0) : dest;
    }

    /**
     * Only finds how far it has moved.
     *
     * @param placement laid out as the start of the {@link SolveInputs}, with its position at an index
     */
    static Vector3 movedSince(float[] slots, int at, float[] placement, int position, Vector3 dest) {
        return dest.set(
                along(0, slots, at, placement, position),
                along(1, slots, at, placement, position),
                along(2, slots, at, placement, position));
    }

    private static double along(int axis, float[] slots, int at, float[] placement, int position) {
        return ((double) placement[position + axis] - slots[at + axis])
                + ((double) placement[SolveInputs.POSITION_ROUNDING + axis] - slots[at + ROUNDING + axis]);
    }
}
