package dev.karakuri.rig;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.math.internal.Rotation3;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.rig.internal.BoundModifier;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig3D;
import dev.karakuri.rig.internal.ModelPose3D;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Turns a 3D joint the shortest way, so that one of its directions points at the target. It can then roll the joint to keep it
 * upright. Immutable.
 */
@CheckReturnValue
public final class Aim3D extends Constraint<Aim3D> {
    private static final int FORWARD = 1, LIMIT = 4, UP = 5;

    /** The sine of 10°. Nearer than this to looking straight up or down, the roll lets go, since it would spin. */
    private static final double STEEP = 0.174;

    private Aim3D(Links links, float[] values) {
        super(links, values);
    }

    /** Makes a constraint that points a joint's z axis at the target, however far it must turn. */
    public static Aim3D of(String name, String joint) {
        return new Aim3D(new Links(name, List.of(joint)), new float[] {1, 0, 0, 1, 180, 0, 0, 0});
    }

    /** Sets the direction that is aimed, in the joint's own space. It must not be zero. */
    public Aim3D forward(float x, float y, float z) {
        Require.positive("the direction's length", Quaternions.length(x, y, z, 0));
        return with(FORWARD, x, y, z);
    }

    /** Copies out the direction that is aimed. */
    @CanIgnoreReturnValue
    public Vector3f forward(Vector3f dest) {
        return dest.set(values[FORWARD], values[FORWARD + 1], values[FORWARD + 2]);
    }

    /** Sets the most degrees that the aimed direction turns from its pose, at a weight of 1. */
    public Aim3D limit(float degrees) {
        return with(LIMIT, (float) Require.notNegative("limit", degrees));
    }

    /** Returns the most degrees that the aimed direction turns from its pose. */
    public float limit() {
        return values[LIMIT];
    }

    /**
     * Names a second direction in the joint's own space, which is rolled toward the character's up, or toward the pole if there is
     * one. It must not lie along the aimed one. With zero, which it starts with, the joint keeps the roll of its pose.
     */
    public Aim3D up(float x, float y, float z) {
        return with(UP, x, y, z);
    }

    /** Copies out the direction that is kept up, or zero. */
    @CanIgnoreReturnValue
    public Vector3f up(Vector3f dest) {
        return dest.set(values[UP], values[UP + 1], values[UP + 2]);
    }

    /** Names a joint that the {@link #up} direction is rolled toward. */
    public Aim3D pole(@Nullable String joint) {
        return copy(links.withPole(joint), values);
    }

    /** Names the joint that the up direction is rolled toward, or returns null. */
    public @Nullable String pole() {
        return links.pole();
    }

    /** Only an aim with an up direction has a use for a pole. */
    @Override
    boolean takesPole() {
        return values[UP] != 0 || values[UP + 1] != 0 || values[UP + 2] != 0;
    }

    @Override
    Aim3D copy(Links links, float[] values) {
        return new Aim3D(links, values);
    }

    @Override
    BoundModifier<ModelPose3D> bind(CompiledRig rig, int index) {
        int joint = require(CompiledRig3D.class, rig).constraints.joints[index][0];
        if ((takesPole() || pole() != null)
                && new Vector3()
                                .cross(new Vector3().set(values, FORWARD), new Vector3().set(values, UP))
                                .squared()
                        == 0)
            throw new IllegalArgumentException(
                    "constraint \"" + this + "\" needs an up direction that lies across its forward one");
        return (pose, weight) -> aim(pose, joint, weight);
    }

    private void aim(ModelPose3D pose, int joint, float weight) {
        Vector3 toTarget = pose.vector();
        if (!pose.findTarget(toTarget)) return;
        toTarget.subtract(pose.origin(joint));
        Vector3 forward = pose.vector().set(values, FORWARD).outOf(pose.model, pose.matrix(joint));
        if (forward.squared() == 0 || toTarget.squared() == 0) return;
        Rotation3 turn = pose.swing(joint, forward, toTarget);
        if (limit() < 180 && turn.degrees() > limit()) turn.setDegrees(limit());
        if (takesPole()) roll(pose, joint, forward, turn);
        turn.weigh(weight);
        pose.turn(joint, turn);
    }

    private void roll(ModelPose3D pose, int joint, Vector3 forward, Rotation3 turn) {
        Vector3
                up =
                        pose.vector()
                                .set(values, UP)
                                .outOf(pose.model, pose.matrix(joint))
                                .flatten(forward),
                wanted = pose.vector();
        if (pose.findPole(wanted)) wanted.subtract(pose.origin(joint));
        else wanted.set(pose.model, pose.matrix(Rig.NONE) + Matrix3D.Y_AXIS);
        double length = wanted.length(),
                across = wanted.flatten(turn.turn(forward)).length();
        if (across > Rotation3.PARALLEL * length)
            pose.twist(turn, forward, up, wanted, (float) Math.min(1, across / (STEEP * length)));
    }
}
