package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.SineTable;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Spring2D;
import dev.karakuri.rig.Spring2D.Aspect;
import java.util.Arrays;

/** Steps a {@link Spring2D}. It follows the animated joint's origin and tip, which each tick sees as far from the last solve's as its moment is. */
public final class SpringSolver2D implements SpringSolver<ModelPose2D> {
    /** After the clock's slots come the last value of RESET, the last placement's axes, and the lag. */
    private static final int RESET = SpringClock.SLOTS, PLACEMENT = RESET + 1, LAG = PLACEMENT + Matrix2D.SIZE;

    /** Then come the origin and the tip in model space, at the last tick and at the last solve. */
    private static final int TICKED = LAG + Lag2D.SLOTS, TIP = 2, SOLVED = TICKED + 2 * TIP, END = SOLVED + 2 * TIP;

    private final Spring2D spring;
    private final int joint;
    private final int inertia, stiffness, drag, mass, gravity, wind, reset;

    public SpringSolver2D(Spring2D spring, CompiledRig2D rig, int index) {
        this.spring = spring;
        ConstraintTable table = rig.constraints;
        joint = table.joints[index][0];
        inertia = table.channel(index, Property.INERTIA);
        stiffness = table.channel(index, Property.STIFFNESS);
        drag = table.channel(index, Property.DRAG);
        mass = table.channel(index, Property.MASS);
        gravity = table.channel(index, Property.GRAVITY);
        wind = table.channel(index, Property.WIND);
        reset = table.channel(index, Property.RESET);
    }

    @Override
    public int slots() {
        return END;
    }

    @Override
    public void apply(ModelPose2D pose, float weight) {
        Lag2D lag = pose.scratch(Lag2D.class, Lag2D::new);
        SpringClock clock = lag.clock;
        float[] slots = pose.inputs;
        int at = pose.slot(0);
        if (pose.mixed[reset] != 0 && pose.mixed[reset] != slots[at + RESET]) Arrays.fill(slots, at, at + END, 0);
        slots[at + RESET] = pose.mixed[reset];
        clock.advance(pose);
        readPose(pose, lag);
        if (!spring.isRelativeToCharacter()) carry(pose, at, clock.moved);
        if (clock.isFresh) remember(slots, at + SOLVED, lag);
        if (clock.isFresh || clock.skipped > 0) moveTo(clock.skipped, slots, at, at + TICKED, lag);

        System.arraycopy(slots, at + LAG, lag.state, 0, Lag2D.SLOTS);
        for (int tick = 1; tick <= clock.ticks; tick++) {
            moveTo(clock.share(tick), slots, at, at + TICKED, lag);
            step(pose.mixed[inertia], 1, lag);
        }
        System.arraycopy(lag.state, 0, slots, at + LAG, Lag2D.SLOTS);

        // What shows goes part of the way to the next tick, and is not remembered.
        moveTo(1, slots, at, at + SOLVED, lag);
        if (clock.fraction > 0) step(pose.mixed[inertia], clock.fraction, lag);
        show(pose, lag.state, weight);
    }

    private void readPose(ModelPose2D pose, Lag2D lag) {
        float[] keyed = pose.mixed, model = pose.model;
        int matrix = pose.matrix(joint);
        lag.origin.set(model[matrix + Matrix2D.OX], model[matrix + Matrix2D.OY], 0);
        lag.tip.set(
                Matrix2D.x(model, matrix, spring.tipX(), spring.tipY()),
                Matrix2D.y(model, matrix, spring.tipX(), spring.tipY()),
                0);
        lag.tune(keyed[stiffness], keyed[drag], keyed[mass]);

        float[] axes = placementAxes(pose);
        double scale = Math.sqrt(Math.abs(Matrix2D.determinant(axes, 0)));
        double x = (keyed[wind] + pose.inputs[pose.input(WIND)]) * scale;
        double y = (keyed[gravity] * pose.inputs[SolveInputs.DOWN] + pose.inputs[pose.input(WIND + 1)]) * scale;
        lag.force.set(Matrix2D.localX(axes, 0, x, y), Matrix2D.localY(axes, 0, x, y), 0);
    }

    private static float[] placementAxes(ModelPose2D pose) {
        System.arraycopy(pose.placement, 0, pose.spare, 0, Matrix2D.OX);
        Arrays.fill(pose.spare, Matrix2D.OX, Matrix2D.SIZE, 0);
        return pose.spare;
    }

    /** Keeps the remembered points where they were in the world. Mirroring is no movement, so then they go over with the character. */
    private static void carry(ModelPose2D pose, int at, Vector3 moved) {
        float[] slots = pose.inputs, axes = placementAxes(pose);
        int last = at + PLACEMENT;
        if (Matrix2D.determinant(slots, last) * Matrix2D.determinant(axes, 0) <= 0)
            System.arraycopy(axes, 0, slots, last, Matrix2D.SIZE);
        if (moved.squared() == 0 && Arrays.equals(slots, last, last + Matrix2D.SIZE, axes, 0, Matrix2D.SIZE)) return;
        for (int point = at + TICKED; point < at + END; point += TIP) {
            double x = Matrix2D.x(slots, last, slots[point], slots[point + 1]) - moved.x;
            double y = Matrix2D.y(slots, last, slots[point], slots[point + 1]) - moved.y;
            slots[point] = Matrix2D.localX(axes, 0, x, y);
            slots[point + 1] = Matrix2D.localY(axes, 0, x, y);
        }
        System.arraycopy(axes, 0, slots, last, Matrix2D.SIZE);
    }

    private static void remember(float[] slots, int dest, Lag2D lag) {
        Matrix3D.setFour(slots, dest, (float) lag.origin.x, (float) lag.origin.y, (float) lag.tip.x, (float) lag.tip.y);
    }

    /** Stores the two points as they are a share of the way from the last solve, and notes how far that is from the last tick. */
    private static void moveTo(double share, float[] slots, int at, int dest, Lag2D lag) {
        movePoint(lag.origin, 1 - share, slots, at, dest, lag.originMoved);
        movePoint(lag.tip, 1 - share, slots, at + TIP, dest + TIP, lag.tipMoved);
        lag.bone.set(slots[dest + TIP] - slots[dest], slots[dest + TIP + 1] - slots[dest + 1], 0);
    }

    private static void movePoint(Vector3 now, double back, float[] slots, int at, int dest, Vector3 moved) {
        float x = (float) (now.x + (slots[at + SOLVED] - now.x) * back),
                y = (float) (now.y + (slots[at + SOLVED + 1] - now.y) * back);
        moved.set(x - slots[at + TICKED], y - slots[at + TICKED + 1], 0);
        slots[dest] = x;
        slots[dest + 1] = y;
    }

    private void step(float inertia, double share, Lag2D lag) {
        double most = spring.speedLimit() * SpringClock.TICK * share;
        Vector3 origin = atMost(lag.originMoved, most).scale(inertia),
                tip = atMost(lag.tipMoved, most).scale(inertia);
        lag.step(Lag2D.X, origin.x, lag.force.x, share);
        lag.step(Lag2D.Y, origin.y, lag.force.y, share);
        double squared = lag.bone.squared();
        if (squared == 0) return;

        // Where the whole joint stays behind, its tip has no need to.
        tip.set(tip.x - origin.x * shown(Aspect.X), tip.y - origin.y * shown(Aspect.Y), 0);
        double degrees = lag.state[Lag2D.TURN]
                / Trig.RADIANS_PER_DEGREE
                * Math.min(1, shown(Aspect.ANGLE) + shown(Aspect.SHEAR));
        double cos = Trig.cos(degrees) / squared, sin = Trig.sin(degrees) / squared;
        double x = lag.bone.x * cos - lag.bone.y * sin, y = lag.bone.x * sin + lag.bone.y * cos;
        lag.step(Lag2D.TURN, x * tip.y - y * tip.x, x * lag.force.y - y * lag.force.x, share);
        lag.step(Lag2D.STRETCH, x * tip.x + y * tip.y, x * lag.force.x + y * lag.force.y, share);
    }

    private double shown(Aspect aspect) {
        return Math.max(0, Math.min(1, spring.weight(aspect)));
    }

    private static Vector3 atMost(Vector3 moved, double length) {
        return moved.squared() > length * length ? moved.scale(length / moved.length()) : moved;
    }

    private void show(ModelPose2D pose, float[] lag, float weight) {
        float[] m = pose.spare;
        System.arraycopy(pose.model, pose.matrix(joint), m, 0, Matrix2D.SIZE);
        m[Matrix2D.OX] += lag[Lag2D.X] * spring.weight(Aspect.X) * weight;
        m[Matrix2D.OY] += lag[Lag2D.Y] * spring.weight(Aspect.Y) * weight;
        float degrees = (float) (lag[Lag2D.TURN] / Trig.RADIANS_PER_DEGREE) * weight;
        float stretch = lag[Lag2D.STRETCH] * spring.weight(Aspect.SCALE) * weight,
                shear = degrees * spring.weight(Aspect.SHEAR);
        if (stretch != 0 || shear != 0) bendTip(m, shear, Math.max(0, 1 + stretch));
        Matrix2D.turn(m, Matrix2D.XX, degrees * spring.weight(Aspect.ANGLE), 1);
        Matrix2D.turn(m, Matrix2D.YX, degrees * spring.weight(Aspect.ANGLE), 1);
        pose.setMatrix(joint, m, 0);
    }

    /** Turns and stretches the direction of the tip, and leaves the one across it. */
    private void bendTip(float[] m, float degrees, float factor) {
        float tipX = spring.tipX(), tipY = spring.tipY(), squared = tipX * tipX + tipY * tipY;
        if (squared == 0) return;
        float x = m[Matrix2D.XX] * tipX + m[Matrix2D.YX] * tipY, y = m[Matrix2D.XY] * tipX + m[Matrix2D.YY] * tipY;
        float cos = SineTable.cos(degrees) * factor - 1, sin = SineTable.sin(degrees) * factor;
        float byX = (cos * x - sin * y) / squared, byY = (sin * x + cos * y) / squared;
        m[Matrix2D.XX] += byX * tipX;
        m[Matrix2D.XY] += byY * tipX;
        m[Matrix2D.YX] += byX * tipY;
        m[Matrix2D.YY] += byY * tipY;
    }
}
