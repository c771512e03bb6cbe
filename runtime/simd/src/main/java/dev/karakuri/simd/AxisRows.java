package dev.karakuri.simd;

import dev.karakuri.kernels.internal.LocalAxes;

/** Joints' local axes and origins, which are twelve numbers each, stored a block of joints at a time with a row for each number. */
final class AxisRows {
    /** Counts the joints of a block, which is how far apart its rows are. */
    static final int BLOCK = LocalAxes.BLOCK;

    private static final int ELEMENTS = 12;
    static final int XX = 0, XY = BLOCK, XZ = 2 * BLOCK;
    static final int YX = 3 * BLOCK, YY = 4 * BLOCK, YZ = 5 * BLOCK;
    static final int ZX = 6 * BLOCK, ZY = 7 * BLOCK, ZZ = 8 * BLOCK;
    static final int OX = 9 * BLOCK, OY = 10 * BLOCK, OZ = 11 * BLOCK;

    private AxisRows() {}

    /** Where a joint's numbers start. */
    static int of(int joint) {
        return (joint & -BLOCK) * ELEMENTS + (joint & (BLOCK - 1));
    }

    /** Writes the axes that a joint was given over those in the scratch. */
    static void putGiven(LocalAxes axes, int joint) {
        float[] rows = axes.scratch, given = axes.values;
        int at = of(joint), own = LocalAxes.SIZE * joint;
        for (int element = 0; element < LocalAxes.SIZE; element++) rows[at + element * BLOCK] = given[own + element];
    }
}
