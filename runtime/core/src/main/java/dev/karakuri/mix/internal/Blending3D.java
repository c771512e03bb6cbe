package dev.karakuri.mix.internal;

import dev.karakuri.kernels.internal.KernelChoice;
import dev.karakuri.kernels.internal.Rows3D;
import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.rig.internal.CompiledRig3D;
import org.jspecify.annotations.Nullable;

/** Blends 3D poses. Their quaternions are left at whatever length a lerp gives, which the solve divides out. */
final class Blending3D extends Blending {
    /** Rotations within 120° of each other need no watching. This is the cosine of half that. */
    private static final float NEAR = 0.5f;
    /** Toward a whole turn the two quaternions are opposite and a lerp has no direction, so the fade lets go at 332°. */
    private static final float FARTHEST = -0.97f;

    /** An arc is the rotation from one pose to the other: four numbers of six bits, which a float holds exactly. */
    private static final int ARC_BITS = 6;

    private static final int ARC_ZERO = 1 << (ARC_BITS - 1);

    private final int stride;

    Blending3D(CompiledRig3D rig) {
        super(rig);
        stride = rig.stride;
    }

    @Override
    void align(float[] from, float[] to) {
        KernelChoice.KERNELS.alignRotations(from, to, stride);
    }

    @Override
    void follow(float[] from, float[] to, float[] arcs, boolean remember) {
        align(from, to);
        for (int joint = 0; joint < joints; joint++) {
            int y = joint + stride, z = y + stride, w = z + stride;
            float ax = from[joint], ay = from[y], az = from[z], aw = from[w];
            float bx = to[joint], by = to[y], bz = to[z], bw = to[w];
            float square = (ax * ax + ay * ay) + (az * az + aw * aw);
            float dot = (ax * bx + ay * by) + (az * bz + aw * bw);
            int arc = (int) arcs[joint];
            if (arc == 0 && dot > NEAR * square) continue;
            float rx = (aw * bx - ax * bw - ay * bz + az * by) / square;
            float ry = (aw * by + ax * bz - ay * bw - az * bx) / square;
            float rz = (aw * bz - ax * by + ay * bx - az * bw) / square;
            float rw = dot / square;
            boolean longWay = arc != 0
                    && -rw > FARTHEST
                    && rx * part(arc, 0) + ry * part(arc, 1) + rz * part(arc, 2) + rw * part(arc, 3) < 0;
            float side = longWay ? -1 : 1;
            if (longWay) Quaternions.set(to, joint, stride, -bx, -by, -bz, -bw);
            if (remember) {
                arcs[joint] = side * rw > NEAR
                        ? 0
                        : (float) (packed(side * rx, 0)
                                | packed(side * ry, 1)
                                | packed(side * rz, 2)
                                | packed(side * rw, 3));
            }
        }
    }

    private static int packed(float number, int place) {
        return (int) (number * (ARC_ZERO - 1) + (ARC_ZERO + 0.5f)) << (place * ARC_BITS);
    }

    private static int part(int arc, int place) {
        return ((arc >> (place * ARC_BITS)) & (2 * ARC_ZERO - 1)) - ARC_ZERO;
    }

    @Override
    int wholeChannels() {
        return Rows3D.TX * stride;
    }

    @Override
    int addTransforms(float[] pose, float[] shown, float[] reference, float weight, float @Nullable [] mask) {
        for (int joint = 0; joint < joints; joint++) {
            int y = joint + stride, z = y + stride, w = z + stride;
            float share = weightAt(joint, weight, mask);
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
        addPlain(pose, shown, reference, weight, mask, Rows3D.TX * stride, Rows3D.SX * stride);
        addScales(pose, shown, reference, weight, mask, Rows3D.SX * stride, Rows3D.COUNT * stride);
        return Rows3D.COUNT * stride;
    }

    @Override
    void normalise(float[] pose) {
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
}
