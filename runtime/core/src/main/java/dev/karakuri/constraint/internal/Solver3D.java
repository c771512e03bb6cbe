package dev.karakuri.constraint.internal;

import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.rig.Aim3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig3D;
import dev.karakuri.rig.internal.ConstraintTable;
import org.joml.Vector3f;

/**
 * Runs one 3D character's constraints, by turning whole subtrees of its world matrices about a joint. So no bone changes
 * its length, whatever is scaled, and a mirrored character gives the mirror image.
 */
public final class Solver3D {
    /** Below this sine, two directions are too nearly parallel to say which plane they lie in. */
    private static final double PARALLEL = 1e-4;

    private final CompiledRig3D rig;
    private final ConstraintState steering;
    private final Vector3 target = new Vector3(), pole = new Vector3(), pivot = new Vector3();
    private final Vector3 from = new Vector3(), to = new Vector3(), axis = new Vector3(), spare = new Vector3();
    private final Vector3f forward = new Vector3f();

    public Solver3D(CompiledRig3D rig, ConstraintState steering) {
        this.rig = rig;
        this.steering = steering;
    }

    public void solve(float[] pose, float[] world) {
        ConstraintTable table = rig.constraints;
        for (int index = 0; index < table.targets.length; index++) {
            float weight = pose[table.channel(index, Property.WEIGHT)];
            if (weight == 0 || !find(index, ConstraintState.TARGET, table.targets[index], world, target)) continue;
            int[] joints = table.joints[index];
            if (table.list.get(index) instanceof Aim3D aim) {
                aim(aim, joints[0], weight, world);
            } else {
                boolean hasPole = find(index, ConstraintState.POLE, table.poles[index], world, pole);
                bend(joints[0], joints[1], joints[2], weight, world);
                offset(world, joints[0], joints[2], from);
                swing(joints[0], weight, 180, world);
                if (hasPole) twist(joints[0], joints[1], joints[2], weight, world);
            }
        }
    }

    private boolean find(int index, int which, int joint, float[] world, Vector3 dest) {
        int point = steering.pointAt(index, which);
        if (point != Rig.NONE) dest.set(steering.points, point);
        else if (joint != Rig.NONE) dest.set(world, originOf(joint));
        return point != Rig.NONE || joint != Rig.NONE;
    }

    private void aim(Aim3D aim, int joint, float weight, float[] world) {
        int at = (joint + 1) * Matrix3D.SIZE;
        aim.forward(forward);
        from.set(0, 0, 0)
                .add(spare.set(world, at + Matrix3D.X_AXIS), forward.x)
                .add(spare.set(world, at + Matrix3D.Y_AXIS), forward.y)
                .add(spare.set(world, at + Matrix3D.Z_AXIS), forward.z);
        swing(joint, weight, aim.limit(), world);
    }

    /** Opens or closes the knee until the tip is as far from the hip as the target is. */
    private void bend(int hip, int knee, int tip, float weight, float[] world) {
        double distance = spare.set(world, originOf(hip)).add(target, -1).length();
        double thigh = offset(world, knee, hip, from).length(),
                shin = offset(world, knee, tip, to).length();
        if (thigh == 0 || shin == 0) return;
        double wanted = Trig.acos((thigh * thigh + shin * shin - distance * distance) / (2 * thigh * shin));
        turn(knee, (wanted - findArc(knee, world)) * weight, world);
    }

    /** Turns a joint so that the direction {@link #from} points at the target. */
    private void swing(int joint, float weight, float limit, float[] world) {
        to.set(0, 0, 0).add(target, 1).add(spare.set(world, originOf(joint)), -1);
        if (from.length() > 0 && to.length() > 0) turn(joint, Math.min(findArc(joint, world) * weight, limit), world);
    }

    /** Turns the limb about the line from its hip to its tip, so that the knee is on the pole's side. */
    private void twist(int hip, int knee, int tip, float weight, float[] world) {
        double span = offset(world, hip, tip, axis).length();
        if (span == 0) return;
        offset(world, hip, knee, from).flatten(axis);
        pole.add(spare.set(world, originOf(hip)), -1).flatten(axis);
        if (from.length() <= PARALLEL * span || pole.length() <= PARALLEL * span) return;
        turn(hip, Trig.atan2(spare.cross(from, pole).dot(axis) / span, from.dot(pole)) * weight, world);
    }

    /** Returns the degrees between {@link #from} and {@link #to}, and leaves the axis that turns one to the other. */
    private double findArc(int joint, float[] world) {
        double sine = axis.cross(from, to).length();
        double degrees = Trig.atan2(sine, from.dot(to));
        if (sine > PARALLEL * from.length() * to.length()) return degrees;
        // Any axis would do, and one from the joint's own is the same wherever the character stands.
        for (int own = Matrix3D.X_AXIS; own < Matrix3D.ORIGIN; own += Matrix3D.Y_AXIS) {
            spare.set(world, (joint + 1) * Matrix3D.SIZE + own);
            if (axis.cross(from, spare).length() > from.length() * spare.length() / 2) break;
        }
        return degrees < 90 ? 0 : 180;
    }

    /** Turns a joint and all below it about {@link #axis}. */
    private void turn(int top, double degrees, float[] world) {
        double length = axis.length();
        if (degrees == 0 || length == 0) return;
        axis.set(axis.x / length, axis.y / length, axis.z / length);
        double cos = Trig.cos(degrees), sin = Trig.sin(degrees);
        pivot.set(world, originOf(top));
        for (int joint = top; joint < rig.parents.length; joint++) {
            if (!rig.inSubtree(top, joint)) continue;
            for (int column = Matrix3D.X_AXIS; column <= Matrix3D.ORIGIN; column += Matrix3D.Y_AXIS) {
                int at = (joint + 1) * Matrix3D.SIZE + column;
                double isPoint = column == Matrix3D.ORIGIN ? 1 : 0;
                from.set(world, at).add(pivot, -isPoint);
                to.set(0, 0, 0)
                        .add(pivot, isPoint)
                        .add(from, cos)
                        .add(spare.cross(axis, from), sin)
                        .add(axis, axis.dot(from) * (1 - cos));
                Matrix3D.setFour(world, at, (float) to.x, (float) to.y, (float) to.z, (float) isPoint);
            }
        }
    }

    private Vector3 offset(float[] world, int start, int end, Vector3 dest) {
        return dest.set(world, originOf(end)).add(spare.set(world, originOf(start)), -1);
    }

    private static int originOf(int joint) {
        return (joint + 1) * Matrix3D.SIZE + Matrix3D.ORIGIN;
    }
}
