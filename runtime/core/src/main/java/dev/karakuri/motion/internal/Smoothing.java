package dev.karakuri.motion.internal;

import dev.karakuri.kernels.internal.Channels;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.pose.internal.PlacementState2D;
import dev.karakuri.pose.internal.Poses;
import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.rig.internal.CompiledRig2D;

/** Remembers the tick before the last, so that a frame between ticks can show a blend of the two. */
final class Smoothing {
    private final CompiledRig2D rig;
    private final Poses poses;
    private final PlacementState2D placement;
    private final float[] previous;
    private final float[] blend;
    /** Whether motions ran in the last tick. */
    private boolean moving;

    private double stepX;
    private double stepY;

    Smoothing(CompiledRig2D rig, Poses poses, PlacementState2D placement) {
        this.rig = rig;
        this.poses = poses;
        this.placement = placement;
        previous = new float[rig.layout.size()];
        blend = new float[rig.layout.size()];
    }

    void beforeTick() {
        System.arraycopy(poses.base(), 0, previous, 0, previous.length);
        poses.jumped = false;
        placement.jumped = false;
        moving = true;
        stepX = 0;
        stepY = 0;
    }

    void settle() {
        moving = false;
    }

    void travelled(double x, double y) {
        stepX += x;
        stepY += y;
    }

    private boolean blends() {
        return moving && !poses.jumped && !placement.jumped;
    }

    float[] pose(float fraction) {
        float[] base = poses.base();
        if (!blends()) return base;
        int blended = rig.layout.blended();
        Channels.lerp(previous, base, fraction, blend, blended);
        for (int angle = 0; angle < rig.anglesEnd(); angle++) {
            blend[angle] = previous[angle] + (float) Trig.wrap(base[angle] - previous[angle]) * fraction;
        }
        // A flip moves what is pinned to the part, so it is a cut too.
        for (int flip = rig.parts.flip; flip < rig.parts.flip + rig.parts.count; flip++) {
            if (base[flip] != previous[flip]) return base;
        }
        System.arraycopy(base, blended, blend, blended, base.length - blended);
        return blend;
    }

    double lag(int axis, float fraction) {
        return blends() ? (axis == 0 ? stepX : stepY) * (fraction - 1) : 0;
    }

    void declare(StateVisitor state) {
        moving = state.flag(moving);
        if (!moving) return;
        stepX = state.distance(stepX);
        stepY = state.distance(stepY);
        state.pose(previous);
    }
}
