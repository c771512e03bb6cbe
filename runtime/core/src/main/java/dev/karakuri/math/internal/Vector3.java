package dev.karakuri.math.internal;

/** A reusable vector in space. JOML's will not do in a frame, since global flags change its arithmetic. */
public final class Vector3 {
    public double x;
    public double y;
    public double z;

    public Vector3 set(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
        return this;
    }

    public Vector3 set(Vector3 other) {
        return set(other.x, other.y, other.z);
    }

    public Vector3 set(float[] floats, int at) {
        return set(floats[at], floats[at + 1], floats[at + 2]);
    }

    public Vector3 subtract(Vector3 other) {
        return set(x - other.x, y - other.y, z - other.z);
    }

    /** Adds a multiple of another. */
    public Vector3 add(Vector3 other, double times) {
        return set(x + other.x * times, y + other.y * times, z + other.z * times);
    }

    public Vector3 scale(double factor) {
        return set(x * factor, y * factor, z * factor);
    }

    /** Goes a share of the way to a stored vector. */
    public Vector3 toward(float[] floats, int at, double share) {
        return set(x + (floats[at] - x) * share, y + (floats[at + 1] - y) * share, z + (floats[at + 2] - z) * share);
    }

    /** Comes to unit length, unless it is zero. */
    public Vector3 normalize() {
        return squared() == 0 ? this : scale(1 / length());
    }

    public void copyTo(float[] floats, int at) {
        floats[at] = (float) x;
        floats[at + 1] = (float) y;
        floats[at + 2] = (float) z;
    }

    /** Becomes the cross product of two vectors. */
    public Vector3 cross(Vector3 a, Vector3 b) {
        return set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
    }

    /** Loses what lies along another, which must not be zero. */
    public Vector3 flatten(Vector3 normal) {
        return add(normal, -dot(normal) / normal.squared());
    }

    /** Is multiplied by the axes of a matrix, as a direction is. */
    public Vector3 outOf(float[] m, int at) {
        int i = at + Matrix3D.X_AXIS, j = at + Matrix3D.Y_AXIS, k = at + Matrix3D.Z_AXIS;
        return set(
                m[i] * x + m[j] * y + m[k] * z,
                m[i + 1] * x + m[j + 1] * y + m[k + 1] * z,
                m[i + 2] * x + m[j + 2] * y + m[k + 2] * z);
    }

    /** Is multiplied by a whole matrix, as a point is. */
    public Vector3 placedBy(float[] m, int at) {
        outOf(m, at);
        return set(x + m[at + Matrix3D.ORIGIN], y + m[at + Matrix3D.ORIGIN + 1], z + m[at + Matrix3D.ORIGIN + 2]);
    }

    public double dot(Vector3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public double squared() {
        return dot(this);
    }

    public double length() {
        return Math.sqrt(squared());
    }
}
