package dev.karakuri.pose.internal;

import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.pose.Placement2D;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.internal.SolveInputs;
import org.joml.Vector2d;

/** A 2D placement. */
public final class PlacementState2D extends PlacementState implements Placement2D {
    private final boolean rigYUp;
    private boolean yUp;
    /** A double, since root motion adds a little to it on every frame. */
    private double angle;

    private float cos = 1;
    private float sin;

    public PlacementState2D(Rig2D rig) {
        Vector2d start = rig.start(new Vector2d());
        x = start.x;
        y = start.y;
        rigYUp = rig.yUp();
        yUp = rigYUp;
    }

    @Override
    void writeMatrix(float[] inputs, float x, float y, float z) {
        float across = facing() * scale, upright = yUp == rigYUp ? scale : -scale;
        Matrix2D.set(inputs, 0, across * cos, upright * sin, -across * sin, upright * cos, x, y);
        inputs[SolveInputs.DOWN] = yUp ? -1 : 1;
    }

    @Override
    void hangFrom(float[] hostWorld, float[] m) {
        Matrix2D.multiply(
                hostWorld,
                hostMatrix,
                m[Matrix2D.XX],
                m[Matrix2D.XY],
                m[Matrix2D.YX],
                m[Matrix2D.YY],
                m[Matrix2D.OX],
                m[Matrix2D.OY],
                m,
                0);
    }

    /** The x (axis 0) or y (axis 1) of one of the rig's vectors, once it is turned by so much and then placed. */
    public double along(int axis, float degrees, double x, double y) {
        double c = degrees == 0 ? cos : (float) Trig.cos(angle + degrees);
        double s = degrees == 0 ? sin : (float) Trig.sin(angle + degrees);
        return axis == 0 ? facing() * scale * (c * x - s * y) : (yUp == rigYUp ? scale : -scale) * (s * x + c * y);
    }

    @Override
    double placed(int axis, double x, double y, double z) {
        return axis == 2 ? 0 : along(axis, 0, x, y);
    }

    @Override
    void turn(double degrees) {
        turnTo(angle + degrees);
    }

    @Override
    public double heading() {
        return angle;
    }

    /** Takes a coordinate from the space that the position is in, which is a joint's if attached, to the world. */
    double toWorld(int axis, double x, double y) {
        if (host == null) return axis == 0 ? x : y;
        return axis == 0
                ? Matrix2D.x(host.get(), hostMatrix, (float) x, (float) y)
                : Matrix2D.y(host.get(), hostMatrix, (float) x, (float) y);
    }

    double fromWorld(int axis, double x, double y) {
        if (host == null) return axis == 0 ? x : y;
        return axis == 0
                ? Matrix2D.localX(host.get(), hostMatrix, x, y)
                : Matrix2D.localY(host.get(), hostMatrix, x, y);
    }

    @Override
    public void declare(StateVisitor state) {
        super.declare(state);
        yUp = state.flag(yUp);
        turnTo(state.number(angle));
    }

    @Override
    public boolean yUp() {
        return yUp;
    }

    @Override
    public void setYUp(boolean yUp) {
        this.yUp = yUp;
    }

    @Override
    public void setPosition(double x, double y) {
        setPosition(x, y, 0);
    }

    @Override
    public void translate(double x, double y) {
        translate(x, y, 0);
    }

    @Override
    public float angle() {
        return (float) angle;
    }

    @Override
    public void setAngle(float degrees) {
        turnTo(Require.finite("angle", degrees));
    }

    private void turnTo(double degrees) {
        angle = Trig.wrap(degrees);
        cos = (float) Trig.cos(angle);
        sin = (float) Trig.sin(angle);
    }
}
