package dev.karakuri.math;

import dev.karakuri.math.internal.Trig;

/** How a change spreads over its time. Each gives the same bits on every JVM. Later releases may add more. */
public enum Easing {
    /** Evenly. */
    LINEAR,
    /** Starts slowly. */
    IN,
    /** Ends slowly. */
    OUT,
    /** Starts and ends slowly. */
    SMOOTH,
    /** Follows half a cosine wave, as a pendulum does. */
    SINE,
    /** Overshoots by a tenth, and settles back. */
    BACK,
    /** Falls on its end and bounces three times. */
    BOUNCE;

    private static final double OVERSHOOT = 1.7;
    /** The fall takes 4 units of time, and the bounces 4, 2 and 1. */
    private static final double BOUNCE_UNITS = 11;

    /** Maps the share of the time that has passed to the share of the change. It gives 0 up to 0, and 1 from 1 on. */
    public double apply(double time) {
        if (time <= 0) return 0;
        if (time >= 1) return 1;
        double left = 1 - time;
        return switch (this) {
            case LINEAR -> time;
            case IN -> time * time;
            case OUT -> 1 - left * left;
            case SMOOTH -> time * time * (3 - 2 * time);
            case SINE -> (1 - Trig.cos(180 * time)) / 2;
            case BACK -> 1 - left * left * ((OVERSHOOT + 1) * left - OVERSHOOT);
            case BOUNCE -> bounce(time * BOUNCE_UNITS);
        };
    }

    private static double bounce(double units) {
        double apex = units < 4 ? 0 : units < 8 ? 6 : units < 10 ? 9 : 10.5;
        double halfWidth = units < 4 ? 4 : units < 8 ? 2 : units < 10 ? 1 : 0.5;
        return 1 - (halfWidth * halfWidth - (units - apex) * (units - apex)) / 16;
    }
}
