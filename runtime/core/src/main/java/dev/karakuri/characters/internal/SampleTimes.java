package dev.karakuri.characters.internal;

import java.util.Arrays;

/** The times at which a step is sampled, in order from 0 to 1. It is reused, and allocates only to grow. */
final class SampleTimes {
    /** The seconds between two ticks of the clock. */
    static final double PERIOD = 1.0 / 240;

    /** A step with more ticks is cut evenly into this many spans. */
    private static final int MOST_SPANS = 256;

    /** The seconds between the two samples on either side of an event, and the most of a step that they may be. */
    private static final double INSTANT = 1e-5, LONGEST_INSTANT = 1e-3;

    private double[] times = new double[8];
    private int count;
    private double instant;

    /** Takes a step's ends and the ticks within it, given the seconds from the last tick to its start. */
    void begin(double phase, double seconds) {
        instant = Math.min(INSTANT / seconds, LONGEST_INSTANT);
        times[0] = 0;
        count = 1;
        for (int tick = 1; tick <= MOST_SPANS; tick++) {
            double time =
                    seconds > MOST_SPANS * PERIOD ? (double) tick / MOST_SPANS : (tick * PERIOD - phase) / seconds;
            if (!(time < 1 - 2 * instant)) break;
            if (time > 2 * instant) add(time);
        }
        add(1);
    }

    /** Adds a time at which a window may open or close or the pose may jump, and the instant before it. */
    void cutAt(double time) {
        add(time - instant);
        add(Math.min(time, 1));
    }

    private void add(double time) {
        if (!(time > 0)) return;
        int found = Arrays.binarySearch(times, 0, count, time), at = -found - 1;
        if (found >= 0) return;
        if (count == times.length) times = Arrays.copyOf(times, 2 * count);
        System.arraycopy(times, at, times, at + 1, count++ - at);
        times[at] = time;
    }

    int count() {
        return count;
    }

    double get(int sample) {
        return times[sample];
    }

    /** The share of the step since the sample before. */
    double span(int sample) {
        return sample == 0 ? 0 : times[sample] - times[sample - 1];
    }

    /** Tells whether a sample comes just an instant after the one before, so that what moved between them jumped. */
    boolean followsCut(int sample) {
        return span(sample) < 1.5 * instant;
    }
}
