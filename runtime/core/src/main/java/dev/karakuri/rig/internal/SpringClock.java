package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.Time;
import dev.karakuri.math.internal.Vector3;

/**
 * Cuts the time since a spring's slots were committed into fixed ticks, and tells how far the character went in it. It keeps
 * what it needs in the spring's first slots. One thread's scratch.
 */
final class SpringClock {
    static final double TICK = 1.0 / Time.TICKS_PER_SECOND;

    private static final int STARTED = 0, PHASE = 1, POSITION = 2;

    static final int SLOTS = POSITION + LastPosition.SLOTS;

    private static final int MOST_TICKS = 15;

    /** A tick that is this many seconds away counts as reached. */
    private static final double SLACK = 1e-6;

    /** Whether the spring remembers nothing, being new or reset. */
    boolean isFresh;

    /** How far the character has moved in the world. */
    final Vector3 moved = new Vector3();

    int ticks;

    /** The share of the elapsed time that is too long ago to be caught up with. */
    double skipped;

    /** The share of a tick that has passed since the last one. */
    double fraction;

    private double elapsed;

    /** The seconds that are left after the last tick. */
    private double left;

    void advance(ModelPose<?> pose) {
        float[] slots = pose.inputs;
        int at = pose.slot(0);
        isFresh = slots[at + STARTED] == 0;
        slots[at + STARTED] = 1;
        LastPosition.update(pose, at + POSITION, moved);

        elapsed = pose.elapsed();
        double time = slots[at + PHASE] + elapsed, due = Math.floor((time + SLACK) * Time.TICKS_PER_SECOND);
        left = time - due * TICK;
        if (!(left > SLACK && left < TICK)) left = 0;
        slots[at + PHASE] = (float) left;
        fraction = slots[at + PHASE] / TICK;
        ticks = (int) Math.max(0, Math.min(due, MOST_TICKS));
        skipped = due > MOST_TICKS ? share(0) : 0;
    }

    /** How far through the elapsed time a tick falls, from 0 to 1. The first tick is 1. */
    double share(int tick) {
        double before = left + (ticks - tick) * TICK;
        return before == 0 ? 1 : Math.max(0, 1 - before / elapsed);
    }
}
