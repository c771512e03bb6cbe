package dev.karakuri.pose.internal;

import dev.karakuri.rig.internal.FlatRig;
import org.jspecify.annotations.Nullable;

/**
 * One character's base pose and local pose. Each shares the array beneath it until it is written to, so a crowd that
 * only plays clips reads one rest pose, and a character that plays none copies nothing.
 */
public final class Poses {
    private final float[] rest;
    private final float[] ownLocal;
    private float[] base;
    private boolean localIsBase = true;
    /** What last filled the whole local pose, while nothing else has changed it. */
    private @Nullable Object localSource;

    public Poses(FlatRig rig) {
        rest = rig.rest();
        base = rest;
        ownLocal = new float[rest.length];
    }

    /** The base pose, for reading. */
    public float[] base() {
        return base;
    }

    public boolean baseIsRest() {
        return base == rest;
    }

    public float[] editBase() {
        if (base == rest) base = rest.clone();
        return base;
    }

    /** The local pose, for reading. */
    public float[] local() {
        return localIsBase ? base : ownLocal;
    }

    public float[] editLocal() {
        if (localIsBase) System.arraycopy(base, 0, ownLocal, 0, base.length);
        return overwriteLocal(null);
    }

    /** Lends the local pose to a caller that will fill all of it, and notes from what, if from one thing alone. */
    public float[] overwriteLocal(@Nullable Object source) {
        localIsBase = false;
        // Storing a reference costs a barrier, even an unchanged one.
        if (localSource != source) localSource = source;
        return ownLocal;
    }

    /** Tells whether the local pose is still as this source left it. */
    public boolean localIsFrom(Object source) {
        return localSource == source;
    }

    /** Makes the local pose show the base pose. */
    public void showBase() {
        localIsBase = true;
        localSource = null;
    }
}
