package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.math.internal.SineTable;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.rig.Inherit;

/** Works out what is left of a parent's matrix for a joint that does not inherit all of it. */
public final class Inheritance {
    private Inheritance() {}

    /** Tells whether the matrix that {@link #write} gives is already turned by the joint's own angle. */
    public static boolean includesAngle(Inherit inherit) {
        return inherit == Inherit.NO_SCALE || inherit == Inherit.NO_SCALE_OR_REFLECTION;
    }

    /** Writes the matrix that stands in for the parent's, with its origin at the joint, which is at (x, y) in the parent. */
    public static void write(
            Inherit inherit, float[] m, int parent, float angle, float x, float y, float[] dest, int at) {
        float xx = m[parent + Matrix2D.XX],
                xy = m[parent + Matrix2D.XY],
                yx = m[parent + Matrix2D.YX],
                yy = m[parent + Matrix2D.YY];
        float ox = Matrix2D.x(m, parent, x, y), oy = Matrix2D.y(m, parent, x, y);
        float area = xx * yy - yx * xy;
        if (inherit == Inherit.ALL) {
            Matrix2D.set(dest, at, xx, xy, yx, yy, ox, oy);
        } else if (inherit == Inherit.POSITION_ONLY) {
            Matrix2D.set(dest, at, 1, 0, 0, 1, ox, oy);
        } else if (inherit == Inherit.NO_ROTATION) {
            // A stretch by the parent's length along its x axis, and across that by what keeps its area.
            float along = (float) Trig.length(xx, xy);
            float across = along == 0 ? (float) Trig.length(yx, yy) : Math.abs(area) / along;
            float cos = along == 0 ? (across == 0 ? 1 : yy / across) : xx / along;
            float sin = along == 0 ? (across == 0 ? 0 : -yx / across) : xy / along;
            float mixed = (along - across) * cos * sin;
            Matrix2D.set(
                    dest,
                    at,
                    along * cos * cos + across * sin * sin,
                    mixed,
                    mixed,
                    along * sin * sin + across * cos * cos,
                    ox,
                    oy);
        } else {
            float ownCos = SineTable.cos(angle), ownSin = SineTable.sin(angle);
            float towardX = xx * ownCos + yx * ownSin, towardY = xy * ownCos + yy * ownSin;
            float length = (float) Trig.length(towardX, towardY);
            float cos = length == 0 ? ownCos : towardX / length, sin = length == 0 ? ownSin : towardY / length;
            float side = inherit == Inherit.NO_SCALE && area < 0 ? -1 : 1;
            Matrix2D.set(dest, at, cos, sin, -sin * side, cos * side, ox, oy);
        }
    }
}
