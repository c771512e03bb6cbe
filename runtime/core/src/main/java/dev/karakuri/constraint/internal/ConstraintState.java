package dev.karakuri.constraint.internal;

import dev.karakuri.constraint.Constraints;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.pose.internal.PoseLevel;
import dev.karakuri.pose.internal.PoseView;
import dev.karakuri.pose.internal.Poses;
import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.ConstraintTable;
import dev.karakuri.rig.internal.SolveInputs;

/** A character's constraints: their channels in its pose, and the points of the world that it was given. */
public final class ConstraintState extends PoseView implements Constraints {
    private static final float[] NO_ROWS = {};

    /** A row for each constraint, as {@link SolveInputs} lays them out. */
    private final float[] rows;

    private final boolean solid;
    private final ConstraintTable table;

    public ConstraintState(CompiledRig rig, Poses poses) {
        super(poses, PoseLevel.SHOWN);
        table = rig.constraints;
        solid = rig instanceof Rig3D;
        rows = table.count == 0 ? NO_ROWS : new float[table.rows[table.count]];
    }

    /** Writes the constraints' part of a solve's inputs. */
    public void write(float[] inputs) {
        System.arraycopy(rows, 0, inputs, SolveInputs.CONSTRAINTS, rows.length);
    }

    @Override
    public float value(int constraint, Property property) {
        int channel = table.channel(constraint, property);
        return read()[channel];
    }

    @Override
    public void setValue(int constraint, Property property, float value) {
        set(table.channel(constraint, property), "a constraint's value", value);
    }

    @Override
    public void setTarget(int constraint, float x, float y) {
        Constraint<?> aimed = table.list.get(table.checked(constraint));
        if (solid) throw new IllegalArgumentException("constraint \"" + aimed + "\" is 3D, so its target needs a z");
        setTarget(constraint, x, y, 0);
    }

    @Override
    public void setTarget(int constraint, float x, float y, float z) {
        put(constraint, SolveInputs.TARGET, x, y, z, 1);
    }

    @Override
    public void clearTarget(int constraint) {
        put(constraint, SolveInputs.TARGET, 0, 0, 0, 0);
    }

    @Override
    public void setPole(int constraint, float x, float y, float z) {
        if (!table.takesPole(constraint))
            throw new IllegalArgumentException("constraint \"" + table.names.get(constraint) + "\" has no pole");
        put(constraint, SolveInputs.POLE, x, y, z, 1);
    }

    @Override
    public void clearPole(int constraint) {
        put(constraint, SolveInputs.POLE, 0, 0, 0, 0);
    }

    private void put(int constraint, int which, float x, float y, float z, float isSet) {
        Matrix3D.setFour(
                rows,
                table.rows[table.checked(constraint)] + which,
                Require.finite("x", x),
                Require.finite("y", y),
                Require.finite("z", z),
                isSet);
    }

    public void declare(StateVisitor state) {
        state.rows(Property.Owner.CONSTRAINT, rows, rig -> rig.constraints.rows);
    }
}
