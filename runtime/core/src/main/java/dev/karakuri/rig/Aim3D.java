package dev.karakuri.rig;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.math.internal.Rotation3;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.rig.internal.BoundModifier;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig3D;
import dev.karakuri.rig.internal.ModelPose3D;
import java.util.List;
import org.joml.Vector3f;

/** Turns a 3D joint the shortest way, so that one of its directions points at the target. Immutable. */
@CheckReturnValue
public final class Aim3D extends Constraint<Aim3D> {
    private static final int FORWARD = 1, LIMIT = 4;

    private Aim3D(Links links, float[] values) {
        super(links, values);
    }

    /** Makes a constraint that points a joint's z axis at the target, however far it must turn. */
    public static Aim3D of(String name, String joint) {
        return new Aim3D(new Links(name, List.of(joint)), new float[] {1, 0, 0, 1, 180});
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

    /** Sets the most degrees that the joint turns from its pose. */
    public Aim3D limit(float degrees) {
        return with(LIMIT, (float) Require.notNegative("limit", degrees));
    }

    /** Returns the most degrees that the joint turns from its pose. */
    public float limit() {
        return values[LIMIT];
    }

    @Override
    Aim3D copy(Links links, float[] values) {
        return new Aim3D(links, values);
    }

    @Override
    BoundModifier<ModelPose3D> bind(CompiledRig rig, int index) {
        int joint = require(CompiledRig3D.class, rig).constraints.joints[index][0];
        return (pose, weight) -> aim(pose, joint, weight);
    }

    private void aim(ModelPose3D pose, int joint, float weight) {
        Vector3 toTarget = pose.vector();
        if (!pose.findTarget(toTarget)) return;
        toTarget.subtract(pose.origin(joint));
        Vector3 forward = pose.vector().set(values, FORWARD).outOf(pose.model, pose.matrix(joint));
        if (forward.squared() == 0 || toTarget.squared() == 0) return;
        Rotation3 turn = pose.swing(joint, forward, toTarget);
        if (weight != 1 || limit() < 180) turn.setDegrees(Math.min(turn.degrees() * weight, limit()));
        pose.turn(joint, turn);
    }
}
