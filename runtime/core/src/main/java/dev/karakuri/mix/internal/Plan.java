package dev.karakuri.mix.internal;

import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.rig.internal.CompiledRig;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A short list of steps that says how one frame's local pose is made. The mixer writes it and an {@link Evaluator} runs it,
 * any number of times with the same result, whatever the mixer is told in between.
 *
 * <p>Steps work on a stack of poses, numbered from {@link #RESULT} up. One clip is a plan of one step, and with no steps
 * the local pose is the base pose.
 */
public final class Plan {
    /** The poses that steps can only read. */
    static final int BASE = -1, REST = -2;

    static final int RESULT = 0;

    /** A plan may be of one of a few moments just ahead, from which velocities are found. */
    static final int NOW = -1, PROBES = 3;

    static final double PROBE_SECONDS = 1.0 / 1024;

    enum Operation {
        /** Writes a clip's pose at a time. What it does not key comes from the source. */
        SAMPLE,
        COPY,
        /** Moves a pose toward the source by a weight, times a weight for each channel. */
        MIX,
        /** Does the same by one weight, and leaves the stepped values as they are. */
        MIX_LIGHTER,
        /** Does the same by one weight, and takes the source's stepped values. */
        MIX_HEAVIEST,
        /** Mixes by one weight, and keeps each joint to its way round. */
        CROSSFADE,
        /** Adds how the source differs from the pose just below it. */
        ADD,
        /** Announces one of the clips that share the channels by their claims, with its weight. */
        CLAIM,
        /** Mixes in the source by the share of the next announced clip, from the second on. */
        SHARE,
        /** Keeps the source in a frozen pose. */
        FREEZE,
        /** Writes the frozen channels. */
        SHOW_FROZEN,
        /** Adds what is left of an inertialised switch after a share of its length. */
        INERTIA,
        /** Takes the source's rotations where a mask has no weight. */
        TAKE_UNMASKED,
        /** Makes the rotations those within the rig, with an amount of 1, or those within the parents again. */
        CHAIN_ROTATIONS
    }

    static final class Step {
        Operation operation = Operation.COPY;
        int dest;
        int source;

        /** A time or a weight. */
        double amount;

        /** A clip, a blend space, the weights or paths of the channels, or a frozen pose. */
        Object subject = Operation.COPY;
    }

    CompiledRig rig;
    float[] base;

    /** What is taken out of every sample, if anything. */
    @Nullable
    CompiledRootMotion rootMotion;

    /** The steps, and after them any that an earlier plan needed. */
    Step[] steps = {new Step()};

    int length;

    /** From this channel on the result is the rest pose, so the steps leave those channels out. */
    int extent;

    int probe = NOW;
    boolean freezes;

    /** Whether any pose may have a negative scale. Most have none, and their mixes need not look. */
    boolean flips;

    private int earlierLength;
    private boolean changed;

    public Plan(CompiledRig rig) {
        this.rig = rig;
        base = rig.rest();
    }

    public boolean isEmpty() {
        return length == 0;
    }

    /** Counts the channels of the result. */
    public int channels() {
        return rig.layout.size();
    }

    /** Tells whether the plan differs from the one that it replaced. */
    public boolean changed() {
        return changed || length != earlierLength;
    }

    void begin(float[] base, @Nullable CompiledRootMotion rootMotion) {
        changed = this.base != base || this.rootMotion != rootMotion;
        if (changed) {
            this.base = base;
            this.rootMotion = rootMotion;
        }
        earlierLength = length;
        length = 0;
        freezes = false;
        flips = base != rig.rest();
        extent = base == rig.rest() ? rig.blending().rotationsEnd : base.length;
        if (rootMotion != null) extent = Math.max(extent, rootMotion.extent);
    }

    void sample(int dest, int source, CompiledClip clip, double time) {
        extent = Math.max(extent, clip.extent);
        flips |= clip.flips;
        add(Operation.SAMPLE, dest, source, time, clip);
    }

    void copy(int dest, int source) {
        add(Operation.COPY, dest, source, 0, Operation.COPY);
    }

    void mix(int dest, int source, float weight, @Nullable CompiledMask mask) {
        if (weight == 1 && mask == null) copy(dest, source);
        else add(Operation.MIX, dest, source, weight, weights(mask));
    }

    /** Mixes in one of a blend space's clips. */
    void mixMember(int dest, int source, float weight, boolean heaviest) {
        add(heaviest ? Operation.MIX_HEAVIEST : Operation.MIX_LIGHTER, dest, source, weight, weights(null));
    }

    /** Mixes by a weight that is fading. Before time has advanced the fade has no paths, and goes the short way. */
    void crossfade(int dest, int source, float weight, float @Nullable [] paths) {
        if (paths == null) add(Operation.MIX, dest, source, weight, weights(null));
        else add(Operation.CROSSFADE, dest, source, weight, paths);
    }

    void addDifference(int dest, int source, float weight, @Nullable CompiledMask mask) {
        extent = base.length;
        add(Operation.ADD, dest, source, weight, weights(mask));
    }

    void claim(Object clipOrSpace, float weight) {
        add(Operation.CLAIM, RESULT, RESULT, weight, clipOrSpace);
    }

    void share(int dest, int source) {
        add(Operation.SHARE, dest, source, 0, Operation.SHARE);
    }

    void freeze(int source, FrozenPose frozen) {
        extent = base.length;
        freezes = true;
        add(Operation.FREEZE, source, source, 0, frozen);
    }

    void showFrozen(int dest, FrozenPose frozen) {
        extent = base.length;
        flips = true;
        add(Operation.SHOW_FROZEN, dest, dest, 0, frozen);
    }

    void addInertia(int dest, Inertia inertia) {
        extent = Math.max(extent, inertia.extent);
        add(Operation.INERTIA, dest, dest + 1, Math.min(1, (inertia.age + ahead()) / inertia.length), inertia);
    }

    void takeUnmasked(int dest, int source, CompiledMask mask) {
        add(Operation.TAKE_UNMASKED, dest, source, 0, mask.channels);
    }

    void chainRotations(int dest, boolean toModel) {
        add(Operation.CHAIN_ROTATIONS, dest, dest, toModel ? 1 : 0, Operation.CHAIN_ROTATIONS);
    }

    /** How far its moment lies from now. */
    double ahead() {
        return probe == NOW ? 0 : probe * PROBE_SECONDS;
    }

    private float[] weights(@Nullable CompiledMask mask) {
        return mask == null ? rig.blending().everywhere : mask.channels;
    }

    private void add(Operation operation, int dest, int source, double amount, Object subject) {
        if (length == steps.length) {
            steps = Arrays.copyOf(steps, length + 1);
            steps[length] = new Step();
        }
        Step step = steps[length++];
        changed |= step.dest != dest || step.source != source || step.amount != amount;
        step.dest = dest;
        step.source = source;
        step.amount = amount;
        // Most frames differ from the last in their numbers alone, and storing a reference costs a barrier.
        if (step.operation == operation && step.subject == subject) return;
        step.operation = operation;
        step.subject = subject;
        changed = true;
    }

    public double prefetch() {
        double sum = 0;
        for (int i = 0; i < length; i++) sum += steps[i].amount;
        return sum;
    }
}
