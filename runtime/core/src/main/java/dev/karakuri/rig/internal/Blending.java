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

    /** The channel after those that blend. The rest step. */
    public final int blended;

    final int scalesStart;
    final int scalesEnd;

    Blending(Layout layout, int rotationsEnd, int scalesStart, int scalesEnd) {
        this.scalesStart = scalesStart;
        this.scalesEnd = scalesEnd;
        this.rotationsEnd = rotationsEnd;
        blended = layout.blended();
        everywhere = new float[layout.size()];
        Arrays.fill(everywhere, 1);
    }

    /** Tells whether a pose has a negative scale. */
    public final boolean flips(float[] pose) {
        for (int i = scalesStart; i < scalesEnd; i++) {
            if (pose[i] < 0) return true;
        }
        return false;
    }

    /** Takes another pose's stepped values, where the weight reaches one half. */
    public final void switchSteps(float[] pose, float[] to, float[] weights, float weight, int count) {
        for (int channel = blended; channel < count; channel++) {
            if (weights[channel] * weight >= SWITCH) pose[channel] = to[channel];
        }
    }

    /** Gives the scales of two poses the same signs, which switch as stepped values do, so that no mix of them passes 0. */
    public final void switchFlips(float[] pose, float[] to, float[] weights, float weight, int count) {
        for (int i = scalesStart; i < Math.min(scalesEnd, count); i++) {
            if (pose[i] * to[i] >= 0) continue;
            if (weights[i] * weight >= SWITCH) pose[i] = -pose[i];
            else to[i] = -to[i];
        }
    }

    /** Moves the flips by which a pose differs from a reference into the pose that it is about to be added to. */
    public final void addFlips(float[] pose, float[] shown, float[] reference, float[] weights, float weight) {
        for (int i = scalesStart; i < scalesEnd; i++) {
            if (shown[i] * reference[i] >= 0) continue;
            shown[i] = -shown[i];
            if (weights[i] * weight >= SWITCH) pose[i] = -pose[i];
        }
    }

    /**
     * Moves the first {@code count} channels of a pose toward another's, which is used up. Rotations go the short way, and
     * stepped values are left alone.
     */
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

    /** Replaces the first channels of a pose by how they differ from another's, which is used up. */
    public final void findOffsets(float[] pose, float[] from, int count) {
        switchFlips(pose, from, everywhere, 1, count);
        findTurns(pose, from);
        for (int channel = rotationsEnd; channel < count; channel++) pose[channel] -= from[channel];
    }

    /** Adds such offsets to the first channels of a pose. */
    public final void addOffsets(float[] pose, float[] offsets, int count) {
        addTurns(pose, offsets);
        Channels.add(pose, offsets, rotationsEnd, count);
    }

    /** Makes each joint's rotation that of the joint within the rig, or with {@code false} within its parent again. */
    public abstract void chainRotations(float[] pose, int[] parents, boolean toModel);

    abstract void findTurns(float[] pose, float[] from);

    abstract void addTurns(float[] pose, float[] turns);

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
