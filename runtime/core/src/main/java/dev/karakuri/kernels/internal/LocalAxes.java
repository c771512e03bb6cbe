package dev.karakuri.kernels.internal;

import dev.karakuri.math.internal.Matrix3D;
import java.util.Arrays;

/**
 * What the kernels know of a pose's local axes during one solve. For one thread.
 *
 * <p>A joint that a modifier has turned is given axes of its own, which stand in for its rotation and its scale: under a parent
 * that is scaled unevenly, no rotation and scale could say the same. Kernels may also keep all the joints' axes in the scratch.
 */
public final class LocalAxes {
    /** Each joint's x, y and z axes, three floats each. */
    public static final int SIZE = 9;

    /** The scratch has room for a whole number of blocks of this many joints. */
    public static final int BLOCK = 64;

    /** The axes, by joint. Only those of the joints that are {@link #given} mean anything. */
    public float[] values = {};

    public boolean[] given = {};
    public boolean anyGiven;

    /** A matrix's worth of floats for each joint. */
    public float[] scratch = {};

    /** Whether the scratch is up to date, but for the joints in {@link #fresh}. */
    public boolean inScratch;

    public int[] fresh = {};
    public int freshCount;

    /** Begins a solve of a pose whose rows are so long. */
    public void clear(int stride) {
        if (given.length < stride) {
            values = new float[SIZE * stride];
            given = new boolean[stride];
            fresh = new int[stride];
            scratch = new float[Matrix3D.SIZE * ((stride + BLOCK - 1) & -BLOCK)];
        }
        Arrays.fill(given, 0, stride, false);
        inScratch = false;
        anyGiven = false;
    }

    /** Notes that a joint's axes are about to be written, and returns where they start. */
    public int give(int joint) {
        given[joint] = anyGiven = true;
        inScratch &= freshCount < fresh.length;
        if (inScratch) fresh[freshCount++] = joint;
        return SIZE * joint;
    }

    /** Notes that a joint's transform has changed in the pose, and is to be taken from there. */
    public void withdraw(int joint) {
        given[joint] = inScratch = false;
    }
}
