package dev.karakuri.pose.internal;

import java.util.Arrays;

/**
 * Scratch arrays whose contents mean nothing between calls. Every character has its own, but a range of a crowd borrows
 * the first one's throughout, so that it stays in the processor's cache.
 */
public final class Workspace {
    private static final float[][] NO_POSES = {};

    private static final float[] NO_FLOATS = {};

    private float[] floats = NO_FLOATS;
    private float[][] poses = NO_POSES;

    /** An array of at least this length. */
    public float[] floats(int length) {
        if (floats.length < length) floats = new float[length];
        return floats;
    }

    /** One of several arrays, told apart by number, of at least this length. */
    public float[] pose(int number, int length) {
        if (number >= poses.length) poses = Arrays.copyOf(poses, number + 1);
        if (poses[number] == null || poses[number].length < length) poses[number] = new float[length];
        return poses[number];
    }
}
