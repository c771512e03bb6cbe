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
    public void turnRotations(float[] pose, float[] turns, int stride) {
        for (int joint = 0; joint < stride; joint++) {
            int atX = QX * stride + joint, atY = QY * stride + joint;
            int atZ = QZ * stride + joint, atW = QW * stride + joint;
            float a = turns[atX], b = turns[atY], c = turns[atZ], d = turns[atW] + 1;
            float x = pose[atX], y = pose[atY], z = pose[atZ], w = pose[atW];
            pose[atX] = (d * x + a * w) + (b * z - c * y);
            pose[atY] = (d * y + b * w) + (c * x - a * z);
            pose[atZ] = (d * z + c * w) + (a * y - b * x);
            pose[atW] = (d * w - a * x) - (b * y + c * z);
        }
    }

    @Override
    public void chain(int[] parents, float[] pose, LocalAxes axes, float[] placement, float[] dest, int offset) {
        for (int root = 0; root < parents.length && parents[root] == root * Matrix3D.SIZE; root++) {
            System.arraycopy(placement, 0, dest, offset + parents[root], ORIGIN);
            Matrix3D.setFour(dest, offset + parents[root] + ORIGIN, 0, 0, 0, 1);
        }
        for (int joint = 0; joint < parents.length; joint++) chainOne(parents, joint, pose, axes, dest, offset);
        float x = placement[ORIGIN], y = placement[ORIGIN + 1], z = placement[ORIGIN + 2];
        for (int at = offset + ORIGIN; at < offset + parents.length * Matrix3D.SIZE; at += Matrix3D.SIZE) {
            dest[at + 2] += z;
            dest[at] += x;
            dest[at + 1] += y;
        }
    }

    @Override
    public void chainSome(int[] joints, int count, int[] parents, float[] pose, LocalAxes axes, float[] matrices) {
        for (int i = count - 1; i >= 0; i--) chainOne(parents, joints[i], pose, axes, matrices, Matrix3D.SIZE);
    }

    /**
     * Writes a joint's matrix, at a place that may be its parent's own. It is one long method because stores are what limits it,
     * and the joint's local axes then never leave the registers.
     */
    private static void chainOne(int[] parents, int joint, float[] pose, LocalAxes axes, float[] m, int offset) {
        int stride = Rows3D.stride(parents.length);
        float ix, iy, iz, jx, jy, jz, kx, ky, kz;
        if (axes.given[joint]) {
            float[] given = axes.values;
            int own = LocalAxes.SIZE * joint;
            ix = given[own];
            iy = given[own + 1];
            iz = given[own + 2];
            jx = given[own + 3];
            jy = given[own + 4];
            jz = given[own + 5];
            kx = given[own + 6];
            ky = given[own + 7];
            kz = given[own + 8];
        } else {
            float x = pose[QX * stride + joint], y = pose[QY * stride + joint];
            float z = pose[QZ * stride + joint], w = pose[QW * stride + joint];
            // Dividing by the squared length here spares every earlier stage a normalisation.
            float twice = 2 / ((x * x + y * y) + (z * z + w * w));
            float x2 = x * twice, y2 = y * twice, z2 = z * twice;
            float xx = x * x2, yy = y * y2, zz = z * z2, xy = x * y2, xz = x * z2, yz = y * z2;
            float wx = w * x2, wy = w * y2, wz = w * z2;
            float sx = pose[Rows3D.SX * stride + joint], sy = pose[Rows3D.SY * stride + joint];
            float sz = pose[Rows3D.SZ * stride + joint];
            ix = (1 - (yy + zz)) * sx;
            iy = (xy + wz) * sx;
            iz = (xz - wy) * sx;
            jx = (xy - wz) * sy;
            jy = (1 - (xx + zz)) * sy;
            jz = (yz + wx) * sy;
            kx = (xz + wy) * sz;
            ky = (yz - wx) * sz;
            kz = (1 - (xx + yy)) * sz;
        }
        float tx = pose[Rows3D.TX * stride + joint], ty = pose[Rows3D.TY * stride + joint];
        float tz = pose[Rows3D.TZ * stride + joint];
        int parent = offset + parents[joint], at = offset + joint * Matrix3D.SIZE;
        // Touching each matrix's two ends first lets the JIT drop the range checks between them.
        float oz = m[parent + ORIGIN + 2];
        float xx = m[parent + X_AXIS], yx = m[parent + Y_AXIS], zx = m[parent + Z_AXIS];
        float xy = m[parent + X_AXIS + 1], yy = m[parent + Y_AXIS + 1], zy = m[parent + Z_AXIS + 1];
        float xz = m[parent + X_AXIS + 2], yz = m[parent + Y_AXIS + 2], zz = m[parent + Z_AXIS + 2];
        float ox = m[parent + ORIGIN], oy = m[parent + ORIGIN + 1];
        m[at + ORIGIN + 3] = 1;
        m[at + X_AXIS + 3] = 0;
        m[at + Y_AXIS + 3] = 0;
        m[at + Z_AXIS + 3] = 0;
        m[at + X_AXIS] = (xx * ix + yx * iy) + zx * iz;
        m[at + X_AXIS + 1] = (xy * ix + yy * iy) + zy * iz;
        m[at + X_AXIS + 2] = (xz * ix + yz * iy) + zz * iz;
        m[at + Y_AXIS] = (xx * jx + yx * jy) + zx * jz;
        m[at + Y_AXIS + 1] = (xy * jx + yy * jy) + zy * jz;
        m[at + Y_AXIS + 2] = (xz * jx + yz * jy) + zz * jz;
        m[at + Z_AXIS] = (xx * kx + yx * ky) + zx * kz;
        m[at + Z_AXIS + 1] = (xy * kx + yy * ky) + zy * kz;
        m[at + Z_AXIS + 2] = (xz * kx + yz * ky) + zz * kz;
        m[at + ORIGIN] = (xx * tx + yx * ty) + (zx * tz + ox);
        m[at + ORIGIN + 1] = (xy * tx + yy * ty) + (zy * tz + oy);
        m[at + ORIGIN + 2] = (xz * tx + yz * ty) + (zz * tz + oz);
    }

    @Override
    public void palette(float[] world, int[] joints, float[] inverseBinds, int from, int to, float[] dest, int offset) {
        for (int entry = from; entry < to; entry++) {
            int at = offset + (entry - from) * Matrix3D.SIZE;
            Matrix3D.multiply(world, joints[entry], inverseBinds, entry * Matrix3D.SIZE, dest, at);
        }
    }
}
