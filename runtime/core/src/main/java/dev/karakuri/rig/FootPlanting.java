package dev.karakuri.rig;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.internal.BoundModifier;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig3D;
import dev.karakuri.rig.internal.FootSolver;
import dev.karakuri.rig.internal.ModelPose3D;
import dev.karakuri.rig.internal.PlantedLeg;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;

/**
 * Stands a 3D character on the ground that the game finds under each foot, and gives to {@code Character3D.feet}. Clips are taken to be made on
 * a level floor through the character's origin, with y up. Each foot keeps the height above its ground that it has above that floor, its sole
 * tilts with the ground, and the pelvis follows the lowest foot. It has no use for a target.
 *
 * <p>A solve costs at most one two-bone IK for each leg. Immutable.
 */
@CheckReturnValue
public final class FootPlanting extends Constraint<FootPlanting> {
    /** The most legs that one constraint can have. */
    public static final int MAX_LEGS = 256;

    private static final int LOCK_HEIGHT = 1, SMOOTHING = 2, MAX_STEP = 3, FORWARD = 4, COUNT = FORWARD + 3;

    private FootPlanting(Links links, float[] values) {
        super(links, values);
    }

    /** Starts a constraint from the joint that carries the body and the legs. It needs at least one {@link #leg}. */
    public static FootPlanting of(String name, String pelvis) {
        return new FootPlanting(new Links(name, List.of(pelvis)), new float[COUNT])
                .weight(1)
                .smoothing(0.06f)
                .maxStep(0.6f)
                .forward(0, 0, 1);
    }

    /** Adds a leg, whose index is the number of those before it. Each joint must lie below the one before, and the hip below the pelvis. */
    public FootPlanting leg(String hip, String knee, String ankle) {
        Require.between("the number of legs", legCount() + 1, 1, MAX_LEGS);
        return copy(
                links.withJoints(Stream.concat(joints().stream(), Stream.of(hip, knee, ankle))
                        .toList()),
                values);
    }

    /** Counts the legs. In {@link #joints()}, the three joints of each follow the pelvis. */
    public int legCount() {
        return joints().size() / PlantedLeg.JOINTS;
    }

    /**
     * Locks a foot against sliding while it has ground, and the clips lift its ankle less than this above its height at rest, in the character's
     * own units. At 0, as at first, no foot locks.
     */
    public FootPlanting lockHeight(float height) {
        Require.notNegative("lockHeight", height);
        return with(LOCK_HEIGHT, height);
    }

    /** Returns the lift below which a foot locks. */
    public float lockHeight() {
        return values[LOCK_HEIGHT];
    }

    /**
     * Says how gently a foot follows a jump of its ground, or leaves a lock: it makes up 63% in this time, and 95% in three times as long. It is
     * 0.06 at first, and at 0 the foot snaps.
     */
    public FootPlanting smoothing(float seconds) {
        Require.notNegative("smoothing", seconds);
        return with(SMOOTHING, seconds);
    }

    /** Returns the time constant of the smoothing, in seconds. */
    public float smoothing() {
        return values[SMOOTHING];
    }

    /** Makes ground count as none if it is farther above or below the character than this share of the leg's length. It is 0.6 at first. */
    public FootPlanting maxStep(float share) {
        Require.positive("maxStep", share);
        return with(MAX_STEP, share);
    }

    /** Returns the farthest that a foot goes up or down, as a share of its leg's length. */
    public float maxStep() {
        return values[MAX_STEP];
    }

    /** Says which way the knees of legs that rest straight bend, in the rig's space at rest. It is +z at first. */
    public FootPlanting forward(float x, float y, float z) {
        if (x == 0 && y == 0 && z == 0)
            throw new IllegalArgumentException(
                    "constraint \"" + this + "\" needs a forward direction that is not zero");
        return with(FORWARD, x, y, z);
    }

    /** Copies out the way that straight legs bend. */
    @CanIgnoreReturnValue
    public Vector3f forward(Vector3f dest) {
        return dest.set(values[FORWARD], values[FORWARD + 1], values[FORWARD + 2]);
    }

    @Override
    FootPlanting copy(Links links, float[] values) {
        return new FootPlanting(links, values);
    }

    @Override
    BoundModifier<ModelPose3D> bind(CompiledRig rig, int index) {
        CompiledRig3D solid = require(CompiledRig3D.class, rig);
        int[] joints = rig.constraints.joints[index];
        if (legCount() == 0) throw new IllegalArgumentException("constraint \"" + this + "\" needs a leg");
        for (int hip = 1; hip < joints.length; hip += PlantedLeg.JOINTS) {
            for (int each = hip; each < hip + PlantedLeg.JOINTS; each++) {
                int above = each == hip ? 0 : each - 1;
                if (!rig.inSubtree(joints[above], joints[each])) throw misplaced(each, "to hang from", above);
            }
            for (int other = 1; other < joints.length; other += PlantedLeg.JOINTS) {
                if (other != hip && rig.inSubtree(joints[other], joints[hip]))
                    throw misplaced(hip, "not to hang from", other);
            }
        }
        return new FootSolver(this, solid, joints);
    }

    private IllegalArgumentException misplaced(int joint, String need, int above) {
        return new IllegalArgumentException("constraint \"%s\" needs \"%s\" %s \"%s\""
                .formatted(this, joints().get(joint), need, joints().get(above)));
    }
}
