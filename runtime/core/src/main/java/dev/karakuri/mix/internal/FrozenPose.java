package dev.karakuri.mix.internal;

import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.rig.internal.Blending;
import dev.karakuri.rig.internal.CompiledRig;
import java.util.Arrays;

/**
 * What a layer's oldest fades showed when there came to be too many, or where a ragdoll lay. Channels that none of them keyed
 * stay live.
 */
final class FrozenPose {
    /** How far their root motion went in a second, and how much of that beneath them showed through on each axis. */
    final Movement velocity = new Movement(), through = new Movement();

    private final float[] pose;

    /** For each channel, 1 if it is frozen. */
    private final float[] channels;

    private boolean shows;

    FrozenPose(int size) {
        pose = new float[size];
        channels = new float[size];
    }

    void thaw() {
        shows = false;
    }

    boolean shows() {
        return shows;
    }

    /** Freezes the channels that a clip keys, too. */
    void cover(CompiledClip clip) {
        for (int channel = 0; channel < channels.length; channel++) {
            if (clip.claims[channel] != 0) channels[channel] = 1;
        }
    }

    void keep(Blending blending, float[] shown) {
        if (!shows) {
            Arrays.fill(channels, 0);
            velocity.clear();
            through.set(1, 1, 1, 1);
        }
        shows = true;
        System.arraycopy(shown, 0, pose, 0, pose.length);
        blending.normalise(pose);
    }

    /** Starts anew from a pose that does not travel. Its transforms are frozen, and whatever else differs from the base pose. */
    void hold(CompiledRig rig, float[] shown, float[] base) {
        thaw();
        keep(rig.blending(), shown);
        for (int channel = 0; channel < channels.length; channel++) {
            if (channel < rig.transformsEnd() || shown[channel] != base[channel]) channels[channel] = 1;
        }
    }

    void writeOver(float[] dest) {
        for (int channel = 0; channel < channels.length; channel++) {
            if (channels[channel] != 0) dest[channel] = pose[channel];
        }
    }

    /** Declares a frozen pose that shows. */
    void declare(StateVisitor state) {
        shows = true;
        state.pose(pose);
        state.channels(channels);
        velocity.declare(state);
        through.declare(state);
    }
}
