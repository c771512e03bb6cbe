package dev.karakuri.pose.internal;

import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.pose.Placement2D;

/** A 2D placement. */
public final class FlatPlacement2D extends FlatPlacement implements Placement2D {
    private float angle;
    private float cos = 1;
    private float sin;

    @Override
    public void write(float[] world) {
        float across = facing() * scale;
        Matrix2D.set(world, 0, across * cos, scale * sin, -across * sin, scale * cos, (float) x, (float) y);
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
