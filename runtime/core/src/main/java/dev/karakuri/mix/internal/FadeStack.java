package dev.karakuri.mix.internal;

import dev.karakuri.clip.Clip;
import dev.karakuri.math.Easing;
import dev.karakuri.math.internal.Time;
import dev.karakuri.mix.Layer;
import dev.karakuri.pose.internal.StateVisitor;
import org.jspecify.annotations.Nullable;

/** What one layer plays: crossfades, oldest first, each over the ones before it, and a queue of what is to follow. */
final class FadeStack {
    private static final int LONGEST_QUEUE = 64;

    @Nullable
    Crossfade fades;

    @Nullable
    PlayingClip queue;

    @Nullable
    FrozenPose frozen;

    /** Whether a machine leaves the newest clip at the end of this stretch of time. */
    boolean givesWay;

    private final MixerState mixer;

    /** Whether the last stretch of time ended where the queue's first clip takes over. */
    private boolean nextIsDue;

    FadeStack(MixerState mixer) {
        this.mixer = mixer;
    }

    boolean isEmpty() {
        return fades == null;
    }

    /** The newest fade, whose clips are the ones that count as playing. */
    @Nullable
    Crossfade top() {
        return Linked.last(fades);
    }

    @Nullable
    PlayingClip find(@Nullable Clip clip) {
        Crossfade top = top();
        return top == null ? null : top.find(clip);
    }

    /** The fade that goes on as it was while the newest waits out its delay, if that does. Its clips count as playing too. */
    @Nullable
    Crossfade meanwhile() {
        for (Crossfade fade = fades; fade != null; fade = fade.next) {
            if (fade.next != null && fade.next.waits()) return fade;
        }
        return null;
    }

    @Nullable
    PlayingClip findMeanwhile(@Nullable Clip clip) {
        Crossfade fade = meanwhile();
        return fade == null ? null : fade.find(clip);
    }

    /** Whether a fade is under way, whose paths must be followed. */
    boolean isFading() {
        return fades != null && (fades.next != null || !fades.isComplete() || fades.clipsFade());
    }

    /** Begins a crossfade to an empty group, in place of any that have not shown yet. */
    Crossfade push(double delay, double length, double inertia, Easing easing) {
        for (Crossfade top = top(); top != null && top.isUnseen(); top = top()) drop(top);
        Crossfade fade = mixer.takeFade();
        fade.reset(delay, length, easing);
        fade.inertialize(inertia);
        fades = Linked.join(fades, fade);
        dropHidden();
        return fade;
    }

    /** Begins a crossfade to one clip. */
    void push(PlayingClip clip) {
        PlayingClip shown = null;
        for (Crossfade fade = fades; fade != null; fade = fade.next) {
            if (!fade.waits() && fade.find(null) != null) shown = fade.find(null);
        }
        if (clip.keepsPhase && shown != null) clip.takePhase(shown);
        push(clip.delay, clip.fadeIn, clip.inertia, clip.easing).add(clip);
    }

    /** The fade whose inertialised switch is due, if any. */
    @Nullable
    Crossfade dueSwitch() {
        Crossfade top = top();
        return top != null && top.isSwitchDue() ? top : null;
    }

    /** Drops all that a switch replaces, and returns how long the difference is to last. */
    double cutTo(Crossfade fade) {
        double seconds = fade.completeSwitch();
        dropHidden();
        return seconds;
    }

    void checkRoomInQueue() {
        if (Linked.count(queue) == LONGEST_QUEUE)
            throw new IllegalStateException(LONGEST_QUEUE + " clips are already queued, which is the limit");
    }

    void emptyQueue() {
        while (queue != null) mixer.recycle(dequeue(queue));
    }

    private PlayingClip dequeue(PlayingClip clip) {
        queue = Linked.without(queue, clip);
        return clip;
    }

    /** Drops the newest fade if it still waits and its clip was stopped, so that the layer goes on as it was. */
    void cancelIfWaiting() {
        Crossfade top = top();
        if (top != null && top.waits() && top.find(null) == null) drop(top);
    }

    /** Drops the newest fade, which waits, and all that was to follow it. */
    void cancelWaiting() {
        emptyQueue();
        Crossfade top = top();
        if (top != null) drop(top);
    }

    private void drop(Crossfade fade) {
        fades = Linked.without(fades, fade);
        mixer.recycle(fade);
    }

    private void dropHidden() {
        Crossfade newestComplete = null;
        for (Crossfade fade = fades; fade != null; fade = fade.next) {
            if (fade.isComplete()) newestComplete = fade;
        }
        if (frozen != null && (newestComplete != null || isEmpty())) frozen.thaw();
        while (newestComplete != null && fades != null && fades != newestComplete) drop(fades);
    }

    void clear() {
        emptyQueue();
        while (fades != null) drop(fades);
        if (frozen != null) frozen.thaw();
    }

    void weighAgain() {
        for (Crossfade fade = fades; fade != null; fade = fade.next) {
            for (PlayingClip each = fade.clips; each != null; each = each.next) each.weighAgain();
        }
        for (PlayingClip each = queue; each != null; each = each.next) each.weighAgain();
    }

    /** The seconds until anything here begins or ends. */
    double secondsToChange() {
        double seconds = fades != null && fades.next != null ? keepStep() : Double.POSITIVE_INFINITY;
        seconds = Time.sooner(seconds, secondsToNext());
        for (Crossfade fade = fades; fade != null; fade = fade.next)
            seconds = Time.sooner(seconds, fade.secondsToChange(isCovered(fade)));
        return seconds;
    }

    private double secondsToNext() {
        if (queue == null) return Double.POSITIVE_INFINITY;
        PlayingClip current = find(null);
        return current == null ? 0 : current.delay + current.secondsLeft();
    }

    /** Has the two newest clips reach their next markers together, if they keep step, and returns the seconds until then. */
    private double keepStep() {
        Crossfade older = fades;
        while (older != null && older.next != null && older.next.next != null) older = older.next;
        PlayingClip newest = find(null), old = older == null ? null : older.find(null);
        if (newest == null
                || old == null
                || !newest.keepsPhase
                || newest.waits()
                || !newest.isInStepWith(old)
                || !mixer.mayCut()) return Double.POSITIVE_INFINITY;
        double own = newest.secondsToMarker(), others = old.secondsToMarker(), mean = (own + others) / 2;
        if (mean == Double.POSITIVE_INFINITY) return mean;
        newest.warp = own / mean;
        old.warp = others / mean;
        return mean;
    }

    /** Moves on by a time within which nothing begins or ends. */
    void advance(double seconds, double moment, boolean shown) {
        PlayingClip ending = queue == null && !givesWay ? null : find(null);
        nextIsDue = secondsToNext() <= seconds + Time.slack(0) && (ending == null || !ending.waits());
        if (ending != null) ending.lastCycle = givesWay || (nextIsDue && queue != null && !queue.waits());
        Crossfade meanwhile = meanwhile();
        for (Crossfade fade = fades; fade != null; fade = fade.next)
            fade.advance(seconds, moment, !isReplaced(fade), shown, isCovered(fade));
        if (meanwhile != null) keepPhaseAfterDelay(meanwhile);
        if (ending == null) return;
        // It came round in silence, and so left what lies at its start to the next clip.
        if (ending.lastCycle && ending.repeats() && !ending.audible) ending.fresh = true;
        ending.lastCycle = false;
    }

    /** Whether a newer fade has begun. */
    private static boolean isReplaced(Crossfade fade) {
        for (Crossfade newer = fade.next; newer != null; newer = newer.next) {
            if (!newer.waits()) return true;
        }
        return false;
    }

    /** Whether a newer fade has begun to bring in a clip. */
    private static boolean isCovered(Crossfade fade) {
        for (Crossfade newer = fade.next; newer != null; newer = newer.next) {
            if (!newer.waits() && newer.clips != null) return true;
        }
        return false;
    }

    /** Takes the phase anew when a delay ends, since the clip that showed may have changed its pace. */
    private static void keepPhaseAfterDelay(Crossfade meanwhile) {
        PlayingClip shown = meanwhile.find(null), due = meanwhile.next == null ? null : meanwhile.next.clips;
        if (shown != null && due != null && due.keepsPhase && !due.begun && !due.waits()) due.takePhase(shown);
    }

    /** Starts the next clip if it is due, and drops what no longer shows. Returns whether a clip is due to begin. */
    boolean settle() {
        if (nextIsDue && queue != null) push(dequeue(queue));
        nextIsDue = false;
        givesWay = false;
        dropHidden();
        boolean due = false;
        for (Crossfade fade = fades; fade != null; fade = fade.next) due |= fade.settle();
        if (fades != null && fades.isComplete() && fades.clips == null && fades.inertia() == null) drop(fades);
        return due;
    }

    /**
     * Plans the fades over one pose, into another. The poses above that one are scratch.
     *
     * @param advanced whether time has advanced, so that paths are to be noted and the oldest fades frozen
     */
    void plan(Plan plan, int beneath, int dest, boolean advanced) {
        if (fades == null || !fades.isComplete()) {
            plan.copy(dest, beneath);
            if (frozen != null && frozen.shows()) plan.showFrozen(dest, frozen);
        }
        int toFreeze = advanced ? Linked.count(fades) - Layer.MAX_FADES : 0;
        for (Crossfade fade = fades; fade != null; fade = fade.next) {
            fade.plan(plan, beneath, dest, advanced);
            if (--toFreeze == 0) plan.freeze(dest, frozen());
        }
    }

    /** Drops the fades that a plan has frozen. */
    void dropFrozen(RootTracker tracker) {
        int surplus = Linked.count(fades) - Layer.MAX_FADES;
        if (surplus > 0) tracker.freeze(mixer, this, surplus, frozen());
        for (int left = surplus; left > 0 && fades != null; left--) {
            for (PlayingClip each = fades.clips; each != null; each = each.next) each.freezeChannels(frozen());
            drop(fades);
        }
    }

    /** Replaces all but the newest fade with a still pose. */
    void freezeBeneathTop(float[] pose) {
        while (fades != null && fades.next != null) drop(fades);
        frozen().hold(mixer.rig, pose, mixer.poses.base());
        dropHidden();
    }

    private FrozenPose frozen() {
        if (frozen == null) frozen = new FrozenPose(mixer.rig.layout.size());
        return frozen;
    }

    void declare(StateVisitor state) {
        queue = mixer.declareClips(queue, LONGEST_QUEUE, state);
        int surplus = Linked.count(fades) - state.count(Linked.count(fades), Layer.MAX_FADES + 1);
        for (; surplus > 0 && fades != null; surplus--) drop(fades);
        for (; surplus < 0; surplus++) fades = Linked.join(fades, mixer.takeFade());
        for (Crossfade fade = fades; fade != null; fade = fade.next) fade.declare(state);
        if (state.flag(frozen != null && frozen.shows())) frozen().declare(state);
        else if (frozen != null) frozen.thaw();
    }
}
