package dev.karakuri.mix.internal;

import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.math.internal.Trig;
import org.jspecify.annotations.Nullable;

/** Finds how fast clips go over the ground, for one character. */
final class ClipSpeeds {
    private final RootSampler sampler = new RootSampler();
    private final Movement cycle = new Movement();

    /** The speed that a clip was given, or else that of its root motion over a cycle, with the joints above the root as it has them. */
    double of(CompiledClip clip, @Nullable CompiledRootMotion motion) {
        if (clip.animation().travelSpeed().isPresent())
            return clip.animation().travelSpeed().getAsDouble();
        if (motion == null || !motion.travels(clip)) return 0;
        float[] rest = motion.rig.rest();
        sampler.measure(
                motion,
                clip,
                0,
                clip.duration(),
                rest,
                clip.claimAbove(motion.joint()) < CompiledClip.HOLDS ? null : rest,
                cycle);
        return Trig.length(cycle.first, cycle.second) / clip.duration();
    }
}
