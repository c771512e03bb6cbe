package dev.karakuri.mix.internal;

import dev.karakuri.clip.Clip;
import dev.karakuri.math.Easing;
import dev.karakuri.math.internal.Time;
import dev.karakuri.mix.Layer;
import dev.karakuri.mix.Playback;
import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.pose.internal.Workspace;
import org.jspecify.annotations.Nullable;

/** What one layer plays: crossfades, oldest first, each over the ones before it, and a queue of what is to follow. */
final class FadeStack {
    static final int LONGEST_QUEUE = 64;

    final ShortList<PlayingClip> queue = new ShortList<>();

    private final MixerState mixer;
    private final ShortList<Crossfade> fades = new ShortList<>();
    private @Nullable FrozenPose frozen;

    FadeStack(MixerState mixer) {
        this.mixer = mixer;
    }

    boolean isEmpty() {
        return fades.size() == 0;
    }

    /** The newest chord, whose voices are the ones that count as playing. */
    @Nullable
    ClipGroup top() {
        return isEmpty() ? null : fades.last().chord;
    }

    @Nullable
    PlayingClip find(@Nullable Clip clip) {
        return isEmpty() ? null : fades.last().chord.find(clip);
    }

    /** The chord, if it is the only one, covers all, has one or two voices, and no passing of time can change that. */
    @Nullable
    ClipGroup steady() {
        if (fades.size() != 1 || queue.size() > 0 || isFading()) return null;
        ClipGroup chord = fades.last().chord;
        boolean lasts = chord.secondsToChange() == Double.POSITIVE_INFINITY;
        for (int i = 0; i < chord.voices.size(); i++) lasts &= chord.voices.get(i).ending != Playback.Ending.FADE;
        return lasts && chord.voices.size() <= 2 && chord.cover(0) == 1 ? chord : null;
    }

    /** Whether a fade is under way, whose arcs must be followed. */
    boolean isFading() {
        return fades.size() > 1
                || (!isEmpty()
                        && (!fades.last().isComplete() || fades.last().chord.fades()));
    }

    /** Begins a crossfade to an empty chord, in place of any that have not shown yet. */
    ClipGroup push(double delay, double length, Easing easing) {
        while (!isEmpty() && fades.last().isUnseen()) drop(fades.size() - 1);
        Crossfade fade = mixer.takeFade();
        fade.reset(delay, length, easing);
        fades.add(fade);
        dropHidden();
        return fade.chord;
    }

    /** Begins a crossfade to one voice. */
    void push(PlayingClip voice) {
        PlayingClip lead = null;
        for (int i = fades.size() - 1; i >= 0 && lead == null; i--)
            lead = fades.get(i).waits() ? null : fades.get(i).chord.find(null);
        if (voice.keepsPhase && lead != null) voice.takePhase(lead);
        push(voice.delay, voice.fadeIn, voice.easing).voices.add(voice);
    }

    /** Drops the newest fade if it still waits and its voice was stopped, so that the layer goes on as it was. */
    void cancelIfWaiting() {
        if (!isEmpty() && fades.last().waits() && find(null) == null) drop(fades.size() - 1);
    }

    private void drop(int index) {
        Crossfade fade = fades.remove(index);
        fade.chord.clear();
        mixer.spareFades.add(fade);
    }

    private void dropHidden() {
        int newestComplete = fades.size() - 1;
        while (newestComplete >= 0 && !fades.get(newestComplete).isComplete()) newestComplete--;
        if ((newestComplete >= 0 || isEmpty()) && frozen != null) frozen.thaw();
        for (; newestComplete > 0; newestComplete--) drop(0);
    }

    /**
     * Moves on in stretches, each of which ends where something begins or ends, so that one long step does what many short
     * ones do. Leaves the root motion in the tracker's {@code layer}.
     *
     * @return how much of the root motion beneath the layer shows through
     */
    double advance(double seconds) {
        RootTracker root = mixer.root();
        if (root != null) root.layer.clear();
        double through = 0;
        double moment = 0;
        boolean more;
        do {
            PlayingClip lead = find(null);
            double untilNext =
                    queue.size() == 0 ? Double.POSITIVE_INFINITY : lead == null ? 0 : lead.delay + lead.secondsLeft();
            double stretch = Math.min(seconds - moment, untilNext);
            for (int i = 0; i < fades.size(); i++)
                stretch = Math.min(stretch, fades.get(i).secondsToChange());
            boolean nextIsDue = untilNext <= stretch + Time.slack(0) && (lead == null || !lead.waits());
            if (lead != null) lead.lastCycle = nextIsDue && !queue.get(0).waits();
            through += stretch * advanceFades(stretch, moment, root);
            if (lead != null) lead.lastCycle = false;
            moment = stretch == seconds - moment ? seconds : moment + stretch;
            if (nextIsDue) push(queue.remove(0));
            more = settle() || moment < seconds;
        } while (more);
        return seconds > 0 ? through / seconds : 1;
    }

    private float advanceFades(double seconds, double moment, @Nullable RootTracker root) {
        int heard = fades.size() - 1;
        while (heard > 0 && fades.get(heard).waits()) heard--;
        float through = root != null && frozen != null && frozen.covers(root.motion) ? 0 : 1;
        if (root != null) root.stretch.clear();
        for (int i = 0; i < fades.size(); i++) {
            Crossfade fade = fades.get(i);
            float own = fade.chord.advance(seconds, moment, i >= heard);
            if (root != null) {
                float weight = fade.weight(seconds / 2);
                root.stretch.mix(1 - weight, root.fade, weight);
                through += (own - through) * weight;
            }
            fade.grow(seconds);
        }
        if (root != null) root.layer.append(root.stretch);
        return through;
    }

    /** Drops what no longer shows. Returns whether a voice is due to begin. */
    boolean settle() {
        dropHidden();
        boolean due = false;
        for (int i = 0; i < fades.size(); i++) due |= fades.get(i).chord.settle();
        if (!isEmpty() && fades.get(0).isComplete() && fades.get(0).chord.voices.size() == 0) drop(0);
        return due;
    }

    /**
     * Writes the whole pose.
     *
     * @param remember whether time has advanced, so that arcs are to be noted and the oldest fades frozen
     */
    void evaluate(float[] under, float[] dest, Workspace workspace, boolean remember) {
        Blending blending = mixer.blending;
        if (!fades.get(0).isComplete()) {
            blending.copy(under, dest);
            if (frozen != null && frozen.shows()) frozen.writeOver(dest);
        }
        int toFreeze = remember ? fades.size() - Layer.MAX_FADES : 0;
        for (int i = 0; i < fades.size(); i++) {
            Crossfade fade = fades.get(i);
            if (fade.isComplete()) {
                fade.chord.evaluate(under, dest, workspace, remember);
            } else if (!fade.waits()) {
                float[] target = workspace.pose(Blending.FADE, blending.size);
                fade.chord.evaluate(under, target, workspace, remember);
                fade.follow(blending, dest, target, remember);
                blending.mix(dest, target, fade.weight(0), dest);
            }
            if (i == toFreeze - 1) frozen().keep(blending, dest);
        }
        if (toFreeze <= 0) return;
        for (; toFreeze > 0; toFreeze--) {
            ShortList<PlayingClip> oldest = fades.get(0).chord.voices;
            for (int i = 0; i < oldest.size(); i++) oldest.get(i).freezeChannels(frozen());
            drop(0);
        }
        // From now on the pose comes from the frozen one, and must have the same bits if it is evaluated again.
        evaluate(under, dest, workspace, false);
    }

    private FrozenPose frozen() {
        if (frozen == null) frozen = new FrozenPose(mixer.blending.size);
        return frozen;
    }

    void clear() {
        queue.moveAllTo(mixer.spareVoices);
        while (!isEmpty()) drop(0);
        if (frozen != null) frozen.thaw();
    }

    void declare(StateVisitor state) {
        mixer.declareClips(queue, LONGEST_QUEUE, state);
        int count = state.count(fades.size(), Layer.MAX_FADES + 1);
        while (fades.size() > count) drop(0);
        while (fades.size() < count) fades.add(mixer.takeFade());
        for (int i = 0; i < count; i++) fades.get(i).declare(state, mixer.blending);
        if (state.flag(frozen != null && frozen.shows())) frozen().declare(state);
        else if (frozen != null) frozen.thaw();
    }
}
