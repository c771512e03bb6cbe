package dev.karakuri.math.internal;

/** Distances between segments in space. */
final class Segments {
    private Segments() {}

    /** The square of the least distance between two segments, each given by where its ends' x, y and z start. Either may be a point. */
    static double squaredDistance(double[] a, int fromA, int toA, double[] b, int fromB, int toB) {
        double ux = a[toA] - a[fromA], uy = a[toA + 1] - a[fromA + 1], uz = a[toA + 2] - a[fromA + 2];
        double vx = b[toB] - b[fromB], vy = b[toB + 1] - b[fromB + 1], vz = b[toB + 2] - b[fromB + 2];
        double wx = a[fromA] - b[fromB], wy = a[fromA + 1] - b[fromB + 1], wz = a[fromA + 2] - b[fromB + 2];
        double uu = ux * ux + uy * uy + uz * uz, vv = vx * vx + vy * vy + vz * vz, uv = ux * vx + uy * vy + uz * vz;
        double uw = ux * wx + uy * wy + uz * wz, vw = vx * wx + vy * wy + vz * wz;
        // Take the point of a that is nearest to b's line, then b's nearest to that, and a's nearest to that.
        double alongA = share(uv * vw - vv * uw, uu * vv - uv * uv);
        double alongB = share(uv * alongA + vw, vv);
        alongA = share(uv * alongB - uw, uu);
        double x = wx + ux * alongA - vx * alongB,
                y = wy + uy * alongA - vy * alongB,
                z = wz + uz * alongA - vz * alongB;
        return x * x + y * y + z * z;
    }

    /** A quotient, held from 0 to 1. */
    private static double share(double part, double whole) {
        return part <= 0 || whole <= 0 ? 0 : Math.min(1, part / whole);
    }
}
