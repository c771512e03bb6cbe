package dev.karakuri.mix.internal;

import dev.karakuri.clip.Clip;
import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.event.Events;
import dev.karakuri.event.internal.EventQueue;
import dev.karakuri.math.internal.Time;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.mix.Playback;
import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.pose.internal.Workspace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A cursor in a clip or a blend space: it samples the pose, fires what it passes, and measures its root motion. */
abstract class Playhead extends Cursor {
    private static final float[] NO_WEIGHTS = {};

    final MixerState mixer;
    /** The clip, or the space's heaviest. */
    @SuppressWarnings("NullAway.Init") // A playhead is given its source before it is used.
    CompiledClip clip;

    @Nullable
    BlendSpace space;
    /** Whether it fires events and notices. */
    boolean audible;
    /** Whether something else takes over when it next comes round. */
    boolean lastCycle;

    private float blendX;
    private float blendY;
    private float[] weights = NO_WEIGHTS;
    /** The last space whose claims were worked out, and those claims. */
    private @Nullable BlendSpace claimed;

    private float[] spaceClaims = NO_WEIGHTS;
    private double pace = 1;
    private int firedInCycle;
    private int firedInLastCycle;

    Playhead(MixerState mixer) {
        this.mixer = mixer;
    }

    final void setSource(CompiledClip clip, @Nullable BlendSpace space, float blendX, float blendY) {
        this.clip = clip;
        this.space = space;
        pace = 1;
        setBlendPosition(blendX, blendY);
    }

    final void setBlendPosition(float x, float y) {
        blendX = x;
        blendY = y;
        if (space == null) return;
        List<Clip> clips = space.clips();
        if (weights.length < clips.size()) weights = new float[clips.size()];
        space.weights(x, y, weights);
        int heaviest = 0;
        double seconds = 0;
        double timed = 0;
        for (int i = 0; i < clips.size(); i++) {
            if (weights[i] > weights[heaviest]) heaviest = i;
            // A single pose has no cycle to bring to the mean.
            seconds += weights[i] * clips.get(i).duration();
            timed += clips.get(i).duration() > 0 ? weights[i] : 0;
        }
        clip = (CompiledClip) clips.get(heaviest);
        pace = seconds > 0 ? timed / seconds : 1;
    }

    final boolean has(Clip wanted) {
        return space == null ? clip == wanted : space.clips().contains(wanted);
    }

    /** The seconds of one of its clips in one unit of its position. */
    final double secondsPerUnit(Clip of) {
        return space == null ? 1 : of.duration();
    }

    private int clipCount() {
        return space == null ? 1 : space.clips().size();
    }

    private CompiledClip clip(int index) {
        return space == null ? clip : (CompiledClip) space.clips().get(index);
    }

    private float weightOf(int index) {
        return space == null ? 1 : weights[index];
    }

    /** Its claim on each channel. A space claims what any of its clips does, so that moving through it changes none. */
    final float[] claims() {
        if (space == null) return clip.claims;
        if (claimed != space) {
            if (spaceClaims.length == 0) spaceClaims = new float[clip.claims.length];
            for (int channel = 0; channel < spaceClaims.length; channel++) {
                spaceClaims[channel] = 0;
                for (int i = 0; i < clipCount(); i++)
                    spaceClaims[channel] = Math.max(spaceClaims[channel], clip(i).claims[channel]);
            }
            claimed = space;
        }
        return spaceClaims;
    }

    /** The channel from which on all that it samples over a pose is that pose. */
    final int extentOver(float[] under) {
        return space == null && under == mixer.rig.rest() && mixer.root() == null ? clip.extent : mixer.blending.size;
    }

    final float rootClaim(CompiledRootMotion motion) {
        float claim = 0;
        for (int i = 0; i < clipCount(); i++) claim = Math.max(claim, motion.claimOf(clip(i)));
        return claim;
    }

    final void freezeChannels(FrozenPose frozen) {
        for (int i = 0; i < clipCount(); i++) frozen.cover(clip(i));
    }

    /** Writes the whole pose. */
    final void sample(float[] under, float[] dest, Workspace workspace) {
        Blending blending = mixer.blending;
        RootTracker root = mixer.root();
        float total = 0;
        for (int i = 0; i < clipCount(); i++) {
            if (weightOf(i) == 0) continue;
            float[] pose = total == 0 ? dest : workspace.pose(Blending.SPACE, blending.size);
            clip(i).sample(time() * secondsPerUnit(clip(i)), under, pose);
            if (root != null) root.takeOut(clip(i), pose);
            total += weightOf(i);
            if (pose == dest) continue;
            blending.align(dest, pose);
            blending.mix(dest, pose, weightOf(i) / total, dest);
        }
    }

    @Override
    final double pace() {
        return pace;
    }

    @Override
    final void sweep(double end, int direction, double moment, double endMoment) {
        if (audible && clip.eventTimes.length > 0) fireEvents(end, direction, moment, endMoment);
        RootTracker root = mixer.root();
        if (root == null || end == position) return;
        measure(root, time(), Math.max(from, Math.min(to, end)));
        root.voice.append(root.sweep);
    }

    private void measure(RootTracker root, double start, double end) {
        root.sweep.clear();
        for (int i = 0; i < clipCount(); i++) {
            double unit = secondsPerUnit(clip(i));
            if (weightOf(i) > 0 && root.motion.claimOf(clip(i)) == CompiledClip.MOVES)
                root.addToSweep(clip(i), start * unit, end * unit, weightOf(i));
        }
    }

    private void fireEvents(double end, int direction, double moment, double endMoment) {
        double[] times = clip.eventTimes;
        double unit = secondsPerUnit(clip);
        // A single pose in a space has its events at phase 0.
        double scale = unit > 0 ? unit : 1;
        double was = position * scale, now = end * scale;
        for (int i = 0; i < times.length; i++) {
            int index = direction > 0 ? i : times.length - 1 - i;
            double slack = Time.slack(times[index]);
            double ahead = (times[index] - was) * direction;
            if ((times[index] - now) * direction > slack) break;
            if (fresh ? ahead < -slack : ahead <= slack) continue;
            double share = ahead <= 0 || now == was ? 0 : Math.min(1, ahead / Math.abs(now - was));
            fire(
                    Math.min(endMoment, moment + (endMoment - moment) * share),
                    EventQueue.Kind.EVENT,
                    clip.animation().event(index));
        }
    }

    final void fire(double moment, EventQueue.Kind kind, Object subject) {
        if (!audible) return;
        mixer.events.add(moment, kind, subject);
        firedInCycle++;
    }

    @Override
    final int cameRound(double moment, int cycles) {
        fire(moment, EventQueue.Kind.LOOP, clip);
        firedInLastCycle = firedInCycle;
        firedInCycle = 0;
        if (lastCycle) audible = false;
        // By then the queue is full, and the rest would only be counted.
        return audible ? Events.CAPACITY - cycles : 0;
    }

    @Override
    final void skip(long cycles, int direction) {
        if (audible) mixer.events.miss((long) ((double) cycles * firedInLastCycle));
        RootTracker root = mixer.root();
        if (root == null || ending != Playback.Ending.LOOP) return;
        measure(root, direction > 0 ? from : to, direction > 0 ? to : from);
        root.voice.append(root.sweep, cycles);
    }

    @Override
    void declare(StateVisitor state) {
        setSource(
                state.required(CompiledClip.class, clip),
                state.optional(BlendSpace.class, space),
                state.number(blendX),
                state.number(blendY));
        mixer.check(clip);
        super.declare(state);
    }
}
