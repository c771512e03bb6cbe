package dev.karakuri.mix.internal;

import dev.karakuri.clip.Clip;
import dev.karakuri.pose.internal.StateVisitor;
import org.jspecify.annotations.Nullable;

/** Clips that play together, and share each channel by their weights and their claims on it. */
abstract class ClipGroup<T extends ClipGroup<T>> extends Linked<T> {
    static final int MOST_CLIPS = 32;

    final MixerState mixer;

    /** Oldest first. */
    @Nullable
    PlayingClip clips;

    /** The same clips in the order in which they are mixed, which does not depend on the order in which they came. */
    private @Nullable PlayingClip firstMixed;

    /** These lead from what lies beneath, while the clips fade in over that or out to it. */
    private final RotationPaths coverPaths = new RotationPaths();

    ClipGroup(MixerState mixer) {
        this.mixer = mixer;
    }

    final void add(PlayingClip clip) {
        if (clips != null && count(clips) == MOST_CLIPS) remove(clips);
        clips = join(clips, clip);
        orderForMixing();
    }

    private void remove(PlayingClip clip) {
        clips = without(clips, clip);
        mixer.recycle(clip);
        orderForMixing();
    }

    private void orderForMixing() {
        firstMixed = null;
        for (PlayingClip each = clips; each != null; each = each.next) {
            PlayingClip before = null, after = firstMixed;
            for (; after != null && !each.clip(0).precedes(after.clip(0)); after = after.nextMixed) before = after;
            each.nextMixed = after;
            if (before == null) firstMixed = each;
            else before.nextMixed = each;
        }
    }

    final void clear() {
        while (clips != null) remove(clips);
        coverPaths.forget();
    }

    /** The newest clip that is not leaving, among those that play a given one if there is one. */
    final @Nullable PlayingClip find(@Nullable Clip wanted) {
        PlayingClip found = null;
        for (PlayingClip each = clips; each != null; each = each.next) {
            if (!each.leaving && (wanted == null || each.has(wanted))) found = each;
        }
        return found;
    }

    /** Fades out the oldest clips until no more than a limit stay, over their own fade-out or else so many seconds. */
    final void evict(int limit, double seconds) {
        int surplus = -limit;
        for (PlayingClip each = clips; each != null; each = each.next) surplus += each.leaving ? 0 : 1;
        for (PlayingClip each = clips; each != null; each = each.next) {
            if (!each.leaving && surplus-- > 0) each.leave(each.fadeOut > 0 ? each.fadeOut : seconds);
        }
    }

    final boolean clipsFade() {
        for (PlayingClip each = clips; each != null; each = each.next) {
            if (each.fades()) return true;
        }
        return false;
    }

    /** Drops the clips that have faded out. Returns whether any other is due to begin. */
    final boolean settle() {
        boolean due = false;
        for (PlayingClip each = clips; each != null; ) {
            PlayingClip following = each.next;
            each.warp = 1;
            if (each.isGone()) remove(each);
            else due |= !each.begun && !each.waits();
            each = following;
        }
        if (!clipsFade()) coverPaths.forget();
        return due;
    }

    /** How much of what lies beneath the clips hide together. */
    final float cover() {
        float sum = 0;
        for (PlayingClip each = clips; each != null; each = each.next) sum += each.presence();
        return Math.min(1, sum);
    }

    /** Plans the clips over one pose, into another. The poses above that one are scratch. */
    final void planClips(Plan plan, int beneath, int dest, boolean advanced) {
        float cover = cover();
        if (cover == 1) {
            planMean(plan, beneath, dest);
            return;
        }
        plan.copy(dest, beneath);
        if (cover == 0) return;
        planMean(plan, beneath, dest + 1);
        plan.crossfade(dest, dest + 1, cover, clipsFade() ? coverPaths.forPlan(plan, advanced) : null);
    }

    private void planMean(Plan plan, int beneath, int dest) {
        float strongest = 0;
        int present = 0;
        for (PlayingClip each = clips; each != null; each = each.next) {
            strongest = Math.max(strongest, each.presence());
            if (each.presence() > 0) present++;
        }
        for (PlayingClip each = firstMixed; present > 1 && each != null; each = each.nextMixed) {
            if (each.presence() > 0)
                plan.claim(each.space == null ? each.clip : each.space, each.presence() / strongest);
        }
        int into = dest;
        for (PlayingClip each = firstMixed; each != null; each = each.nextMixed) {
            if (each.presence() == 0) continue;
            each.plan(plan, beneath, into);
            if (into != dest) plan.share(dest, into);
            into = dest + 1;
        }
    }

    void declare(StateVisitor state) {
        clips = mixer.declareClips(clips, MOST_CLIPS, state);
        orderForMixing();
        coverPaths.declare(state, mixer.rig);
    }
}
