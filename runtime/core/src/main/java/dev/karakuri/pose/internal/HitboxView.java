package dev.karakuri.pose.internal;

import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.pose.Hitbox;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.BoxRows;
import dev.karakuri.rig.internal.CompiledRig2D;
import org.joml.Vector2d;
import org.joml.Vector2f;

/** A hitbox, worked out in doubles from a pose's channels and the placement whenever it is asked. */
public final class HitboxView extends PoseView implements Hitbox {
    private final CompiledRig2D rig;
    private final BoxRows rows;
    private final PlacementState2D placement;

    public HitboxView(CompiledRig2D rig, Poses poses, PoseLevel level, PlacementState2D placement) {
        super(poses, level);
        this.rig = rig;
        this.rows = rig.hitboxRows;
        this.placement = placement;
    }

    @Override
    public Vector2f size(Vector2f dest) {
        return dest.set(read()[rows.width()], read()[rows.height()]);
    }

    @Override
    public void setSize(float width, float height) {
        set(rows.width(), rows.height(), "size", width, height);
    }

    @Override
    public Vector2f pivot(Vector2f dest) {
        return dest.set(read()[rows.pivotX()], read()[rows.pivotY()]);
    }

    @Override
    public void setPivot(float x, float y) {
        set(rows.pivotX(), rows.pivotY(), "pivot", x, y);
    }

    @Override
    public float angle() {
        return read()[rig.angle + Rig.NONE];
    }

    @Override
    public void setAngle(float degrees) {
        set(rig.angle + Rig.NONE, "angle", degrees);
    }

    @Override
    public void rotate(float degrees) {
        Require.finite("angle", degrees);
        setAngle((float) Trig.wrap((double) edit()[rig.angle + Rig.NONE] + degrees));
    }

    @Override
    public Vector2d point(float u, float v, Vector2d dest) {
        return dest.set(world(0, u, v), world(1, u, v));
    }

    @Override
    public void place(float u, float v, double x, double y) {
        placement.setPosition(
                placement.fromWorld(0, x, y) - offset(0, u, v), placement.fromWorld(1, x, y) - offset(1, u, v), 0);
    }

    @Override
    public void placePivot(double x, double y) {
        placement.setPosition(placement.fromWorld(0, x, y), placement.fromWorld(1, x, y));
    }

    @Override
    public void slide(double x, double y) {
        placement.translate(placement.along(0, angle(), x, y), placement.along(1, angle(), x, y));
    }

    @Override
    public void setMirrored(boolean mirrored) {
        if (mirrored == placement.mirrored()) return;
        // The box's middle lies this far from its pivot, and must end up as far on the other side.
        float middle = read()[rows.width()] / 2 - read()[rows.pivotX()];
        placement.translate(2 * placement.along(0, 0, middle, 0), 0);
        placement.setMirrored(mirrored);
    }

    @Override
    public boolean contains(double x, double y) {
        double u = fraction(0, x, y);
        double v = fraction(1, x, y);
        return u >= 0 && u <= 1 && v >= 0 && v <= 1;
    }

    @Override
    public boolean overlaps(Hitbox other) {
        return reaches((HitboxView) other) && ((HitboxView) other).reaches(this);
    }

    /** Tells whether another box's corners lie beyond none of this one's four edges. */
    private boolean reaches(HitboxView other) {
        for (int axis = 0; axis < 2; axis++) {
            boolean pastStart = false;
            boolean beforeEnd = false;
            for (int corner = 0; corner < 4; corner++) {
                int u = corner & 1, v = corner >> 1;
                double fraction = fraction(axis, other.world(0, u, v), other.world(1, u, v));
                pastStart |= fraction >= 0;
                beforeEnd |= fraction <= 1;
            }
            if (!(pastStart && beforeEnd)) return false;
        }
        return true;
    }

    /** The u (axis 0) or the v (axis 1) of a point of the world; NaN where the box has no area. */
    private double fraction(int axis, double x, double y) {
        double cornerX = world(0, 0, 0), cornerY = world(1, 0, 0);
        double acrossX = world(0, 1, 0) - cornerX, acrossY = world(1, 1, 0) - cornerY;
        double downX = world(0, 0, 1) - cornerX, downY = world(1, 0, 1) - cornerY;
        double area = acrossX * downY - acrossY * downX;
        if (area == 0) return Double.NaN;
        double dx = x - cornerX, dy = y - cornerY;
        return (axis == 0 ? dx * downY - dy * downX : acrossX * dy - acrossY * dx) / area;
    }

    private double world(int axis, float u, float v) {
        return placement.toWorld(axis, placement.x() + offset(0, u, v), placement.y() + offset(1, u, v));
    }

    /** How far a point of the box lies from the character's position. */
    private double offset(int axis, float u, float v) {
        float[] pose = read();
        double x = (double) u * pose[rows.width()] - pose[rows.pivotX()];
        double y = (double) v * pose[rows.height()] - pose[rows.pivotY()];
        return placement.along(axis, angle(), x, y * rig.down);
    }
}
