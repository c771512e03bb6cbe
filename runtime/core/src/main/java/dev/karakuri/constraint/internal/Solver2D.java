package dev.karakuri.constraint.internal;

import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.rig.Follow2D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.Chain2D;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.ConstraintTable;

/**
 * Solves a shearing 2D rig, with its constraints. It works in the character's own space and applies the placement last,
 * so that mirroring and turning the character commute with all of it.
 */
public final class Solver2D {
    private Solver2D() {}

    /**
     * Writes every joint's world matrix.
     *
     * @param idle whether each constraint is left out
     * @param world the placement's matrix, and room for the joints'
     */
    public static void solve(
            CompiledRig2D rig, float[] pose, ConstraintState steering, boolean[] idle, float[] world, float[] local) {
        // The scratch holds the joints' local values, and then two matrices.
        int placement = Chain2D.localLength(rig), target = placement + Matrix2D.SIZE;

        Chain2D.unpin(rig, pose, local);
        System.arraycopy(world, 0, local, placement, Matrix2D.SIZE);
        Matrix2D.set(world, 0, 1, 0, 0, 1, 0, 0);

        ConstraintTable table = rig.constraints;
        for (int index = 0; index < idle.length; index++) {
            Chain2D.sheared(rig, pose, local, world, rig.schedule.before[index]);
            if (idle[index] || pose[table.channel(index, Property.WEIGHT)] == 0) continue;
            int point = steering.pointAt(index, ConstraintState.TARGET);
            int joint = point == Rig.NONE ? table.targets[index] : Rig.NONE;
            if (joint != Rig.NONE) {
                System.arraycopy(world, (joint + 1) * Matrix2D.SIZE, local, target, Matrix2D.SIZE);
            } else if (point != Rig.NONE) {
                float x = steering.points[point], y = steering.points[point + 1];
                Matrix2D.set(
                        local,
                        target,
                        1,
                        0,
                        0,
                        1,
                        Matrix2D.localX(local, placement, x, y),
                        Matrix2D.localY(local, placement, x, y));
            } else {
                continue;
            }
            if (!(table.list.get(index) instanceof Follow2D follow))
                TwoBoneIk2D.apply(rig, index, pose, local, world, target);
            else if (follow.local()) TransformFollow2D.locally(rig, index, pose, local, world, target, joint);
            else TransformFollow2D.inWorld(rig, index, pose, local, world, target, joint == Rig.NONE);
        }
        Chain2D.sheared(rig, pose, local, world, rig.schedule.before[idle.length]);
        place(local, placement, world, rig.jointCount());
    }

    private static void place(float[] m, int placement, float[] world, int joints) {
        float a = m[placement + Matrix2D.XX],
                b = m[placement + Matrix2D.XY],
                c = m[placement + Matrix2D.YX],
                d = m[placement + Matrix2D.YY];
        float x = m[placement + Matrix2D.OX], y = m[placement + Matrix2D.OY];
        for (int at = 0; at <= joints * Matrix2D.SIZE; at += Matrix2D.SIZE) {
            float xx = world[at + Matrix2D.XX],
                    xy = world[at + Matrix2D.XY],
                    yx = world[at + Matrix2D.YX],
                    yy = world[at + Matrix2D.YY];
            float ox = world[at + Matrix2D.OX], oy = world[at + Matrix2D.OY];
            Matrix2D.set(
                    world,
                    at,
                    a * xx + c * xy,
                    b * xx + d * xy,
                    a * yx + c * yy,
                    b * yx + d * yy,
                    (a * ox + c * oy) + x,
                    (b * ox + d * oy) + y);
        }
    }
}
