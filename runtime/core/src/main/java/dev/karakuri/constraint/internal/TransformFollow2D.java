package dev.karakuri.constraint.internal;

import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.rig.Follow2D;
import dev.karakuri.rig.Follow2D.Aspect;
import dev.karakuri.rig.Inherit;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.Chain2D;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.Inheritance;

/** Transform constraints in the plane. The target's matrix is in the scratch, which they may overwrite. */
final class TransformFollow2D {
    private TransformFollow2D() {}

    private static float weight(CompiledRig2D rig, int index, float[] pose, Aspect aspect) {
        return pose[rig.constraints.channel(index, Property.WEIGHT)]
                * pose[rig.constraints.channel(index, aspect.property())];
    }

    /** Changes the joints' local values. A target that is no joint has only a position, in each one's parent. */
    static void locally(
            CompiledRig2D rig, int index, float[] pose, float[] local, float[] world, int target, int leader) {
        boolean point = leader == Rig.NONE;
        float angle = point ? 0 : local[rig.angle + leader], shear = point ? 0 : local[rig.shearY + leader];
        float scaleX = point ? 1 : local[rig.scaleX + leader], scaleY = point ? 1 : local[rig.scaleY + leader];
        float x = local[point ? target + Matrix2D.OX : rig.x + leader],
                y = local[point ? target + Matrix2D.OY : rig.y + leader];
        for (int joint : rig.constraints.joints[index]) {
            int parent = rig.parentMatrices[joint];

            follow(rig, index, pose, Aspect.X, point ? Matrix2D.localX(world, parent, x, y) : x, local, rig.x + joint);
            follow(rig, index, pose, Aspect.Y, point ? Matrix2D.localY(world, parent, x, y) : y, local, rig.y + joint);
            if (point) continue;
            follow(rig, index, pose, Aspect.ANGLE, angle, local, rig.angle + joint);
            follow(rig, index, pose, Aspect.SCALE_X, scaleX, local, rig.scaleX + joint);
            follow(rig, index, pose, Aspect.SCALE_Y, scaleY, local, rig.scaleY + joint);
            follow(rig, index, pose, Aspect.SHEAR, shear, local, rig.shearY + joint);
        }
    }

    private static void follow(
            CompiledRig2D rig, int index, float[] pose, Aspect aspect, float leaders, float[] local, int channel) {
        Follow2D follow = (Follow2D) rig.constraints.list.get(index);
        float goal = leaders + follow.offset(aspect), own = local[channel];
        float change = !follow.relative()
                ? goal - own
                : aspect == Aspect.SCALE_X || aspect == Aspect.SCALE_Y ? own * (goal - 1) : goal;
        if (aspect == Aspect.ANGLE && !follow.relative()) change = (float) Trig.wrap(change);
        local[channel] += change * weight(rig, index, pose, aspect);
    }

    /** Changes the joints' world matrices, each from what it was before the constraint. */
    static void inWorld(
            CompiledRig2D rig, int index, float[] pose, float[] local, float[] world, int target, boolean point) {
        Follow2D follow = (Follow2D) rig.constraints.list.get(index);
        float ofAngle = point ? 0 : weight(rig, index, pose, Aspect.ANGLE),
                ofShear = point ? 0 : weight(rig, index, pose, Aspect.SHEAR);
        float ofX = weight(rig, index, pose, Aspect.X), ofY = weight(rig, index, pose, Aspect.Y);
        float ofScaleX = point ? 0 : weight(rig, index, pose, Aspect.SCALE_X),
                ofScaleY = point ? 0 : weight(rig, index, pose, Aspect.SCALE_Y);
        if (ofAngle == 0 && ofShear == 0 && ofX == 0 && ofY == 0 && ofScaleX == 0 && ofScaleY == 0) return;
        float side = Matrix2D.determinant(local, target) > 0 ? 1 : -1;
        float own = follow.relative() ? 0 : 1;
        float goalX = Matrix2D.x(local, target, follow.offset(Aspect.X), follow.offset(Aspect.Y));
        float goalY = Matrix2D.y(local, target, follow.offset(Aspect.X), follow.offset(Aspect.Y));

        int[] joints = rig.schedule.ordered[index];
        for (int joint : joints) {
            int at = (joint + 1) * Matrix2D.SIZE;
            if (ofAngle != 0) {
                double goal = Matrix2D.direction(local, target) + side * follow.offset(Aspect.ANGLE);
                float turn = ofAngle * (float) Trig.wrap(goal - own * Matrix2D.direction(world, at));
                Matrix2D.turn(world, at + Matrix2D.XX, turn, 1);
                Matrix2D.turn(world, at + Matrix2D.YX, turn, 1);
            }
            world[at + Matrix2D.OX] += (goalX - own * world[at + Matrix2D.OX]) * ofX;
            world[at + Matrix2D.OY] += (goalY - own * world[at + Matrix2D.OY]) * ofY;
            if (ofScaleX != 0)
                resize(
                        follow,
                        Matrix2D.length(local, target + Matrix2D.XX) + follow.offset(Aspect.SCALE_X),
                        ofScaleX,
                        world,
                        at + Matrix2D.XX);
            if (ofScaleY != 0)
                resize(
                        follow,
                        Matrix2D.length(local, target + Matrix2D.YX) + follow.offset(Aspect.SCALE_Y),
                        ofScaleY,
                        world,
                        at + Matrix2D.YX);
            if (ofShear > 0) {
                double gap = follow.relative()
                        ? opening(local, target) - 90
                        : Trig.wrap(opening(local, target) - opening(world, at));
                Matrix2D.turn(world, at + Matrix2D.YX, ofShear * (float) (gap + side * follow.offset(Aspect.SHEAR)), 1);
            }
        }
        int[][] beforeRecovery = rig.schedule.beforeRecovery[index];
        for (int i = 0; i < beforeRecovery.length; i++) {
            Chain2D.sheared(rig, pose, local, world, beforeRecovery[i]);
            recover(rig, Inherit.of(pose[rig.inherit + joints[i]]), local, world, joints[i], target);
        }
    }

    private static void resize(Follow2D follow, double goal, float weight, float[] world, int axis) {
        double length = Matrix2D.length(world, axis);
        if (length > 0)
            Matrix2D.turn(world, axis, 0, (float) (1 + ((follow.relative() ? goal : goal / length) - 1) * weight));
    }

    /** The angle from a matrix's x axis to its y axis. */
    private static double opening(float[] m, int at) {
        return Trig.atan2(
                Matrix2D.determinant(m, at),
                (double) m[at + Matrix2D.XX] * m[at + Matrix2D.YX]
                        + (double) m[at + Matrix2D.XY] * m[at + Matrix2D.YY]);
    }

    /** Finds the local values that give a joint's world matrix, using a spare matrix in the scratch. */
    private static void recover(
            CompiledRig2D rig, Inherit inherit, float[] local, float[] world, int joint, int spare) {
        int at = (joint + 1) * Matrix2D.SIZE, parent = rig.parentMatrices[joint];
        local[rig.x + joint] = Matrix2D.localX(world, parent, world[at + Matrix2D.OX], world[at + Matrix2D.OY]);
        local[rig.y + joint] = Matrix2D.localY(world, parent, world[at + Matrix2D.OX], world[at + Matrix2D.OY]);
        boolean unscaled = Inheritance.includesAngle(inherit);
        axesWithin(unscaled ? Inherit.ALL : inherit, world, parent, 0, at, local, spare);
        float angle = (float) Matrix2D.direction(local, spare);
        if (unscaled) axesWithin(inherit, world, parent, angle, at, local, spare);
        boolean reflected = Matrix2D.determinant(local, spare) < 0;
        local[rig.angle + joint] = angle;
        local[rig.scaleX + joint] = (float) Matrix2D.length(local, spare + Matrix2D.XX);
        local[rig.scaleY + joint] = (float) Matrix2D.length(local, spare + Matrix2D.YX) * (reflected ? -1 : 1);
        local[rig.shearX + joint] = 0;
        local[rig.shearY + joint] = (float) opening(local, spare) + (reflected ? 90 : -90);
    }

    /** Writes a joint's world axes as they are within what it inherits from its parent. */
    private static void axesWithin(
            Inherit inherit, float[] world, int parent, float angle, int at, float[] dest, int to) {
        Inheritance.write(inherit, world, parent, angle, 0, 0, dest, to);
        dest[to + Matrix2D.OX] = 0;
        dest[to + Matrix2D.OY] = 0;
        float xx = world[at + Matrix2D.XX],
                xy = world[at + Matrix2D.XY],
                yx = world[at + Matrix2D.YX],
                yy = world[at + Matrix2D.YY];
        Matrix2D.set(
                dest,
                to,
                Matrix2D.localX(dest, to, xx, xy),
                Matrix2D.localY(dest, to, xx, xy),
                Matrix2D.localX(dest, to, yx, yy),
                Matrix2D.localY(dest, to, yx, yy),
                0,
                0);
    }
}
