package dev.karakuri.mix.internal;

import dev.karakuri.kernels.internal.Channels;
import dev.karakuri.math.internal.Time;
import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.rig.internal.Blending;

/**
 * How the pose, its velocity and the travel differed from a clip's when the layer switched to it. They die away along a cubic, which
 * starts with that place and that velocity and ends with neither.
 */
final class Inertia {
    /** For each channel that blends, with the whole length as the unit of time. A 3D rotation's is a turn, less no turn. */
    final float[] offset, velocity;

    final Movement travel = new Movement();

    /** The channel after the last that has any offset. */
    int extent;

    double length;

    double age;

    /** How many seconds' worth of that travel the last stretch of time had. */
    double travelled;

    Inertia(int channels) {
        offset = new float[channels];
        velocity = new float[channels];
    }

    void advance(double seconds) {
        foresee(seconds);
        if (!isOver()) age += seconds;
    }

    boolean isOver() {
        return age + Time.slack(0) >= length;
    }

    void foresee(double seconds) {
        travelled = isOver() ? 0 : length * (area(Math.min(1, (age + seconds) / length)) - area(age / length));
    }

    private static double area(double s) {
        return s * (1 - s * s * (1 - s / 2));
    }

    /** Adds what is left after a share of its length to the first channels of a pose. */
    void apply(Blending blending, double share, float[] pose, float[] scratch, int count) {
        double left = 1 - share;
        Channels.weightedSum(
                offset,
                (float) (left * left * (1 + 2 * share)),
                velocity,
                (float) (left * left * share),
                scratch,
                count);
        blending.addOffsets(pose, scratch, count);
    }

    /** Declares one that is not over. */
    void declare(StateVisitor state, int blended) {
        length = state.number(length, Time.slack(0), Double.MAX_VALUE);
        age = state.number(age, 0, length);
        extent = Math.min(blended, state.count(extent, Integer.MAX_VALUE));
        if (state.mapping() != null) extent = blended;
        state.channels(offset);
        state.channels(velocity);
        travel.declare(state);
    }
}
