package dev.karakuri.characters.internal;

import dev.karakuri.characters.HitShapes;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Polygons;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledPicture;
import dev.karakuri.rig.internal.PartTable;
import org.jspecify.annotations.Nullable;

/** Puts a character's hit shapes in the world as they are asked about. */
public final class HitShapesView2D implements HitShapes {
    private static final int SEGMENT_FLOATS = 4;

    private final CharacterState2D character;
    private float[] probe = new float[SEGMENT_FLOATS];

    HitShapesView2D(CharacterState2D character) {
        this.character = character;
    }

    private @Nullable CompiledPicture shapeOf(int part) {
        PartTable parts = character.rig.parts;
        int shown = Outlines.shown(character, character.poses.local(), parts.checked(part));
        return shown != Rig.NONE && parts.pictures[shown].hitShape ? parts.pictures[shown] : null;
    }

    @Override
    public int vertexCount(int part) {
        CompiledPicture shape = shapeOf(part);
        return shape == null ? 0 : shape.floats / 2;
    }

    @Override
    public int positions(int part, float[] dest, int offset) {
        CompiledPicture shape = shapeOf(part);
        if (shape == null) return offset;
        Require.room(dest.length, offset, shape.floats);
        Vertices.write(character.rig, character.poses.local(), character.world(), part, shape, dest, offset);
        return offset + shape.floats;
    }

    @Override
    public boolean crosses(int part, float fromX, float fromY, float toX, float toY) {
        Matrix3D.setFour(probe, 0, fromX, fromY, toX, toY);
        return meetsProbe(part, SEGMENT_FLOATS);
    }

    @Override
    public boolean overlaps(int part, HitShapes other, int otherPart) {
        int floats = 2 * other.vertexCount(otherPart);
        if (probe.length < floats) probe = new float[floats];
        return meetsProbe(part, other.positions(otherPart, probe, 0));
    }

    private boolean meetsProbe(int part, int floats) {
        CompiledPicture shape = shapeOf(part);
        return shape != null
                && floats > 0
                && Polygons.meet(
                        Outlines.inScratch(character, character.world(), part, shape), shape.floats, probe, floats);
    }

    @Override
    public int along(float fromX, float fromY, float toX, float toY) {
        for (int part = 0; part < character.rig.parts.count; part++) {
            if (crosses(part, fromX, fromY, toX, toY)) return part;
        }
        return Rig.NONE;
    }
}
