package dev.karakuri.characters.internal;

import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.BoxRows;
import dev.karakuri.rig.internal.FlatParts;
import dev.karakuri.rig.internal.FlatRig2D;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Where a 2D character's parts lie in the world. */
public final class Outlines {
    public static final int QUAD_FLOATS = 8;

    private Outlines() {}

    /** The index of the picture that a part is drawn with, or {@link Rig#NONE} if it has none or is hidden. */
    public static int drawn(FlatCharacter2D character, float[] pose, int part) {
        FlatParts parts = character.rig.parts;
        return character.appearance.isVisible(parts.joints[part]) ? parts.shown(pose, part) : Rig.NONE;
    }

    /** Writes x and y of the picture's top left, top right, bottom right and bottom left. */
    public static void quad(FlatRig2D rig, float[] pose, float[] world, int part, int picture, float[] dest, int at) {
        FlatParts parts = rig.parts;
        BoxRows rows = parts.box;
        float width = pose[rows.width() + part], height = pose[rows.height() + part];
        float left = -pose[rows.pivotX() + part], top = -pose[rows.pivotY() + part];
        Box own = parts.pictures[part][picture].box();
        if (own != null) {
            // A picture with a box of its own stretches as its part has, and slides as the part's pivot has.
            float[] rest = rig.rest();
            float stretchX = rest[rows.width() + part] == 0 ? 1 : width / rest[rows.width() + part];
            float stretchY = rest[rows.height() + part] == 0 ? 1 : height / rest[rows.height() + part];
            left = (left + rest[rows.pivotX() + part] * stretchX) - own.pivotX() * stretchX;
            top = (top + rest[rows.pivotY() + part] * stretchY) - own.pivotY() * stretchY;
            width = own.width() * stretchX;
            height = own.height() * stretchY;
        }
        float side = parts.side(pose, part);
        float x0 = side * left, x1 = side * (left + width);
        float y0 = rig.down * top, y1 = rig.down * (top + height);
        int matrix = (parts.joints[part] + 1) * Matrix2D.SIZE;
        float xx = world[matrix + Matrix2D.XX], xy = world[matrix + Matrix2D.XY];
        float topX = world[matrix + Matrix2D.YX] * y0 + world[matrix + Matrix2D.OX];
        float topY = world[matrix + Matrix2D.YY] * y0 + world[matrix + Matrix2D.OY];
        float bottomX = world[matrix + Matrix2D.YX] * y1 + world[matrix + Matrix2D.OX];
        float bottomY = world[matrix + Matrix2D.YY] * y1 + world[matrix + Matrix2D.OY];
        Matrix3D.setFour(dest, at + 4, xx * x1 + bottomX, xy * x1 + bottomY, xx * x0 + bottomX, xy * x0 + bottomY);
        Matrix3D.setFour(dest, at, xx * x0 + topX, xy * x0 + topY, xx * x1 + topX, xy * x1 + topY);
    }

    /** Puts a part's corners in the character's scratch and returns that, or returns null if the part does not show. */
    private static float @Nullable [] corners(FlatCharacter2D character, int part) {
        float[] world = character.world();
        float[] pose = character.poses.local();
        int picture = drawn(character, pose, part);
        if (picture == Rig.NONE || pose[character.rig.parts.opacity + part] <= 0) return null;
        float[] corners = character.workspace.floats(QUAD_FLOATS);
        quad(character.rig, pose, world, part, picture, corners, 0);
        return corners;
    }

    static int partAt(FlatCharacter2D character, float x, float y) {
        int nearest = Rig.NONE;
        for (int part = 0; part < character.rig.parts.count; part++) {
            float[] corners = corners(character, part);
            if (corners == null || !encloses(corners, QUAD_FLOATS, x, y)) continue;
            if (nearest == Rig.NONE
                    || character.parts().depth(part) >= character.parts().depth(nearest)) nearest = part;
        }
        return nearest;
    }

    /** A point is in a polygon if a ray from it crosses an odd number of edges. */
    private static boolean encloses(float[] polygon, int floats, float x, float y) {
        boolean inside = false;
        for (int to = 0, from = floats - 2; to < floats; from = to, to += 2) {
            float fromY = polygon[from + 1], toY = polygon[to + 1];
            if ((fromY > y) == (toY > y)) continue;
            inside ^= x < polygon[from] + (polygon[to] - polygon[from]) * (y - fromY) / (toY - fromY);
        }
        return inside;
    }

    /** Widens a rectangle to hold a character; one that has not begun is replaced. Tells whether it has begun now. */
    static boolean bounds(FlatCharacter2D character, boolean begun, Vector2f min, Vector2f max) {
        boolean found = begun;
        for (int part = 0; part < character.rig.parts.count; part++) {
            float[] corners = corners(character, part);
            for (int i = 0; corners != null && i < QUAD_FLOATS; i += 2) {
                min.set(
                        found ? Math.min(min.x, corners[i]) : corners[i],
                        found ? Math.min(min.y, corners[i + 1]) : corners[i + 1]);
                max.set(
                        found ? Math.max(max.x, corners[i]) : corners[i],
                        found ? Math.max(max.y, corners[i + 1]) : corners[i + 1]);
                found = true;
            }
        }
        for (FlatCharacter each = character.attachments.first; each != null; each = each.attachments.next) {
            if (character.appearance.isVisible(each.attachments.joint))
                found = bounds((FlatCharacter2D) each, found, min, max);
        }
        return found;
    }
}
