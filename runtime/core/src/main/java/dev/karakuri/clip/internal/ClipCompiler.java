package dev.karakuri.clip.internal;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Interpolation;
import dev.karakuri.clip.Track;
import dev.karakuri.internal.Names;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Binds one animation to one rig, folds what is constant, and packs the rest into blocks. Used once. */
public final class ClipCompiler {
    public static final double DEFAULT_DEGREES = 0.01;

    private static final double FINEST_DEGREES = 1e-4;
    private static final double COARSEST_DEGREES = 10;

    /** What any clip may take. A longer one may take twice what its keys do, up to the most. */
    private static final long FREE_BYTES = 64L << 20, MOST_BYTES = 1L << 30;

    /** Curves with points between their keys are held in doubles while they are compiled. */
    private static final long MOST_WORKING_BYTES = 2 * FREE_BYTES;

    /** A plan is offered to only this many of the latest blocks, which keeps compiling linear. */
    private static final int BLOCKS_TRIED = 4;

    final CompiledRig rig;
    final Animation animation;
    /** The name in the rig that each track is aimed at, or null. */
    final List<@Nullable String> targets = new ArrayList<>();

    final double degrees;
    final float[] constants;
    final float[] claims;
    final BitSet keyed = new BitSet();
    final Set<String> unbound = new LinkedHashSet<>();
    final List<FrameKeys> sequences = new ArrayList<>();

    private long workingBytes;
    private final Map<double[], double[]> curveTimes = new TreeMap<>(Arrays::compare);

    public ClipCompiler(
            CompiledRig rig, Animation animation, IntFunction<@Nullable String> targetOfTrack, double degrees) {
        if (!(degrees >= FINEST_DEGREES && degrees <= COARSEST_DEGREES)) {
            throw new IllegalArgumentException("the error bound must be from 0.0001 to 10 degrees, but is " + degrees);
        }
        this.rig = rig;
        this.animation = animation;
        for (int track = 0; track < animation.tracks().size(); track++) targets.add(targetOfTrack.apply(track));
        this.degrees = degrees;
        constants = rig.rest().clone();
        claims = new float[constants.length];
    }

    public CompiledClip compile() {
        try {
            List<Curve> moving = new ArrayList<>();
            for (int track = 0; track < targets.size(); track++) {
                Curve curve = bind(animation.tracks().get(track), targets.get(track));
                if (curve == null) continue;
                boolean rests = curve.staysAt(rig.rest());
                for (int i = 0; i < curve.channels.length && !rests; i++)
                    constants[curve.channels[i]] = (float) curve.first()[i];
                int claim = rests
                        ? CompiledClip.RESTS
                        : !curve.isConstant()
                                ? CompiledClip.MOVES
                                : curve.startsAt(rig.rest()) ? CompiledClip.RESTS : CompiledClip.HOLDS;
                for (int channel : curve.channels) claims[channel] = claim;
                if (claim != CompiledClip.MOVES) continue;
                moving.add(curve);
                workingBytes += curve.workingBytes();
            }
            return new CompiledClip(this, blocksOf(moving));
        } catch (IllegalArgumentException problem) {
            throw new IllegalArgumentException("clip \"" + animation.name() + "\": " + problem.getMessage(), problem);
        }
    }

    private @Nullable Curve bind(Track track, @Nullable String name) {
        int owner =
                name == null ? Rig.NONE : rig.names(track.property().owner()).find(name);
        int[] channels = owner == Rig.NONE ? new int[0] : rig.layout.channels(track.property(), owner);
        if (channels.length == 0) {
            unbound.add(track.target());
            return null;
        }
        if (channels.length != track.width() && track.property() != Property.FRAME) {
            throw new IllegalArgumentException(
                    "the " + track + " has " + track.width() + " numbers a key, but the rig has " + channels.length);
        }
        if (keyed.get(channels[0])) {
            throw new IllegalArgumentException("the " + track + " is the second track that binds to \"" + name + "\"");
        }
        for (int channel : channels) keyed.set(channel);
        if (track.property() == Property.FRAME) {
            bindFrames(new FrameKeys(track, channels[0], ((CompiledRig2D) rig).parts.sequences.length(owner)));
            return null;
        }
        return new Curve(
                track.property() == Property.PICTURE ? byIndex(track, owner) : track,
                channels,
                degrees,
                MOST_WORKING_BYTES - workingBytes,
                times -> curveTimes.computeIfAbsent(times, first -> first));
    }

    /** Whether a track may make a scale negative. A cubic one can dip below its keys. */
    private static boolean mayFlip(Track track) {
        Property property = track.property();
        if (property != Property.SCALE && property != Property.SCALE_X && property != Property.SCALE_Y) return false;
        return IntStream.range(0, track.keyCount())
                .anyMatch(key -> track.interpolation(key) == Interpolation.CUBIC
                        || IntStream.range(0, track.width()).anyMatch(i -> track.value(key, i) < 0));
    }

    /** Whether any pose of the clip may have a negative scale, be it keyed or at rest. */
    boolean flips() {
        return rig.blending().flips(rig.rest()) || animation.tracks().stream().anyMatch(ClipCompiler::mayFlip);
    }

    /** A track of pictures, as plain steps between their indices in the part. */
    private Track byIndex(Track track, int part) {
        Names keys = ((CompiledRig2D) rig).parts.keys(part);
        Track.Builder indices = Track.of(track.target(), Property.DEPTH);
        for (int key = 0; key < track.keyCount(); key++) {
            String picture = track.picture(key);
            int index = picture == null ? Rig.NONE : keys.find(picture);
            if (picture != null && index == Rig.NONE) unbound.add(track.target() + "/" + picture);
            indices.step(track.time(key), index);
        }
        return indices.build();
    }

    private Block[] blocksOf(List<Curve> curves) {
        List<BlockPlan> plans = new ArrayList<>();
        groupedByTiming(curves).stream()
                .map(group -> new BlockPlan(group, degrees))
                .sorted(Comparator.comparing(BlockPlan::stepped).thenComparingInt(plan -> -plan.width()))
                .forEachOrdered(plan -> join(plans, plan));
        resampleTogether(plans);
        long bytes = plans.stream().mapToLong(BlockPlan::bytes).sum();
        long keyBytes = animation.tracks().stream()
                .mapToLong(track -> (long) track.keyCount() * track.width() * Float.BYTES)
                .sum();
        long limit = Math.max(FREE_BYTES, Math.min(2 * keyBytes, MOST_BYTES));
        if (bytes > limit) {
            throw new IllegalArgumentException("it needs " + bytes + " bytes, and the limit is " + limit);
        }
        // A dense part overwrites its gaps, so only the block that is sampled first may have one.
        plans.sort(Comparator.comparingInt(plan -> -plan.width()));
        Block[] blocks = new Block[plans.size()];
        Arrays.setAll(blocks, i -> plans.get(i).build(i == 0 ? constants : null));
        return blocks;
    }

    /** Gathers the curves that have the same times and step alike, in the order in which each group first appears. */
    private static List<List<Curve>> groupedByTiming(List<Curve> curves) {
        Map<Curve, List<Curve>> byTiming = new TreeMap<>(Comparator.<Curve, Boolean>comparing(curve -> curve.stepped)
                .thenComparing(curve -> curve.times, Arrays::compare));
        List<List<Curve>> groups = new ArrayList<>();
        for (Curve curve : curves) {
            List<Curve> group = byTiming.computeIfAbsent(curve, first -> new ArrayList<>());
            if (group.isEmpty()) groups.add(group);
            group.add(curve);
        }
        return groups;
    }

    /** Replaces the plans that could not share their rows by a resampled one, unless many jumps would swell it. */
    private static void resampleTogether(List<BlockPlan> plans) {
        List<BlockPlan> apart =
                plans.stream().filter(BlockPlan::suitsResampling).toList();
        if (apart.size() < 2) return;
        BlockPlan resampled = new BlockPlan(apart);
        if (!resampled.isCompact()) return;
        plans.removeIf(BlockPlan::suitsResampling);
        plans.add(resampled);
    }

    private static void join(List<BlockPlan> plans, BlockPlan plan) {
        for (int i = Math.max(0, plans.size() - BLOCKS_TRIED); i < plans.size(); i++) {
            if (plans.get(i).absorb(plan)) return;
        }
        plans.add(plan);
    }

    private void bindFrames(FrameKeys keys) {
        sequences.add(keys);
        constants[keys.channel] = (float) keys.at(0);
        claims[keys.channel] = CompiledClip.MOVES;
    }
}
