package dev.karakuri.rig;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.rig.internal.BoundModifier;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.CompiledRig3D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/**
 * Turns any number of joints, each within its {@link JointLimit}, so that a tip reaches for the target. It fits 2D and 3D rigs.
 * The chain starts from its pose and remembers nothing, so the same pose and target always give the same result. A solve costs
 * time in proportion to the number of joints. Immutable.
 */
@CheckReturnValue
public final class ChainIk extends Constraint<ChainIk> {
    private static final int TIP = 1, LIMITS = 4;

    private ChainIk(Links links, float[] values) {
        super(links, values);
    }

    /** Makes a chain with no limits, whose tip is at the last joint. Each joint lies below the one before. */
    public static ChainIk of(String name, String... joints) {
        float[] values = new float[LIMITS + joints.length * JointLimit.SIZE];
        for (int at = LIMITS; at < values.length; at += JointLimit.SIZE)
            System.arraycopy(JointLimit.NONE.numbers, 0, values, at, JointLimit.SIZE);
        return new ChainIk(new Links(name, List.of(joints)), values).weight(1);
    }

    /** Sets the point that reaches for the target, in the last joint's space, so that the last joint turns too. */
    public ChainIk tip(float x, float y, float z) {
        return with(TIP, x, y, z);
    }

    /** Sets a tip whose z is 0, as it is in 2D. */
    public ChainIk tip(float x, float y) {
        return tip(x, y, 0);
    }

    /** Copies out the tip. */
    @CanIgnoreReturnValue
    public Vector3f tip(Vector3f dest) {
        return dest.set(values[TIP], values[TIP + 1], values[TIP + 2]);
    }

    /** Limits one of its joints. */
    public ChainIk limit(String joint, JointLimit limit) {
        int link = joints().indexOf(joint);
        if (link < 0)
            throw new IllegalArgumentException("constraint \"%s\" cannot limit \"%s\", which is not among its joints %s"
                    .formatted(this, joint, joints()));
        return with(LIMITS + link * JointLimit.SIZE, limit.numbers);
    }

    /** Returns a limit for each of its joints, in their order. A free joint has {@link JointLimit#NONE}. */
    public List<JointLimit> limits() {
        return IntStream.range(0, joints().size())
                .map(link -> LIMITS + link * JointLimit.SIZE)
                .mapToObj(at -> new JointLimit(Arrays.copyOfRange(values, at, at + JointLimit.SIZE)))
                .toList();
    }

    @Override
    ChainIk copy(Links links, float[] values) {
        return new ChainIk(links, values);
    }

    @Override
    BoundModifier<?> bind(CompiledRig rig, int index) {
        int[] joints = rig.constraints.joints[index];
        requireLimb(joints, rig::inSubtree);
        return rig instanceof CompiledRig2D planar
                ? new ChainIk2D(this, planar, joints)
                : new ChainIk3D(this, require(CompiledRig3D.class, rig), joints);
    }
}
