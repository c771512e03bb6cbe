package dev.karakuri.rig;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A line of cubic Bézier curves, which a part shows as an unseen {@linkplain Picture#ofPath picture} for a {@link
 * PathFollow2D} to put joints on. Its control points are the vertices of a mesh, so joints and deforms can bend it.
 * Immutable; each setter returns a changed copy.
 */
@CheckReturnValue
public final class Spline {
    /** A knot comes with a handle before it and one after it. */
    private static final int POINTS_PER_KNOT = 3;

    private final Mesh controls;
    private final boolean closed;
    private final boolean constantSpeed;
    private final float[] distances;

    private Spline(Mesh controls, boolean closed, boolean constantSpeed, float[] distances) {
        this.controls = controls;
        this.closed = closed;
        this.constantSpeed = constantSpeed;
        this.distances = distances;
        if (controls.vertexCount() == 0 || controls.vertexCount() % POINTS_PER_KNOT != 0) {
            throw new IllegalArgumentException("a path needs a handle, a knot and a handle for each knot, but has "
                    + controls.vertexCount() + " vertices");
        }
        if (distances.length != 0 && distances.length != curveCount()) {
            throw new IllegalArgumentException(
                    "a path needs a distance for each of its " + curveCount() + " curves, but has " + distances.length);
        }
        for (int i = 0; i < distances.length; i++) {
            if (Require.finite("each distance along a path", distances[i]) < (i == 0 ? 0 : distances[i - 1]))
                throw new IllegalArgumentException(
                        "the distances along a path must rise from 0, but fall to " + distances[i]);
        }
    }

    /** Makes an open path from vertices that come in threes: the handle before a knot, the knot, and the handle after. */
    public static Spline of(Mesh controls) {
        return new Spline(controls, false, true, new float[0]);
    }

    /** Makes a smooth, open path through points, given as x and y in the space of its part's joint. */
    public static Spline through(float... points) {
        return smooth(points, false);
    }

    /** Makes a smooth path through points and back to the first. */
    public static Spline loopThrough(float... points) {
        return smooth(points, true);
    }

    /** Sets the handles as Catmull and Rom do: parallel to the line between the neighbouring knots. */
    private static Spline smooth(float[] points, boolean closed) {
        int knots = Mesh.of(points).vertexCount();
        float[] controls = new float[POINTS_PER_KNOT * points.length];
        for (int knot = 0; knot < knots; knot++) {
            int before = closed || knot > 0 ? knot - 1 : knot, after = closed || knot < knots - 1 ? knot + 1 : knot;
            for (int axis = 0; axis < 2; axis++) {
                float span = points[2 * (after % knots) + axis] - points[2 * Math.floorMod(before, knots) + axis];
                float handle = span / (3 * Math.max(after - before, 1));
                for (int i = 0; i < POINTS_PER_KNOT; i++)
                    controls[2 * (POINTS_PER_KNOT * knot + i) + axis] = points[2 * knot + axis] + (i - 1) * handle;
            }
        }
        return of(Mesh.of(controls)).closed(closed);
    }

    /** Returns the knots and their handles. */
    public Mesh controls() {
        return controls;
    }

    /** Sets the knots and their handles. */
    public Spline controls(Mesh controls) {
        return new Spline(controls, closed, constantSpeed, distances);
    }

    /** Counts the curves: one from each knot to the next. */
    public int curveCount() {
        return controls.vertexCount() / POINTS_PER_KNOT - (closed ? 0 : 1);
    }

    /** Tells whether a curve leads from the last knot back to the first. */
    public boolean closed() {
        return closed;
    }

    /** Says whether the path is a loop. One that is not goes straight on beyond its ends. */
    public Spline closed(boolean closed) {
        return new Spline(controls, closed, constantSpeed, distances);
    }

    /** Tells whether distances are measured along the path as it is posed. */
    public boolean constantSpeed() {
        return constantSpeed;
    }

    /**
     * Says whether distances are measured along the path as it is posed, as they are at first. If not, the {@link
     * #distances} are trusted, which is cheaper, and points crowd where a curve's handles are short.
     */
    public Spline constantSpeed(boolean constantSpeed) {
        return new Spline(controls, closed, constantSpeed, distances);
    }

    /** Returns a copy of the stated distances, which is empty if there are none. */
    public float[] distances() {
        return distances.clone();
    }

    /** States how far it is from the start to the end of each curve. With none, the curves are measured. */
    public Spline distances(float... distances) {
        return new Spline(controls, closed, constantSpeed, distances.clone());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Spline spline
                && controls.equals(spline.controls)
                && closed == spline.closed
                && constantSpeed == spline.constantSpeed
                && Arrays.equals(distances, spline.distances);
    }

    @Override
    public int hashCode() {
        return Objects.hash(controls, closed, constantSpeed, Arrays.hashCode(distances));
    }
}
