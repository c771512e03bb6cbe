package dev.karakuri.characters.internal;

import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Polygons;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledPicture;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.PartTable;
import dev.karakuri.rig.internal.PlacedPath;
import dev.karakuri.rig.internal.Vertices;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** What a 2D character's parts show, and where that lies in the world. */
public final class Outlines {
    private Outlines() {}

    /** The index in the rig of the picture or hit shape that a part shows, or {@link Rig#NONE}. */
    public static int shown(CharacterState2D character, float[] pose, int part) {
        PartTable parts = character.rig.parts;
        int key = parts.shown(pose, part);
        return key == Rig.NONE ? Rig.NONE : character.outfits.dress.pictures[parts.slot(part, key)];
    }

    /** The index in the rig of the picture that a part is drawn with, or {@link Rig#NONE} if it has none or is hidden. */
    public static int drawn(CharacterState2D character, float[] pose, int part) {
        PartTable parts = character.rig.parts;
        int shown = shown(character, pose, part);
        if (shown == Rig.NONE) return Rig.NONE;
        CompiledPicture picture = parts.pictures[shown];
        if (!picture.drawn || !character.appearance.isVisible(parts.joints[part])) return Rig.NONE;
        return picture.frames == null ? shown : picture.frames.shown(pose);
    }

    private static @Nullable CompiledPicture seen(CharacterState2D character, int part) {
        float[] pose = character.poses.shown();
        int picture = drawn(character, pose, part);
        return picture == Rig.NONE || pose[character.rig.parts.opacity + part] <= 0
                ? null
                : character.rig.parts.pictures[picture];
    }

    /** Puts a picture's vertices in the character's scratch, and returns that. */
    static float[] inScratch(CharacterState2D character, float[] world, int part, CompiledPicture picture) {
        float[] vertices = Workspace.ofThread().floats(picture.floats);
        Vertices.write(character.rig, character.poses.shown(), world, part, picture, vertices, 0);
        return vertices;
    }

    static int partAt(CharacterState2D character, float x, float y) {
        int nearest = Rig.NONE;
        for (int part = 0; part < character.rig.parts.count; part++) {
            CompiledPicture picture = seen(character, part);
            if (picture == null
                    || !Polygons.covers(
                            inScratch(character, character.world(), part, picture), picture.triangles, x, y)) continue;
            if (nearest == Rig.NONE
                    || character.parts().depth(part) >= character.parts().depth(nearest)) nearest = part;
        }
        return nearest;
    }

    /** Finds the rectangle that holds a character and its attachments. Tells whether anything shows. */
    static boolean bounds(CharacterState2D top, Vector2f min, Vector2f max) {
        if (top.attachments.host != null) top.attachments.host.world();
        boolean found = false;
        for (CharacterState each = top; each != null; ) {
            boolean hidden = each != top
                    && each.attachments.host instanceof CharacterState2D host
                    && !host.appearance.isVisible(each.attachments.joint);
            if (!hidden) found = widen((CharacterState2D) each, found, min, max);
            each = hidden ? each.attachments.nextPast(top) : each.attachments.nextBelow(top);
        }
        return found;
    }

    /** Widens a rectangle to hold a character's parts; one that has not begun is replaced. Tells whether it has begun now. */
    private static boolean widen(CharacterState2D character, boolean begun, Vector2f min, Vector2f max) {
        float[] world = character.worldAfterHosts();
        boolean found = begun;
        for (int part = 0; part < character.rig.parts.count; part++) {
            CompiledPicture picture = seen(character, part);
            if (picture == null) continue;
            float[] vertices = inScratch(character, world, part, picture);
            if (!found) max.set(min.set(vertices[0], vertices[1]));
            found = true;
            for (int i = 0; i < picture.floats; i += 2) {
                min.set(Math.min(min.x, vertices[i]), Math.min(min.y, vertices[i + 1]));
                max.set(Math.max(max.x, vertices[i]), Math.max(max.y, vertices[i + 1]));
            }
        }
        return found;
    }

    static boolean pointOnPath(CharacterState2D character, int part, float fraction, Vector2f dest) {
        Require.finite("fraction", fraction);
        CompiledRig2D rig = character.rig;
        float[] world = character.world(), pose = character.poses.shown();
        int shown = shown(character, pose, rig.parts.checked(part));
        if (shown == Rig.NONE || rig.parts.pictures[shown].path == null) return false;
        PlacedPath path = Workspace.ofThread().planar.scratch(PlacedPath.class, PlacedPath::new);
        path.place(rig, pose, world, part, rig.parts.pictures[shown]);
        path.find(fraction * path.length());
        dest.set((float) path.x, (float) path.y);
        return true;
    }
}
