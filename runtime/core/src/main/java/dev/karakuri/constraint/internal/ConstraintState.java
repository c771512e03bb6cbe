package dev.karakuri.constraint.internal;

import dev.karakuri.constraint.Constraints;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.pose.internal.PoseLevel;
import dev.karakuri.pose.internal.PoseView;
import dev.karakuri.pose.internal.Poses;
import dev.karakuri.pose.internal.RigMapping;
import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.ConstraintTable;
import dev.karakuri.rig.internal.SolveInputs;
import dev.karakuri.rig.internal.SpringSolver;
import java.util.Arrays;
import org.joml.Quaternionfc;
import org.joml.Vector3f;

/** A character's constraints: their channels in its pose, the points of the world that it was given, and their slots. */
public final class ConstraintState extends PoseView implements Constraints {
    private static final float[] NONE = {};

    /** A row for each constraint, as {@link SolveInputs} lays them out. */
    private final float[] rows;

    /** The modifiers' slots as they were committed, and as the last solve that the game asked for left them. */
    private final float[] committed, stepped;

    private final boolean solid;
    private final ConstraintTable table;

    /** The seconds since the slots were committed. */
    private double elapsed;

    /** Whether a solve has stepped the slots since the last advance. */
    private boolean hasStepped;

    public ConstraintState(CompiledRig rig, Poses poses) {
        super(poses, PoseLevel.SHOWN);
        table = rig.constraints;
        solid = rig instanceof Rig3D;
        rows = floats(table.rows[table.count]);
        committed = floats(table.slots[table.count]);
        stepped = floats(committed.length);
    }

    private static float[] floats(int count) {
        return count == 0 ? NONE : new float[count];
    }

    /** Commits the slots of the last solve, if there was one, and lets time pass. */
    public void advance(double seconds) {
        if (committed.length == 0) return;
        if (hasStepped) System.arraycopy(stepped, 0, committed, 0, committed.length);
        elapsed = hasStepped ? seconds : elapsed + seconds;
        hasStepped = false;
    }

    /** Notes the slots that a solve which the game asked for has left in its inputs. */
    public void remember(float[] inputs) {
        if (stepped.length == 0) return;
        System.arraycopy(inputs, SolveInputs.CONSTRAINTS + rows.length, stepped, 0, stepped.length);
        hasStepped = true;
    }

    /** Writes the constraints' part of a solve's inputs. */
    public void write(float[] inputs) {
        if (rows.length == 0) return;
        inputs[SolveInputs.ELAPSED] = (float) elapsed;
        System.arraycopy(rows, 0, inputs, SolveInputs.CONSTRAINTS, rows.length);
        System.arraycopy(committed, 0, inputs, SolveInputs.CONSTRAINTS + rows.length, committed.length);
    }

    /** Has a solve run no constraint. */
    public void leaveAllOut(float[] inputs) {
        for (int index = 0; index < table.count; index++)
            inputs[SolveInputs.CONSTRAINTS + table.rows[index] + SolveInputs.LEFT_OUT] = 1;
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

    @Override
    public void setWind(float x, float y) {
        if (solid) throw new IllegalArgumentException("the character is 3D, so its wind needs a z");
        setWind(x, y, 0);
    }

    @Override
    public void setWind(float x, float y, float z) {
        Require.finite("x", x);
        Require.finite("y", y);
        Require.finite("z", z);
        for (int constraint = 0; constraint < table.count; constraint++) {
            if (!table.isSpring(constraint)) continue;
            int wind = table.rows[constraint] + SolveInputs.ROW + SpringSolver.WIND;
            rows[wind] = x;
            rows[wind + 1] = y;
            rows[wind + 2] = z;
        }
    }

    @Override
    public void reset(int constraint) {
        int start = table.slots[table.checked(constraint)], end = table.slots[constraint + 1];
        Arrays.fill(committed, start, end, 0);
        Arrays.fill(stepped, start, end, 0);
    }

    @Override
    public void reset() {
        for (int constraint = 0; constraint < table.count; constraint++) reset(constraint);
    }

    @Override
    public boolean target(int constraint, Vector3f dest) {
        return get(constraint, SolveInputs.TARGET, dest);
    }

    @Override
    public boolean pole(int constraint, Vector3f dest) {
        return get(constraint, SolveInputs.POLE, dest);
    }

    private boolean get(int constraint, int which, Vector3f dest) {
        int at = table.rows[table.checked(constraint)] + which;
        if (rows[at + SolveInputs.IS_SET] == 0) return false;
        dest.set(rows[at], rows[at + 1], rows[at + 2]);
        return true;
    }

    @Override
    public void setTargetRotation(int constraint, Quaternionfc rotation) {
        Quaternions.setChecked(
                rows, tipRotation(constraint), 1, rotation.x(), rotation.y(), rotation.z(), rotation.w());
    }

    @Override
    public void clearTargetRotation(int constraint) {
        Matrix3D.setFour(rows, tipRotation(constraint), 0, 0, 0, 0);
    }

    private int tipRotation(int constraint) {
        if (table.list.get(table.checked(constraint)) instanceof Ik3D ik && ik.turnsTip())
            return table.rows[constraint] + SolveInputs.ROW;
        throw new IllegalArgumentException(
                "constraint \"" + table.names.get(constraint) + "\" is not an Ik3D that turns its tip");
    }

    /** Sets three of a modifier's own inputs. */
    public void setInputs(int constraint, int first, float x, float y, float z) {
        int at = table.rows[constraint] + SolveInputs.ROW + first;
        rows[at] = x;
        rows[at + 1] = y;
        rows[at + 2] = z;
    }

    /** Returns all the slots as the last solve that the game asked for left them, to be read alone. */
    public float[] latestSlots() {
        return hasStepped ? stepped : committed;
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

    /** One of the floats that the game sets for a constraint's modifier. */
    public float input(int constraint, int input) {
        return rows[table.rows[constraint] + SolveInputs.ROW + input];
    }

    public void setInput(int constraint, int input, float value) {
        rows[table.rows[constraint] + SolveInputs.ROW + input] = value;
    }

    /** One of a constraint's slots, as the last solve that the game asked for left it. */
    public float slot(int constraint, int slot) {
        return latestSlots()[table.slots[constraint] + slot];
    }

    public void declare(StateVisitor state) {
        state.rows(Property.Owner.CONSTRAINT, rows, rig -> rig.constraints.rows);
    }

    /** Declares what the modifiers remember, which unlike all other state depends on the solves that the game asked for. */
    public void declareSlots(StateVisitor state) {
        state.rows(Property.Owner.CONSTRAINT, committed, rig -> rig.constraints.slots);
        hasStepped = state.flag(hasStepped);
        if (hasStepped) state.rows(Property.Owner.CONSTRAINT, stepped, rig -> rig.constraints.slots);
        elapsed = state.notNegative(elapsed);
        RigMapping mapping = state.mapping();
        if (mapping != null) forgetWhatDoesNotCarry(mapping);
    }

    /** Slots mean nothing to another kind of modifier, and a rig with no slots keeps no time for them. */
    private void forgetWhatDoesNotCarry(RigMapping mapping) {
        ConstraintTable old = mapping.from.constraints;
        for (int from = 0; from < old.count; from++) {
            int to = mapping.index(Property.Owner.CONSTRAINT, from);
            if (to == Rig.NONE
                    || old.specs.get(from).kind().equals(table.specs.get(to).kind())) continue;
            reset(to);
        }
        if (committed.length > 0) return;
        hasStepped = false;
        elapsed = 0;
    }

    public double prefetch() {
        return rows.length == 0 ? 0 : rows[rows.length - 1];
    }
}
