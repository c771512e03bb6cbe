package dev.karakuri.spec.arbitrary;

import static dev.karakuri.spec.arbitrary.Values.numbers;
import static dev.karakuri.spec.arbitrary.Values.sometimes;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.joml.Quaternionf;

/** Three numbers that serve 2D and 3D alike: a 2D position takes x and y, and a 2D angle takes z. */
public record Point(float x, float y, float z) {
    static final Point ZERO = new Point(0, 0, 0);
    static final Point ONE = new Point(1, 1, 1);

    public static Arbitrary<Point> within(double reach) {
        return of(numbers(-reach, reach));
    }

    public static Arbitrary<Point> of(Arbitrary<Float> numbers) {
        return Combinators.combine(numbers, numbers, numbers).as(Point::new);
    }

    /** Uneven scales near 1, of which some reflect. */
    static Arbitrary<Point> scales() {
        return of(Combinators.combine(numbers(-0.3, 0.3), sometimes(5))
                .as((change, reflects) -> reflects ? -1 - change : 1 + change));
    }

    /** The rotation about this direction, by as many degrees as it is long. */
    public Quaternionf rotation() {
        double degrees = Math.sqrt((double) x * x + (double) y * y + (double) z * z);
        if (degrees == 0) return new Quaternionf();
        double half = StrictMath.toRadians(degrees) / 2, along = StrictMath.sin(half) / degrees;
        return new Quaternionf(x * along, y * along, z * along, StrictMath.cos(half));
    }

    /** The rotation as the four numbers of a key. */
    public float[] quaternion() {
        Quaternionf q = rotation();
        return new float[] {q.x, q.y, q.z, q.w};
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ", " + z + ")";
    }
}
