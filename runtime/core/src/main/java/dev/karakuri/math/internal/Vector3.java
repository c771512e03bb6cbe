package dev.karakuri.math.internal;

/** A reusable vector in space. JOML's will not do here, since global flags change its arithmetic. */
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

    public Vector3 set(float[] floats, int at) {
        return set(floats[at], floats[at + 1], floats[at + 2]);
    }

    /** Adds a multiple of another. */
    public Vector3 add(Vector3 other, double times) {
        return set(x + other.x * times, y + other.y * times, z + other.z * times);
    }

    /** Becomes the cross product of two others. */
    public Vector3 cross(Vector3 a, Vector3 b) {
        return set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
    }

    /** Loses what lies along another, which must not be zero. */
    public Vector3 flatten(Vector3 normal) {
        return add(normal, -dot(normal) / normal.dot(normal));
    }

    public double dot(Vector3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public double length() {
        return Math.sqrt(dot(this));
    }
}
