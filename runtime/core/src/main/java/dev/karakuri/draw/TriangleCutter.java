package dev.karakuri.draw;

import dev.karakuri.characters.internal.AppearanceState;
import dev.karakuri.rig.Mesh;
import java.util.Arrays;

/**
 * Replaces a draw list's newest entry with what some convex pieces leave of it. Each triangle is cut by each piece's lines
 * in turn, as Sutherland and Hodgman do. That is done in doubles, so that neighbours round a shared corner to the same
 * floats. It allocates only to grow.
 */
final class TriangleCutter {
    private static final int X = 0, Y = 1, U = 2, V = 3, CORNER = 4;

    private final PictureTable pictures;
    private final Entries entries;

    /** The entry as it was: its colours, and then its positions. */
    private float[] whole = {};

    /** The colours, and then the positions that are left so far. */
    private float[] left = new float[AppearanceState.COLOR_FLOATS];

    private double[] polygon = new double[3 * CORNER];
    private double[] spare = {};
    private int vertices;
    private float key;
    private int owner;
    private int part;
    private int picture;

    TriangleCutter(PictureTable pictures, Entries entries) {
        this.pictures = pictures;
        this.entries = entries;
    }

    void cutNewest(ConvexPieces pieces) {
        int slot = entries.size() - 1;
        if (liesInOnePiece(slot, pieces)) return;
        take(slot);
        short[] triangles = pictures.triangles(picture);
        float[] uvs = pictures.uvs(picture);
        for (int i = 0; i < triangles.length; i += 3)
            cutTriangle(2 * triangles[i], 2 * triangles[i + 1], 2 * triangles[i + 2], uvs, pieces);
        flush();
    }

    private boolean liesInOnePiece(int slot, ConvexPieces pieces) {
        for (int piece = 0; piece < pieces.count(); piece++) {
            if (liesIn(slot, pieces, piece)) return true;
        }
        return false;
    }

    private boolean liesIn(int slot, ConvexPieces pieces, int piece) {
        for (int at = entries.positionsAt(slot); at < entries.colorAt(slot + 1); at += 2) {
            for (int line = pieces.firstLine(piece); line < pieces.firstLine(piece + 1); line++) {
                if (pieces.side(line, entries.floats[at], entries.floats[at + 1]) < 0) return false;
            }
        }
        return true;
    }

    private void take(int slot) {
        int floats = AppearanceState.COLOR_FLOATS + entries.positionFloats(slot);
        if (whole.length < floats) whole = new float[floats];
        System.arraycopy(entries.floats, entries.colorAt(slot), whole, 0, floats);
        System.arraycopy(whole, 0, left, 0, AppearanceState.COLOR_FLOATS);
        key = entries.key(slot);
        owner = entries.ownerIndex(slot);
        part = entries.part(slot);
        picture = entries.picture(slot);
        entries.removeNewest();
    }

    private void cutTriangle(int a, int b, int c, float[] uvs, ConvexPieces pieces) {
        float minX = Math.min(x(a), Math.min(x(b), x(c))), maxX = Math.max(x(a), Math.max(x(b), x(c)));
        float minY = Math.min(y(a), Math.min(y(b), y(c))), maxY = Math.max(y(a), Math.max(y(b), y(c)));
        for (int piece = 0; piece < pieces.count(); piece++) {
            if (!pieces.mayMeet(piece, minX, minY, maxX, maxY)) continue;
            setCorner(0, a, uvs);
            setCorner(CORNER, b, uvs);
            setCorner(2 * CORNER, c, uvs);
            int corners = 3;
            for (int line = pieces.firstLine(piece); corners >= 3 && line < pieces.firstLine(piece + 1); line++)
                corners = cutBy(pieces, line, corners);
            if (corners >= 3) addFan(corners);
        }
    }

    private float x(int index) {
        return whole[AppearanceState.COLOR_FLOATS + index];
    }

    private float y(int index) {
        return x(index + 1);
    }

    private void setCorner(int at, int index, float[] uvs) {
        polygon[at + X] = x(index);
        polygon[at + Y] = y(index);
        polygon[at + U] = uvs[index];
        polygon[at + V] = uvs[index + 1];
    }

    /** Cuts off the side of the polygon that a line does not keep, and counts the corners that it then has. */
    private int cutBy(ConvexPieces pieces, int line, int corners) {
        int end = corners * CORNER, written = 0;
        if (spare.length < 2 * end) spare = new double[2 * end];
        double[] from = polygon, dest = spare;
        double before = pieces.side(line, from[end - CORNER + X], from[end - CORNER + Y]);
        for (int last = end - CORNER, at = 0; at < end; last = at, at += CORNER) {
            double side = pieces.side(line, from[at + X], from[at + Y]);
            if ((before < 0 && side > 0) || (before > 0 && side < 0)) {
                double share = before / (before - side);
                for (int i = 0; i < CORNER; i++)
                    dest[written++] = from[last + i] + (from[at + i] - from[last + i]) * share;
            }
            for (int i = 0; side >= 0 && i < CORNER; i++) dest[written++] = from[at + i];
            before = side;
        }
        polygon = dest;
        spare = from;
        return written / CORNER;
    }

    private void addFan(int corners) {
        if (vertices + corners > Mesh.MAX_VERTICES) flush();
        int at = AppearanceState.COLOR_FLOATS + 2 * vertices;
        if (left.length < at + 2 * corners) left = Arrays.copyOf(left, 2 * (at + 2 * corners));
        for (int corner = 0; corner < corners * CORNER; corner += CORNER) {
            left[at++] = (float) polygon[corner + X];
            left[at++] = (float) polygon[corner + Y];
            entries.cuts.addVertex((float) polygon[corner + U], (float) polygon[corner + V]);
        }
        for (int i = 2; i < corners; i++) entries.cuts.addTriangle(vertices, vertices + i - 1, vertices + i);
        vertices += corners;
    }

    private void flush() {
        if (vertices == 0) return;
        int at = entries.addCut(key, owner, part, picture, 2 * vertices);
        System.arraycopy(left, 0, entries.floats, at, AppearanceState.COLOR_FLOATS + 2 * vertices);
        vertices = 0;
    }
}
