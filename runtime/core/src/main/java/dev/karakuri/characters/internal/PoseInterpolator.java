package dev.karakuri.characters.internal;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.rig.internal.Blending;
import dev.karakuri.rig.internal.CompiledRig;

/**
 * The two poses between which a character that is posed only now and then is shown. They are local poses with the constraints' work
 * in them, so that no bone changes its length in between and the constraints need not run there.
 */
final class PoseInterpolator {
    private final CompiledRig rig;
    private final float[] from;
    private final float[] to;

    /** The frames from one posing to the next; 0 for never. */
    private int interval = 1;

    /** How many frames lie between the two poses, and how many of those have been shown. The span is 0 while there are no poses. */
    private int span, shown;

    private int firstSpan = 1;

    PoseInterpolator(CompiledRig rig) {
        this.rig = rig;
        from = new float[rig.layout.size()];
        to = new float[from.length];
    }

    int interval() {
        return interval;
    }

    void setInterval(int frames, int turn) {
        if (frames == interval) return;
        interval = frames;
        firstSpan = frames == 0 ? 1 : 1 + Math.floorMod(turn, frames);
        if (frames == 1) span = shown = 0;
    }

    boolean isDue() {
        return span == 0 || (shown == span && interval > 0);
    }

    /** Sets out toward a new pose, and returns the array to put that in. */
    float[] nextPose() {
        System.arraycopy(to, 0, from, 0, to.length);
        return to;
    }

    /** Finishes that pose, once it has been put there. */
    void begin() {
        if (span == 0) System.arraycopy(to, 0, from, 0, to.length);
        span = span == 0 ? firstSpan : interval;
        shown = 0;
    }

    void step() {
        shown = Math.min(span, shown + 1);
    }

    /** Writes the pose that shows now. */
    void show(float[] dest, float[] scratch) {
        Blending blending = rig.blending();
        float share = (float) shown / span;
        System.arraycopy(from, 0, dest, 0, from.length);
        System.arraycopy(to, 0, scratch, 0, to.length);
        blending.switchSteps(dest, scratch, blending.everywhere, share, to.length);
        blending.switchFlips(dest, scratch, blending.everywhere, share, to.length);
        blending.mix(dest, scratch, blending.everywhere, share, to.length);
    }

    boolean hasPoses() {
        return span > 0;
    }

    /** Declares one whose interval is not 1. */
    void declare(StateVisitor state) {
        interval = state.count(interval, AnimatedCharacter.MAX_POSE_INTERVAL);
        firstSpan = 1 + state.count(firstSpan - 1, AnimatedCharacter.MAX_POSE_INTERVAL);
        span = state.count(span, AnimatedCharacter.MAX_POSE_INTERVAL + 1);
        shown = state.count(shown, span);
        if (span == 0) return;
        state.pose(from);
        state.pose(to);
    }
}
