package dev.karakuri.characters.internal;

import dev.karakuri.characters.HitShapes;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.PlacedShape;
import dev.karakuri.math.internal.Polygons;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledPicture;
import dev.karakuri.rig.internal.PartTable;
import dev.karakuri.rig.internal.Vertices;
import org.jspecify.annotations.Nullable;

/** Puts a 2D character's hit shapes in the world as they are asked about. */
public final class HitShapesView2D extends HitShapesView<HitShapes> implements HitShapes {
    private static final int SEGMENT_FLOATS = 4;

    private final CharacterState2D character;
    private float[] probe = new float[SEGMENT_FLOATS];

    HitShapesView2D(CharacterState2D character) {
        super(character, character.rig.parts.count);
        this.character = character;
    }

    private @Nullable CompiledPicture shapeOf(int part) {
        PartTable parts = character.rig.parts;
        int shown = Outlines.shown(character, character.poses.shown(), parts.checked(part));
        return shown != Rig.NONE && parts.pictures[shown].hitShape ? parts.pictures[shown] : null;
    }

    @Override
    int checked(int part) {
        return character.rig.parts.checked(part);
    }

    @Override
    CharacterState newReplica() {
        return new CharacterState2D(character.rig);
    }

    @Override
    PlacedShape place(int part, PlacedShape dest) {
        CompiledPicture shape = shapeOf(part);
        if (shape == null) return dest.clear();
        float[] vertices = Outlines.inScratch(character, character.world(), part, shape);
        dest.begin(shape, 0);
        for (int i = 0; i < shape.floats; i += 2) dest.add(vertices[i], vertices[i + 1], 0);
        return dest;
    }

    @Override
    public boolean sweepHits(int part, float fromX, float fromY, float toX, float toY, float radius) {
        otherStill
                .still()
                .begin(null, Require.notNegative("radius", radius))
                .add(Require.finite("x", fromX), Require.finite("y", fromY), 0)
                .add(Require.finite("x", toX), Require.finite("y", toY), 0);
        return swept(part).firstTouch(otherStill) != ShapePath.MISS;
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
        Vertices.write(character.rig, character.poses.shown(), character.world(), part, shape, dest, offset);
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
