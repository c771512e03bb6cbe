package dev.karakuri.mix.internal;

import static dev.karakuri.mix.internal.Movement.FIRST;
import static dev.karakuri.mix.internal.Movement.HEADING;
import static dev.karakuri.mix.internal.Movement.SECOND;
import static dev.karakuri.mix.internal.Movement.UP;

import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.clip.internal.Timeline;
import dev.karakuri.math.internal.Time;
import dev.karakuri.pose.internal.TravelState;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig3D;
import org.jspecify.annotations.Nullable;

/**
 * Works out how far a mixer's root motion went. It blends what each clip moved by the weights that blend their poses, an axis
 * at a time. Its fields are one thread's scratch.
 */
public final class RootTracker {
    /** Where a blend's travel depends on how time is cut, it is cut into pieces this short, or else into this many. */
    private static final double PIECE_SECONDS = 1.0 / 120;

    private static final int MOST_PIECES = 512;

    private static final Movement NONE = new Movement();

    /** What the whole step moved, and within one piece of it: the layers so far, one layer, one fade and one playing clip. */
    private final Movement step = new Movement(),
            layers = new Movement(),
            layer = new Movement(),
            fade = new Movement(),
            clip = new Movement();

    /** What a playing clip moved between two times, and what one of its blend space's clips did. */
    private final Movement leg = new Movement(), member = new Movement();

    /** Weights for each axis. */
    private final Movement shares = new Movement(), totals = new Movement();

    private final RootSampler sampler = new RootSampler();
    private final RootScales scaleFinder = new RootScales();

    /** Whether the joints above the root are at rest in the base pose and in every clip. */
    private boolean restsAbove;

    void begin() {
        step.clear();
    }

    /**
     * Looks at what plays, and says into how many pieces to cut a stretch of time. One will do unless weights or scales change,
     * or a turn is blended with something else.
     */
    int piecesOf(double seconds, MixerState mixer, CompiledRootMotion motion) {
        int above = 0;
        boolean plays = false, fades = false, turns = false, blends = false;
        for (int index = 0; index < mixer.layerCount(); index++) {
            LayerState each = mixer.at(index);
            float weight = each.weightAt(motion.joint());
            fades |= weight > 0 && each.stack.isFading();
            for (Crossfade group = each.stack.fades; group != null; group = group.next) {
                fades |= group.inertia() != null;
                for (PlayingClip playing = group.clips; playing != null; playing = playing.next) {
                    for (int i = 0; i < playing.clipCount(); i++) {
                        above = Math.max(above, playing.clip(i).claimAbove(motion.joint()));
                        if (weight == 0 || playing.weightOf(i) == 0) continue;
                        blends |= plays || weight * playing.weight * playing.weightOf(i) < 1;
                        plays = true;
                        turns |= motion.turns(playing.clip(i));
                    }
                }
            }
        }
        restsAbove = above < CompiledClip.HOLDS && motion.restsAbove(mixer.poses.base());
        if (!fades && !mixer.isWarping() && !(turns && blends) && above < CompiledClip.MOVES) return 1;
        return (int) Math.max(1, Math.min(MOST_PIECES, Math.ceil((seconds - Time.slack(0)) / PIECE_SECONDS)));
    }

    /** Adds what the layers moved in the piece of time that they have just gone through. */
    void addPiece(double seconds, MixerState mixer, CompiledRootMotion motion) {
        float[] scales = restsAbove ? null : scaleFinder.find(mixer, motion);
        measureLayers(mixer, mixer.layerCount(), seconds, motion, scales);
        step.append(layers);
        if (mixer.warp != null) mixer.warp.correct(step, layers, motion, scales, sampler);
    }

    private void measureLayers(
            MixerState mixer, int count, double seconds, CompiledRootMotion motion, float @Nullable [] scales) {
        layers.clear();
        for (int index = 0; index < count; index++) {
            LayerState each = mixer.at(index);
            float weight = each.weightAt(motion.joint());
            if (weight == 0 || each.stack.isEmpty()) continue;
            measureFades(each.stack, Integer.MAX_VALUE, seconds, motion, scales, each.additive ? NONE : layers);
            layers.mix(each.additive ? 1 : 1 - weight, layer, weight);
        }
    }

    /** Finds how far a layer travels in a second, as it is now, before its weight. */
    void findVelocity(MixerState mixer, int index, Movement dest) {
        CompiledRootMotion motion = mixer.rootMotion;
        dest.clear();
        if (motion == null) return;
        float[] scales = foresee(mixer, motion);
        measureLayers(mixer, index, PIECE_SECONDS, motion, scales);
        measureFades(
                mixer.at(index).stack,
                Integer.MAX_VALUE,
                PIECE_SECONDS,
                motion,
                scales,
                mixer.at(index).additive ? NONE : layers);
        dest.mix(0, layer, 1 / PIECE_SECONDS);
    }

    /** Has all that plays note its next short move, and returns the scales above the root. */
    private float[] foresee(MixerState mixer, CompiledRootMotion motion) {
        for (int index = 0; index < mixer.layerCount(); index++) {
            for (Crossfade each = mixer.at(index).stack.fades; each != null; each = each.next)
                each.foresee(PIECE_SECONDS);
        }
        return scaleFinder.find(mixer, motion);
    }

    void report(CompiledRig rig, TravelState travel) {
        if (rig instanceof CompiledRig3D) travel.addOwn(step.second, step.up, step.first, step.degrees);
        else travel.addOwn(step.first, step.second, 0, step.degrees);
    }

    /** Gives a frozen pose the speed of a layer's oldest fades, which it is about to replace, so that they go on travelling. */
    void freeze(MixerState mixer, FadeStack stack, int count, FrozenPose frozen) {
        CompiledRootMotion motion = mixer.rootMotion;
        if (motion == null) return;
        float[] scales = foresee(mixer, motion);
        // What they move is linear in what lies beneath, so two measures give both parts.
        layers.set(1, 1, 1, 1);
        measureFades(stack, count, PIECE_SECONDS, motion, scales, layers);
        layers.mix(0, layer, 1);
        measureFades(stack, count, PIECE_SECONDS, motion, scales, NONE);
        layers.mix(1, layer, -1);
        frozen.through.mix(0, layers, 1);
        frozen.velocity.mix(0, layer, 1 / PIECE_SECONDS);
    }

    private void measureFades(
            FadeStack stack,
            int count,
            double seconds,
            CompiledRootMotion motion,
            float @Nullable [] scales,
            Movement beneath) {
        layer.clear();
        FrozenPose frozen = stack.frozen;
        if (frozen != null && frozen.shows()) {
            layer.mix(0, frozen.velocity, seconds);
            layer.add(beneath, frozen.through);
        } else {
            layer.mix(0, beneath, 1);
        }
        int left = count;
        for (Crossfade each = stack.fades; each != null && left-- > 0; each = each.next) {
            measureGroup(each.clips, motion, scales, beneath);
            each.addInertia(fade);
            layer.mix(1 - each.meanWeight, fade, each.meanWeight);
        }
    }

    private void measureGroup(
            @Nullable PlayingClip clips, CompiledRootMotion motion, float @Nullable [] scales, Movement beneath) {
        float strongest = 0, cover = 0;
        for (PlayingClip each = clips; each != null; each = each.next) {
            strongest = Math.max(strongest, each.meanPresence);
            cover += each.meanPresence;
        }
        fade.clear();
        totals.clear();
        for (PlayingClip each = clips; each != null; each = each.next) {
            if (each.meanPresence == 0) continue;
            measureMove(each, motion, scales);
            if (!beneath.isNone()) {
                shares.set(
                        unkeyed(each, motion, FIRST),
                        unkeyed(each, motion, SECOND),
                        unkeyed(each, motion, UP),
                        unkeyed(each, motion, HEADING));
                clip.add(beneath, shares);
            }
            shares.set(
                    share(each, clips, strongest, motion, FIRST),
                    share(each, clips, strongest, motion, SECOND),
                    share(each, clips, strongest, motion, UP),
                    share(each, clips, strongest, motion, HEADING));
            fade.add(clip, shares);
            totals.mix(1, shares, 1);
        }
        if (cover > 0) fade.divide(totals);
        fade.mix(Math.min(1, cover), beneath, 1 - Math.min(1, cover));
    }

    /** A clip's weight on an axis among those that play together, as {@link ClaimShares} gives it for a channel. */
    private static float share(
            PlayingClip own, @Nullable PlayingClip clips, float strongest, CompiledRootMotion motion, int axis) {
        float kept = 1, equals = 0;
        for (PlayingClip other = clips; other != null; other = other.next) {
            int lead = other == own ? 0 : claimOf(other, motion, axis) - claimOf(own, motion, axis);
            if (lead > 0) kept -= other.meanPresence / strongest;
            if (lead == 0) equals += other.meanPresence / strongest;
        }
        return kept <= 0 ? 0 : own.meanPresence * kept / Math.max(1, equals);
    }

    private static int claimOf(Playhead playhead, CompiledRootMotion motion, int axis) {
        int claim = 0;
        for (int i = 0; i < playhead.clipCount(); i++) claim = Math.max(claim, motion.claimOf(playhead.clip(i), axis));
        return claim;
    }

    /** How much of a playhead does not key an axis, and so shows what lies beneath. */
    private static float unkeyed(Playhead playhead, CompiledRootMotion motion, int axis) {
        float weight = 0;
        for (int i = 0; i < playhead.clipCount(); i++)
            weight += motion.claimOf(playhead.clip(i), axis) == 0 ? playhead.weightOf(i) : 0;
        return weight;
    }

    /** Measures a playhead's last move, through the ends of any loops. */
    private void measureMove(Playhead playhead, CompiledRootMotion motion, float @Nullable [] scales) {
        clip.clear();
        double time = playhead.movedFrom;
        if (playhead.laps != 0) {
            double first = playhead.laps > 0 ? playhead.from : playhead.to;
            double last = playhead.laps > 0 ? playhead.to : playhead.from;
            clip.append(measureLeg(playhead, motion, scales, time, last));
            if (Math.abs(playhead.laps) > 1)
                clip.append(measureLeg(playhead, motion, scales, first, last), Math.abs(playhead.laps) - 1);
            time = first;
        }
        clip.append(measureLeg(playhead, motion, scales, time, playhead.movedTo));
    }

    private Movement measureLeg(
            Playhead playhead, CompiledRootMotion motion, float @Nullable [] scales, double from, double to) {
        leg.clear();
        for (int i = 0; i < playhead.clipCount() && from != to; i++) {
            CompiledClip each = playhead.clip(i);
            if (playhead.weightOf(i) == 0 || !motion.travels(each)) continue;
            Timeline timeline = playhead.timeline(i);
            double unit = playhead.secondsPerUnit(timeline);
            float[] base = playhead.mixer.poses.base();
            if (timeline.markers == 0) sampler.measure(motion, each, from * unit, to * unit, base, scales, member);
            else
                sampler.measureCycles(
                        motion,
                        each,
                        timeline.elapsedAt(from * unit),
                        timeline.elapsedAt(to * unit),
                        base,
                        scales,
                        member);
            leg.mix(1, member, playhead.weightOf(i));
        }
        return leg;
    }
}
