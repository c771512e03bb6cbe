package dev.karakuri.mix.internal;

import dev.karakuri.pose.internal.StateVisitor;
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

    final void declarePaths(StateVisitor state, Blending blending) {
        known = state.flag(known);
        if (known) state.channels(room(blending));
    }
}
