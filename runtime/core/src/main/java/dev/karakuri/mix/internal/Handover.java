package dev.karakuri.mix.internal;

import dev.karakuri.clip.Event;
import dev.karakuri.clip.internal.Timeline;
import dev.karakuri.mix.Playback;
import dev.karakuri.pose.internal.StateVisitor;

/**
 * What is left to settle when one clip takes over the firing of events from another at the same phase. A walk and a run
 * seldom put a foot down at quite the same phase. If the change comes between the two, the new clip's step has either been
 * heard already and is skipped, or has been passed unheard and is owed.
 *
 * <p>Two events are the same step if they have one name and each is the other's nearest, those with the same text and
 * integer counting as nearer than any others.
 */
final class Handover {
    private static final int MOST_ENTRIES = 8;
    private static final int NONE = -1;
    private static final int[] NO_ENTRIES = {};

    /** Settles which of two equally near events is the nearer, in the same way from both sides. */
    private static final double TIE_BREAK = 1e-6;

    /** The index of each event to skip, and the complement of each that is owed. The second half is scratch. */
    private int[] entries = NO_ENTRIES;

    private int count;

    void clear() {
        count = 0;
    }

    private void makeRoom() {
        if (entries == NO_ENTRIES) entries = new int[2 * MOST_ENTRIES];
    }

    /**
     * Works out what a playhead's clip inherits.
     *
     * @param from the playhead that fired until now, which may be the same one
     * @param old the clip that it fired from
     */
    void begin(Playhead from, Timeline old, Playhead to) {
        if (to.timeline.eventTimes.length > 0) makeRoom();
        int found = 0, direction = to.direction();
        boolean wraps = from.ending == Playback.Ending.LOOP || to.ending == Playback.Ending.LOOP;
        boolean inStep = from.direction() == direction && !from.isPoint() && !to.isPoint();
        for (int event = 0; inStep && event < to.timeline.eventTimes.length && found < MOST_ENTRIES; event++) {
            int match = nearest(to, to.timeline, event, from, old, wraps, 1);
            if (match == NONE || nearest(from, old, match, to, to.timeline, wraps, -1) != event) continue;
            double phase = to.phaseOf(to.timeline, event), oldPhase = from.phaseOf(old, match) + shift(from, to);
            double ahead = wrapped(phase - to.phase(), wraps), oldAhead = ahead + wrapped(oldPhase - phase, wraps);
            boolean passed = to.hasPassed(to.timeline, event, ahead * direction);
            boolean heard = from.hasPassed(old, match, oldAhead * direction)
                    ? from.handover.find(~match) == NONE
                    : from.handover.find(match) != NONE;
            if (heard != passed) entries[MOST_ENTRIES + found++] = heard ? event : ~event;
        }
        if (found > 0) System.arraycopy(entries, MOST_ENTRIES, entries, 0, found);
        count = found;
    }

    /** Finds the event of another clip that is most like one of a playhead's own. */
    private static int nearest(
            Playhead own, Timeline clip, int event, Playhead other, Timeline otherClip, boolean wraps, int side) {
        Event wanted = clip.events[event];
        double phase = own.phaseOf(clip, event), least = Double.POSITIVE_INFINITY;
        int nearest = NONE;
        for (int i = 0; i < otherClip.eventTimes.length; i++) {
            Event each = otherClip.events[i];
            if (!each.name().equals(wanted.name()) || !other.isInRange(otherClip, i)) continue;
            double distance = Math.abs(
                    wrapped(other.phaseOf(otherClip, i) + shift(other, own) - phase + side * TIE_BREAK, wraps));
            if (each.integer() != wanted.integer() || !each.text().equals(wanted.text())) distance += 1;
            if (distance < least) {
                least = distance;
                nearest = i;
            }
        }
        return nearest;
    }

    private static double wrapped(double phases, boolean wraps) {
        return wraps ? phases - Math.rint(phases) : phases;
    }

    /** How far a phase lies behind a second where markers have put them at the same place. */
    private static double shift(Playhead first, Playhead second) {
        return first.isInStepWith(second) ? second.phase() - first.phase() : 0;
    }

    /** Tells whether an event that has been reached is to be skipped, which it is only once. */
    boolean skips(int event) {
        int at = find(event);
        if (at != NONE) remove(at);
        return at != NONE;
    }

    /** Takes out an event that is owed, or returns a negative number if there is none. */
    int takeOwed() {
        for (int at = 0; at < count; at++) {
            if (entries[at] < 0) return ~remove(at);
        }
        return NONE;
    }

    private int find(int entry) {
        for (int at = 0; at < count; at++) {
            if (entries[at] == entry) return at;
        }
        return NONE;
    }

    private int remove(int at) {
        int entry = entries[at];
        System.arraycopy(entries, at + 1, entries, at, --count - at);
        return entry;
    }

    /** Declares the entries, for a clip with so many events. */
    void declare(StateVisitor state, int events) {
        count = state.count(count, events == 0 ? 0 : MOST_ENTRIES);
        if (count > 0) makeRoom();
        for (int at = 0; at < count; at++) entries[at] = state.count(entries[at] + events, 2 * events - 1) - events;
    }
}
