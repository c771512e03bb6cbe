package dev.karakuri.math.internal;

import dev.karakuri.internal.Require;
import org.joml.Vector3fc;

/** A reusable ray, to cast at spheres and capsules. */
public final class Ray {
    private static final double MISS = Double.POSITIVE_INFINITY;

    private final Vector3 origin = new Vector3(), direction = new Vector3();
    private final Vector3 axis = new Vector3(), offset = new Vector3(), across = new Vector3(), spare = new Vector3();

    /** Takes a start and a direction of any length but 0. */
    public void set(Vector3fc from, Vector3fc toward) {
        Require.finite(
                "the ray's origin", spare.set(from.x(), from.y(), from.z()).length());
        Require.positive(
                "the length of the ray's direction",
                across.set(toward.x(), toward.y(), toward.z()).length());
        origin.set(spare);
        direction.set(across).normalize();
    }

    /** How far it goes before it meets a shape of two vertices: 0 from within, and infinity if it misses. */
    public double distanceTo(PlacedShape capsule) {
        if (capsule.isEmpty()) return MISS;
        double nearest = MISS;
        for (int end = 1; end >= 0; end--)
            nearest = Math.min(
                    nearest,
                    toBall(offset.set(origin).subtract(capsule.vertex(end, spare)), direction, capsule.radius()));
        if (capsule.vertex(1, axis).subtract(spare).squared() == 0) return nearest;
        // Seen along its axis, the cylinder between the two balls is a ball too.
        double side =
                toBall(spare.set(offset).flatten(axis), across.set(direction).flatten(axis), capsule.radius());
        double along = offset.dot(axis) + side * direction.dot(axis);
        return side < nearest && along >= 0 && along <= axis.squared() ? side : nearest;
    }

    /** How many steps it takes from a start to a ball at zero. */
    private static double toBall(Vector3 start, Vector3 step, double radius) {
        double outside = start.squared() - radius * radius, approach = -start.dot(step);
        if (outside <= 0) return 0;
        double discriminant = approach * approach - step.squared() * outside;
        return approach <= 0 || discriminant < 0 ? MISS : outside / (approach + Math.sqrt(discriminant));
    }
}
