package dev.karakuri.mix.internal;

import dev.karakuri.rig.internal.CompiledRig2D;
import org.jspecify.annotations.Nullable;

/** Blends 2D poses, whose angles are their first channels. */
final class Blending2D extends Blending {
    private final CompiledRig2D rig;

    Blending2D(CompiledRig2D rig) {
        super(rig);
        this.rig = rig;
    }

    @Override
    void align(float[] from, float[] to) {
        for (int angle = 0; angle < rig.anglesEnd(); angle++) to[angle] = nearest(from[angle], to[angle]);
    }

    @Override
    void follow(float[] from, float[] to, float[] arcs, boolean remember) {
        for (int angle = 0; angle < rig.anglesEnd(); angle++) {
            to[angle] = nearest(from[angle] + arcs[angle], to[angle]);
            if (remember) arcs[angle] = to[angle] - from[angle];
        }
    }

    /** The angle, give or take whole turns, that is nearest to another. */
    private static float nearest(float other, float angle) {
        return Math.abs(angle - other) <= 180 ? angle : angle - 360 * (float) Math.rint((angle - other) / 360);
    }

    @Override
    int addTransforms(float[] pose, float[] shown, float[] reference, float weight, float @Nullable [] mask) {
        align(reference, shown);
        addPlain(pose, shown, reference, weight, mask, 0, rig.scaleX);
        addScales(pose, shown, reference, weight, mask, rig.scaleX, rig.scaleY + joints);
        return rig.scaleY + joints;
    }

    @Override
    void normalise(float[] pose) {
        for (int angle = 0; angle < rig.anglesEnd(); angle++) pose[angle] = nearest(0, pose[angle]);
    }
}
