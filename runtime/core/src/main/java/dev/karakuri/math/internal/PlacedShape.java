package dev.karakuri.math.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A hit shape in the world: all that lies within a radius of a point, a segment or a polygon. A polygon may be concave, and lies
 * in the plane z = 0. It is reused, and allocates only to grow.
 */
public final class PlacedShape {
    /** Segments that cross come out this far apart at most, by rounding. */
    public static final double TOUCHING = 1e-9;

    /** x, y and z of each vertex. */
    private double[] points = new double[6];

    private int end;
    private double radius;

    /** What it was made from. Two shapes of one source have matching vertices. */
    private @Nullable Object source;

    /** Becomes no shape, which meets nothing. */
    public PlacedShape clear() {
        return begin(null, 0);
    }

    /** Starts anew, for vertices to be added. */
    public PlacedShape begin(@Nullable Object source, double radius) {
        this.source = source;
        this.radius = radius;
        end = 0;
        return this;
    }

    public PlacedShape add(double x, double y, double z) {
        if (end == points.length) points = Arrays.copyOf(points, 2 * end);
        points[end++] = x;
        points[end++] = y;
        points[end++] = z;
        return this;
    }

    public boolean isEmpty() {
        return end == 0;
    }

    public boolean hasSourceOf(PlacedShape other) {
        return source == other.source;
    }

    public double radius() {
        return radius;
    }

    public Vector3 vertex(int index, Vector3 dest) {
        return dest.set(points[3 * index], points[3 * index + 1], points[3 * index + 2]);
    }

    /** Becomes what lies a share of the way between two shapes of one source. */
    public PlacedShape between(PlacedShape from, PlacedShape to, double share) {
        begin(from.source, from.radius + (to.radius - from.radius) * share);
        if (points.length < from.end) points = new double[from.points.length];
        for (; end < from.end; end++) points[end] = from.points[end] + (to.points[end] - from.points[end]) * share;
        return this;
    }

    /** The most that the gap between two shapes can close by while each goes a share of its way to another. */
    public static double mostClosing(
            PlacedShape a, PlacedShape nextA, double shareA, PlacedShape b, PlacedShape nextB, double shareB) {
        double most = 0;
        for (int i = 0; i < a.end; i += 3) {
            for (int j = 0; j < b.end; j += 3) {
                double squared = 0;
                for (int axis = 0; axis < 3; axis++) {
                    double relative = (nextA.points[i + axis] - a.points[i + axis]) * shareA
                            - (nextB.points[j + axis] - b.points[j + axis]) * shareB;
                    squared += relative * relative;
                }
                most = Math.max(most, squared);
            }
        }
        return Math.sqrt(most)
                + Math.abs(nextA.radius - a.radius) * shareA
                + Math.abs(nextB.radius - b.radius) * shareB;
    }

    public boolean meets(PlacedShape other) {
        return gap(other) <= TOUCHING;
    }

    /** How far apart two shapes are, which is 0 or less if they overlap, and infinite if either is empty. */
    public double gap(PlacedShape other) {
        if (isEmpty() || other.isEmpty()) return Double.POSITIVE_INFINITY;
        if (encloses(other) || other.encloses(this)) return 0;
        double least = Double.POSITIVE_INFINITY;
        for (int i = firstEdge(); i < end; i += 3) {
            for (int j = other.firstEdge(); j < other.end; j += 3)
                least = Math.min(
                        least, Segments.squaredDistance(points, before(i), i, other.points, other.before(j), j));
        }
        return Math.sqrt(least) - (radius + other.radius);
    }

    /** An edge is named by the vertex that it ends at. A segment's two edges are the same one. */
    private int firstEdge() {
        return end == 6 ? 3 : 0;
    }

    private int before(int vertex) {
        return (vertex == 0 ? end : vertex) - 3;
    }

    /** Tells whether this is a polygon that holds another shape's first vertex: a ray from that crosses an odd number of edges. */
    private boolean encloses(PlacedShape other) {
        if (end <= 6) return false;
        double x = other.points[0], y = other.points[1];
        boolean inside = false;
        for (int to = 0; to < end; to += 3) {
            double fromX = points[before(to)], fromY = points[before(to) + 1], toY = points[to + 1];
            inside ^= (fromY > y) != (toY > y) && x < fromX + (points[to] - fromX) * (y - fromY) / (toY - fromY);
        }
        return inside;
    }
}
