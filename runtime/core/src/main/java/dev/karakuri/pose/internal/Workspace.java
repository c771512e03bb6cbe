package dev.karakuri.pose.internal;

/**
 * Scratch arrays whose contents mean nothing between calls. Every character has its own, but a range of a crowd borrows
 * the first one's throughout, so that it stays in the processor's cache.
 */
public final class Workspace {
    private float[] floats;

    public Workspace(int length) {
        floats = new float[length];
    }

    /** An array of at least this length. */
    public float[] floats(int length) {
        if (floats.length < length) floats = new float[length];
        return floats;
    }
}
