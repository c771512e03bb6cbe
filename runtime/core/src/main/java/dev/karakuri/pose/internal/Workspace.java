package dev.karakuri.pose.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Scratch arrays whose contents mean nothing between calls. Every character has its own, but a crowd lends one to all
 * that a thread updates, so that it stays in the processor's cache.
 */
public final class Workspace {
    private static final float[][] NO_POSES = {};

    private static final float[] NO_FLOATS = {};

    /** The clip whose constants the mixer last left in its result, if any. That is all that is kept between calls. */
    public @Nullable Object resultSource;

    /** Where the results of prefetching go, so that the JIT keeps their reads. */
    public double prefetched;

    private float[] world = NO_FLOATS;
    private float[] floats = NO_FLOATS;
    private float[][] poses = NO_POSES;

    /** An array of at least this length. */
    public float[] floats(int length) {
        if (floats.length < length) floats = new float[length];
        return floats;
    }

    /** Another, for world matrices. */
    public float[] world(int length) {
        if (world.length < length) world = new float[length];
        return world;
    }

    /** One of several arrays, told apart by number, of at least this length. */
    public float[] pose(int number, int length) {
        if (number >= poses.length) poses = Arrays.copyOf(poses, number + 1);
        if (poses[number] == null || poses[number].length < length) poses[number] = new float[length];
        return poses[number];
    }
}
