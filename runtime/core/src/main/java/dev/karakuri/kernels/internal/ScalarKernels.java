package dev.karakuri.kernels.internal;

import static dev.karakuri.kernels.internal.Rows3D.QW;
import static dev.karakuri.kernels.internal.Rows3D.QX;
import static dev.karakuri.kernels.internal.Rows3D.QY;
import static dev.karakuri.kernels.internal.Rows3D.QZ;
import static dev.karakuri.math.internal.Matrix3D.ORIGIN;
import static dev.karakuri.math.internal.Matrix3D.X_AXIS;
import static dev.karakuri.math.internal.Matrix3D.Y_AXIS;
import static dev.karakuri.math.internal.Matrix3D.Z_AXIS;

import dev.karakuri.math.internal.Matrix3D;

/** The reference kernels, in plain Java. They allocate nothing, even when interpreted. */
public final class ScalarKernels implements PoseKernels {
    @Override
    public String name() {
        return "scalar";
    }

    @Override
    public void mixRotations(float[] pose, float[] to, float[] weights, float weight, int stride) {
        for (int joint = 0; joint < stride; joint++) {
            int atX = QX * stride + joint, atY = QY * stride + joint;
            int atZ = QZ * stride + joint, atW = QW * stride + joint;
            float a = pose[atX], b = pose[atY], c = pose[atZ], d = pose[atW];
            float x = to[atX], y = to[atY], z = to[atZ], w = to[atW];
            float dot = (a * x + b * y) + (c * z + d * w);
            float wanted = (a * a + b * b) + (c * c + d * d);
            float factor = (float) Math.sqrt(wanted / ((x * x + y * y) + (z * z + w * w)));
            if (dot < 0) factor = -factor;
            float share = weights[joint] * weight;
            pose[atX] = a + (x * factor - a) * share;
            pose[atY] = b + (y * factor - b) * share;
            pose[atZ] = c + (z * factor - c) * share;
            pose[atW] = d + (w * factor - d) * share;
        }
    }

    @Override
    public void localAxes(float[] pose, int stride, float[] axes) {
        for (int joint = 0; joint < stride; joint++) localAxes(pose, stride, joint, axes);
    }

    /** Does the same for one joint. */
    public static void localAxes(float[] pose, int stride, int joint, float[] axes) {
        float x = pose[QX * stride + joint], y = pose[QY * stride + joint];
        float z = pose[QZ * stride + joint], w = pose[QW * stride + joint];
        // Dividing by the squared length here spares every earlier stage a normalisation.
        float twice = 2 / ((x * x + y * y) + (z * z + w * w));
        float x2 = x * twice, y2 = y * twice, z2 = z * twice;
        float xx = x * x2, yy = y * y2, zz = z * z2;
        float xy = x * y2, xz = x * z2, yz = y * z2;
        float wx = w * x2, wy = w * y2, wz = w * z2;
        float sx = pose[Rows3D.SX * stride + joint];
        float sy = pose[Rows3D.SY * stride + joint];
        float sz = pose[Rows3D.SZ * stride + joint];
        int at = Rows3D.axesOf(joint);
        axes[at + Rows3D.OZ] = pose[Rows3D.TZ * stride + joint];
        axes[at + Rows3D.XX] = (1 - (yy + zz)) * sx;
        axes[at + Rows3D.OX] = pose[Rows3D.TX * stride + joint];
        axes[at + Rows3D.OY] = pose[Rows3D.TY * stride + joint];
        axes[at + Rows3D.ZZ] = (1 - (xx + yy)) * sz;
        axes[at + Rows3D.XY] = (xy + wz) * sx;
        axes[at + Rows3D.XZ] = (xz - wy) * sx;
        axes[at + Rows3D.YX] = (xy - wz) * sy;
        axes[at + Rows3D.YY] = (1 - (xx + zz)) * sy;
        axes[at + Rows3D.YZ] = (yz + wx) * sy;
        axes[at + Rows3D.ZX] = (xz + wy) * sz;
        axes[at + Rows3D.ZY] = (yz - wx) * sz;
    }

    @Override
    public void chain(int[] parents, float[] axes, float[] placement, float[] dest, int offset) {
        int last = offset + (parents.length - 1) * Matrix3D.SIZE;
        System.arraycopy(placement, 0, dest, last, ORIGIN);
        Matrix3D.setFour(dest, last + ORIGIN, 0, 0, 0, 1);
        for (int joint = 0; joint < parents.length; joint++)
            chain(axes, joint, dest, offset + parents[joint], offset + joint * Matrix3D.SIZE);
        float x = placement[ORIGIN], y = placement[ORIGIN + 1], z = placement[ORIGIN + 2];
        for (int at = offset + ORIGIN; at <= last + ORIGIN; at += Matrix3D.SIZE) {
            dest[at + 2] += z;
            dest[at] += x;
            dest[at + 1] += y;
        }
    }

    /** Writes one joint's matrix, at a place that may be its parent's own. */
    public static void chain(float[] axes, int joint, float[] matrices, int parent, int at) {
        int local = Rows3D.axesOf(joint);
        // Touching each matrix's two ends first lets the JIT drop the range checks between them.
        float oz = matrices[parent + ORIGIN + 2];
        float xx = matrices[parent + X_AXIS], xy = matrices[parent + X_AXIS + 1], xz = matrices[parent + X_AXIS + 2];
        float yx = matrices[parent + Y_AXIS], yy = matrices[parent + Y_AXIS + 1], yz = matrices[parent + Y_AXIS + 2];
        float zx = matrices[parent + Z_AXIS], zy = matrices[parent + Z_AXIS + 1], zz = matrices[parent + Z_AXIS + 2];
        float ox = matrices[parent + ORIGIN], oy = matrices[parent + ORIGIN + 1];

        float z = axes[local + Rows3D.OZ], y = axes[local + Rows3D.OY], x = axes[local + Rows3D.OX];
        matrices[at + ORIGIN + 3] = 1;
        matrices[at + X_AXIS + 3] = 0;
        matrices[at + Y_AXIS + 3] = 0;
        matrices[at + Z_AXIS + 3] = 0;
        matrices[at + ORIGIN + 2] = (xz * x + yz * y) + (zz * z + oz);
        matrices[at + ORIGIN + 1] = (xy * x + yy * y) + (zy * z + oy);
        matrices[at + ORIGIN] = (xx * x + yx * y) + (zx * z + ox);

        z = axes[local + Rows3D.ZZ];
        y = axes[local + Rows3D.ZY];
        x = axes[local + Rows3D.ZX];
        matrices[at + Z_AXIS] = (xx * x + yx * y) + zx * z;
        matrices[at + Z_AXIS + 1] = (xy * x + yy * y) + zy * z;
        matrices[at + Z_AXIS + 2] = (xz * x + yz * y) + zz * z;

        x = axes[local + Rows3D.XX];
        y = axes[local + Rows3D.XY];
        z = axes[local + Rows3D.XZ];
        matrices[at + X_AXIS] = (xx * x + yx * y) + zx * z;
        matrices[at + X_AXIS + 1] = (xy * x + yy * y) + zy * z;
        matrices[at + X_AXIS + 2] = (xz * x + yz * y) + zz * z;

        x = axes[local + Rows3D.YX];
        y = axes[local + Rows3D.YY];
        z = axes[local + Rows3D.YZ];
        matrices[at + Y_AXIS] = (xx * x + yx * y) + zx * z;
        matrices[at + Y_AXIS + 1] = (xy * x + yy * y) + zy * z;
        matrices[at + Y_AXIS + 2] = (xz * x + yz * y) + zz * z;
    }

    @Override
    public void palette(float[] world, int[] joints, float[] inverseBinds, int from, int to, float[] dest, int offset) {
        for (int entry = from; entry < to; entry++) {
            int at = offset + (entry - from) * Matrix3D.SIZE;
            Matrix3D.multiply(world, joints[entry], inverseBinds, entry * Matrix3D.SIZE, dest, at);
        }
    }
}
