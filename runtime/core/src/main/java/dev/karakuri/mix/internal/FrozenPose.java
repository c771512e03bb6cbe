package dev.karakuri.mix.internal;

import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.rig.internal.Blending;
import java.util.Arrays;

/** What a layer's oldest fades showed when there came to be too many. Channels that none of them keyed stay live. */
final class FrozenPose {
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

    boolean covers(CompiledRootMotion motion) {
        return shows
                && (channels[motion.position[0]] != 0 || (motion.takesHeading && channels[motion.rotation[0]] != 0));
    }

    /** Freezes the channels that a clip keys, too. */
    void cover(CompiledClip clip) {
        for (int channel = 0; channel < channels.length; channel++) {
            if (clip.claims[channel] != 0) channels[channel] = 1;
        }
    }

    void keep(Blending blending, float[] shown) {
        if (!shows) Arrays.fill(channels, 0);
        shows = true;
        System.arraycopy(shown, 0, pose, 0, pose.length);
        blending.normalise(pose);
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
    }
}
