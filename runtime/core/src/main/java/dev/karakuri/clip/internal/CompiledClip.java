package dev.karakuri.clip.internal;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.math.internal.Time;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A clip as a pose of constants, and blocks of rows for the channels that move. */
public final class CompiledClip implements Clip {
    /** The clip keys the channel, but only to hold it at rest, as exporters do with all that an artist left alone. */
    static final int RESTS = 1;

    static final int HOLDS = 2;
    public static final int MOVES = 3;

    /** How strong a claim the clip has on each channel, from 0 where it is not keyed up to {@link #MOVES}. */
    public final float[] claims;

    /** From this channel on, the clip gives the rest pose. */
    public final int extent;

    public final BitSet keyed;
    public final double[] eventTimes;
    /** The error bound for rotations. */
    public final double degrees;

    private final CompiledRig rig;
    private final Animation animation;
    private final double duration;
    private final Map<String, String> names;
    private final List<String> unbound;
    private final Block[] blocks;
    /** The rest pose, with the first value of every track. */
    private final float[] constants;
    /** The start and the length of each run of channels that no track keys. */
    private final int[] unkeyedRuns;

    CompiledClip(ClipCompiler compiled, Block[] blocks) {
        this.rig = compiled.rig;
        this.animation = compiled.animation;
        this.duration = animation.duration();
        this.unbound = List.copyOf(compiled.unbound);
        this.blocks = blocks;
        this.claims = compiled.claims;
        this.keyed = compiled.keyed;
        this.eventTimes = IntStream.range(0, animation.eventCount())
                .mapToDouble(animation::eventTime)
                .toArray();
        this.names = compiled.names;
        this.degrees = compiled.degrees;
        this.constants = compiled.constants;
        extent = IntStream.range(0, constants.length)
                        .filter(channel -> claims[channel] == MOVES || constants[channel] != rig.rest()[channel])
                        .max()
                        .orElse(-1)
                + 1;
        this.unkeyedRuns = gaps(compiled.keyed, constants.length);
    }

    private static int[] gaps(BitSet keyed, int size) {
        IntStream.Builder runs = IntStream.builder();
        for (int from = keyed.nextClearBit(0); from < size; ) {
            int to = keyed.nextSetBit(from) < 0 ? size : keyed.nextSetBit(from);
            runs.add(from).add(to - from);
            from = keyed.nextClearBit(to);
        }
        return runs.build().toArray();
    }

    /** The rig's name for what the animation calls by another. */
    public String boundName(String target) {
        return names.getOrDefault(target, target);
    }

    /** Compiles the same animation for a rig that was derived from this one's, with some things renamed. */
    public Clip carriedTo(Rig derived, Map<String, String> renames) {
        Map<String, String> joined = new HashMap<>(renames);
        names.forEach((own, old) -> joined.put(own, renames.getOrDefault(old, old)));
        return Clip.of(derived, animation, joined, degrees);
    }

    /** Writes the whole pose at a time. Channels that the clip does not key come from {@code under}, another array. */
    public void sample(double time, float[] under, float[] pose) {
        System.arraycopy(constants, 0, pose, 0, constants.length);
        resample(time, pose);
        if (under == rig.rest()) return;
        for (int run = 0; run < unkeyedRuns.length; run += 2) {
            System.arraycopy(under, unkeyedRuns[run], pose, unkeyedRuns[run], unkeyedRuns[run + 1]);
        }
    }

    /** Writes the first channels of the pose at a time, over the rest pose. They must reach to the {@link #extent}. */
    public void sampleStart(double time, int channels, float[] pose) {
        System.arraycopy(constants, 0, pose, 0, channels);
        resample(time, pose);
    }

    /** Copies those of some channels that the clip keys. */
    public void copyKeyed(float[] from, float[] dest, int[] channels) {
        for (int channel : channels) {
            if (keyed.get(channel)) dest[channel] = from[channel];
        }
    }

    /** Moves to another time a pose that was sampled from this clip over the rest pose, and not changed since. */
    public void resample(double time, float[] pose) {
        double reached = time + Time.slack(time);
        for (Block block : blocks) block.sample(time, reached, pose);
    }

    @Override
    public String name() {
        return animation.name();
    }

    @Override
    public double duration() {
        return duration;
    }

    @Override
    public Rig rig() {
        return rig;
    }

    @Override
    public Animation animation() {
        return animation;
    }

    @Override
    public List<String> unbound() {
        return unbound;
    }

    @Override
    public String toString() {
        return name();
    }
}
