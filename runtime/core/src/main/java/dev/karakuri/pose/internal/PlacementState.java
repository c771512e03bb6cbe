package dev.karakuri.pose.internal;

import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.pose.Placement;
import dev.karakuri.rig.internal.SolveInputs;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What 2D and 3D placements share. In 2D, z stays 0. */
public abstract sealed class PlacementState implements Placement permits PlacementState2D, PlacementState3D {

    /** Set when the character is put elsewhere or turned round; motions then skip smoothing until their next tick. */
    public boolean jumped;

    /** Adds up the translations since it was last put somewhere, for a character that sweeps its hit shapes. */
    public @Nullable Vector3 translated;

    /** Gives the world matrices of the character that this one is attached to, if any; and where its joint's starts. */
    @Nullable
    Supplier<float[]> host;

    int hostMatrix;
    double x;
    double y;
    double z;
    float scale = 1;
    boolean mirrored;

    PlacementState() {}

    /** The x, y or z (axis 0, 1 or 2) of one of the rig's vectors, once it is scaled, rotated and mirrored. */
    abstract double placed(int axis, double x, double y, double z);

    /** Changes the heading. */
    abstract void turn(double degrees);

    /** The degrees that it is turned by, about y in 3D, before any mirroring. */
    public abstract double heading();

    /** The x, y or z of a point of the world, along the rig's own axes from where the character stands. */
    public final double toOwn(int axis, double x, double y, double z) {
        double alongX = axis == 0 ? 1 : 0, alongY = axis == 1 ? 1 : 0, alongZ = axis == 2 ? 1 : 0;
        double dot = placed(0, alongX, alongY, alongZ) * (x - this.x)
                + placed(1, alongX, alongY, alongZ) * (y - this.y)
                + placed(2, alongX, alongY, alongZ) * (z - this.z);
        return scale == 0 ? 0 : dot / ((double) scale * scale);
    }

    /** Writes the placement's matrix at the start of an array, with a position for its origin. */
    abstract void writeMatrix(float[] inputs, float x, float y, float z);

    /** Multiplies the matrix at the start of an array by a host's, from the left. */
    abstract void hangFrom(float[] hostWorld, float[] inputs);

    /**
     * Writes the placement's part of a solve's inputs, with its position moved by an offset.
     *
     * @param hostWorld the host's matrices, if it has one
     */
    public final void write(float[] inputs, float @Nullable [] hostWorld, double offsetX, double offsetY) {
        double shownX = x + offsetX, shownY = y + offsetY;
        writeMatrix(inputs, (float) shownX, (float) shownY, (float) z);
        inputs[SolveInputs.POSITION_ROUNDING] = hostWorld == null ? rounding(shownX) : 0;
        inputs[SolveInputs.POSITION_ROUNDING + 1] = hostWorld == null ? rounding(shownY) : 0;
        inputs[SolveInputs.POSITION_ROUNDING + 2] = hostWorld == null ? rounding(z) : 0;
        if (hostWorld != null) hangFrom(hostWorld, inputs);
    }

    private static float rounding(double number) {
        return (float) (number - (float) number);
    }

    public final void attach(Supplier<float[]> hostWorld, int matrix) {
        host = hostWorld;
        hostMatrix = matrix;
    }

    public final void detach() {
        host = null;
    }

    public void declare(StateVisitor state) {
        x = state.distance(x);
        y = state.distance(y);
        z = state.distance(z);
        scale = state.number(scale);
        mirrored = state.flag(mirrored);
        jumped = state.flag(jumped);
    }

    /** -1 when mirrored, else 1. */
    public final float facing() {
        return mirrored ? -1 : 1;
    }

    public final void setPosition(double x, double y, double z) {
        moveTo(x, y, z);
        jumped = true;
        if (translated != null) translated.set(0, 0, 0);
    }

    public final void translate(double x, double y, double z) {
        moveTo(this.x + x, this.y + y, this.z + z);
        if (translated != null) translated.set(translated.x + x, translated.y + y, translated.z + z);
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
        jumped |= mirrored != this.mirrored;
        this.mirrored = mirrored;
    }
}
