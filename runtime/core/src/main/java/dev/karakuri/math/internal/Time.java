package dev.karakuri.math.internal;

/** What every clock in the runtime agrees on. */
public final class Time {
    public static final int TICKS_PER_SECOND = 60;

    private static final double MICROSECOND = 1e-6;
    private static final double FLOAT_ROUNDING = 0x1p-24;

    private Time() {}

    /**
     * How far short of a moment still counts as reaching it. Six sixtieths sum to just under 0.1, and files store their
     * times as floats.
     */
    public static double slack(double moment) {
        return MICROSECOND + Math.abs(moment) * FLOAT_ROUNDING;
    }

    /** The lesser of two times. It is quicker than {@code Math.min}, which must look out for NaN and for -0. */
    public static double sooner(double one, double other) {
        return one < other ? one : other;
    }
}
