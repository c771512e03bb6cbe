package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.Rotation3;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.math.internal.Vector3;

/**
 * A joint of an IK chain and the bone that leads on from it. Its turn never leaves its limit. All its vectors are given as if
 * the joints above it had not turned, so the limit stays where it is while they do. It is one thread's scratch.
 */
public final class ChainLink {
    /** A hinge bends the positive way unless the middle of its range lies further than this the other way. */
    private static final double LEAN = 5;

    /** Where the joint is posed. */
    public final Vector3 pivot = new Vector3();

    /** Of unit length: a hinge's axis, or else one across the bone, to bend about where nothing says otherwise. */
    public final Vector3 axis = new Vector3();

    /** From the pivot: to the next pivot as posed, to the tip before this joint's turn, and to a point of the solver's. */
    final Vector3 bone = new Vector3(), lever = new Vector3(), sight = new Vector3();

    /** The axis that {@link #bend} turns about, as long as the degrees for an amount of 1. */
    final Vector3 rate = new Vector3();

    /** The turn from the pose; the one that {@link #bend} starts from; and that of an earlier attempt. */
    final Rotation3 turn = new Rotation3(), start = new Rotation3(), kept = new Rotation3();

    private final Vector3 middle = new Vector3(), from = new Vector3(), to = new Vector3();
    private final Rotation3 more = new Rotation3();
    private boolean isHinge;

    /** A hinge's range, counted from the pose; or a cone's angle and its cosine. */
    private double least, most, cosine;

    /** Makes it a hinge about its axis, which is posed at an angle that need not be within the range. */
    public void hinge(double posed, double lowest, double highest) {
        double half = (highest - lowest) / 2, centre = Trig.wrap(lowest + half - posed);
        isHinge = true;
        least = centre - half;
        most = centre + half;
    }

    /** Keeps its bone within so many degrees of a direction. */
    public void cone(Vector3 direction, double degrees) {
        isHinge = false;
        middle.set(direction).normalize();
        most = degrees;
        cosine = Trig.cos(degrees);
    }

    /** Returns how far a hinge has turned from its pose. */
    public double degrees() {
        return degrees(turn);
    }

    /** Lends a share of its turn. A hinge's goes by way of its range, even if that is the long way round. */
    public Rotation3 weighed(float weight) {
        if (isHinge) return weight == 1 ? turn : more.setAxis(axis, degrees() * weight);
        more.set(turn).weigh(weight);
        return more;
    }

    /** Comes as near to its pose as its limit allows. */
    void reset() {
        turn.identity();
        if (isHinge) setDegrees(0);
        else keepInCone();
    }

    /** Goes to the middle of its limit. */
    void centre() {
        if (isHinge) setDegrees((least + most) / 2);
        else if (bone.squared() == 0 || middle.squared() == 0 || !turn.between(bone, middle)) reset();
    }

    /** Turns from the start by an amount of its rate. */
    void bend(double amount) {
        if (isHinge) {
            setDegrees(degrees(start) + rate.dot(axis) * amount);
        } else {
            turn.set(start).then(more.setAxis(from.set(rate).normalize(), rate.length() * amount));
            keepInCone();
        }
    }

    /** Sets the rate at which an amount of 1 lines its bone up with another. */
    void findRateToward(Vector3 other) {
        if (isHinge) {
            rate.set(axis).scale(angleAboutAxis(turn.turn(from.set(bone)), other, 0));
        } else {
            double sine = rate.cross(turn.turn(from.set(bone)), other).length();
            rate.normalize().scale(Trig.atan2(sine, from.dot(other)));
        }
    }

    /** Sets the rate to how fast a turn brings the tip toward the point in sight. */
    void findRateOfFolding() {
        rate.cross(turn.turn(from.set(lever)), sight);
        if (isHinge) rate.set(from.set(axis).scale(rate.dot(axis)));
    }

    /** Adds to that rate in the way that it prefers, which for a hinge is where it has more room. */
    void lean(double share) {
        boolean back = isHinge && (least + most) / 2 < degrees() - LEAN;
        rate.add(axis, (back ? -share : share) * lever.length() * sight.length());
    }

    /** Points the lever as near to the point in sight as it may. Anything shorter than a tiny length has no direction. */
    void aim(double tiny) {
        if (lever.squared() <= tiny * tiny || sight.squared() <= tiny * tiny) return;
        turn.turn(from.set(lever));
        if (isHinge) {
            double centre = (least + most) / 2;
            setDegrees(centre + Trig.wrap(degrees() + angleAboutAxis(from, sight, tiny) - centre));
        } else {
            if (!more.between(from, sight)) more.setAxis(axis, 180);
            turnMore();
        }
    }

    /**
     * Goes on with a turn as far as the cone's edge, and from there with its swing alone. The cone does not stop a twist, so a
     * joint that pressed against it would otherwise spin about its bone.
     */
    private void turnMore() {
        if (most < 180 && bone.squared() > 0) {
            turn.turn(from.set(bone)).normalize();
            double before = from.dot(middle), after = more.turn(to.set(from)).dot(middle);
            if (after < cosine) {
                more.weigh(before > cosine ? (float) ((before - cosine) / (before - after)) : 0);
                turn.then(more);
                if (!more.between(more.turn(from), to)) more.setAxis(axis, 180);
            }
        }
        turn.then(more);
        keepInCone();
    }

    private double angleAboutAxis(Vector3 first, Vector3 second, double tiny) {
        from.set(first).add(axis, -from.dot(axis));
        to.set(second).add(axis, -to.dot(axis));
        if (from.squared() <= tiny * tiny || to.squared() <= tiny * tiny) return 0;
        double along = from.dot(to);
        return Trig.atan2(from.cross(from, to).dot(axis), along);
    }

    /** A quaternion tells apart all angles from -360° to 360°, and the range lies within those. */
    private double degrees(Rotation3 of) {
        return 2 * Trig.atan2(of.x * axis.x + of.y * axis.y + of.z * axis.z, of.w);
    }

    private void setDegrees(double degrees) {
        // Below a parent that is scaled flat there may be no axis.
        if (axis.squared() > 0) turn.setAxis(axis, Math.max(least, Math.min(most, degrees)));
    }

    private void keepInCone() {
        if (most == 180 || bone.squared() == 0) return;
        double along = turn.turn(from.set(bone)).normalize().dot(middle);
        if (along >= cosine) return;
        double sine = to.cross(from, middle).length();
        if (sine > Rotation3.PARALLEL || along > 0) to.normalize();
        else to.set(axis);
        turn.then(more.setAxis(to, Trig.atan2(sine, along) - most));
    }
}
