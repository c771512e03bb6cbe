package dev.karakuri.constraint.internal;

/** A reusable vector in space. JOML's will not do here, since global flags change its arithmetic. */
final class Vector {
    double x;
    double y;
    double z;

    Vector set(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
        return this;
    }

    Vector set(float[] floats, int at) {
        return set(floats[at], floats[at + 1], floats[at + 2]);
    }

    /** Adds a multiple of another. */
    Vector add(Vector other, double times) {
        return set(x + other.x * times, y + other.y * times, z + other.z * times);
    }

    /** Becomes the cross product of two others. */
    Vector cross(Vector a, Vector b) {
        return set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
    }

    /** Loses what lies along another, which must not be zero. */
    Vector flatten(Vector normal) {
        return add(normal, -dot(normal) / normal.dot(normal));
    }

    double dot(Vector other) {
        return x * other.x + y * other.y + z * other.z;
    }

    double length() {
        return Math.sqrt(dot(this));
    }
}
