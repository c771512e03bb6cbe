package dev.karakuri.mix.internal;

import dev.karakuri.rig.internal.Blending;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Makes an inertialised switch. It evaluates the layer as it was and as it now is, each at this moment and at three just ahead, so
 * the result does not depend on the frames before. Its fields are one thread's scratch.
 */
public final class Inertializer {
    /** A velocity carries no farther than it would in this many seconds. */
    private static final double LONGEST = 60;

    private final Evaluator evaluator;
    private final RootTracker tracker;

    /** The old poses, now and at each probe, which become the offsets. */
    private final float[][] offsets = new float[1 + Plan.PROBES][0];

    private final Movement oldTravel = new Movement();
    private float[] pose = {};
    private @Nullable Plan plan;

    public Inertializer(Evaluator evaluator, RootTracker tracker) {
        this.evaluator = evaluator;
        this.tracker = tracker;
    }

    void make(MixerState mixer, int layer, Crossfade fade) {
        // The frame's plan may refer to offsets that are about to be overwritten.
        mixer.poses.keepLocal();
        int size = mixer.rig.layout.size(), extent = 0;
        if (pose.length < size) {
            pose = new float[size];
            for (int i = 0; i < offsets.length; i++) offsets[i] = new float[size];
        }
        for (int i = 0; i < offsets.length; i++)
            extent = Math.max(extent, evaluate(mixer, layer, i + Plan.NOW, offsets[i]));
        tracker.findVelocity(mixer, layer, oldTravel);

        double seconds = mixer.at(layer).stack.cutTo(fade);
        Blending blending = mixer.rig.blending();
        for (int i = 0; i < offsets.length; i++) {
            extent = Math.min(blending.blended, Math.max(extent, evaluate(mixer, layer, i + Plan.NOW, pose)));
            blending.findOffsets(offsets[i], pose, extent);
        }
        Inertia inertia = fade.spareInertia();
        tracker.findVelocity(mixer, layer, inertia.travel);
        inertia.travel.mix(-1, oldTravel, 1);
        System.arraycopy(offsets[0], 0, inertia.offset, 0, extent);
        findVelocities(inertia.velocity, extent, (float) Math.min(LONGEST, seconds));
        Arrays.fill(inertia.offset, extent, size, 0);
        Arrays.fill(inertia.velocity, extent, size, 0);
        inertia.extent = extent;
        inertia.age = 0;
        inertia.length = seconds;
    }

    /** Takes the gentler of two slopes, or none if they disagree, so that a key which jumps between two probes is no speed. */
    private void findVelocities(float[] dest, int count, float seconds) {
        for (int channel = 0; channel < count; channel++) {
            float first = offsets[2][channel] - offsets[1][channel], second = offsets[3][channel] - offsets[2][channel];
            dest[channel] = first * second <= 0
                    ? 0
                    : (Math.abs(first) < Math.abs(second) ? first : second) * (float) (seconds / Plan.PROBE_SECONDS);
        }
    }

    /** Writes what a layer shows before its weight and its mask, and returns the extent of that. */
    private int evaluate(MixerState mixer, int layer, int probe, float[] dest) {
        if (plan == null) plan = new Plan(mixer.rig);
        plan.rig = mixer.rig;
        plan.probe = probe;
        plan.begin(mixer.poses.base(), mixer.rootMotion);
        for (int below = 0; below < layer; below++) mixer.at(below).planLayer(plan, false);
        mixer.at(layer).planAlone(plan);
        evaluator.run(plan, false, dest);
        return plan.extent;
    }
}
