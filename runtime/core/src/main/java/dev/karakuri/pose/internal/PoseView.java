package dev.karakuri.pose.internal;

import dev.karakuri.internal.Require;

/** A view of either a character's base pose or its local pose. */
abstract class PoseView {
    private final Poses poses;
    private final boolean ofBase;

    PoseView(Poses poses, boolean ofBase) {
        this.poses = poses;
        this.ofBase = ofBase;
    }

    final float[] read() {
        return ofBase ? poses.base() : poses.local();
    }

    final float[] edit() {
        return ofBase ? poses.editBase() : poses.editLocal();
    }

    final void set(int channel, String name, float value) {
        Require.finite(name, value);
        edit()[channel] = value;
    }

    /** Sets two channels, or neither. */
    final void set(int channelX, int channelY, String name, float x, float y) {
        Require.finite(name, y);
        set(channelX, name, x);
        edit()[channelY] = y;
    }
}
