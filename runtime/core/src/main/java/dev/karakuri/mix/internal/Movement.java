package dev.karakuri.mix.internal;

import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.pose.internal.StateVisitor;

/**
 * A rigid movement over the ground: a shift, and then a turn from the ground's first axis toward its second. The ground is
 * x and y in 2D, and z and x in 3D.
 */
final class Movement {
    /** The axes of the ground, the one away from it, and the turn. */
    static final int FIRST = 0, SECOND = 1, UP = 2, HEADING = 3;

    double first;
    double second;
    double up;
    double degrees;

    void set(double first, double second, double up, double degrees) {
        this.first = first;
        this.second = second;
        this.up = up;
        this.degrees = degrees;
    }

    boolean isNone() {
        return first == 0 && second == 0 && up == 0 && degrees == 0;
    }

    void clear() {
        set(0, 0, 0, 0);
    }

    /** Becomes a weighted sum of itself and another. */
    void mix(double own, Movement other, double others) {
        set(
                first * own + other.first * others,
                second * own + other.second * others,
                up * own + other.up * others,
                degrees * own + other.degrees * others);
    }

    /** Adds another, with a weight for each axis. */
    void add(Movement other, Movement weights) {
        set(
                first + other.first * weights.first,
                second + other.second * weights.second,
                up + other.up * weights.up,
                degrees + other.degrees * weights.degrees);
    }

    /** Divides each axis by a number that is not zero. */
    void divide(Movement by) {
        set(first / by.first, second / by.second, up / by.up, degrees / by.degrees);
    }

    /** Goes on with another movement, from where this one ends and as it faces there. */
    void append(Movement next) {
        double cos = degrees == 0 ? 1 : Trig.cos(degrees), sin = degrees == 0 ? 0 : Trig.sin(degrees);
        set(
                first + cos * next.first - sin * next.second,
                second + sin * next.first + cos * next.second,
                up + next.up,
                degrees + next.degrees);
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
        double cos = degrees == 0 ? 1 : Trig.cos(degrees), sin = degrees == 0 ? 0 : Trig.sin(degrees);
        set(-cos * first - sin * second, sin * first - cos * second, -up, -degrees);
    }

    void declare(StateVisitor state) {
        set(state.distance(first), state.distance(second), state.distance(up), state.number(degrees));
    }

    double length() {
        return Quaternions.length(first, second, up, 0);
    }
}
