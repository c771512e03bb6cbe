package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Rig;
import org.jspecify.annotations.Nullable;

/** Puts the vertices of a part's picture in the world. */
public final class Vertices {
    private Vertices() {}

    /** Writes x and y of each vertex. A rectangle's are its top left, top right, bottom right and bottom left. */
    public static void write(
            CompiledRig2D rig, float[] pose, float[] world, int part, CompiledPicture picture, float[] dest, int at) {
        if (picture.influences != null) picture.influences.place(pose, picture.deform, world, dest, at, picture.floats);
        else if (picture.points.length > 0) rigid(rig, pose, world, part, picture, dest, at);
        else rectangle(rig, pose, world, part, picture.box, dest, at);
    }

    private static void rectangle(
            CompiledRig2D rig, float[] pose, float[] world, int part, @Nullable Box own, float[] dest, int at) {
        BoxRows rows = rig.parts.box;
        float width = pose[rows.width() + part], height = pose[rows.height() + part];
        float left = -pose[rows.pivotX() + part], top = -pose[rows.pivotY() + part];
        if (own != null) {
            float stretchX = stretch(rig, pose, rows.width() + part),
                    stretchY = stretch(rig, pose, rows.height() + part);
            left = slide(rig, pose, rows.pivotX() + part, stretchX) - own.pivotX() * stretchX;
            top = slide(rig, pose, rows.pivotY() + part, stretchY) - own.pivotY() * stretchY;
            width = own.width() * stretchX;
            height = own.height() * stretchY;
        }
        float side = rig.parts.side(pose, part);
        float x0 = side * left, x1 = side * (left + width);
        float y0 = rig.down * top, y1 = rig.down * (top + height);
        int matrix = (rig.parts.joints[part] + 1) * Matrix2D.SIZE;
        float xx = world[matrix + Matrix2D.XX], xy = world[matrix + Matrix2D.XY];
        float topX = world[matrix + Matrix2D.YX] * y0 + world[matrix + Matrix2D.OX];
        float topY = world[matrix + Matrix2D.YY] * y0 + world[matrix + Matrix2D.OY];
        float bottomX = world[matrix + Matrix2D.YX] * y1 + world[matrix + Matrix2D.OX];
        float bottomY = world[matrix + Matrix2D.YY] * y1 + world[matrix + Matrix2D.OY];
        Matrix3D.setFour(dest, at + 4, xx * x1 + bottomX, xy * x1 + bottomY, xx * x0 + bottomX, xy * x0 + bottomY);
        Matrix3D.setFour(dest, at, xx * x0 + topX, xy * x0 + topY, xx * x1 + topX, xy * x1 + topY);
    }

    /** A picture with a shape of its own stretches as its part has, and slides as the part's pivot has. */
    private static float stretch(CompiledRig2D rig, float[] pose, int size) {
        float rest = rig.rest()[size];
        return rest == 0 ? 1 : pose[size] / rest;
    }

    private static float slide(CompiledRig2D rig, float[] pose, int pivot, float stretch) {
        return rig.rest()[pivot] * stretch - pose[pivot];
    }

    private static void rigid(
            CompiledRig2D rig, float[] pose, float[] world, int part, CompiledPicture picture, float[] dest, int at) {
        BoxRows rows = rig.parts.box;
        float side = rig.parts.side(pose, part);
        float stretchX = stretch(rig, pose, rows.width() + part), stretchY = stretch(rig, pose, rows.height() + part);
        float slideX = side * slide(rig, pose, rows.pivotX() + part, stretchX),
                slideY = rig.down * slide(rig, pose, rows.pivotY() + part, stretchY);
        int matrix = (rig.parts.joints[part] + 1) * Matrix2D.SIZE;
        float xx = world[matrix + Matrix2D.XX] * (side * stretchX),
                xy = world[matrix + Matrix2D.XY] * (side * stretchX);
        float yx = world[matrix + Matrix2D.YX] * stretchY, yy = world[matrix + Matrix2D.YY] * stretchY;
        float ox = Matrix2D.x(world, matrix, slideX, slideY), oy = Matrix2D.y(world, matrix, slideX, slideY);
        for (int i = 0; i < picture.points.length; i += 2) {
            float x = coordinate(pose, picture, i), y = coordinate(pose, picture, i + 1);
            dest[at + i] = (xx * x + yx * y) + ox;
            dest[at + i + 1] = (xy * x + yy * y) + oy;
        }
    }

    private static float coordinate(float[] pose, CompiledPicture picture, int index) {
        return picture.deform == Rig.NONE
                ? picture.points[index]
                : picture.points[index] + pose[picture.deform + index];
    }
}
