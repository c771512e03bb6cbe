package dev.karakuri.mix.internal;

import dev.karakuri.math.internal.Trig;

/**
 * A rigid movement over the ground: a shift, and then a turn from the ground's first axis toward its second. The ground is
 * x and y in 2D, and z and x in 3D.
 */
final class Movement {
    /** The axes of a movement. Up is away from the ground, and the heading is in degrees. */
    static final int FIRST = 0, SECOND = 1, UP = 2, HEADING = 3, AXES = 4;

    final double[] along = new double[AXES];

    void set(double first, double second, double up, double degrees) {
        along[FIRST] = first;
        along[SECOND] = second;
        along[UP] = up;
        along[HEADING] = degrees;
    }

    void clear() {
        set(0, 0, 0, 0);
    }

    /** Becomes a weighted sum of itself and another. */
    void mix(double own, Movement other, double others) {
        for (int axis = 0; axis < AXES; axis++) along[axis] = along[axis] * own + other.along[axis] * others;
    }

    /** Goes on with another movement, from where this one ends and as it faces there. */
    void append(Movement next) {
        double degrees = along[HEADING], first = next.along[FIRST], second = next.along[SECOND];
        double cos = degrees == 0 ? 1 : Trig.cos(degrees), sin = degrees == 0 ? 0 : Trig.sin(degrees);
        set(
                along[FIRST] + cos * first - sin * second,
                along[SECOND] + sin * first + cos * second,
                along[UP] + next.along[UP],
                degrees + next.along[HEADING]);
    }

    /** Goes on with another so many times, by repeated doubling, which uses the other up. */
    void append(Movement next, long times) {
        for (long left = times; left > 0; left >>= 1) {
            if ((left & 1) == 1) append(next);
            next.append(next);
        }
    }

    /** Becomes the movement that undoes it. */
    void invert() {
        double degrees = along[HEADING], first = along[FIRST], second = along[SECOND];
        double cos = degrees == 0 ? 1 : Trig.cos(degrees), sin = degrees == 0 ? 0 : Trig.sin(degrees);
        set(-cos * first - sin * second, sin * first - cos * second, -along[UP], -degrees);
    }
}
