package dev.karakuri.math.internal;

import org.joml.Matrix3x2f;

/** Affine 2D matrices in flat arrays: the x axis, the y axis and the origin, two floats each. */
public final class Matrix2D {
    public static final int SIZE = 6;
    public static final int XX = 0;
    public static final int XY = 1;
    public static final int YX = 2;
    public static final int YY = 3;
    public static final int OX = 4;
    public static final int OY = 5;

    private Matrix2D() {}

    public static void set(float[] dest, int at, float xx, float xy, float yx, float yy, float ox, float oy) {
        dest[at + OY] = oy;
        dest[at + XX] = xx;
        dest[at + XY] = xy;
        dest[at + YX] = yx;
        dest[at + YY] = yy;
        dest[at + OX] = ox;
    }

    public static Matrix3x2f get(float[] m, int at, Matrix3x2f dest) {
        return dest.set(m[at + XX], m[at + XY], m[at + YX], m[at + YY], m[at + OX], m[at + OY]);
    }

    /** Writes {@code m} times the matrix with the given elements. The destination may be {@code m} itself. */
    public static void multiply(
            float[] m, int at, float xx, float xy, float yx, float yy, float ox, float oy, float[] dest, int to) {
        float a = m[at + XX], b = m[at + XY], c = m[at + YX], d = m[at + YY];
        set(
                dest,
                to,
                a * xx + c * xy,
                b * xx + d * xy,
                a * yx + c * yy,
                b * yx + d * yy,
                x(m, at, ox, oy),
                y(m, at, ox, oy));
    }

    /** The x of a point, taken out of the matrix's space. */
    public static float x(float[] m, int at, float x, float y) {
        return (m[at + XX] * x + m[at + YX] * y) + m[at + OX];
    }

    /** The y of a point, taken out of the matrix's space. */
    public static float y(float[] m, int at, float x, float y) {
        return (m[at + XY] * x + m[at + YY] * y) + m[at + OY];
    }

    /** The x of a point, taken into the matrix's space; 0 where that space has no area. */
    public static float localX(float[] m, int at, double x, double y) {
        double area = determinant(m, at);
        return area == 0 ? 0 : (float) (((x - m[at + OX]) * m[at + YY] - (y - m[at + OY]) * m[at + YX]) / area);
    }

    /** The y of a point, taken into the matrix's space; 0 where that space has no area. */
    public static float localY(float[] m, int at, double x, double y) {
        double area = determinant(m, at);
        return area == 0 ? 0 : (float) (((y - m[at + OY]) * m[at + XX] - (x - m[at + OX]) * m[at + XY]) / area);
    }

    public static double determinant(float[] m, int at) {
        return (double) m[at + XX] * m[at + YY] - (double) m[at + YX] * m[at + XY];
    }

    /** The length of the axis that starts at an index. */
    public static double length(float[] m, int axis) {
        return Trig.length(m[axis], m[axis + 1]);
    }

    /** The direction, in degrees, of the axis that starts at an index. */
    public static double direction(float[] m, int axis) {
        return Trig.atan2(m[axis + 1], m[axis]);
    }

    /** The angle from a matrix's x axis to its y axis. */
    public static double opening(float[] m, int at) {
        return Trig.atan2(determinant(m, at), (double) m[at + XX] * m[at + YX] + (double) m[at + XY] * m[at + YY]);
    }

    /** Turns the axis that starts at an index, and multiplies its length. */
    public static void turn(float[] m, int axis, float degrees, float factor) {
        float cos = SineTable.cos(degrees) * factor, sin = SineTable.sin(degrees) * factor;
        float x = m[axis], y = m[axis + 1];
        m[axis] = cos * x - sin * y;
        m[axis + 1] = sin * x + cos * y;
    }
}
