package dev.karakuri.pose.internal;

import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.pose.Placement2D;
import dev.karakuri.rig.Rig2D;
import org.joml.Vector2d;

/** A 2D placement. */
public final class PlacementState2D extends PlacementState implements Placement2D {
    private final boolean rigYUp;
    private boolean yUp;
    private float angle;
    private float cos = 1;
    private float sin;

    public PlacementState2D(Rig2D rig) {
        Vector2d start = rig.start(new Vector2d());
        x = start.x;
        y = start.y;
        rigYUp = rig.yUp();
        yUp = rigYUp;
    }

    /** Writes the world matrix of the placement, moved by an offset and turned further, at the start of an array. */
    public void write(float[] world, double offsetX, double offsetY, float degrees) {
        float xx = (float) along(0, degrees, 1, 0), xy = (float) along(1, degrees, 1, 0);
        float yx = (float) along(0, degrees, 0, 1), yy = (float) along(1, degrees, 0, 1);
        float ox = (float) (x + offsetX), oy = (float) (y + offsetY);
        if (host.length == 0) Matrix2D.set(world, 0, xx, xy, yx, yy, ox, oy);
        else Matrix2D.multiply(host, hostMatrix, xx, xy, yx, yy, ox, oy, world, 0);
    }

    /** The x (axis 0) or y (axis 1) of one of the rig's vectors, once it is turned by so much and then placed. */
    public double along(int axis, float degrees, double x, double y) {
        double c = degrees == 0 ? cos : (float) Trig.cos((double) angle + degrees);
        double s = degrees == 0 ? sin : (float) Trig.sin((double) angle + degrees);
        return axis == 0 ? facing() * scale * (c * x - s * y) : (yUp == rigYUp ? scale : -scale) * (s * x + c * y);
    }

    @Override
    double placed(int axis, double x, double y, double z) {
        return axis == 2 ? 0 : along(axis, 0, x, y);
    }

    @Override
    void turn(float degrees) {
        setAngle(angle + degrees);
    }

    /** Takes a coordinate from the space that the position is in, which is a joint's if attached, to the world. */
    double toWorld(int axis, double x, double y) {
        if (host.length == 0) return axis == 0 ? x : y;
        return axis == 0
                ? Matrix2D.x(host, hostMatrix, (float) x, (float) y)
                : Matrix2D.y(host, hostMatrix, (float) x, (float) y);
    }

    double fromWorld(int axis, double x, double y) {
        if (host.length == 0) return axis == 0 ? x : y;
        return axis == 0 ? Matrix2D.localX(host, hostMatrix, x, y) : Matrix2D.localY(host, hostMatrix, x, y);
    }

    @Override
    public void declare(StateVisitor state) {
        super.declare(state);
        yUp = state.flag(yUp);
        setAngle(state.number(angle));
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
        return angle;
    }

    @Override
    public void setAngle(float degrees) {
        angle = (float) Trig.wrap(Require.finite("angle", degrees));
        cos = (float) Trig.cos(angle);
        sin = (float) Trig.sin(angle);
    }
}
