package dev.karakuri.math.internal;

import dev.karakuri.internal.Require;
import org.joml.Quaternionf;

/** Quaternions in flat arrays, whose x, y, z and w lie a stride apart. They need not be of unit length. */
public final class Quaternions {
    private Quaternions() {}

    /** Stores a rotation that a caller gave, at unit length. One that already is, to rounding, keeps its bits. */
    public static void setChecked(float[] dest, int at, int stride, float x, float y, float z, float w) {
        double length = checkedLength(x, y, z, w);
        if (Math.abs(length - 1) < 0x1p-22) length = 1;
        set(dest, at, stride, x / length, y / length, z / length, w / length);
    }

    /** Returns the length of a rotation that a caller gave, or refuses it. */
    public static double checkedLength(float x, float y, float z, float w) {
        double length = length(x, y, z, w);
        if (length > 0 && length <= Double.MAX_VALUE) return length;
        throw new IllegalArgumentException(
                "a rotation must be finite and not zero, but is (" + x + ", " + y + ", " + z + ", " + w + ")");
    }

    /** Refuses a turn that {@link #turn} would refuse. */
    public static void checkTurn(double degrees, float x, float y, float z) {
        Require.finite("angle", degrees);
        Require.positive("the axis' length", length(x, y, z, 0));
    }

    public static void set(float[] dest, int at, int stride, double x, double y, double z, double w) {
        dest[at] = (float) x;
        dest[at + stride] = (float) y;
        dest[at + 2 * stride] = (float) z;
        dest[at + 3 * stride] = (float) w;
    }

    /** Copies a quaternion out at unit length. */
    public static Quaternionf get(float[] q, int at, int stride, Quaternionf dest) {
        return unit(q[at], q[at + stride], q[at + 2 * stride], q[at + 3 * stride], dest);
    }

    /** Sets a quaternion, at unit length. */
    public static Quaternionf unit(float x, float y, float z, float w, Quaternionf dest) {
        float length = (float) length(x, y, z, w);
        return dest.set(x / length, y / length, z / length, w / length);
    }

    /** Turns a stored quaternion further, about an axis of its own that a caller gave, and leaves it at unit length. */
    public static void turn(float[] q, int at, int stride, double degrees, float x, float y, float z) {
        checkTurn(degrees, x, y, z);
        double scale = Trig.sin(degrees / 2) / length(x, y, z, 0);
        setProduct(
                q,
                at,
                stride,
                q[at],
                q[at + stride],
                q[at + 2 * stride],
                q[at + 3 * stride],
                x * scale,
                y * scale,
                z * scale,
                Trig.cos(degrees / 2));
    }

    /** Stores the product of a and b, at unit length. */
    public static void setProduct(
            float[] dest,
            int at,
            int stride,
            double ax,
            double ay,
            double az,
            double aw,
            double bx,
            double by,
            double bz,
            double bw) {
        double x = aw * bx + ax * bw + ay * bz - az * by;
        double y = aw * by - ax * bz + ay * bw + az * bx;
        double z = aw * bz + ax * by - ay * bx + az * bw;
        double w = aw * bw - ax * bx - ay * by - az * bz;
        double length = length(x, y, z, w);
        set(dest, at, stride, x / length, y / length, z / length, w / length);
    }

    public static double length(double x, double y, double z, double w) {
        return Math.sqrt((x * x + y * y) + (z * z + w * w));
    }
}
