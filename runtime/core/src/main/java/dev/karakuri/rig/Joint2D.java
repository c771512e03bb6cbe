package dev.karakuri.rig;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.Nullable;

/** A 2D joint at rest: scaled, then turned, then moved within its parent. Immutable. */
@CheckReturnValue
public final class Joint2D extends Joint<Joint2D> {
    private static final int X = 0;
    private static final int Y = 1;
    private static final int ANGLE = 2;
    private static final int SCALE_X = 3;
    private static final int SCALE_Y = 4;
    private static final int PINNED = 5;
    private static final int SHEAR_X = 6;
    private static final int SHEAR_Y = 7;
    private static final int INHERIT = 8;
    private static final int COUNT = 9;

    private Joint2D(String name, @Nullable String parent, float[] values) {
        super(name, parent, values);
    }

    /** Makes a root joint at the origin, neither turned nor scaled. */
    public static Joint2D named(String name) {
        return new Joint2D(name, null, new float[COUNT]).scale(1, 1);
    }

    /** Sets the position within the parent. */
    public Joint2D at(float x, float y) {
        return with(X, x, y);
    }

    /** Returns the position's x. */
    public float x() {
        return values[X];
    }

    /** Returns the position's y. */
    public float y() {
        return values[Y];
    }

    /** Sets the angle to the parent, in degrees. */
    public Joint2D angle(float degrees) {
        return with(ANGLE, degrees);
    }

    /** Returns the angle to the parent, in degrees. */
    public float angle() {
        return values[ANGLE];
    }

    /** Sets the scale, which may be negative or 0, and which children inherit. */
    public Joint2D scale(float x, float y) {
        return with(SCALE_X, x, y);
    }

    /** Returns the scale along the joint's x axis. */
    public float scaleX() {
        return values[SCALE_X];
    }

    /** Returns the scale along the joint's y axis. */
    public float scaleY() {
        return values[SCALE_Y];
    }

    /** Turns each of the joint's axes further, by so many degrees. They keep their lengths. */
    public Joint2D shear(float x, float y) {
        return with(SHEAR_X, x, y);
    }

    /** Returns the degrees by which the x axis is turned further. */
    public float shearX() {
        return values[SHEAR_X];
    }

    /** Returns the degrees by which the y axis is turned further. */
    public float shearY() {
        return values[SHEAR_Y];
    }

    /** Says what the joint takes from its parent, which is at first everything. */
    public Joint2D inherit(Inherit inherit) {
        return with(INHERIT, (float) inherit.number());
    }

    /** Tells what the joint takes from its parent. */
    public Inherit inherit() {
        return Inherit.of(values[INHERIT]);
    }

    /**
     * Pins the joint to its parent's first part. Its position then counts from that part's top left corner, rightward and
     * downward, and so follows the part's pivot and flip. A pinned root counts from the hitbox's pivot, and changes sides
     * when its own first part is flipped.
     */
    public Joint2D pinned(boolean pinned) {
        return with(PINNED, pinned ? 1 : 0);
    }

    /** Tells whether the joint is pinned. */
    public boolean pinned() {
        return values[PINNED] != 0;
    }

    @Override
    Joint2D copy(String name, @Nullable String parent, float[] values) {
        return new Joint2D(name, parent, values);
    }
}
