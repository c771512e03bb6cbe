package dev.karakuri.rig.internal;

import dev.karakuri.kernels.internal.Channels;
import java.util.Arrays;

/**
 * Mixes and adds the poses of one rig. All channels lerp alike; only rotations differ between 2D and 3D.
 *
 * <p>Each operation takes a weight for every channel and one for all, which are multiplied. Immutable.
 */
public abstract sealed class Blending permits Blending2D, Blending3D {
    /** A stepped value switches when the blend reaches this. */
    private static final float SWITCH = 0.5f;

    /** A weight of 1 for every channel. */
    public final float[] everywhere;

    /** The channel after the rotations, which come first and are always mixed whole. */
    public final int rotationsEnd;

    private final int blended;

    Blending(Layout layout, int rotationsEnd) {
        this.rotationsEnd = rotationsEnd;
        blended = layout.blended();
        everywhere = new float[layout.size()];
        Arrays.fill(everywhere, 1);
    }

    /** Moves the first {@code count} channels of a pose toward another's, which is used up. Rotations go the short way. */
    public final void mix(float[] pose, float[] to, float[] weights, float weight, int count) {
        mixRotations(pose, to, weights, weight);
        mixRest(pose, to, weights, weight, count);
    }

    /**
     * Does the same for a fade, which keeps to the way round that it began with even if that becomes the long one:
     * choosing afresh on each frame would flip a joint as it passes 180°.
     *
     * @param paths for each joint and one more, where the fade last was; all 0 at its start
     * @param remember whether to update them, which only advancing time may do
     */
    public final void crossfade(float[] pose, float[] to, float weight, float[] paths, boolean remember, int count) {
        crossfadeRotations(pose, to, weight, paths, remember);
        mixRest(pose, to, everywhere, weight, count);
    }

    private void mixRest(float[] pose, float[] to, float[] weights, float weight, int count) {
        Channels.mix(pose, to, weights, weight, rotationsEnd, Math.min(blended, count));
        for (int channel = blended; channel < count; channel++) {
            if (weights[channel] * weight >= SWITCH) pose[channel] = to[channel];
        }
    }

    /** Adds to a whole pose how another, which is used up, differs from a reference. */
    public final void add(float[] pose, float[] shown, float[] reference, float[] weights, float weight) {
        int transformsEnd = addTransforms(pose, shown, reference, weights, weight);
        addPlain(pose, shown, reference, weights, weight, transformsEnd, blended);
        for (int channel = blended; channel < everywhere.length; channel++) {
            if (shown[channel] != reference[channel] && weights[channel] * weight >= SWITCH)
                pose[channel] = shown[channel];
        }
    }

    /** Tidies a pose that is to be kept and blended again. */
    public abstract void normalise(float[] pose);

    abstract void mixRotations(float[] pose, float[] to, float[] weights, float weight);

    abstract void crossfadeRotations(float[] pose, float[] to, float weight, float[] paths, boolean remember);

    /** Adds to the rotations, the positions and the scales. Returns the first channel after them. */
    abstract int addTransforms(float[] pose, float[] shown, float[] reference, float[] weights, float weight);

    static void addPlain(
            float[] pose, float[] shown, float[] reference, float[] weights, float weight, int start, int end) {
        for (int i = start; i < end; i++) pose[i] += (shown[i] - reference[i]) * (weights[i] * weight);
    }

    static void addScales(
            float[] pose, float[] shown, float[] reference, float[] weights, float weight, int start, int end) {
        for (int i = start; i < end; i++) {
            // A reference of 0 has no ratio to anything, so there the difference is added as it is.
            float change = (shown[i] - reference[i]) * (weights[i] * weight);
            pose[i] += reference[i] == 0 ? change : pose[i] * (change / reference[i]);
        }
    }
}
