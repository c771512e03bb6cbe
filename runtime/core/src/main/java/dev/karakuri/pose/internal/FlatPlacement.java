package dev.karakuri.pose.internal;

import dev.karakuri.internal.Require;
import dev.karakuri.pose.Placement;

/** What 2D and 3D placements share. In 2D, z stays 0. */
public abstract sealed class FlatPlacement implements Placement permits FlatPlacement2D, FlatPlacement3D {
    double x;
    double y;
    double z;
    float scale = 1;
    boolean mirrored;

    FlatPlacement() {}

    /** Writes the placement's matrix at the start of an array. */
    public abstract void write(float[] world);

    /** -1 when mirrored, else 1. */
    public final float facing() {
        return mirrored ? -1 : 1;
    }

    public final void setPosition(double x, double y, double z) {
        moveTo(x, y, z);
    }

    public final void translate(double x, double y, double z) {
        moveTo(this.x + x, this.y + y, this.z + z);
    }

    private void moveTo(double x, double y, double z) {
        Require.finite("x", x);
        Require.finite("y", y);
        this.z = Require.finite("z", z);
        this.x = x;
        this.y = y;
    }

    @Override
    public final double x() {
        return x;
    }

    @Override
    public final double y() {
        return y;
    }

    public final double z() {
        return z;
    }

    @Override
    public final float scale() {
        return scale;
    }

    @Override
    public final void setScale(float scale) {
        this.scale = Require.finite("scale", scale);
    }

    @Override
    public final boolean mirrored() {
        return mirrored;
    }

    @Override
    public final void setMirrored(boolean mirrored) {
        this.mirrored = mirrored;
    }
}
