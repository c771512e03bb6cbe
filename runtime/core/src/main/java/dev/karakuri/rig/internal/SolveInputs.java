package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.math.internal.Matrix3D;

/**
 * The layout of all that a solve reads beside the local pose, in one float array: the placement, a row for each constraint,
 * and the modifiers' slots. A character keeps a copy from its last solve, so that it can work out the same matrices again.
 */
public final class SolveInputs {
    /** The placement's matrix is at the start. This is what its x, y and z lost in becoming floats. */
    public static final int POSITION_ROUNDING = Matrix3D.SIZE;

    /** A 2D placement's matrix is followed by the y of the world's down: 1 or -1. */
    public static final int DOWN = Matrix2D.SIZE;

    /** The seconds since the slots were committed. */
    public static final int ELAPSED = POSITION_ROUNDING + 3;

    public static final int CONSTRAINTS = ELAPSED + 1;

    /** A constraint's row starts with two points of the world. Each is x, y and z, and then 1 if it is set. */
    public static final int TARGET = 0, POLE = 4, IS_SET = 3;

    /** This is 1 where the outfits leave the constraint out. */
    public static final int LEFT_OUT = 8;

    /** What every row has. Its modifier's own inputs follow. */
    public static final int ROW = 9;

    private SolveInputs() {}

    /** Where the slots start. */
    public static int slots(CompiledRig rig) {
        return CONSTRAINTS + rig.constraints.rows[rig.constraints.count];
    }

    public static int length(CompiledRig rig) {
        return slots(rig) + rig.constraints.slots[rig.constraints.count];
    }
}
