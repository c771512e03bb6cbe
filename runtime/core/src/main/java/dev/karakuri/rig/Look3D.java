package dev.karakuri.rig;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.rig.internal.BoundModifier;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig3D;
import dev.karakuri.rig.internal.LookSolver;
import dev.karakuri.rig.internal.ModelPose3D;
import dev.karakuri.rig.internal.TurnShares;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;

/**
 * Turns a face toward the target, and shares the turn among joints such as a chest, a neck and a head. The face keeps as level
 * as its pose has it, and turns no faster than a top speed. So it takes a moment to find a target, goes through the front when
 * one passes behind, and returns to its pose when it has none.
 *
 * <p>A solve costs time in proportion to the number of joints. Immutable.
 */
@CheckReturnValue
public final class Look3D extends Constraint<Look3D> {
    /** A share for each joint comes after the speed, and then a limit for each. */
    private static final int FORWARD = 1, SPEED_LIMIT = 4, SHARES = 5;

    private Look3D(Links links, float[] values) {
        super(links, values);
    }

    /** Makes a look whose joints turn equally, however far they must. Each lies below the one before, and the last has the face. */
    public static Look3D of(String name, String... joints) {
        return new Look3D(new Links(name, List.of(joints)), new float[SHARES + 2 * joints.length])
                .weight(1)
                .forward(0, 0, 1)
                .speedLimit(360)
                .shares(1)
                .limits(180);
    }

    /** Says which way the face points in the rig at rest, whatever the joints' own axes are. It starts as z, and must not be zero. */
    public Look3D forward(float x, float y, float z) {
        Require.positive("the direction's length", Quaternions.length(x, y, z, 0));
        return with(FORWARD, x, y, z);
    }

    /** Copies out the way that the face points at rest. */
    @CanIgnoreReturnValue
    public Vector3f forward(Vector3f dest) {
        return dest.set(values[FORWARD], values[FORWARD + 1], values[FORWARD + 2]);
    }

    /** Sets the most degrees a second that the face turns against its pose, at a weight of 1. It starts as 360. */
    public Look3D speedLimit(float degreesPerSecond) {
        return with(SPEED_LIMIT, (float) Require.positive("speedLimit", degreesPerSecond));
    }

    /** Returns the top speed in degrees a second. */
    public float speedLimit() {
        return values[SPEED_LIMIT];
    }

    /** Sets each joint's part of the turn, in proportion to the others. A joint whose share is 0 does not turn. */
    public Look3D shares(float... shares) {
        return with(SHARES, forEachJoint("shares", shares));
    }

    /** Returns a copy of the joints' shares. */
    public float[] shares() {
        return Arrays.copyOfRange(values, SHARES, firstLimit());
    }

    /** Sets the most degrees that each joint turns from its pose, or one limit for each. The others take on what a joint cannot. */
    public Look3D limits(float... degrees) {
        return with(firstLimit(), forEachJoint("limits", degrees));
    }

    /** Returns a copy of the joints' limits. */
    public float[] limits() {
        return Arrays.copyOfRange(values, firstLimit(), values.length);
    }

    private int firstLimit() {
        return SHARES + joints().size();
    }

    private float[] forEachJoint(String what, float[] given) {
        float[] each = new float[joints().size()];
        if (given.length != 1 && given.length != each.length)
            throw new IllegalArgumentException("constraint \"%s\" has %s joints, but is given %s %s"
                    .formatted(this, each.length, given.length, what));
        for (int i = 0; i < each.length; i++) each[i] = (float) Require.notNegative(what, given[i % given.length]);
        return each;
    }

    @Override
    Look3D copy(Links links, float[] values) {
        return new Look3D(links, values);
    }

    @Override
    BoundModifier<ModelPose3D> bind(CompiledRig rig, int index) {
        CompiledRig3D solid = require(CompiledRig3D.class, rig);
        requireLimb(rig.constraints.joints[index], rig::inSubtree);
        return new LookSolver(
                solid,
                rig.constraints.joints[index],
                new Vector3().set(values, FORWARD),
                speedLimit(),
                new TurnShares(shares(), limits()));
    }
}
