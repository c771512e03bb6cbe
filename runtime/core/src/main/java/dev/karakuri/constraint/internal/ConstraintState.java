package dev.karakuri.constraint.internal;

import dev.karakuri.constraint.Constraints;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.pose.internal.PoseLevel;
import dev.karakuri.pose.internal.PoseView;
import dev.karakuri.pose.internal.Poses;
import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.rig.Aim3D;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.ConstraintTable;
import java.util.stream.IntStream;

/** A character's constraints: their channels in its pose, and the points of the world that it was given. */
public final class ConstraintState extends PoseView implements Constraints {
    /** A constraint has two points. Each is x, y and z, and then 1 if it is set. */
    static final int TARGET = 0, POLE = 4;

    private static final int IS_SET = 3, FLOATS = 8;

    /** Serves every character whose rig has no constraints, since it refuses every call. */
    public static final ConstraintState NONE = none();

    final float[] points;
    private final ConstraintTable table;

    private static ConstraintState none() {
        CompiledRig rig =
                (CompiledRig) Rig3D.builder().joint(Joint3D.named("none")).build();
        return new ConstraintState(rig.constraints, new Poses(rig));
    }

    public ConstraintState(ConstraintTable table, Poses poses) {
        super(poses, PoseLevel.SHOWN);
        this.table = table;
        points = new float[FLOATS * table.list.size()];
    }

    /** Where one of a constraint's points starts in {@link #points}, or {@link Rig#NONE} if it is not set. */
    int pointAt(int constraint, int which) {
        int at = constraint * FLOATS + which;
        return points[at + IS_SET] == 0 ? Rig.NONE : at;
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
        if (aimed instanceof Ik3D || aimed instanceof Aim3D)
            throw new IllegalArgumentException("constraint \"" + aimed + "\" is 3D, so its target needs a z");
        setTarget(constraint, x, y, 0);
    }

    @Override
    public void setTarget(int constraint, float x, float y, float z) {
        put(constraint, TARGET, x, y, z, 1);
    }

    @Override
    public void clearTarget(int constraint) {
        put(constraint, TARGET, 0, 0, 0, 0);
    }

    @Override
    public void setPole(int constraint, float x, float y, float z) {
        if (!(table.list.get(table.checked(constraint)) instanceof Ik3D))
            throw new IllegalArgumentException("constraint \"" + table.names.get(constraint) + "\" has no pole");
        put(constraint, POLE, x, y, z, 1);
    }

    @Override
    public void clearPole(int constraint) {
        put(constraint, POLE, 0, 0, 0, 0);
    }

    private void put(int constraint, int which, float x, float y, float z, float isSet) {
        Matrix3D.setFour(
                points,
                table.checked(constraint) * FLOATS + which,
                Require.finite("x", x),
                Require.finite("y", y),
                Require.finite("z", z),
                isSet);
    }

    public void declare(StateVisitor state) {
        state.rows(
                Property.Owner.CONSTRAINT,
                points,
                rig -> IntStream.rangeClosed(0, rig.constraints().size())
                        .map(index -> index * FLOATS)
                        .toArray());
    }
}
