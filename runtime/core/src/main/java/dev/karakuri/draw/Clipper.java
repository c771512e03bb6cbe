package dev.karakuri.draw;

import dev.karakuri.characters.internal.CharacterState2D;
import dev.karakuri.characters.internal.Outlines;
import dev.karakuri.rig.Clipping;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledPicture;
import dev.karakuri.rig.internal.Vertices;

/** Is shown one character's parts back to front, and keeps the clipping polygon that is in force. */
final class Clipper {
    private final ConvexPieces pieces = new ConvexPieces();
    private boolean inForce;
    private int lastPart;

    void begin() {
        inForce = false;
    }

    /** Passes a part that draws nothing, which may start the clipping or end it. */
    void pass(CharacterState2D character, float[] pose, float[] world, int part) {
        if (inForce) {
            inForce = part != lastPart;
            return;
        }
        int shown = Outlines.shown(character, pose, part);
        if (shown == Rig.NONE) return;
        CompiledPicture picture = character.rig.parts.pictures[shown];
        Clipping clipping = picture.picture.clipping();
        if (clipping == null) return;
        Vertices.write(character.rig, pose, world, part, picture, pieces.polygon(picture.floats / 2), 0);
        if (clipping.inverse()) pieces.divideOutside();
        else pieces.divideInside();
        inForce = true;
        lastPart = character.rig.parts.lastClipped[shown];
    }

    /** Passes the part that has just become the newest entry. */
    void cut(int part, TriangleCutter cutter) {
        if (!inForce) return;
        cutter.cutNewest(pieces);
        inForce = part != lastPart;
    }
}
