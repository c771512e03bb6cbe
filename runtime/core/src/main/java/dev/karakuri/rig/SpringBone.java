package dev.karakuri.rig;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import java.util.Arrays;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * How one joint of a {@link Spring3D} swings. The numbers mean what they do in VRM, and lengths are in the character's own
 * units. Immutable; each setter returns a changed copy.
 */
@CheckReturnValue
public final class SpringBone {
    static final int SIZE = 9;
    private static final int STIFFNESS = 0, DRAG = 1, RADIUS = 2, GRAVITY = 3, TIP = 6;

    private final String joint;
    final float[] values;

    SpringBone(String joint, float[] values) {
        this.joint = Require.name("joint", joint);
        this.values = values;
        for (float value : values) Require.finite("each number of a spring bone", value);
    }

    /** Makes a bone with a stiffness of 1, a drag of a half, and no thickness or gravity. */
    public static SpringBone of(String joint) {
        return new SpringBone(joint, new float[SIZE]).stiffness(1).drag(0.5f);
    }

    /** Names the joint that swings. */
    public String joint() {
        return joint;
    }

    /** Sets the pull back to the animated pose, as the units a second that each tick adds to the tail's speed. */
    public SpringBone stiffness(float stiffness) {
        return with(STIFFNESS, (float) Require.notNegative("stiffness", stiffness));
    }

    /** Returns the pull back to the animated pose. */
    public float stiffness() {
        return values[STIFFNESS];
    }

    /** Sets the share of its speed that the tail loses in each tick, from 0 to 1. */
    public SpringBone drag(float drag) {
        return with(DRAG, Require.fraction("drag", drag));
    }

    /** Returns the share of its speed that the tail loses in each tick. */
    public float drag() {
        return values[DRAG];
    }

    /** Sets how far the tail stays from colliders. */
    public SpringBone radius(float radius) {
        return with(RADIUS, (float) Require.notNegative("radius", radius));
    }

    /** Returns how far the tail stays from colliders. */
    public float radius() {
        return values[RADIUS];
    }

    /** Sets a steady pull along the world's axes, measured as the stiffness is. Where the two are equal, a level bone hangs at 45°. */
    public SpringBone gravity(float x, float y, float z) {
        return with(GRAVITY, x, y, z);
    }

    /** Copies out the steady pull. */
    @CanIgnoreReturnValue
    public Vector3f gravity(Vector3f dest) {
        return dest.set(values[GRAVITY], values[GRAVITY + 1], values[GRAVITY + 2]);
    }

    /** Puts the tail at a point in the joint's own space. With zero, which it starts with, the tail is the spring's next joint. */
    public SpringBone tip(float x, float y, float z) {
        return with(TIP, x, y, z);
    }

    /** Copies out the point that was given for the tail, or zero. */
    @CanIgnoreReturnValue
    public Vector3f tip(Vector3f dest) {
        return dest.set(values[TIP], values[TIP + 1], values[TIP + 2]);
    }

    private SpringBone with(int at, float... changed) {
        float[] copy = values.clone();
        System.arraycopy(changed, 0, copy, at, changed.length);
        return new SpringBone(joint, copy);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SpringBone bone && joint.equals(bone.joint) && Arrays.equals(values, bone.values);
    }

    @Override
    public int hashCode() {
        return 31 * joint.hashCode() + Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return joint;
    }
}
