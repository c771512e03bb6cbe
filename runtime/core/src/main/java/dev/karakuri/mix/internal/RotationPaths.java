package dev.karakuri.mix.internal;

import dev.karakuri.pose.internal.RigMapping;
import dev.karakuri.pose.internal.StateBuffer;
import dev.karakuri.pose.internal.StateReader;
import java.util.Arrays;

/** The way round that each joint of one fade is going. See {@link Blending#follow}. */
abstract class RotationPaths {
    private static final float[] NONE = {};

    private float[] arcs = NONE;
    private boolean known;

    void forget() {
        known = false;
    }

    void follow(Blending blending, float[] from, float[] to, boolean remember) {
        if (!known) Arrays.fill(room(blending), 0);
        blending.follow(from, to, arcs, remember);
        known |= remember;
    }

    private float[] room(Blending blending) {
        if (arcs == NONE) arcs = new float[blending.joints + 1];
        return arcs;
    }

    final void saveArcs(StateBuffer tape) {
        tape.put(known);
        if (known) tape.put(arcs, arcs.length);
    }

    final void loadArcs(StateReader tape, Blending blending) {
        known = tape.flag();
        if (!known) return;
        RigMapping carry = tape.carry();
        float[] read = carry == null ? room(blending) : new float[carry.from.jointCount() + 1];
        tape.floats(read, read.length);
        known = carry == null;
    }
}
