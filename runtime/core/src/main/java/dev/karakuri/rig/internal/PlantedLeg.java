package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Rotation3;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.rig.FootPlanting;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.FootSolver.Step;
import org.joml.Vector3f;

/**
 * One leg of a {@link FootSolver}. It remembers the plane of its ground. Only the gap between that plane and the next, measured where the foot
 * is now, is eased: so a stair is taken gently, and a slope with no lag.
 */
public final class PlantedLeg {
    /** A hip, a knee and an ankle. */
    public static final int JOINTS = 3;

    /** The game's inputs: a point of the ground in the world, and its normal, which is zero where there is no ground. */
    private static final int GIVEN_POINT = 0, GIVEN_NORMAL = 3;

    static final int INPUTS = 6;

    /** Slots for the ground under the foot. The normal is zero where there is none. */
    private static final int POINT = 0, NORMAL = 3;

    /** Slots for what shows: the sole's normal, and how far the foot is across and above the place that the clips give it. */
    private static final int SOLE = 6, SLIDE = 9, RISE = 12;

    /** Slots for how much of that rise is still to be eased away, and for 1 while the foot is locked. */
    private static final int LAG = 13, LOCKED = 14;

    static final int SLOTS = 15;

    /** The cosine of 60°. What is steeper is an edge or a wall, and counts as level ground at its point. */
    private static final double STEEPEST = 0.5;

    /** A locked foot is dragged along once the clips have gone this share of the leg's length from it. */
    private static final double LONGEST_SLIDE = 0.3;

    /** Less than this share of the leg's length is rounding, which would visibly bend a straight knee. */
    private static final double NEGLIGIBLE = 1e-6;

    public final int ankle;

    /** Where the ground's point and normal are among the modifier's inputs. */
    public final int pointInput, normalInput;

    /** In the character's units, at rest, as the other distances here are. */
    final double length;

    private final int hip, knee;
    private final int firstSlot;
    private final TwoBoneIk3D limb;
    private final double ankleHeight, lockHeight, maxStep;

    PlantedLeg(FootPlanting planting, CompiledRig3D rig, int[] joints, int index, int firstSlot) {
        hip = joints[1 + JOINTS * index];
        knee = joints[2 + JOINTS * index];
        ankle = joints[3 + JOINTS * index];
        this.firstSlot = firstSlot;
        pointInput = index * INPUTS + GIVEN_POINT;
        normalInput = index * INPUTS + GIVEN_NORMAL;
        Vector3f forward = planting.forward(new Vector3f());
        limb = new TwoBoneIk3D(
                rig,
                hip,
                knee,
                ankle,
                Ancestry.directionInto(rig, hip, new Vector3().set(forward.x, forward.y, forward.z)));
        Vector3 middle = atRest(rig, knee), end = atRest(rig, ankle);
        ankleHeight = end.y;
        length = atRest(rig, hip).subtract(middle).length()
                + end.subtract(middle).length();
        lockHeight = planting.lockHeight();
        maxStep = planting.maxStep() * length;
    }

    private static Vector3 atRest(CompiledRig3D rig, int joint) {
        return Ancestry.point(rig, rig.rest(), joint, Rig.NONE, new Vector3());
    }

    /** Takes a stored point of the world into the model space of a placement. */
    static Vector3 fromWorld(float[] floats, int at, float[] placement, Vector3 dest) {
        int origin = Matrix3D.ORIGIN, rounding = SolveInputs.POSITION_ROUNDING;
        return dest.set(floats, at)
                .set(
                        dest.x - placement[origin] - placement[rounding],
                        dest.y - placement[origin + 1] - placement[rounding + 1],
                        dest.z - placement[origin + 2] - placement[rounding + 2]);
    }

    /** Tells whether the foot is locked, given where the modifier's slots start. */
    public boolean isLocked(float[] slots, int first) {
        return slots[first + firstSlot + LOCKED] != 0;
    }

    /** Finds how far across from a posed ankle the foot is held: by its lock, or by what is left of one. */
    public Vector3 slide(
            float[] slots, int first, Vector3 posed, Vector3 up, Vector3 moved, double unit, Vector3 dest) {
        if (isLocked(slots, first))
            dest.set(slots, first + firstSlot + POINT).subtract(moved).subtract(posed);
        else dest.set(slots, first + firstSlot + SLIDE);
        double longest = LONGEST_SLIDE * length * unit;
        dest.add(up, -dest.dot(up));
        return dest.squared() > longest * longest ? dest.scale(longest / dest.length()) : dest;
    }

    /** Steps the slots, and so decides where the foot belongs. */
    void follow(ModelPose3D pose, int first, Step step) {
        float[] slots = pose.inputs;
        int at = first + firstSlot;
        Vector3 up = step.up, place = pose.origin(ankle);
        double height = place.dot(up), farthest = maxStep * step.unit;
        Vector3 point = fromWorld(pose.inputs, pose.input(pointInput), pose.inputs, pose.vector());
        Vector3 normal = pose.vector().set(pose.inputs, pose.input(normalInput)).normalize();
        boolean grounded = normal.squared() > 0;
        if (normal.dot(up) < STEEPEST) normal.set(up);

        Vector3 slide = slide(slots, first, place, up, step.moved, step.unit, pose.vector());
        boolean down = grounded && lockHeight > 0 && height < (ankleHeight + lockHeight) * step.unit;
        if (!down || !isLocked(slots, first)) slide.scale(step.kept);
        place.add(slide, 1).add(up, -height);
        double ground = grounded ? groundAbove(place, up, point, normal) : 0;
        if (Math.abs(ground) > farthest) {
            grounded = false;
            ground = 0;
            normal.set(up);
        }

        double rise = ground + clearance(normal, step);
        double lag = (riseOnLastGround(pose, at, place, step) + slots[at + LAG] - rise) * step.kept;
        // No stair is this high, so the character has been put somewhere else.
        if (Math.abs(lag) > 2 * farthest) lag = 0;
        slots[at + LAG] = (float) lag;
        slots[at + RISE] = (float) (rise + lag);
        slots[at + LOCKED] = down && grounded ? 1 : 0;
        slide.copyTo(slots, at + SLIDE);
        place.add(up, ground).copyTo(slots, at + POINT);
        point.set(normal).toward(slots, at + SOLE, step.kept).copyTo(slots, at + SOLE);
        normal.scale(grounded ? 1 : 0).copyTo(slots, at + NORMAL);
    }

    private double riseOnLastGround(ModelPose3D pose, int at, Vector3 place, Step step) {
        Vector3 normal = pose.vector().set(pose.inputs, at + NORMAL);
        // The character may have tilted since, so this is more lenient than the test that the ground passed.
        if (normal.dot(step.up) < STEEPEST / 2) return 0;
        Vector3 point = pose.vector().set(pose.inputs, at + POINT).subtract(step.moved);
        return groundAbove(place, step.up, point, normal) + clearance(normal, step);
    }

    /** How far a plane is above a place on the character's floor. */
    private static double groundAbove(Vector3 place, Vector3 up, Vector3 point, Vector3 normal) {
        return (point.dot(normal) - place.dot(normal)) / up.dot(normal);
    }

    /** How much higher an ankle must be over a slope, to be as far from it as from a floor. */
    private double clearance(Vector3 normal, Step step) {
        return ankleHeight * step.unit * (1 / normal.dot(step.up) - 1);
    }

    /** How far the pelvis may rise for this foot: as far as the foot does, or less if a lock holds the foot out of reach. */
    double highestPelvis(ModelPose3D pose, int first, Vector3 up, float weight) {
        double rise = (double) pose.inputs[first + firstSlot + RISE] * weight;
        Vector3 slide =
                pose.vector().set(pose.inputs, first + firstSlot + SLIDE).scale(weight);
        if (slide.squared() == 0) return rise;
        Vector3 start = pose.origin(hip), middle = pose.origin(knee), span = pose.origin(ankle);
        double reach = pose.vector().set(span).subtract(middle).length()
                + middle.subtract(start).length();
        double above = span.subtract(start).add(slide, 1).dot(up);
        double spare = reach * reach - span.squared() + above * above;
        double lacking = -above - (spare > 0 ? Math.sqrt(spare) : 0);
        // A leg that is nearly level gains little from a drop, so the pelvis gives no more than the foot has slid.
        return lacking > 0 ? rise - Math.min(lacking, slide.length()) : rise;
    }

    /** Bends the leg and tilts the sole, for a pelvis that is about to rise. */
    void bend(ModelPose3D pose, int first, Step step, double pelvisRise, float weight) {
        int at = first + firstSlot;
        Rotation3 tilt = pose.rotation();
        if (!tilt.between(step.up, pose.vector().set(pose.inputs, at + SOLE))) tilt.identity();
        tilt.weigh(weight);
        Vector3 shift = pose.vector().set(pose.inputs, at + SLIDE).scale(weight);
        shift.add(step.up, ((double) pose.inputs[at + RISE] * weight) - pelvisRise);
        double least = NEGLIGIBLE * length * step.unit;
        if (shift.squared() > least * least) {
            Rotation3 bend = pose.rotation(), swing = pose.rotation();
            int found = limb.solve(pose, shift.add(pose.origin(ankle), 1), null, 0, bend, swing);
            pose.turn(ankle, TwoBoneIk3D.beforeTurns(tilt, bend, swing));
            limb.turn(pose, found, bend, swing);
        } else if (tilt.w < 1) {
            pose.turn(ankle, tilt);
        }
    }
}
