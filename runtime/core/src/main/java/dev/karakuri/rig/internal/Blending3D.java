package dev.karakuri.rig.internal;

import dev.karakuri.kernels.internal.KernelChoice;
import dev.karakuri.kernels.internal.Rows3D;
import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.rig.Rig;

/** Blends 3D poses. Their quaternions are left at whatever length a lerp gives, which the solve divides out. */
final class Blending3D extends Blending {
    /** Rotations within 120° of each other need no watching. This is the cosine of half that. */
    private static final float NEAR = 0.5f;
    /** Toward a whole turn the two quaternions are opposite and a lerp has no direction, so the fade lets go at 332°. */
    private static final float FARTHEST = -0.97f;

    /** A path is the rotation from one pose to the other: four numbers of six bits, which a float holds exactly. */
    private static final int PATH_BITS = 6;

    private static final int PATH_ZERO = 1 << (PATH_BITS - 1);

    private final int joints;
    private final int stride;

    Blending3D(CompiledRig3D rig) {
        super(rig.layout, Rows3D.TX * rig.stride, Rows3D.SX * rig.stride, Rows3D.COUNT * rig.stride);
        joints = rig.jointCount();
        stride = rig.stride;
    }

    @Override
    void mixRotations(float[] pose, float[] to, float[] weights, float weight) {
        KernelChoice.KERNELS.mixRotations(pose, to, weights, weight, stride);
    }

    @Override
    void crossfadeRotations(float[] pose, float[] to, float weight, float[] paths, boolean remember) {
        for (int joint = 0; joint < joints; joint++) {
            float dot = dot(pose, to, joint), squares = dot(pose, pose, joint) * dot(to, to, joint);
            if (paths[joint] == 0 && dot * dot > NEAR * NEAR * squares) continue;
            float lengths = (float) (dot < 0 ? -Math.sqrt(squares) : Math.sqrt(squares));
            if (follow(pose, to, joint, lengths, paths, remember)) mixTheLongWay(pose, to, joint, lengths, weight);
        }
        mixRotations(pose, to, everywhere, weight);
    }

    private float dot(float[] a, float[] b, int joint) {
        int y = joint + stride, z = y + stride, w = z + stride;
        return (a[joint] * b[joint] + a[y] * b[y]) + (a[z] * b[z] + a[w] * b[w]);
    }

    /**
     * Tells whether a joint's fade has come to go the long way.
     *
     * @param lengths the product of the two quaternions' lengths, negative if they lie on opposite sides
     */
    private boolean follow(float[] from, float[] to, int joint, float lengths, float[] paths, boolean remember) {
        int y = joint + stride, z = y + stride, w = z + stride;
        float ax = from[joint], ay = from[y], az = from[z], aw = from[w];
        float bx = to[joint], by = to[y], bz = to[z], bw = to[w];
        float rx = (aw * bx - ax * bw - ay * bz + az * by) / lengths;
        float ry = (aw * by + ax * bz - ay * bw - az * bx) / lengths;
        float rz = (aw * bz - ax * by + ay * bx - az * bw) / lengths;
        float rw = dot(from, to, joint) / lengths;
        int path = (int) paths[joint];
        boolean longWay = path != 0
                && -rw > FARTHEST
                && rx * part(path, 0) + ry * part(path, 1) + rz * part(path, 2) + rw * part(path, 3) < 0;
        float side = longWay ? -1 : 1;
        if (remember) {
            paths[joint] = side * rw > NEAR
                    ? 0
                    : (float)
                            (packed(side * rx, 0) | packed(side * ry, 1) | packed(side * rz, 2) | packed(side * rw, 3));
        }
        return longWay;
    }

    /** Leaves the result in both poses, so that mixing them the short way afterwards changes nothing. */
    private void mixTheLongWay(float[] pose, float[] to, int joint, float lengths, float weight) {
        float factor = -dot(pose, pose, joint) / lengths;
        for (int at = joint; at < rotationsEnd; at += stride) {
            pose[at] += (to[at] * factor - pose[at]) * weight;
            to[at] = pose[at];
        }
    }

    private static int packed(float number, int place) {
        return (int) (number * (PATH_ZERO - 1) + (PATH_ZERO + 0.5f)) << (place * PATH_BITS);
    }

    private static int part(int path, int place) {
        return ((path >> (place * PATH_BITS)) & (2 * PATH_ZERO - 1)) - PATH_ZERO;
    }

    @Override
    int addTransforms(float[] pose, float[] shown, float[] reference, float[] weights, float weight) {
        for (int joint = 0; joint < joints; joint++) {
            int y = joint + stride, z = y + stride, w = z + stride;
            float share = weights[joint] * weight;
            if (share == 0
                    || (shown[joint] == reference[joint]
                            && shown[y] == reference[y]
                            && shown[z] == reference[z]
                            && shown[w] == reference[w])) continue;
            // The difference is in the joint's own frame, so it comes after the rotation that it is added to.
            Quaternions.setProduct(
                    shown,
                    joint,
                    stride,
                    -reference[joint],
                    -reference[y],
                    -reference[z],
                    reference[w],
                    shown[joint],
                    shown[y],
                    shown[z],
                    shown[w]);
            float part = shown[w] < 0 ? -share : share;
            Quaternions.setProduct(
                    pose,
                    joint,
                    stride,
                    pose[joint],
                    pose[y],
                    pose[z],
                    pose[w],
                    shown[joint] * part,
                    shown[y] * part,
                    shown[z] * part,
                    shown[w] * part + (1 - share));
        }
        addPlain(pose, shown, reference, weights, weight, Rows3D.TX * stride, Rows3D.SX * stride);
        addScales(pose, shown, reference, weights, weight, Rows3D.SX * stride, Rows3D.COUNT * stride);
        return Rows3D.COUNT * stride;
    }

    @Override
    public void normalise(float[] pose) {
        for (int joint = 0; joint < stride; joint++) {
            Quaternions.setChecked(
                    pose,
                    joint,
                    stride,
                    pose[joint],
                    pose[joint + stride],
                    pose[joint + 2 * stride],
                    pose[joint + 3 * stride]);
        }
    }

    @Override
    void findTurns(float[] pose, float[] from) {
        for (int joint = 0; joint < stride; joint++) {
            int y = joint + stride, z = y + stride, w = z + stride;
            float side = dot(pose, from, joint) < 0 ? -1 : 1;
            Quaternions.setProduct(
                    pose,
                    joint,
                    stride,
                    side * pose[joint],
                    side * pose[y],
                    side * pose[z],
                    side * pose[w],
                    -from[joint],
                    -from[y],
                    -from[z],
                    from[w]);
            pose[w] -= 1;
        }
    }

    @Override
    void addTurns(float[] pose, float[] turns) {
        KernelChoice.KERNELS.turnRotations(pose, turns, stride);
    }

    @Override
    public void chainRotations(float[] pose, int[] parents, boolean toModel) {
        float side = toModel ? 1 : -1;
        for (int i = 0; i < joints; i++) {
            int joint = toModel ? i : joints - 1 - i, parent = parents[joint];
            if (parent == Rig.NONE) continue;
            Quaternions.setProduct(
                    pose,
                    joint,
                    stride,
                    side * pose[parent],
                    side * pose[parent + stride],
                    side * pose[parent + 2 * stride],
                    pose[parent + 3 * stride],
                    pose[joint],
                    pose[joint + stride],
                    pose[joint + 2 * stride],
                    pose[joint + 3 * stride]);
        }
    }
}
