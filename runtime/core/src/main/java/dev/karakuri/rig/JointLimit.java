package dev.karakuri.rig;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Quaternions;
import java.util.Arrays;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * How far a joint of a {@link ChainIk} may turn from the way that it rests. Angles are in degrees, and count from the rest
 * pose. Immutable.
 */
@CheckReturnValue
public final class JointLimit {
    /** Lets a joint turn any way. */
    public static final JointLimit NONE = cone(180);

    /** How many floats {@link #numbers} gives. */
    static final int SIZE = 5;

    private static final int AXIS = 0, MIN = 3, MAX = 4;

    /** A cone's axis is zero. */
    final float[] numbers;

    JointLimit(float... numbers) {
        this.numbers = numbers;
    }

    /** Makes a hinge about z, which is the only kind that a 2D joint can have. */
    public static JointLimit hinge(float min, float max) {
        return hinge(0, 0, 1, min, max);
    }

    /**
     * Makes a hinge, such as a knee, about an axis in the joint's own space. The range may lie across 180°, and is at most a whole
     * turn. Whatever a clip does about other axes stays as it is.
     */
    public static JointLimit hinge(float x, float y, float z, float min, float max) {
        Require.positive("the axis's length", Quaternions.length(x, y, z, 0));
        if (!(min <= max && max - min <= 360))
            throw new IllegalArgumentException(
                    "a hinge's range must rise by 0 to 360 degrees, but goes from " + min + " to " + max);
        return new JointLimit(x, y, z, min, max);
    }

    /** Keeps the bone that leads on from the joint within 0 to 180 degrees of the way that it rests. Its twist is not limited. */
    public static JointLimit cone(float degrees) {
        if (!(degrees >= 0 && degrees <= 180))
            throw new IllegalArgumentException("a cone must have 0 to 180 degrees, but has " + degrees);
        return new JointLimit(0, 0, 0, -degrees, degrees);
    }

    /** Tells a hinge from a cone. */
    public boolean isHinge() {
        return numbers[AXIS] != 0 || numbers[AXIS + 1] != 0 || numbers[AXIS + 2] != 0;
    }

    /** Copies out a hinge's axis, or zero for a cone. */
    @CanIgnoreReturnValue
    public Vector3f axis(Vector3f dest) {
        return dest.set(numbers[AXIS], numbers[AXIS + 1], numbers[AXIS + 2]);
    }

    /** Returns a hinge's least angle, or the negative of a cone's. */
    public float min() {
        return numbers[MIN];
    }

    /** Returns a hinge's greatest angle, or a cone's angle. */
    public float max() {
        return numbers[MAX];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof JointLimit limit && Arrays.equals(numbers, limit.numbers);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(numbers);
    }

    @Override
    public String toString() {
        return isHinge()
                ? "hinge about " + Arrays.toString(Arrays.copyOf(numbers, MIN)) + " from " + min() + " to " + max()
                : "cone of " + max();
    }
}
