package dev.karakuri.mix.internal;

import dev.karakuri.math.internal.Time;
import dev.karakuri.mix.Playback;
import dev.karakuri.pose.internal.StateVisitor;

/** A position in a range of time, which moves through the range's ends as a playback's ending says. */
public abstract class Cursor extends Linked<PlayingClip> {
    private static final double FASTEST = 1e6;
    private static final Playback.Ending[] ENDINGS = Playback.Ending.values();

    Playback.Ending ending = Playback.Ending.HOLD;
    double from;
    double to;
    double speed;
    /** The part of the range that a ping-pong's way back covers. It leaves out the end frames of a clip that only steps. */
    double backFrom, backTo;

    /** It may lie a hair outside the range, so that reaching an end early by the slack loses no time. */
    double position;

    boolean paused;
    /** Whether a ping-pong is on its way back. */
    boolean bounced;
    /** Whether what lies at the position itself is still to fire. */
    boolean fresh;
    /** The end at which a clip that plays once has stopped: 1, -1 for the start, or 0 for neither. */
    int stoppedAt;

    /** Where the last move began and ended, and how often it went round a loop: negative if backward. */
    double movedFrom, movedTo;

    long laps;

    /** The seconds for which it has been finished. */
    private double held;

    /** How much further it would have gone by now, had it not stopped at an end. */
    private double overrun;

    Cursor() {}

    public static double checkedSpeed(double speed) {
        if (!(Math.abs(speed) <= FASTEST))
            throw new IllegalArgumentException("speed must be from -1e6 to 1e6, but is " + speed);
        return speed;
    }

    /** How far the position moves in a second at speed 1. */
    abstract double pace();

    /** Passes from the position to another, in the given direction, over some moments of the update. */
    abstract void sweep(double end, int direction, double moment, double endMoment);

    /** Notes the end of a whole cycle. Returns how many more must be gone through before the rest can be skipped. */
    abstract int cameRound(double moment, int cycles);

    /** Accounts for whole cycles without going through them. */
    abstract void skip(long cycles);

    abstract void reachedEnd(double moment);

    final void rewind() {
        position = speed < 0 ? to : from;
        bounced = false;
        fresh = true;
        stoppedAt = 0;
    }

    final void seek(double time) {
        position = Math.max(from, Math.min(to, time));
        if (position < backFrom || position > backTo) bounced = false;
        fresh = false;
        stoppedAt = 0;
    }

    final double time() {
        return position < from ? from : position > to ? to : position;
    }

    final double phase() {
        return to > from ? (time() - from) / (to - from) : 0;
    }

    /** The phase so many seconds from now. Only a loop is followed round its end. */
    final double phaseAfter(double seconds) {
        if (seconds == 0 || paused || isPoint()) return phase();
        double phase = phase() + direction() * Math.abs(speed) * pace() * seconds / (to - from);
        return ending == Playback.Ending.LOOP ? phase - Math.floor(phase) : Math.max(0, Math.min(1, phase));
    }

    final boolean finished() {
        return stoppedAt == direction();
    }

    /** How far past the end of its range a cursor that stopped there would be by now. */
    final double pastEnd() {
        return stoppedAt > 0 ? overrun : 0;
    }

    final boolean repeats() {
        return ending == Playback.Ending.LOOP || ending == Playback.Ending.PING_PONG;
    }

    final int direction() {
        return speed < 0 != bounced ? -1 : 1;
    }

    /** Whether it is a ping-pong whose way back leaves out the end frames. */
    final boolean skipsEnds() {
        return backTo < to;
    }

    /** Where the leg that it is on ends, in a direction. */
    private double edge(int direction) {
        if (bounced) return direction > 0 ? backTo : backFrom;
        return direction > 0 ? to : from;
    }

    final boolean isPoint() {
        return to - from <= 2 * Time.slack(to);
    }

    /** The seconds until it ends or comes round; infinite while it stands still. */
    final double secondsLeft() {
        if (finished() || isPoint()) return 0;
        if (paused || speed == 0) return Double.POSITIVE_INFINITY;
        double distance = (edge(direction()) - position) * direction();
        if (ending == Playback.Ending.PING_PONG && !bounced) distance += backTo - backFrom;
        return Math.max(0, distance) / (Math.abs(speed) * pace());
    }

    /** The seconds until it next comes round or turns back; infinite if it never will. */
    final double secondsToSeam() {
        double distance = (edge(direction()) - position) * direction();
        return !repeats() || isPoint() || paused || speed == 0 || distance <= 0
                ? Double.POSITIVE_INFINITY
                : distance / (Math.abs(speed) * pace());
    }

    /** Tells whether it has been put at the end of a cycle, so that it comes round before any time passes. */
    final boolean isAtSeam() {
        return repeats()
                && secondsAPass() < Double.POSITIVE_INFINITY
                && (edge(direction()) - position) * direction() <= 0;
    }

    /** The seconds until it is at a share of its way through the range. A loop is there in every cycle, and any other stays past it. */
    final double secondsToShare(double share) {
        double range = to - from, left = share * range - (direction() > 0 ? position - from : to - position);
        if (isPoint() || finished() || (!repeats() && left <= Time.slack(to))) return 0;
        if (repeats()) left -= range * Math.floor((left + Time.slack(to)) / range);
        if (left <= Time.slack(to)) return 0;
        return paused || speed == 0 ? Double.POSITIVE_INFINITY : left / (Math.abs(speed) * pace());
    }

    /** The seconds of one pass through the range, at its present pace. */
    final double secondsAPass() {
        return paused || speed == 0 || isPoint() ? Double.POSITIVE_INFINITY : (to - from) / (Math.abs(speed) * pace());
    }

    /** Moves on by some seconds, from a moment of the update. */
    final void move(double seconds, double start) {
        movedFrom = time();
        laps = 0;
        if (finished()) {
            held += seconds;
            if (!paused) overrun = Math.min(Float.MAX_VALUE, overrun + Math.abs(speed) * pace() * seconds);
        } else {
            run(seconds, start);
        }
        movedTo = time();
    }

    /** Notes the move that some seconds would make, up to where a ping-pong turns, without making it. */
    final void foresee(double seconds) {
        movedFrom = time();
        double end =
                movedFrom + (paused || finished() || isPoint() ? 0 : direction() * Math.abs(speed) * pace() * seconds);
        laps = ending == Playback.Ending.LOOP && end != movedFrom ? (long) Math.floor((end - from) / (to - from)) : 0;
        movedTo = Math.max(from, Math.min(to, end - laps * (to - from)));
    }

    /**
     * One of three positions from which its velocity is found. They lie a probe's time apart, from where it is, but are shifted to
     * stay short of the end of the range, so that no seam or last key comes between them.
     */
    final double probed(int probe) {
        if (paused || isPoint() || (finished() && held > Time.slack(0))) return time();
        double step = Math.min(Math.abs(speed) * pace() * Plan.PROBE_SECONDS, (to - from) / Plan.PROBES);
        double room = direction() > 0 ? to - time() : time() - from;
        return time() + direction() * (Math.min(0, room - Plan.PROBES * step) + probe * step);
    }

    private void run(double seconds, double start) {
        double rate = paused ? 0 : Math.abs(speed) * pace();
        double left = rate * seconds;
        double moment = start;
        for (int cycles = 0; ; ) {
            int direction = direction();
            double edge = edge(direction);
            double distance = (edge - position) * direction;
            boolean arrives = isPoint() ? !repeats() : rate > 0 && left + Time.slack(to) >= distance;
            if (!arrives) {
                pass(isPoint() ? position : position + direction * left, direction, moment, start + seconds);
                if (left > 0) stoppedAt = 0;
                return;
            }
            double arrival = rate > 0 ? Math.min(start + seconds, moment + Math.max(0, distance) / rate) : moment;
            pass(edge, direction, moment, arrival);
            moment = arrival;
            left -= distance;
            if (!repeats()) {
                stoppedAt = direction;
                held = start + seconds - moment;
                overrun = Math.min(Float.MAX_VALUE, Math.max(0, left));
                reachedEnd(moment);
                return;
            }
            if (ending == Playback.Ending.LOOP) {
                position = direction > 0 ? from : to;
                fresh = true;
                laps += direction;
            } else {
                bounced = !bounced;
                position = edge(direction);
                fresh = !bounced && skipsEnds();
            }
            if (!bounced && cameRound(moment, ++cycles) <= 0) left = skipCycles(left);
        }
    }

    private void pass(double end, int direction, double moment, double endMoment) {
        sweep(end, direction, moment, endMoment);
        position = end;
        fresh = false;
    }

    /** Returns the distance that is left after all whole cycles. */
    private double skipCycles(double distance) {
        double cycle = ending == Playback.Ending.LOOP ? to - from : (to - from) + (backTo - backFrom);
        if (distance < cycle) return distance;
        double remainder = distance % cycle;
        // Half of a long leaves room for the laps that are gone through.
        long cycles = Math.min(Long.MAX_VALUE / 2, Math.round((distance - remainder) / cycle));
        skip(cycles);
        if (ending == Playback.Ending.LOOP) laps += cycles * direction();
        return remainder;
    }

    void declare(StateVisitor state) {
        ending = state.constant(ending, ENDINGS);
        from = state.notNegative(from);
        to = state.number(to, from, Double.MAX_VALUE);
        speed = state.number(speed, -FASTEST, FASTEST);
        position = state.number(position, from - 2 * Time.slack(to), to + 2 * Time.slack(to));
        paused = state.flag(paused);
        bounced = state.flag(bounced) && ending == Playback.Ending.PING_PONG;
        fresh = state.flag(fresh);
        stoppedAt = state.count(stoppedAt + 1, 2) - 1;
        if (stoppedAt != 0) held = state.notNegative(held);
        if (stoppedAt != 0) overrun = state.notNegative(overrun);
    }
}
