package dev.karakuri.pose.internal;

import dev.karakuri.rig.internal.CompiledRig;

/**
 * One character's baseline and base pose, and the way to its local pose. The first two share the rig's rest pose until they
 * are written to, so a crowd that only plays clips reads one array.
 */
public final class Poses {
    private static final float[] NONE = {};

    /** Set when the base pose is restored; motions then skip smoothing until their next tick. */
    public boolean jumped;

    private final float[] rest;
    private final LocalPose local;
    private float[] baseline;
    private float[] base;
    /** Kept when a rollback returns a pose to the shared one, since it would only be needed again. */
    private float[] ownBaseline = NONE;

    private float[] ownBase = NONE;

    public Poses(CompiledRig rig, LocalPose local) {
        this.local = local;
        rest = rig.rest();
        baseline = rest;
        base = rest;
    }

    /** The baseline, for reading. */
    public float[] baseline() {
        return baseline;
    }

    public float[] editBaseline() {
        if (baseline == rest) baseline = ownBaseline = restIn(ownBaseline);
        return baseline;
    }

    /** The base pose, for reading. */
    public float[] base() {
        return base;
    }

    public float[] editBase() {
        local.beforeBaseChanges();
        return ownedBase();
    }

    private float[] ownedBase() {
        if (base == rest) base = ownBase = restIn(ownBase);
        return base;
    }

    private float[] restIn(float[] own) {
        if (own == NONE) return rest.clone();
        System.arraycopy(rest, 0, own, 0, rest.length);
        return own;
    }

    /** Returns the base pose to the baseline, from a channel on. */
    public void restoreFrom(int channel) {
        if (base != baseline) System.arraycopy(baseline, channel, editBase(), channel, rest.length - channel);
        jumped = true;
    }

    /** The local pose, for reading. */
    public float[] local() {
        return local.local();
    }

    /** Returns the local pose with what modifiers do to parts, deforms and morph weights, for reading. */
    public float[] shown() {
        return local.shown();
    }

    /** Has the local pose worked out and kept, since something that it comes from is about to change. */
    public void keepLocal() {
        local.beforeBaseChanges();
    }

    float[] editLocal() {
        return local.editLocal();
    }

    /** Sets a channel of the base pose, and shows it at once. */
    void setAndShow(int channel, float value) {
        editBase()[channel] = value;
        local.show(channel, value);
    }

    public void declare(StateVisitor state) {
        jumped = state.flag(jumped);
        if (state.flag(baseline != rest)) state.pose(editBaseline());
        else baseline = rest;
        if (state.flag(base != rest)) state.pose(ownedBase());
        else base = rest;
    }
}
