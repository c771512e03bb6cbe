package dev.karakuri.simd;

import dev.karakuri.kernels.internal.LocalAxes;
import dev.karakuri.kernels.internal.Rows3D;

/** Joints' local axes and origins, which are twelve numbers each, stored a vector of joints at a time with a row for each number. */
final class AxisRows {
    private static final int LANES = Rows3D.LANES, ELEMENTS = 12;
    static final int XX = 0, XY = LANES, XZ = 2 * LANES;
    static final int YX = 3 * LANES, YY = 4 * LANES, YZ = 5 * LANES;
    static final int ZX = 6 * LANES, ZY = 7 * LANES, ZZ = 8 * LANES;
    static final int OX = 9 * LANES, OY = 10 * LANES, OZ = 11 * LANES;

    private AxisRows() {}

    /** Where a joint's numbers start. */
    static int of(int joint) {
        return (joint & -LANES) * ELEMENTS + (joint & (LANES - 1));
    }

    /** Where the rows of so many joints end. */
    static int end(int joints) {
        return ELEMENTS * Rows3D.stride(joints);
    }

    /** Writes the axes that a joint was given over those in the scratch. */
    static void putGiven(LocalAxes axes, int joint) {
        float[] rows = axes.scratch, given = axes.values;
        int at = of(joint), own = LocalAxes.SIZE * joint;
        for (int element = 0; element < LocalAxes.SIZE; element++) rows[at + element * LANES] = given[own + element];
    }
}
