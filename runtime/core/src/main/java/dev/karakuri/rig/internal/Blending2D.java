package dev.karakuri.rig.internal;

import dev.karakuri.kernels.internal.Channels;
import dev.karakuri.rig.Rig;

/** Blends 2D poses, whose angles are their first channels. */
final class Blending2D extends Blending {

    private final int angles;

    Blending2D(CompiledRig2D rig) {
        super(rig.layout, rig.anglesEnd(), rig.scaleX, rig.scaleY + rig.jointCount());
        angles = rig.angle;
    }

    @Override
    void mixRotations(float[] pose, float[] to, float[] weights, float weight) {
        for (int angle = 0; angle < rotationsEnd; angle++)
            pose[angle] += (nearest(pose[angle], to[angle]) - pose[angle]) * (weights[angle] * weight);
    }

    @Override
    void crossfadeRotations(float[] pose, float[] to, float weight, float[] paths, boolean remember) {
        for (int angle = 0; angle < rotationsEnd; angle++) {
            float path = nearest(pose[angle] + paths[angle], to[angle]) - pose[angle];
            if (remember) paths[angle] = path;
            pose[angle] += path * weight;
        }
    }

    /** The angle, give or take whole turns, that is nearest to another. */
    private static float nearest(float other, float angle) {
        return Math.abs(angle - other) <= 180 ? angle : angle - 360 * (float) Math.rint((angle - other) / 360);
    }

    @Override
    int addTransforms(float[] pose, float[] shown, float[] reference, float[] weights, float weight) {
        for (int angle = 0; angle < rotationsEnd; angle++) shown[angle] = nearest(reference[angle], shown[angle]);
        addPlain(pose, shown, reference, weights, weight, 0, scalesStart);
        addScales(pose, shown, reference, weights, weight, scalesStart, scalesEnd);
        return scalesEnd;
    }

    @Override
    public void normalise(float[] pose) {
        for (int angle = 0; angle < rotationsEnd; angle++) pose[angle] = nearest(0, pose[angle]);
    }

    @Override
    void findTurns(float[] pose, float[] from) {
        for (int angle = 0; angle < rotationsEnd; angle++) pose[angle] = nearest(0, pose[angle] - from[angle]);
    }

    @Override
    void addTurns(float[] pose, float[] turns) {
        Channels.add(pose, turns, 0, rotationsEnd);
    }

    @Override
    public void chainRotations(float[] pose, int[] parents, boolean toModel) {
        for (int i = 0; i < parents.length; i++) {
            int joint = toModel ? i : parents.length - 1 - i;
            if (parents[joint] != Rig.NONE) pose[angles + joint] += pose[angles + parents[joint]] * (toModel ? 1 : -1);
        }
    }
}
