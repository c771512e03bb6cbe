package dev.karakuri.pose.internal;

import dev.karakuri.rig.internal.CompiledRig;
import org.jspecify.annotations.Nullable;

/**
 * One character's baseline, base pose and local pose. Each shares the array beneath it until it is written to, so a
 * crowd that only plays clips reads one rest pose, and a character that plays none copies nothing.
 */
public final class Poses {
    private static final float[] NONE = {};

    /** Set when the base pose is restored; motions then skip smoothing until their next tick. */
    public boolean jumped;

    private final float[] rest;
    private final float[] ownLocal;
    private float[] baseline;
    private float[] base;
    /** Kept when a rollback returns a pose to the shared one, since it would only be needed again. */
    private float[] ownBaseline = NONE;

    private float[] ownBase = NONE;
    private boolean localIsBase = true;
    /** The evaluation that a restored character owes before its local pose is read. */
    private @Nullable Evaluator owed;

    /** Works out the local pose. */
    public interface Evaluator {
        void evaluateOwn();
    }

    public Poses(CompiledRig rig) {
        rest = rig.rest();
        baseline = rest;
        base = rest;
        ownLocal = new float[rest.length];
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
        if (owed != null) owed.evaluateOwn();
        return localIsBase ? base : ownLocal;
    }

    public float[] editLocal() {
        float[] local = local();
        if (localIsBase) System.arraycopy(local, 0, ownLocal, 0, local.length);
        return overwriteLocal();
    }

    /** Sets a channel of the base pose, and shows it at once. */
    void setAndShow(int channel, float value) {
        editBase()[channel] = value;
        if (!localIsBase) editLocal()[channel] = value;
    }

    /** Lends the local pose to a caller that will fill all of it. */
    public float[] overwriteLocal() {
        localIsBase = false;
        owed = null;
        return ownLocal;
    }

    /** Makes the local pose show another, which is the base pose or a blend of its last two ticks. */
    public void show(float[] under) {
        float[] local = overwriteLocal();
        if (under == base) localIsBase = true;
        else System.arraycopy(under, 0, local, 0, rest.length);
    }

    /** Puts off an evaluation until the local pose is read, which it may never be before the next update. */
    public void owe(Evaluator evaluator) {
        if (owed != evaluator) owed = evaluator;
    }

    public void declare(StateVisitor state) {
        jumped = state.flag(jumped);
        if (state.flag(baseline != rest)) state.pose(editBaseline());
        else baseline = rest;
        if (state.flag(base != rest)) state.pose(editBase());
        else base = rest;
    }
}
