package dev.karakuri.math.internal;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Affine 3D matrices in flat arrays: four columns of four floats, which are the x, y and z axes and the origin. */
public final class Matrix3D {
    public static final int SIZE = 16;
    public static final int X_AXIS = 0;
    public static final int Y_AXIS = 4;
    public static final int Z_AXIS = 8;
    public static final int ORIGIN = 12;

    private Matrix3D() {}

    /** Returns {@code count} identity matrices, one after another. */
    public static float[] identities(int count) {
        float[] matrices = new float[count * SIZE];
        for (int at = 0; at < matrices.length; at += SIZE) {
            for (int column = 0; column < 4; column++) matrices[at + 4 * column + column] = 1;
        }
        return matrices;
    }

    /** Writes {@code a} times {@code b}. The destination may be {@code b} itself, but not {@code a}. */
    public static void multiply(float[] a, int atA, float[] b, int atB, float[] dest, int at) {
        float xx = a[atA + X_AXIS], xy = a[atA + X_AXIS + 1], xz = a[atA + X_AXIS + 2];
        float yx = a[atA + Y_AXIS], yy = a[atA + Y_AXIS + 1], yz = a[atA + Y_AXIS + 2];
        float zx = a[atA + Z_AXIS], zy = a[atA + Z_AXIS + 1], zz = a[atA + Z_AXIS + 2];
        for (int axis = X_AXIS; axis < ORIGIN; axis += 4) {
            float x = b[atB + axis], y = b[atB + axis + 1], z = b[atB + axis + 2];
            dest[at + axis] = (xx * x + yx * y) + zx * z;
            dest[at + axis + 1] = (xy * x + yy * y) + zy * z;
            dest[at + axis + 2] = (xz * x + yz * y) + zz * z;
            dest[at + axis + 3] = 0;
        }
        float x = b[atB + ORIGIN], y = b[atB + ORIGIN + 1], z = b[atB + ORIGIN + 2];
        dest[at + ORIGIN] = (xx * x + yx * y) + (zx * z + a[atA + ORIGIN]);
        dest[at + ORIGIN + 1] = (xy * x + yy * y) + (zy * z + a[atA + ORIGIN + 1]);
        dest[at + ORIGIN + 2] = (xz * x + yz * y) + (zz * z + a[atA + ORIGIN + 2]);
        dest[at + ORIGIN + 3] = 1;
    }

    /** Writes the top three rows, four floats each. The destination may start at or before the matrix itself. */
    public static void toRows(float[] m, int at, float[] dest, int to) {
        float xx = m[at + X_AXIS], xy = m[at + X_AXIS + 1], xz = m[at + X_AXIS + 2];
        float yx = m[at + Y_AXIS], yy = m[at + Y_AXIS + 1], yz = m[at + Y_AXIS + 2];
        float zx = m[at + Z_AXIS], zy = m[at + Z_AXIS + 1], zz = m[at + Z_AXIS + 2];
        float ox = m[at + ORIGIN], oy = m[at + ORIGIN + 1], oz = m[at + ORIGIN + 2];
        setFour(dest, to, xx, yx, zx, ox);
        setFour(dest, to + 4, xy, yy, zy, oy);
        setFour(dest, to + 8, xz, yz, zz, oz);
    }

    public static void setFour(float[] dest, int at, float a, float b, float c, float d) {
        dest[at] = a;
        dest[at + 1] = b;
        dest[at + 2] = c;
        dest[at + 3] = d;
    }

    /** Copies by element, since JOML's array methods go through {@code Unsafe}, which newer JDKs warn of. */
    public static Matrix4f get(float[] m, int at, Matrix4f dest) {
        return dest.set(
                m[at + X_AXIS],
                m[at + X_AXIS + 1],
                m[at + X_AXIS + 2],
                0,
                m[at + Y_AXIS],
                m[at + Y_AXIS + 1],
                m[at + Y_AXIS + 2],
                0,
                m[at + Z_AXIS],
                m[at + Z_AXIS + 1],
                m[at + Z_AXIS + 2],
                0,
                m[at + ORIGIN],
                m[at + ORIGIN + 1],
                m[at + ORIGIN + 2],
                1);
    }

    public static Matrix4x3f get(float[] m, int at, Matrix4x3f dest) {
        int x = at + X_AXIS, y = at + Y_AXIS, z = at + Z_AXIS, origin = at + ORIGIN;
        return dest.set(
                m[x],
                m[x + 1],
                m[x + 2],
                m[y],
                m[y + 1],
                m[y + 2],
                m[z],
                m[z + 1],
                m[z + 2],
                m[origin],
                m[origin + 1],
                m[origin + 2]);
    }

    public static void set(float[] dest, int at, Matrix4fc m) {
        setFour(dest, at + X_AXIS, m.m00(), m.m01(), m.m02(), 0);
        setFour(dest, at + Y_AXIS, m.m10(), m.m11(), m.m12(), 0);
        setFour(dest, at + Z_AXIS, m.m20(), m.m21(), m.m22(), 0);
        setFour(dest, at + ORIGIN, m.m30(), m.m31(), m.m32(), 1);
    }

    /** Sets the x and y axes and the origin of the matrix at an array's start to a 2D matrix's. */
    public static void setFlat(float[] dest, float[] flat, int at) {
        setFour(dest, X_AXIS, flat[at + Matrix2D.XX], flat[at + Matrix2D.XY], 0, 0);
        setFour(dest, Y_AXIS, flat[at + Matrix2D.YX], flat[at + Matrix2D.YY], 0, 0);
        setFour(dest, Z_AXIS, 0, 0, 1, 0);
        setFour(dest, ORIGIN, flat[at + Matrix2D.OX], flat[at + Matrix2D.OY], 0, 1);
    }

    /** Takes a point out of the matrix's space. */
    public static Vector3f transform(float[] m, int at, float x, float y, float z, Vector3f dest) {
        return dest.set(row(m, at, x, y, z), row(m, at + 1, x, y, z), row(m, at + 2, x, y, z));
    }

    /** Takes a point into the matrix's space; where that space has no volume, the result is its origin. */
    public static Vector3f untransform(float[] m, int at, float x, float y, float z, Vector3f dest) {
        double dx = x - (double) m[at + ORIGIN];
        double dy = y - (double) m[at + ORIGIN + 1];
        double dz = z - (double) m[at + ORIGIN + 2];
        double volume = volume(m, at + Y_AXIS, at + Z_AXIS, m[at + X_AXIS], m[at + X_AXIS + 1], m[at + X_AXIS + 2]);
        if (volume == 0) return dest.zero();
        return dest.set(
                (float) (volume(m, at + Y_AXIS, at + Z_AXIS, dx, dy, dz) / volume),
                (float) (volume(m, at + Z_AXIS, at + X_AXIS, dx, dy, dz) / volume),
                (float) (volume(m, at + X_AXIS, at + Y_AXIS, dx, dy, dz) / volume));
    }

    public static boolean isReflection(float[] m, int at) {
        return volume(m, at + Y_AXIS, at + Z_AXIS, m[at], m[at + 1], m[at + 2]) < 0;
    }

    private static float row(float[] m, int at, float x, float y, float z) {
        return (m[at + X_AXIS] * x + m[at + Y_AXIS] * y) + (m[at + Z_AXIS] * z + m[at + ORIGIN]);
    }

    /** The volume that two columns span with a vector. */
    private static double volume(float[] m, int a, int b, double x, double y, double z) {
        double ax = m[a], ay = m[a + 1], az = m[a + 2];
        return x * (ay * m[b + 2] - az * m[b + 1]) + y * (az * m[b] - ax * m[b + 2]) + z * (ax * m[b + 1] - ay * m[b]);
    }
}
