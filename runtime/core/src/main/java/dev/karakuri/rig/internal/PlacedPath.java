package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.Trig;
import dev.karakuri.rig.Spline;
import java.util.Objects;

/**
 * A path where a pose puts it, and one point on it. It is one thread's scratch, and allocates only to grow.
 *
 * <p>Lengths are those of a few chords and not of the true arcs. Artists' editors measure so, and their clips count on it.
 */
public final class PlacedPath {
    private static final int CHORDS_TO_MEASURE = 4, CHORDS_TO_SEARCH = 10;

    /** A curve's control points, counted from its first knot. The last knot is the next curve's first. */
    private static final int KNOT = 0, HANDLE_AFTER = 1, HANDLE_BEFORE = 2, NEXT_KNOT = 3;

    private static final int X = 0, Y = 1;

    /** Below this parameter, a curve's direction is that of its first handle. */
    private static final double AT_KNOT = 0.001;

    /** The point that {@link #find} found, and the path's direction there in degrees. */
    public double x, y, direction;

    private final double[] chordEnds = new double[CHORDS_TO_SEARCH];
    private double[] curveEnds = {};
    private float[] points = {};
    private int pointCount, curves;
    private boolean closed, constantSpeed;

    /** Places and measures the path that a part shows, by matrices that start with what the roots hang from. */
    public void place(CompiledRig2D rig, float[] pose, float[] matrices, int part, CompiledPicture picture) {
        Spline path = Objects.requireNonNull(picture.path);
        pointCount = picture.floats / 2;
        curves = path.curveCount();
        closed = path.closed();
        constantSpeed = path.constantSpeed();
        if (points.length < picture.floats) points = new float[picture.floats];
        if (curveEnds.length < curves) curveEnds = new double[curves];
        Vertices.write(rig, pose, matrices, part, picture, points, 0);
        boolean measured = constantSpeed || picture.distances.length == 0;
        double end = 0;
        for (int curve = 0; curve < curves; curve++) {
            end = measured ? end + layChords(curve, CHORDS_TO_MEASURE) : picture.distances[curve];
            curveEnds[curve] = end;
        }
    }

    public double length() {
        return curves == 0 ? 0 : curveEnds[curves - 1];
    }

    /** Finds the point at a distance from the start. */
    public void find(double distance) {
        double length = length();
        if (closed) findWithin(length > 0 ? distance - length * Math.floor(distance / length) : 0);
        else if (distance < 0) goStraight(0, KNOT, KNOT, distance);
        else if (distance > length || curves == 0) goStraight(curves - 1, NEXT_KNOT, HANDLE_BEFORE, distance - length);
        else findWithin(distance);
    }

    /** Goes on from one of a curve's control points, in the direction from another to the one after that. */
    private void goStraight(int curve, int start, int from, double distance) {
        direction = directionFrom(curve, from);
        x = control(curve, start, X) + distance * Trig.cos(direction);
        y = control(curve, start, Y) + distance * Trig.sin(direction);
    }

    private double directionFrom(int curve, int from) {
        return Trig.atan2(
                control(curve, from + 1, Y) - control(curve, from, Y),
                control(curve, from + 1, X) - control(curve, from, X));
    }

    private void findWithin(double distance) {
        int curve = pieceAt(curveEnds, curves, distance);
        double t = fractionOf(curveEnds, curve, distance);
        if (constantSpeed) {
            double along = t * layChords(curve, CHORDS_TO_SEARCH);
            int chord = pieceAt(chordEnds, CHORDS_TO_SEARCH, along);
            t = (chord + fractionOf(chordEnds, chord, along)) / CHORDS_TO_SEARCH;
        }
        x = value(curve, X, t);
        y = value(curve, Y, t);
        direction = t < AT_KNOT ? directionFrom(curve, KNOT) : Trig.atan2(slope(curve, Y, t), slope(curve, X, t));
    }

    /** Returns the first piece that does not end before a distance, or else the last. */
    private static int pieceAt(double[] ends, int count, double distance) {
        int low = 0, high = count - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (ends[middle] < distance) low = middle + 1;
            else high = middle;
        }
        return low;
    }

    private static double fractionOf(double[] ends, int piece, double distance) {
        double start = piece == 0 ? 0 : ends[piece - 1];
        return ends[piece] > start ? Math.max(0, Math.min((distance - start) / (ends[piece] - start), 1)) : 0;
    }

    /** Lays chords on a curve at equal steps of its parameter, and returns their whole length. */
    private double layChords(int curve, int count) {
        double length = 0, lastX = control(curve, KNOT, X), lastY = control(curve, KNOT, Y);
        for (int chord = 0; chord < count; chord++) {
            double t = (chord + 1.0) / count, nextX = value(curve, X, t), nextY = value(curve, Y, t);
            length += Trig.length(nextX - lastX, nextY - lastY);
            chordEnds[chord] = length;
            lastX = nextX;
            lastY = nextY;
        }
        return length;
    }

    private double value(int curve, int axis, double t) {
        double u = 1 - t;
        return u * u * (u * control(curve, KNOT, axis) + 3 * t * control(curve, HANDLE_AFTER, axis))
                + t * t * (3 * u * control(curve, HANDLE_BEFORE, axis) + t * control(curve, NEXT_KNOT, axis));
    }

    /** A third of the derivative. */
    private double slope(int curve, int axis, double t) {
        double u = 1 - t, after = control(curve, HANDLE_AFTER, axis), before = control(curve, HANDLE_BEFORE, axis);
        return u * u * (after - control(curve, KNOT, axis))
                + 2 * u * t * (before - after)
                + t * t * (control(curve, NEXT_KNOT, axis) - before);
    }

    private double control(int curve, int which, int axis) {
        // The path's first point is the handle before its first knot, which the last curve of a loop comes round to.
        int point = 1 + curve * NEXT_KNOT + which;
        return points[2 * (point < pointCount ? point : point - pointCount) + axis];
    }
}
