package dev.karakuri.mix.internal;

import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.pose.internal.TravelState;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig3D;
import org.jspecify.annotations.Nullable;

/**
 * Works out how far a mixer's root motion went. It blends what each clip moved by the weights that blend their poses, and
 * samples the one joint alone. Its fields are one thread's scratch.
 */
public final class RootTracker {
    private static final Movement NONE = new Movement();

    /** What the whole step moved, and within one stretch of it: the layers so far, one layer, one fade and one clip. */
    private final Movement step = new Movement(),
            layers = new Movement(),
            layer = new Movement(),
            fade = new Movement(),
            clip = new Movement();

    /** What a clip or a blend space moved between two times, and the ends of that in one clip. */
    private final Movement piece = new Movement(), start = new Movement(), end = new Movement();

    private float[] pose = {};

    void begin() {
        step.clear();
    }

    /** Adds what the layers moved in the stretch of time that they have just gone through. */
    void addStretch(MixerState mixer, CompiledRootMotion motion) {
        if (pose.length < motion.extent) pose = new float[motion.extent];
        layers.clear();
        for (int index = 0; index < mixer.layerCount(); index++) {
            LayerState each = mixer.at(index);
            float weight = each.weightAt(motion.joint());
            if (weight == 0 || each.stack.isEmpty()) continue;
            measureFades(each.stack, motion, each.additive ? NONE : layers);
            layers.mix(each.additive ? 1 : 1 - weight, layer, weight);
        }
        step.append(layers);
    }

    void report(CompiledRig rig, TravelState travel) {
        if (rig instanceof CompiledRig3D) travel.addOwn(step.second, step.up, step.first, step.degrees);
        else travel.addOwn(step.first, step.second, 0, step.degrees);
    }

    private void measureFades(FadeStack stack, CompiledRootMotion motion, Movement beneath) {
        layer.clear();
        if (stack.frozen == null || !stack.frozen.covers(motion)) layer.mix(0, beneath, 1);
        for (Crossfade each = stack.fades; each != null; each = each.next) {
            measureGroup(each.clips, motion, beneath);
            layer.mix(1 - each.meanWeight, fade, each.meanWeight);
        }
    }

    /** Shares the root's channels among clips that play together, as {@link ClaimShares} does for a pose. */
    private void measureGroup(@Nullable PlayingClip clips, CompiledRootMotion motion, Movement beneath) {
        float strongest = 0, cover = 0, total = 0;
        for (PlayingClip each = clips; each != null; each = each.next) {
            strongest = Math.max(strongest, each.meanPresence);
            cover += each.meanPresence;
        }
        fade.clear();
        for (PlayingClip each = clips; each != null; each = each.next) {
            if (each.meanPresence == 0) continue;
            float claim = claimOf(each, motion), kept = 1, equals = 0;
            for (PlayingClip other = clips; other != null; other = other.next) {
                float lead = other == each ? 0 : claimOf(other, motion) - claim;
                if (lead > 0) kept -= other.meanPresence / strongest;
                if (lead == 0) equals += other.meanPresence / strongest;
            }
            float share = each.meanPresence * Math.max(0, kept) / Math.max(1, equals);
            measureMove(each, motion);
            fade.mix(1, claim > 0 ? clip : beneath, share);
            total += share;
        }
        cover = Math.min(1, cover);
        fade.mix(total > 0 ? cover / (double) total : 0, beneath, 1 - cover);
    }

    private static int claimOf(Playhead playhead, CompiledRootMotion motion) {
        int claim = 0;
        for (int i = 0; i < playhead.clipCount(); i++) claim = Math.max(claim, motion.claimOf(playhead.clip(i)));
        return claim;
    }

    /** Measures a playhead's last move, through the ends of any loops. */
    private void measureMove(Playhead playhead, CompiledRootMotion motion) {
        clip.clear();
        double time = playhead.movedFrom;
        if (playhead.laps != 0) {
            double first = playhead.laps > 0 ? playhead.from : playhead.to;
            double last = playhead.laps > 0 ? playhead.to : playhead.from;
            clip.append(measurePiece(playhead, motion, time, last));
            clip.append(measurePiece(playhead, motion, first, last), Math.abs(playhead.laps) - 1);
            time = first;
        }
        clip.append(measurePiece(playhead, motion, time, playhead.time()));
    }

    private Movement measurePiece(Playhead playhead, CompiledRootMotion motion, double from, double to) {
        piece.clear();
        for (int i = 0; i < playhead.clipCount() && from != to; i++) {
            CompiledClip each = playhead.clip(i);
            if (playhead.weightOf(i) == 0 || motion.claimOf(each) < CompiledClip.MOVES) continue;
            double unit = playhead.secondsPerUnit(each);
            motion.measure(each, from * unit, pose, start);
            motion.measure(each, to * unit, pose, end);
            start.invert();
            start.append(end);
            // A quaternion's angle comes round after two turns.
            if (motion.rotation.length > 1) start.degrees = 2 * Trig.wrap(start.degrees / 2);
            piece.mix(1, start, playhead.weightOf(i));
        }
        return piece;
    }
}
