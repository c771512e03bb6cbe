package dev.karakuri.pose.internal;

import dev.karakuri.internal.Require;
import org.joml.Vector3f;

/** A view of one of a character's poses. */
public abstract class PoseView {
    private final Poses poses;
    private final PoseLevel level;

    protected PoseView(Poses poses, PoseLevel level) {
        this.poses = poses;
        this.level = level;
    }

    protected final float[] read() {
        return level == PoseLevel.BASELINE
                ? poses.baseline()
                : level == PoseLevel.BASE ? poses.base() : level == PoseLevel.DRAWN ? poses.shown() : poses.local();
    }

    final float[] edit() {
        return level == PoseLevel.BASELINE
                ? poses.editBaseline()
                : level == PoseLevel.LOCAL ? poses.editLocal() : poses.editBase();
    }

    protected final void set(int channel, String name, float value) {
        Require.finite(name, value);
        if (level == PoseLevel.SHOWN || level == PoseLevel.DRAWN) poses.setAndShow(channel, value);
        else edit()[channel] = value;
    }

    /** Sets two channels, or neither. */
    final void set(int channelX, int channelY, String name, float x, float y) {
        Require.finite(name, y);
        set(channelX, name, x);
        set(channelY, name, y);
    }

    /** Reads three channels that lie a stride apart. */
    final Vector3f vector(int channel, int stride, Vector3f dest) {
        float[] pose = read();
        return dest.set(pose[channel], pose[channel + stride], pose[channel + 2 * stride]);
    }

    /** Sets three channels that lie a stride apart, or none. */
    final void setVector(int channel, int stride, String name, float x, float y, float z) {
        Require.finite(name, z);
        set(channel, channel + stride, name, x, y);
        set(channel + 2 * stride, name, z);
    }
}
