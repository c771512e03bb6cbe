package dev.karakuri.math.internal;

/** The reusable inverse of a 3D matrix's axes, which takes directions into that matrix's space. */
public final class InverseAxes {
    private final Vector3 forX = new Vector3(), forY = new Vector3(), forZ = new Vector3();
    private double perVolume;

    /** Inverts the axes of a matrix. Returns false if they span no volume, in which case all comes out as zero. */
    public boolean set(float[] m, int at) {
        cross(m, at + Matrix3D.Y_AXIS, at + Matrix3D.Z_AXIS, forX);
        cross(m, at + Matrix3D.Z_AXIS, at + Matrix3D.X_AXIS, forY);
        cross(m, at + Matrix3D.X_AXIS, at + Matrix3D.Y_AXIS, forZ);
        double volume = forX.x * m[at] + forX.y * m[at + 1] + forX.z * m[at + 2];
        perVolume = volume == 0 ? 0 : 1 / volume;
        return volume != 0;
    }

    private static void cross(float[] m, int a, int b, Vector3 dest) {
        double ax = m[a], ay = m[a + 1], az = m[a + 2], bx = m[b], by = m[b + 1], bz = m[b + 2];
        dest.set(ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx);
    }

    /** Takes a direction into the space, and returns it. */
    public Vector3 direction(Vector3 v) {
        return axis(v).scale(perVolume);
    }

    /** Takes a surface's normal out of the space, so that it stays across the surface under uneven scale, and returns it. */
    public Vector3 normal(Vector3 v) {
        double x = v.x, y = v.y, z = v.z;
        return v.set(forX).scale(x).add(forY, y).add(forZ, z).scale(perVolume);
    }

    /** Does the same for an axis of rotation, which a mirror reverses. Its length comes out as any. */
    public Vector3 axis(Vector3 v) {
        return v.set(forX.dot(v), forY.dot(v), forZ.dot(v));
    }
}
