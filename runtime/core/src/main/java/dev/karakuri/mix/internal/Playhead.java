package dev.karakuri.mix.internal;

import dev.karakuri.clip.Clip;
import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.clip.internal.Frames;
import dev.karakuri.event.Events;
import dev.karakuri.event.internal.EventQueue;
import dev.karakuri.math.internal.Time;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.mix.Playback;
import dev.karakuri.pose.internal.StateVisitor;
import org.jspecify.annotations.Nullable;

/** A cursor in a clip or a blend space: it plans their pose, and fires what it passes. */
abstract class Playhead extends Cursor {

    final MixerState mixer;
    final Handover handover = new Handover();
    /** The clip, or the space's heaviest. */
    @SuppressWarnings("NullAway.Init") // A playhead is given its source before it is used.
    CompiledClip clip;

    @Nullable
    BlendSpace space;
    /** Whether it fires events and notices. */
    boolean audible;
    /** Whether it has any weight. Without, it fires its notices but no keyed events. */
    boolean weighs;

    /** Whether something else takes over when it next comes round. */
    boolean lastCycle;

    private float blendX;
    private float blendY;

    @SuppressWarnings("NullAway.Init") // It is made with the first space, and read only while there is one.
    private SpaceWeights weights;

    private int heaviest;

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
        weigh(blendX, blendY);
    }

    final void setBlendPosition(float x, float y) {
        CompiledClip old = clip;
        weigh(x, y);
        if (clip == old) return;
        if (fresh) handover.clear();
        else handover.begin(this, old, this);
    }

    private void weigh(float x, float y) {
        blendX = x;
        blendY = y;
        if (space == null) return;
        if (weights == null) weights = new SpaceWeights();
        weights.weigh(space, x, y);
        heaviest = 0;
        double seconds = 0;
        double timed = 0;
        for (int i = 0; i < clipCount(); i++) {
            if (weightOf(i) > weightOf(heaviest)) heaviest = i;
            // A single pose has no cycle to bring to the mean.
            seconds += weightOf(i) * clip(i).duration();
            timed += clip(i).duration() > 0 ? weightOf(i) : 0;
        }
        clip = clip(heaviest);
        pace = seconds > 0 ? timed / seconds : 1;
    }

    /** Finds a ping-pong's way back. A space leaves out its end frames only if all its clips have as many frames. */
    final void findWayBack() {
        backFrom = from;
        backTo = to;
        if (ending != Playback.Ending.PING_PONG) return;
        double[] frames = clip(0).frameTimes;
        for (int i = 1; i < clipCount(); i++) {
            if (clip(i).frameTimes.length != frames.length) return;
        }
        double unit = secondsPerUnit(clip(0)), start = from * unit, end = to * unit;
        int second = Frames.countBefore(frames, start + Time.slack(start)),
                last = Frames.countBefore(frames, end - Time.slack(end)) - 1;
        if (second > last) return;
        backFrom = frames[second] / unit;
        backTo = frames[last] / unit;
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
        return space == null ? clip : weights.clip(index);
    }

    final float weightOf(int index) {
        return space == null ? 1 : weights.weight(index);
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
            double time = time() * secondsPerUnit(clip(i));
            // Going back, a frame begins at its end, where the next one's key lies.
            if (skipsEnds() && direction() < 0)
                time = Math.max(from * secondsPerUnit(clip(i)), Frames.justBefore(time));
            plan.sample(into, beneath, clip(i), time);
            total += weightOf(i);
            if (into != dest) plan.mixMember(dest, into, weightOf(i) / total, i == heaviest);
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
        for (int owed = handover.takeOwed(); owed >= 0; owed = handover.takeOwed()) fireEvent(moment, owed);
        double scale = eventScale(clip);
        double was = position * scale, now = end * scale;
        for (int i = 0; i < times.length; i++) {
            int index = direction > 0 ? i : times.length - 1 - i;
            double slack = Time.slack(times[index]);
            double ahead = (times[index] - was) * direction;
            if ((times[index] - now) * direction > slack) break;
            if ((fresh ? ahead < -slack : ahead <= slack) || handover.skips(index)) continue;
            double share = ahead <= 0 || now == was ? 0 : Math.min(1, ahead / Math.abs(now - was));
            fireEvent(Math.min(endMoment, moment + (endMoment - moment) * share), index);
        }
    }

    private void fireEvent(double moment, int index) {
        if (weighs) fire(moment, EventQueue.Kind.EVENT, clip.animation().event(index));
    }

    /** A single pose in a space has its events at phase 0. */
    private double eventScale(CompiledClip of) {
        return secondsPerUnit(of) > 0 ? secondsPerUnit(of) : 1;
    }

    /** Where in the range an event of one of its clips lies. */
    final double phaseOf(CompiledClip of, int event) {
        return (of.eventTimes[event] / eventScale(of) - from) / (to - from);
    }

    private double phaseSlack(CompiledClip of, int event) {
        return Time.slack(of.eventTimes[event]) / (eventScale(of) * (to - from));
    }

    final boolean isInRange(CompiledClip of, int event) {
        return Math.abs(phaseOf(of, event) - 0.5) <= 0.5 + phaseSlack(of, event);
    }

    /** Tells whether an event that lies so much of the range ahead has been reached. */
    final boolean hasPassed(CompiledClip of, int event, double ahead) {
        double slack = phaseSlack(of, event);
        return ahead <= slack && !(fresh && Math.abs(phaseOf(of, event) - phase()) <= slack);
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
        findWayBack();
        handover.declare(state, clip.eventTimes.length);
    }
}
