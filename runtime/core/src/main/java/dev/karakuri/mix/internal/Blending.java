package dev.karakuri.mix.internal;

import dev.karakuri.kernels.internal.Channels;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.CompiledRig3D;
import org.jspecify.annotations.Nullable;

/**
 * Blends and adds whole poses. All channels lerp alike; only what it takes to bring two rotations to the same side, and to
 * add one to another, differs between 2D and 3D.
 */
abstract sealed class Blending permits Blending2D, Blending3D {
    /** The scratch poses that evaluating needs at once, from the outermost step in. */
    static final int REFERENCE = 0,
            LAYER = 1,
            FADE = 2,
            VOICE = 3,
            SPACE = 4,
            SHARES = 5,
            TOTALS = 6,
            EQUALS = 7,
            RESULT = 8;

    /** A stepped value switches when the blend reaches this. */
    private static final float SWITCH = 0.5f;

    final int size;
    final int joints;
    private final int blended;

    Blending(CompiledRig rig) {
        size = rig.layout.size();
        blended = rig.layout.blended();
        joints = rig.jointCount();
    }

    static Blending of(CompiledRig rig) {
        return rig instanceof CompiledRig3D solid ? new Blending3D(solid) : new Blending2D((CompiledRig2D) rig);
    }

    /** Rewrites the rotations of {@code to}, without turning them, so that a lerp from {@code from} goes the short way. */
    abstract void align(float[] from, float[] to);

    /**
     * Does the same for a fade, which keeps to the way round that it began with even if that becomes the long one:
     * choosing afresh on each frame would flip a joint as it passes 180°.
     *
     * @param arcs for each joint and one more, where the fade last was; all 0 at its start
     * @param remember whether to update them, which only advancing time may do
     */
    abstract void follow(float[] from, float[] to, float[] arcs, boolean remember);

    /** Adds to the rotations and the scales. Returns the first channel after them and the positions between them. */
    abstract int addTransforms(float[] pose, float[] shown, float[] reference, float weight, float @Nullable [] mask);

    /** Tidies a pose that is to be kept and blended again. */
    abstract void normalise(float[] pose);

    /** Counts the first channels, of which a value takes several that must be mixed together or not at all. */
    int wholeChannels() {
        return 0;
    }

    final void copy(float[] from, float[] dest) {
        System.arraycopy(from, 0, dest, 0, size);
    }

    /** Writes a mix of two aligned poses, into either of them. */
    final void mix(float[] from, float[] to, float weight, float[] dest) {
        Channels.lerp(from, to, weight, dest, blended);
        System.arraycopy(weight >= SWITCH ? to : from, blended, dest, blended, size - blended);
    }

    /** Moves a pose toward an aligned one, each channel by a weight of its own. */
    final void mix(float[] pose, float[] to, float[] weights, float weight) {
        Channels.lerp(pose, to, weights, weight, blended);
        for (int channel = blended; channel < size; channel++) {
            if (weights[channel] * weight >= SWITCH) pose[channel] = to[channel];
        }
    }

    /** Adds to a pose how another differs from a reference. */
    final void add(float[] pose, float[] shown, float[] reference, float weight, float @Nullable [] mask) {
        addPlain(pose, shown, reference, weight, mask, addTransforms(pose, shown, reference, weight, mask), blended);
        for (int channel = blended; channel < size; channel++) {
            if (shown[channel] != reference[channel] && weightAt(channel, weight, mask) >= SWITCH)
                pose[channel] = shown[channel];
        }
    }

    /** Moves a pose's first channels toward another's by one of three weights, as {@link Channels#lerpByClaim} does. */
    final void mix(
            float[] pose, float[] to, float[] own, float[] rival, float lower, float equal, float higher, int count) {
        Channels.lerpByClaim(pose, to, own, rival, lower, equal, higher, Math.min(blended, count));
        for (int channel = blended; channel < count; channel++) {
            if ((rival[channel] < own[channel] ? lower : rival[channel] > own[channel] ? higher : equal) >= SWITCH)
                pose[channel] = to[channel];
        }
    }

    static void addPlain(
            float[] pose, float[] shown, float[] reference, float weight, float @Nullable [] mask, int from, int to) {
        for (int i = from; i < to; i++) pose[i] += (shown[i] - reference[i]) * weightAt(i, weight, mask);
    }

    static void addScales(
            float[] pose, float[] shown, float[] reference, float weight, float @Nullable [] mask, int from, int to) {
        for (int i = from; i < to; i++) {
            // A reference of 0 has no ratio to anything, so there the difference is added as it is.
            float change = (shown[i] - reference[i]) * weightAt(i, weight, mask);
            pose[i] += reference[i] == 0 ? change : pose[i] * (change / reference[i]);
        }
    }

    static float weightAt(int channel, float weight, float @Nullable [] mask) {
        return mask == null ? weight : weight * mask[channel];
    }
}
