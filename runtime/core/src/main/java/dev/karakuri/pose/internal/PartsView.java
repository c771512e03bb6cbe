package dev.karakuri.pose.internal;

import dev.karakuri.internal.Require;
import dev.karakuri.pose.Parts;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.PartTable;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Reads and writes a 2D pose's part rows. */
public final class PartsView extends PoseView implements Parts {
    private final PartTable rows;

    public PartsView(CompiledRig2D rig, Poses poses, PoseLevel level) {
        super(poses, level);
        rows = rig.parts;
    }

    private float get(int row, int part) {
        return read()[row + rows.checked(part)];
    }

    @Override
    public Vector2f size(int part, Vector2f dest) {
        return dest.set(get(rows.box.width(), part), get(rows.box.height(), part));
    }

    @Override
    public void setSize(int part, float width, float height) {
        set(rows.box.width() + rows.checked(part), rows.box.height() + part, "size", width, height);
    }

    @Override
    public Vector2f pivot(int part, Vector2f dest) {
        return dest.set(get(rows.box.pivotX(), part), get(rows.box.pivotY(), part));
    }

    @Override
    public void setPivot(int part, float x, float y) {
        set(rows.box.pivotX() + rows.checked(part), rows.box.pivotY() + part, "pivot", x, y);
    }

    @Override
    public boolean flipped(int part) {
        return get(rows.flip, part) != 0;
    }

    @Override
    public void setFlipped(int part, boolean flipped) {
        set(rows.flip + rows.checked(part), "flip", flipped ? 1 : 0);
    }

    @Override
    public Vector3f color(int part, Vector3f dest) {
        return vector(rows.red + rows.checked(part), rows.count, dest);
    }

    @Override
    public void setColor(int part, float red, float green, float blue) {
        setColor(rows.red, part, red, green, blue);
    }

    @Override
    public Vector3f darkColor(int part, Vector3f dest) {
        rows.checked(part);
        return rows.darkRed == Rig.NONE ? dest.zero() : vector(rows.darkRed + part, rows.count, dest);
    }

    @Override
    public void setDarkColor(int part, float red, float green, float blue) {
        if (rows.darkRed == Rig.NONE)
            throw new IllegalStateException("the rig has no dark colours; build a part with darkColor");
        setColor(rows.darkRed, part, red, green, blue);
    }

    private void setColor(int row, int part, float red, float green, float blue) {
        setVector(
                row + rows.checked(part),
                rows.count,
                "colour",
                Require.fraction("red", red),
                Require.fraction("green", green),
                Require.fraction("blue", blue));
    }

    @Override
    public float opacity(int part) {
        return get(rows.opacity, part);
    }

    @Override
    public void setOpacity(int part, float opacity) {
        set(rows.opacity + rows.checked(part), "opacity", Require.fraction("opacity", opacity));
    }

    @Override
    public float depth(int part) {
        return get(rows.depth, part);
    }

    @Override
    public void setDepth(int part, float depth) {
        set(rows.depth + rows.checked(part), "depth", depth);
    }

    @Override
    public int picture(int part) {
        return rows.shown(read(), rows.checked(part));
    }

    @Override
    public void setPicture(int part, int picture) {
        if (picture != Rig.NONE)
            Require.index("picture", picture, rows.keys(part).size());
        set(rows.picture + rows.checked(part), "picture", picture);
    }
}
