package dev.karakuri.rig;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Quaternions;
import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A shape on a joint that the tails of a {@link Spring3D} cannot enter. Its points are in the joint's own space. Its radius is in the
 * character's units, so it grows with the character but not with the joint. Immutable.
 */
@CheckReturnValue
public final class Collider {
    static final int SIZE = 9;
    private static final int PLANE = 0, INSIDE = 1, RADIUS = 2, FROM = 3, TO = 6;

    private final String joint;
    final float[] values;

    Collider(String joint, float[] values) {
        this.joint = Require.name("joint", joint);
        this.values = values;
        for (float value : values) Require.finite("each number of a collider", value);
        Require.notNegative("radius", radius());
    }

    /** Makes a ball, which is a capsule with equal ends. */
    public static Collider sphere(String joint, Vector3fc centre, float radius) {
        return capsule(joint, centre, centre, radius);
    }

    /** Makes a rod with round ends. */
    public static Collider capsule(String joint, Vector3fc from, Vector3fc to, float radius) {
        return of(joint, false, from, to, radius);
    }

    /** Makes a plane that keeps tails on the side to which its normal points. */
    public static Collider plane(String joint, Vector3fc point, Vector3fc normal) {
        Require.positive("the normal's length", Quaternions.length(normal.x(), normal.y(), normal.z(), 0));
        return of(joint, true, point, normal, 0);
    }

    private static Collider of(String joint, boolean plane, Vector3fc a, Vector3fc b, float radius) {
        return new Collider(joint, new float[] {plane ? 1 : 0, 0, radius, a.x(), a.y(), a.z(), b.x(), b.y(), b.z()});
    }

    /** Returns a copy that keeps tails in, where this one keeps them out. */
    public Collider inside() {
        float[] copy = values.clone();
        copy[INSIDE] = 1;
        return new Collider(joint, copy);
    }

    /** Tells whether it keeps tails in. */
    public boolean isInside() {
        return values[INSIDE] != 0;
    }

    /** Names the joint that carries it. */
    public String joint() {
        return joint;
    }

    /** Tells a plane from a capsule or a sphere. */
    public boolean isPlane() {
        return values[PLANE] != 0;
    }

    /** Returns its radius, which is 0 for a plane. */
    public float radius() {
        return values[RADIUS];
    }

    /** Copies out a sphere's centre, one end of a capsule or a plane's point. */
    @CanIgnoreReturnValue
    public Vector3f from(Vector3f dest) {
        return get(FROM, dest);
    }

    /** Copies out a capsule's other end. For the other shapes it is {@link #from}. */
    @CanIgnoreReturnValue
    public Vector3f to(Vector3f dest) {
        return get(isPlane() ? FROM : TO, dest);
    }

    /** Copies out a plane's normal. For the other shapes it is zero. */
    @CanIgnoreReturnValue
    public Vector3f normal(Vector3f dest) {
        return isPlane() ? get(TO, dest) : dest.zero();
    }

    private Vector3f get(int at, Vector3f dest) {
        return dest.set(values[at], values[at + 1], values[at + 2]);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Collider collider
                && joint.equals(collider.joint)
                && Arrays.equals(values, collider.values);
    }

    @Override
    public int hashCode() {
        return 31 * joint.hashCode() + Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return (isPlane() ? "plane" : "capsule") + " on " + joint;
    }
}
