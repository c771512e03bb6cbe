package dev.karakuri.mix.internal;

import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.Blending;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The way round that each joint of one fade is going. See {@link Blending#crossfade}. */
final class RotationPaths {
    private static final float[] NONE = {};

    private float[] paths = NONE;
    private boolean known;

    void forget() {
        known = false;
    }

    /** Returns the paths for a plan, or null if there are none yet. They begin once time has advanced. */
    float @Nullable [] forPlan(Plan plan, boolean advanced) {
        if (advanced && !known) {
            Arrays.fill(room(plan.rig), 0);
            known = true;
        }
        return known ? paths : null;
    }

    private float[] room(Rig rig) {
        if (paths == NONE) paths = new float[rig.jointCount() + 1];
        return paths;
    }

    void declare(StateVisitor state, Rig rig) {
        known = state.flag(known);
        if (known) state.channels(room(rig));
    }
}
