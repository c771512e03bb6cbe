package dev.karakuri.math.internal;

/** Tests on outlines, given as x and y of each vertex. One vertex is a point, and two are a segment. */
public final class Polygons {
    private Polygons() {}

    /** A point is in a polygon if a ray from it crosses an odd number of edges. */
    private static boolean encloses(float[] polygon, int floats, float x, float y) {
        boolean inside = false;
        for (int to = 0, from = floats - 2; to < floats; from = to, to += 2) {
            inside ^= rayCrosses(polygon, from, to, x, y);
        }
        return inside;
    }

    /** Tells whether a point is in one of some triangles, given as indices of vertices. */
    public static boolean covers(float[] vertices, short[] triangles, float x, float y) {
        for (int i = 0; i < triangles.length; i += 3) {
            int a = 2 * triangles[i], b = 2 * triangles[i + 1], c = 2 * triangles[i + 2];
            if (rayCrosses(vertices, a, b, x, y) ^ rayCrosses(vertices, b, c, x, y) ^ rayCrosses(vertices, c, a, x, y))
                return true;
        }
        return false;
    }

    private static boolean rayCrosses(float[] v, int one, int other, float x, float y) {
        // Two triangles that share an edge must round alike, or a point could fall between them.
        int from = Math.min(one, other), to = Math.max(one, other);
        float fromY = v[from + 1], toY = v[to + 1];
        return (fromY > y) != (toY > y) && x < v[from] + (v[to] - v[from]) * (y - fromY) / (toY - fromY);
    }

    /** Tells whether two outlines, which may be concave, overlap or touch. */
    public static boolean meet(float[] a, int floatsOfA, float[] b, int floatsOfB) {
        for (int i = 0, beforeI = floatsOfA - 2; i < floatsOfA; beforeI = i, i += 2) {
            for (int j = 0, beforeJ = floatsOfB - 2; j < floatsOfB; beforeJ = j, j += 2) {
                if (straddles(a, beforeI, i, b, beforeJ, j) && straddles(b, beforeJ, j, a, beforeI, i)) return true;
            }
        }
        return (floatsOfA > 4 && encloses(a, floatsOfA, b[0], b[1]))
                || (floatsOfB > 4 && encloses(b, floatsOfB, a[0], a[1]));
    }

    /** Tells whether an edge of b reaches the line through an edge of a, and is not wholly past that edge's far side. */
    private static boolean straddles(float[] a, int from, int to, float[] b, int start, int end) {
        for (int axis = 0; axis < 2; axis++) {
            if (Math.min(b[start + axis], b[end + axis]) > Math.max(a[from + axis], a[to + axis])) return false;
        }
        return side(a, from, to, b, start) * side(a, from, to, b, end) <= 0;
    }

    private static double side(float[] a, int from, int to, float[] b, int point) {
        double x = a[from], y = a[from + 1];
        return (a[to] - x) * (b[point + 1] - y) - (a[to + 1] - y) * (b[point] - x);
    }
}
