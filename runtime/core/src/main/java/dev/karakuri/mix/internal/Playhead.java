package dev.karakuri.mix.internal;

import dev.karakuri.clip.Clip;
import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.event.Events;
import dev.karakuri.event.internal.EventQueue;
import dev.karakuri.math.internal.Time;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.pose.internal.StateVisitor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A cursor in a clip or a blend space: it plans their pose, and fires what it passes. */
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

    final int clipCount() {
        return space == null ? 1 : space.clips().size();
    }

    final CompiledClip clip(int index) {
        return space == null ? clip : (CompiledClip) space.clips().get(index);
    }

    final float weightOf(int index) {
        return space == null ? 1 : weights[index];
    }

    final void freezeChannels(FrozenPose frozen) {
        for (int i = 0; i < clipCount(); i++) frozen.cover(clip(i));
    }

    /** Plans its pose over one pose, into another. The pose above that one is scratch. */
    final void plan(Plan plan, int beneath, int dest) {
        float total = 0;
        for (int i = 0; i < clipCount(); i++) {
            if (weightOf(i) == 0) continue;
            int into = total == 0 ? dest : dest + 1;
            plan.sample(into, beneath, clip(i), time() * secondsPerUnit(clip(i)));
            total += weightOf(i);
            if (into != dest) plan.mix(dest, into, weightOf(i) / total, null);
        }
    }

    /** Tells whether nothing that it plays would show through a clip. */
    final boolean isHiddenBy(CompiledClip cover) {
        for (int i = 0; i < clipCount(); i++) {
            if (!cover.hides(clip(i))) return false;
        }
        return true;
    }

    @Override
    final double pace() {
        return pace;
    }

    @Override
    final void sweep(double end, int direction, double moment, double endMoment) {
        if (audible && clip.eventTimes.length > 0) fireEvents(end, direction, moment, endMoment);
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
    final void skip(long cycles) {
        if (audible) mixer.events.miss((long) ((double) cycles * firedInLastCycle));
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
