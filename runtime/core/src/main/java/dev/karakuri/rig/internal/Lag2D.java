package dev.karakuri.rig.internal;

import static dev.karakuri.rig.internal.SpringClock.TICK;

import dev.karakuri.math.internal.Vector3;

/**
 * How far a 2D spring is behind its pose, as four damped oscillators: along x, along y, in radians about the joint, and in shares of the bone's
 * length. One thread's scratch, which is loaded from a spring's slots and stored in them.
 */
final class Lag2D {
    static final int X = 0, Y = 1, TURN = 2, STRETCH = 3;

    /** The four offsets, and then their speeds. */
    static final int SLOTS = 8;

    private static final int SPEED = 4;

    /** This keeps the acceleration finite where a clip keys both the mass and the stiffness to 0. */
    private static final double LEAST_MASS = 1e-3;

    final SpringClock clock = new SpringClock();
    final float[] state = new float[SLOTS];

    /** These and the next are in model space. */
    final Vector3 origin = new Vector3(), tip = new Vector3(), originMoved = new Vector3(), tipMoved = new Vector3();

    final Vector3 bone = new Vector3(), force = new Vector3();

    private double stiffness;
    private double kept;
    private double mass;

    /** Takes values that clips may have keyed out of range. */
    void tune(float stiffness, float drag, float mass) {
        this.stiffness = Math.max(0, stiffness);
        kept = Math.max(0, Math.min(1, 1 - (double) drag));
        // A lighter mass would overshoot within one tick, and so gain energy.
        this.mass = Math.max(Math.max(mass, LEAST_MASS), this.stiffness * TICK * TICK);
    }

    /** Falls behind by so much, and then goes a share of a tick on under a steady force. */
    void step(int which, double behind, double pushed, double share) {
        double offset = state[which] - behind;
        double speed = (state[SPEED + which] + (pushed - stiffness * offset) / mass * TICK) * kept;
        state[which] = (float) (offset + speed * TICK * share);
        state[SPEED + which] = (float) speed;
        if (Float.isFinite(state[which] + state[SPEED + which])) return;
        state[which] = 0;
        state[SPEED + which] = 0;
    }
}
