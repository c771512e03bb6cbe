package dev.karakuri.clip.internal;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.EventWindow;
import dev.karakuri.internal.Names;
import dev.karakuri.math.internal.Time;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.NameMapping;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A clip as a pose of constants, and blocks of rows for the channels that move. */
public final class CompiledClip implements Clip {
    /** The clip keys the channel, but only to hold it at rest, as exporters do with all that an artist left alone. */
    static final int RESTS = 1;

    public static final int HOLDS = 2;
    public static final int MOVES = 3;

    /** How strong a claim the clip has on each channel, from 0 where it is not keyed up to {@link #MOVES}. */
    public final float[] claims;

    /** From this channel on, the clip gives the rest pose. */
    public final int extent;

    /** Its sync markers, if it has any. */
    public final @Nullable Markers markers;

    /** Its own timeline. */
    public final Timeline timeline;

    /** Those that it has in blend spaces with markers. A space adds its own when it is built. */
    private final List<Timeline> synced = new CopyOnWriteArrayList<>();

    /** Where its frames begin, if nothing in it moves smoothly; or else empty. */
    public final double[] frameTimes;

    /** Whether a scale may be negative. */
    public final boolean flips;
    /** The error bound for rotations. */
    public final double degrees;

    private final CompiledRig rig;
    private final Animation animation;
    private final double duration;
    private final List<@Nullable String> targets;
    private final List<String> unbound;
    private final Block[] blocks;
    private final FrameKeys[] sequences;
    /** The rest pose, with the first value of every track. */
    private final float[] constants;
    /** The block that moves each channel, or {@link Rig#NONE}. */
    private final int[] blockOf;

    /** Where each channel lies in the scattered part of that block's rows. */
    private final int[] columns;

    /** The blocks write all the channels before this one. */
    private final int firstConstant;

    private final BitSet keyed;

    /** For each joint, the strongest claim on the transform of any joint above it. */
    private final byte[] claimsAbove;

    private final BitSet unkeyed = new BitSet();
    private final ChannelSet fromBeneath;

    CompiledClip(ClipCompiler compiled, Block[] blocks) {
        this.rig = compiled.rig;
        this.animation = compiled.animation;
        this.duration = animation.duration();
        this.unbound = List.copyOf(compiled.unbound);
        this.blocks = blocks;
        this.sequences = compiled.sequences.toArray(FrameKeys[]::new);
        this.claims = compiled.claims;
        this.keyed = compiled.keyed;
        this.markers = Markers.of(animation);
        this.timeline = new Timeline(this, 0);
        this.frameTimes = Frames.starts(animation);
        this.flips = compiled.flips();
        this.targets = compiled.targets;
        this.degrees = compiled.degrees;
        this.constants = compiled.constants;
        extent = IntStream.range(0, constants.length)
                        .filter(channel -> claims[channel] == MOVES || constants[channel] != rig.rest()[channel])
                        .max()
                        .orElse(-1)
                + 1;
        claimsAbove = claimsAbove(rig, claims);
        unkeyed.set(0, constants.length);
        unkeyed.andNot(keyed);
        fromBeneath = new ChannelSet(unkeyed);
        firstConstant = blocks.length == 0 ? 0 : blocks[0].denseLength();
        blockOf = new int[constants.length];
        Arrays.fill(blockOf, Rig.NONE);
        columns = new int[constants.length];
        for (Block block : blocks) block.noteColumns(columns);
        IntStream.range(0, blocks.length)
                .forEach(block -> blocks[block]
                        .channels()
                        .filter(channel -> claims[channel] == MOVES)
                        .forEach(channel -> blockOf[channel] = block));
    }

    private static byte[] claimsAbove(CompiledRig rig, float[] claims) {
        byte[] own = new byte[rig.jointCount()], above = new byte[own.length];
        for (int channel = 0; channel < rig.transformsEnd(); channel++) {
            int joint = rig.layout.jointOf(channel);
            if (joint != Rig.NONE) own[joint] = (byte) Math.max(own[joint], claims[channel]);
        }
        for (int joint = 0; joint < own.length; joint++) {
            int parent = rig.parents[joint];
            if (parent != Rig.NONE) above[joint] = (byte) Math.max(above[parent], own[parent]);
        }
        return above;
    }

    /** Returns the strongest claim on the transform of any joint above one. */
    public int claimAbove(int joint) {
        return claimsAbove[joint];
    }

    /** Returns the name in the rig that one of the animation's tracks is aimed at, or null if that was removed. */
    public @Nullable String target(int track) {
        return targets.get(track);
    }

    /** Compiles the same animation for a rig that was derived from this one's. */
    public Clip carriedTo(CompiledRig derived, NameMapping names) {
        return new ClipCompiler(derived, animation, track -> carriedTarget(track, names), degrees).compile();
    }

    private @Nullable String carriedTarget(int track, NameMapping names) {
        String old = targets.get(track);
        return old == null
                ? null
                : names.name(animation.tracks().get(track).property().owner(), old);
    }

    /** Writes the first channels of the pose at a time, over the rest pose. They must reach to the {@link #extent}. */
    public void sample(double time, int count, float[] pose) {
        System.arraycopy(constants, firstConstant, pose, firstConstant, count - firstConstant);
        double reached = time + Time.slack(time);
        for (Block block : blocks) block.sample(time, reached, pose);
        for (FrameKeys keys : sequences) pose[keys.channel] = (float) keys.at(reached);
    }

    /** Writes a few channels of the pose at a time, over the rest pose. */
    public void sample(double time, int[] channels, float[] pose) {
        double reached = time + Time.slack(time);
        for (int start = 0, end = 0; start < channels.length; start = end) {
            int block = blockOf[channels[start]];
            for (; end < channels.length && blockOf[channels[end]] == block; end++)
                pose[channels[end]] = constants[channels[end]];
            if (block != Rig.NONE) blocks[block].sample(time, reached, channels, start, end, columns, pose);
        }
        for (FrameKeys keys : sequences) {
            for (int channel : channels) {
                if (channel == keys.channel) pose[channel] = (float) keys.at(reached);
            }
        }
    }

    /** Tells whether the pose may go on changing past a time that is held, as sequences do at the clip's end. */
    public boolean goesOnFrom(double time) {
        return sequences.length > 0 && time + Time.slack(time) >= duration;
    }

    /** Returns a channel's value at the clip's start. */
    public float first(int channel) {
        return constants[channel];
    }

    /** Returns its timeline in a blend space whose cycle has so many markers, or none. Only the first call for a number allocates. */
    public Timeline timelineOver(int count) {
        if (markers == null || count == 0) return timeline;
        for (int i = 0; i < synced.size(); i++) {
            if (synced.get(i).markers == count) return synced.get(i);
        }
        Timeline made = new Timeline(this, count);
        synced.add(made);
        return made;
    }

    /** Finds the first window of a name that does not go over the seam, or refuses the name. */
    public int forwardWindow(String name) {
        List<EventWindow> windows = animation.windows();
        for (int i = 0; i < windows.size(); i++) {
            if (windows.get(i).event().name().equals(name)
                    && windows.get(i).from() < windows.get(i).to()) return i;
        }
        throw new IllegalArgumentException("clip \"" + this + "\" has no window \"" + name + "\""
                + Names.suggest(
                        name, windows.stream().map(EventWindow::toString).toList()));
    }

    /** Lets another pose show through, in those of the first channels that the clip does not key. */
    public void showThrough(float[] beneath, float[] pose, int count) {
        fromBeneath.copy(beneath, pose, count);
    }

    /** Tells whether this clip keys all that another does, so that nothing of that shows through it. */
    public boolean hides(CompiledClip other) {
        return !unkeyed.intersects(other.keyed);
    }

    /** Orders clips by what they are, and so alike on every machine and in whatever order they were made or played. */
    public boolean precedes(CompiledClip other) {
        int order = name().compareTo(other.name());
        if (order == 0) order = Double.compare(duration, other.duration);
        return (order == 0 ? Arrays.compare(constants, other.constants) : order) < 0;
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

    @Override
    public List<String> warnings() {
        return RestMismatch.warnings(this);
    }
}
