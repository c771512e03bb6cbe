package dev.karakuri.mix.internal;

import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.kernels.internal.Channels;
import dev.karakuri.rig.internal.Blending;

/** Runs plans, and knows nothing of layers or fades. Its fields are one thread's scratch. */
public final class Evaluator {
    /** The result, a reference, a layer, a fade, a group, one of its clips, and one of a blend space's. */
    private static final int MOST_POSES = 7;

    private final ClaimShares shares = new ClaimShares();
    private final RootSampler roots = new RootSampler();
    private final float[][] stack = new float[MOST_POSES][0];

    /**
     * Writes the whole pose.
     *
     * @param remember whether the plan completes a step of time, so that fades note their way round
     */
    public void run(Plan plan, boolean remember, float[] result) {
        float[] rest = plan.rig.rest();
        Blending blending = plan.rig.blending();
        int count = plan.extent;
        if (plan.isEmpty()) System.arraycopy(plan.base, 0, result, 0, count);
        for (int i = 0; i < plan.length; i++) {
            Plan.Step step = plan.steps[i];
            float weight = (float) step.amount;

            float[] dest = pose(step.dest, plan, result), source = pose(step.source, plan, result);
            switch (step.operation) {
                case SAMPLE -> sample(plan, (CompiledClip) step.subject, step.amount, source, dest);
                case COPY -> System.arraycopy(source, 0, dest, 0, count);
                case MIX, MIX_HEAVIEST, MIX_LIGHTER -> {
                    float[] weights = (float[]) step.subject;
                    float lead = step.operation == Plan.Operation.MIX
                            ? weight
                            : step.operation == Plan.Operation.MIX_HEAVIEST ? 1 : 0;
                    switchOver(plan, dest, source, weights, lead);
                    blending.mix(dest, source, weights, weight, count);
                }
                case CROSSFADE -> {
                    switchOver(plan, dest, source, blending.everywhere, weight);
                    blending.crossfade(dest, source, weight, (float[]) step.subject, remember, count);
                }
                case ADD -> {
                    float[] reference = pose(step.source - 1, plan, result), weights = (float[]) step.subject;
                    if (plan.flips) blending.addFlips(dest, source, reference, weights, weight);
                    blending.add(dest, source, reference, weights, weight);
                }
                case CLAIM -> shares.announce(step.subject, weight, count);
                case SHARE -> {
                    float[] weights = shares.next(count);
                    switchOver(plan, dest, source, shares.leads(), 1);
                    blending.mix(dest, source, weights, 1, count);
                }
                case INERTIA ->
                    ((Inertia) step.subject)
                            .apply(blending, step.amount, dest, source, Math.min(count, blending.blended));
                case TAKE_UNMASKED ->
                    Channels.takeWhereZero(dest, source, (float[]) step.subject, blending.rotationsEnd);
                case CHAIN_ROTATIONS -> blending.chainRotations(dest, plan.rig.parents, weight > 0);
                case FREEZE -> ((FrozenPose) step.subject).keep(blending, source);
                case SHOW_FROZEN -> ((FrozenPose) step.subject).writeOver(dest);
            }
        }
        System.arraycopy(rest, count, result, count, rest.length - count);
    }

    /** Takes what cannot be mixed, where the weight reaches one half: stepped values, and the signs of scales. */
    private static void switchOver(Plan plan, float[] dest, float[] source, float[] weights, float weight) {
        Blending blending = plan.rig.blending();
        blending.switchSteps(dest, source, weights, weight, plan.extent);
        if (plan.flips) blending.switchFlips(dest, source, weights, weight, plan.extent);
    }

    private void sample(Plan plan, CompiledClip clip, double time, float[] beneath, float[] dest) {
        clip.sample(time, plan.extent, dest);
        if (beneath != plan.rig.rest()) clip.showThrough(beneath, dest, plan.extent);
        if (plan.rootMotion != null) roots.takeOut(plan.rootMotion, clip, time, plan.base, dest);
    }

    private float[] pose(int number, Plan plan, float[] result) {
        if (number == Plan.RESULT) return result;
        if (number < Plan.RESULT) return number == Plan.BASE ? plan.base : plan.rig.rest();
        if (stack[number].length < plan.base.length) stack[number] = new float[plan.base.length];
        return stack[number];
    }
}
