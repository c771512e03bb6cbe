package dev.karakuri.mix.internal;

import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.clip.internal.Markers;
import dev.karakuri.event.internal.EventQueue;
import dev.karakuri.math.Easing;
import dev.karakuri.math.internal.Time;
import dev.karakuri.mix.Playback;
import dev.karakuri.pose.internal.StateVisitor;
import org.jspecify.annotations.Nullable;

/** One clip or blend space that plays, with its weight and its own fade among the others that it is blended with. */
final class PlayingClip extends Playhead {
    private static final Easing[] EASINGS = Easing.values();

    float weight;
    double delay;
    double fadeIn;
    double fadeOut;
    double inertia;
    Easing easing = Easing.LINEAR;
    boolean keepsPhase;
    boolean begun;
    boolean leaving;
    /** The next of its group to be mixed. */
    @Nullable
    PlayingClip nextMixed;

    /** How far it has faded in, from 0 to 1, before easing. */
    double level;

    /** How much it showed halfway through the last stretch of time, which is what its root motion counts for. */
    float meanPresence;

    /** What it was asked to play with, which tells whether a later request is for the same. */
    private double askedSpeed;

    private float askedWeight;

    /** Whether it has been heard for the last time. */
    private boolean over;

    PlayingClip(MixerState mixer) {
        super(mixer);
    }

    /** Becomes a playback, or with none the clip played once. */
    void reset(CompiledClip clip, @Nullable Playback how, float blendX, float blendY, float travelSpeed) {
        setSource(clip, how == null ? null : how.space(), blendX, blendY, travelSpeed);
        ending = how == null ? Playback.Ending.HOLD : how.ending();
        from = how == null ? 0 : how.from();
        to = how == null ? clip.duration() : how.to();
        speed = askedSpeed = how == null ? 1 : how.speed();
        weight = askedWeight = how == null ? 1 : how.weight();
        delay = how == null ? 0 : how.delay();
        fadeIn = how == null ? 0 : how.fadeIn();
        fadeOut = how == null ? 0 : how.fadeOut();
        inertia = how == null ? 0 : how.inertialization();
        easing = how == null ? Easing.LINEAR : how.easing();
        keepsPhase = how != null && how.keepsPhase();
        paused = false;
        begun = false;
        leaving = false;
        over = false;
        openWindows = 0;
        level = 1;
        handover.clear();
        findWayBack();
        rewind();
    }

    boolean plays(Playback playback) {
        return !leaving
                && space == playback.space()
                && has(playback.clip())
                && ending == playback.ending()
                && from == playback.from()
                && to == playback.to()
                && askedSpeed == playback.speed()
                && askedWeight == playback.weight();
    }

    /** Starts at the phase that another clip will have reached when this one's delay is over. */
    void takePhase(PlayingClip other) {
        bounced = ending == Playback.Ending.PING_PONG && other.bounced;
        Markers markers = isInStepWith(other) ? markers() : null;
        if (markers != null) seek(positionAtMarker(other.markerPlace() % markers.period));
        else seek(from + other.phaseAfter(waits() ? delay : 0) * (to - from));
        // The other has fired its own events for this phase, unless it is yet to start or goes the other way.
        boolean atStart = Math.abs(position - (speed < 0 ? to : from)) <= Time.slack(to);
        fresh = atStart && (other.fresh || other.direction() != direction());
        if (waits() || (other.fresh && !other.begun)) handover.clear();
        else handover.begin(other, other.timeline, this);
    }

    /** Goes to a position that the game has chosen. */
    void jumpTo(double time) {
        seek(time);
        keepsPhase = false;
        handover.clear();
    }

    void setSpeed(double speed) {
        if (speed < 0 != this.speed < 0) handover.clear();
        this.speed = speed;
    }

    boolean waits() {
        return delay > Time.slack(0);
    }

    boolean fades() {
        return leaving || level < 1;
    }

    boolean isGone() {
        return leaving && level == 0;
    }

    void leave(double seconds) {
        leaving = true;
        fadeOut = seconds;
        if (seconds == 0 || waits()) level = 0;
    }

    /** How much it shows. */
    float presence() {
        return presenceAfter(0);
    }

    private float presenceAfter(double seconds) {
        if (waits()) return 0;
        return fades() ? weight * Crossfade.eased(easing, levelAfter(seconds)) : weight;
    }

    private double levelAfter(double seconds) {
        if (seconds + Time.slack(0) >= fadeLeft()) return leaving ? 0 : 1;
        return leaving ? level - seconds / fadeOut : level + seconds / fadeIn;
    }

    private double fadeLeft() {
        return leaving ? level * fadeOut : (1 - level) * fadeIn;
    }

    /** The seconds until it begins, or a fade of its own begins or ends. */
    double secondsToChange(boolean covered) {
        if (waits()) return delay;
        double seconds = fades() && !(covered && leaving) ? fadeLeft() : Double.POSITIVE_INFINITY;
        if (isSyncedSpace() && mixer.mayCut())
            seconds = Math.min(seconds, Math.min(secondsToMarker(), secondsToSeam()));
        return ending == Playback.Ending.FADE && !leaving && !covered ? Math.min(seconds, secondsLeft()) : seconds;
    }

    /**
     * Moves on by a time within which nothing begins or ends.
     *
     * @param shown whether its layer shows at all
     * @param covered whether a newer clip fades in over it. It then does not fade out too, or the pose would dip between them.
     */
    void advance(double seconds, double moment, boolean heard, boolean shown, boolean covered) {
        double fading = covered && leaving ? 0 : seconds;
        meanPresence = presenceAfter(fading / 2);
        if (waits()) {
            delay = Math.max(0, delay - seconds);
            foresee(0);
            return;
        }
        audible = heard && !leaving;
        weighs = shown && weight > 0;
        if (!audible && isCutShort()) mixer.events.add(moment, EventQueue.Kind.INTERRUPTED, clip);
        over = !audible;
        if (!begun) fire(moment, EventQueue.Kind.START, clip);
        begun = true;
        if (fades()) level = levelAfter(fading);
        move(seconds, moment);
        // A loop that gives way just as it comes round was not cut short.
        over |= heard && !leaving && !audible;
        if (ending == Playback.Ending.FADE && finished() && !leaving && !covered && !lastCycle) leave(fadeOut);
    }

    @Override
    void reachedEnd(double moment) {
        setWindows(0, moment);
        fire(moment, EventQueue.Kind.END, clip);
    }

    /** Tells whether it is cut short by falling silent now. */
    boolean isCutShort() {
        return begun && !over && !finished();
    }

    @Override
    void declare(StateVisitor state) {
        super.declare(state);
        weight = state.fraction(weight);
        delay = state.notNegative(delay);
        fadeIn = state.notNegative(fadeIn);
        fadeOut = state.notNegative(fadeOut);
        level = state.number(level, 0, 1);
        askedSpeed = state.number(askedSpeed);
        askedWeight = state.fraction(askedWeight);
        easing = state.constant(easing, EASINGS);
        keepsPhase = state.flag(keepsPhase);
        begun = state.flag(begun);
        leaving = state.flag(leaving);
        over = state.flag(over);
        inertia = state.notNegative(inertia);
    }
}
