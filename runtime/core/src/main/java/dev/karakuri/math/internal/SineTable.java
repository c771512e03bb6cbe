package dev.karakuri.math.internal;

/**
 * Sines and cosines for the frame path, in degrees and to a float's rounding: the nearest entry of a table, turned by
 * the little that is left. Both of one angle cost hardly more than one, and quarter turns are exact.
 */
public final class SineTable {
    private static final int STEPS = 512;
    private static final int QUARTER = STEPS / 4;
    private static final float DEGREES_A_STEP = 360f / STEPS;
    private static final float RADIANS_PER_DEGREE = (float) Trig.RADIANS_PER_DEGREE;

    /** Adding this rounds a float to a whole number, which then stands in its lowest bits. */
    private static final float ROUNDER = 0x1.8p23f;

    /** Up to this angle, a whole number of steps is exact in degrees. */
    private static final float LARGEST = 65_536;

    private static final float[] SINES = new float[STEPS + QUARTER];

    static {
        for (int step = 0; step < SINES.length; step++) SINES[step] = (float) Trig.sin(step * (double) DEGREES_A_STEP);
    }

    private SineTable() {}

    public static float sin(float degrees) {
        float angle = tamed(degrees), rest = rest(angle);
        int step = step(angle);
        return SINES[step] + rest * (SINES[step + QUARTER] - SINES[step] * (rest * 0.5f));
    }

    public static float cos(float degrees) {
        float angle = tamed(degrees), rest = rest(angle);
        int step = step(angle);
        return SINES[step + QUARTER] - rest * (SINES[step] + SINES[step + QUARTER] * (rest * 0.5f));
    }

    private static float tamed(float degrees) {
        return Math.abs(degrees) < LARGEST ? degrees : (float) Trig.wrap(degrees);
    }

    private static float rounded(float degrees) {
        return degrees * (1 / DEGREES_A_STEP) + ROUNDER;
    }

    private static int step(float degrees) {
        return Float.floatToRawIntBits(rounded(degrees)) & (STEPS - 1);
    }

    /** The radians from the nearest step to the angle. */
    private static float rest(float degrees) {
        return (degrees - (rounded(degrees) - ROUNDER) * DEGREES_A_STEP) * RADIANS_PER_DEGREE;
    }
}
