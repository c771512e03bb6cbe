package dev.karakuri.mix.internal;

import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.clip.internal.Frames;
import dev.karakuri.clip.internal.Timeline;
import dev.karakuri.event.Events;
import dev.karakuri.event.internal.EventQueue;
import dev.karakuri.math.internal.Time;
import dev.karakuri.mix.Playback;
import dev.karakuri.pose.internal.StateVisitor;

/** A cursor in a clip or a blend space: it plans their pose, and fires what it passes. */
abstract class Playhead extends ClipSource {

    final Handover handover = new Handover();

    /** Whether it fires events and notices. */
    boolean audible;
    /** Whether it has any weight. Without, it fires its notices but no keyed events. */
    boolean weighs;

    /** Whether something else takes over when it next comes round. */
    boolean lastCycle;

    /** A bit for each of its clip's windows that is open. */
    long openWindows;

    private int firedInCycle;
    private int firedInLastCycle;

    Playhead(MixerState mixer) {
        super(mixer);
    }

    @Override
    final void setBlend(float x, float y, float speed) {
        Timeline old = timeline;
        weigh(x, y, speed);
        if (timeline.clip == old.clip) return;
        mixer.closeLater(old.clip, openWindows);
        openWindows = 0;
        if (fresh) handover.clear();
        else handover.begin(this, old, this);
    }

    /** Finds a ping-pong's way back. A space leaves out its end frames only if all its clips have as many frames. */
    final void findWayBack() {
        backFrom = from;
        backTo = to;
        if (ending != Playback.Ending.PING_PONG || isSyncedSpace()) return;
        double[] frames = clip(0).frameTimes;
        for (int i = 1; i < clipCount(); i++) {
            if (clip(i).frameTimes.length != frames.length) return;
        }
        double unit = secondsPerUnit(timeline(0)), start = from * unit, end = to * unit;
        int second = Frames.countBefore(frames, start + Time.slack(start)),
                last = Frames.countBefore(frames, end - Time.slack(end)) - 1;
        if (second > last) return;
        backFrom = frames[second] / unit;
        backTo = frames[last] / unit;
    }

    final void freezeChannels(FrozenPose frozen) {
        for (int i = 0; i < clipCount(); i++) frozen.cover(clip(i));
    }

    /** Plans its pose over one pose, into another. The pose above that one is scratch. */
    final void plan(Plan plan, int beneath, int dest) {
        double position = plan.probe == Plan.NOW ? time() : probed(plan.probe);
        float total = 0;
        for (int i = 0; i < clipCount(); i++) {
            if (weightOf(i) == 0) continue;
            int into = total == 0 ? dest : dest + 1;
            double time = timeOf(timeline(i), position);
            // Going back, a frame begins at its end, where the next one's key lies.
            if (skipsEnds() && direction() < 0)
                time = Math.max(from * secondsPerUnit(timeline(i)), Frames.justBefore(time));
            if (clip(i).goesOnFrom(time)) time += pastEnd() * eventScale(timeline(i));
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
    final void sweep(double end, int direction, double moment, double endMoment) {
        if (audible && timeline.eventTimes.length > 0) fireEvents(end, direction, moment, endMoment);
        if (timeline.edges.length > 0 || timeline.open[0] != 0) sweepWindows(end, direction, moment, endMoment);
    }

    private void sweepWindows(double end, int direction, double moment, double endMoment) {
        if (!audible || !weighs) {
            setWindows(0, moment);
            return;
        }
        double[] edges = timeline.edges;
        double scale = eventScale(timeline), was = position * scale, now = end * scale;
        int region = 0;
        while (region < edges.length && edges[region] < was + direction * Time.slack(was)) region++;
        setWindows(timeline.open[region], moment);
        for (int edge = direction > 0 ? region : region - 1; edge >= 0 && edge < edges.length; edge += direction) {
            double slack = Time.slack(edges[edge]),
                    left = ((direction > 0 ? to : from) * scale - edges[edge]) * direction;
            // What is open at an end of the range is settled by what comes after that end.
            if ((edges[edge] - now) * direction > slack || left <= slack) return;
            setWindows(
                    timeline.open[direction > 0 ? edge + 1 : edge],
                    momentOf((edges[edge] - was) * direction, now - was, moment, endMoment));
        }
    }

    /** Opens and closes windows until just some are open. */
    final void setWindows(long open, double moment) {
        mixer.tellWindows(clip, openWindows & ~open, EventQueue.Kind.WINDOW_CLOSE, moment);
        mixer.tellWindows(clip, open & ~openWindows, EventQueue.Kind.WINDOW_OPEN, moment);
        openWindows = open;
    }

    private void fireEvents(double end, int direction, double moment, double endMoment) {
        double[] times = timeline.eventTimes;
        for (int owed = handover.takeOwed(); owed >= 0; owed = handover.takeOwed()) fireEvent(moment, owed);
        double scale = eventScale(timeline);
        double was = position * scale, now = end * scale;
        for (int i = 0; i < times.length; i++) {
            int index = direction > 0 ? i : times.length - 1 - i;
            double slack = Time.slack(times[index]);
            double ahead = (times[index] - was) * direction;
            if ((times[index] - now) * direction > slack) break;
            if ((fresh ? ahead < -slack : ahead <= slack) || handover.skips(index)) continue;
            fireEvent(momentOf(ahead, now - was, moment, endMoment), index);
        }
    }

    /** When something that lies ahead is reached in a sweep of some length. */
    private static double momentOf(double ahead, double swept, double moment, double endMoment) {
        double share = ahead <= 0 || swept == 0 ? 0 : Math.min(1, ahead / Math.abs(swept));
        return Math.min(endMoment, moment + (endMoment - moment) * share);
    }

    private void fireEvent(double moment, int index) {
        if (weighs) fire(moment, EventQueue.Kind.EVENT, timeline.events[index]);
    }

    /** A single pose in a space has its events at phase 0. */
    private double eventScale(Timeline of) {
        return secondsPerUnit(of) > 0 ? secondsPerUnit(of) : 1;
    }

    /** Where in the range an event of one of its clips lies. */
    final double phaseOf(Timeline of, int event) {
        return (of.eventTimes[event] / eventScale(of) - from) / (to - from);
    }

    private double phaseSlack(Timeline of, int event) {
        return Time.slack(of.eventTimes[event]) / (eventScale(of) * (to - from));
    }

    final boolean isInRange(Timeline of, int event) {
        return Math.abs(phaseOf(of, event) - 0.5) <= 0.5 + phaseSlack(of, event);
    }

    /** Tells whether an event that lies so much of the range ahead has been reached. */
    final boolean hasPassed(Timeline of, int event, double ahead) {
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
        super.declare(state);
        findWayBack();
        handover.declare(state, timeline.eventTimes.length);
        openWindows = state.bits(openWindows, clip.animation().windows().size());
    }
}
