package dev.karakuri.draw;

import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.internal.AppearanceState;
import dev.karakuri.characters.internal.CharacterState2D;
import dev.karakuri.characters.internal.Output;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.rig.BlendMode;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.internal.CompiledPicture;
import dev.karakuri.rig.internal.CompiledRig2D;
import java.util.Arrays;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector4f;

/**
 * The parts of any number of 2D characters, back to front, with their vertices in the world.
 *
 * <p>Each frame: {@link #clear}, add, then read the entries from 0 to {@link #size}. They are sorted by key, smallest
 * first, and equal keys keep the order in which they were added. An entry is a copy, which later updates do not change.
 *
 * <p>For one thread at a time. It allocates only to grow, and when it first meets a rig, which it then keeps.
 */
public final class DrawList {
    /** The floats of one vertex in {@link #vertices}: x, y, packed colour, u, v. */
    public static final int VERTEX_FLOATS = 5;

    /** How many vertices the indices of one batch can tell apart, as unsigned shorts. */
    private static final int MOST_BATCH_VERTICES = 1 << Short.SIZE;

    private final boolean yUp;
    private final PictureTable pictures = new PictureTable();
    private final Entries entries = new Entries();
    private final PartCollector collector = new PartCollector(pictures, entries);

    private DrawList(boolean yUp) {
        this.yUp = yUp;
    }

    /** Makes a list for a world whose y points down, as a screen's does. */
    public static DrawList yDown() {
        return new DrawList(false);
    }

    /** Makes a list for a world whose y points up, as OpenGL's does. */
    public static DrawList yUp() {
        return new DrawList(true);
    }

    /** Tells whether y points up. A character whose y points the other way is turned over about its own position. */
    public boolean isYUp() {
        return yUp;
    }

    /**
     * Says whether {@linkplain Picture#ofClipping clipping polygons} cut the characters that are added from now on, as they
     * do at first. A part that is cut away has no entry, and one that is left with more than {@link Mesh#MAX_VERTICES}
     * vertices has several.
     */
    public void setClipping(boolean clipping) {
        collector.clipping = clipping;
    }

    /** Tells whether clipping has given an entry other vertices and triangles than its picture has. */
    public boolean isClipped(int entry) {
        return entries.cut(entries.sorted(entry)) >= 0;
    }

    /** Removes all entries. Pictures keep their ids. */
    public void clear() {
        entries.clear();
    }

    /**
     * Adds a character's parts, each with its depth as its key, so that they interleave with those of others. Attachments
     * come with their host; adding one by itself does nothing.
     */
    public void add(Character2D character) {
        collector.add((CharacterState2D) character, yUp, Float.NaN);
    }

    /** Adds a character in one piece, under one key: its y, for instance. */
    public void add(Character2D character, float key) {
        collector.add((CharacterState2D) character, yUp, Require.finite("key", key));
    }

    /** Adds an entry for something that the game draws itself. It has an owner and nothing else. */
    public void addOwn(Object owner, float key) {
        Require.finite("key", key);
        int at = entries.add(key, entries.addOwner(Objects.requireNonNull(owner, "owner")), Rig.NONE, Rig.NONE, 0);
        Arrays.fill(entries.floats, at, at + AppearanceState.COLOR_FLOATS, 0);
    }

    /** Counts the entries. */
    public int size() {
        return entries.size();
    }

    /** Returns the character that an entry is a part of, or what was given to {@link #addOwn}. */
    public Object owner(int entry) {
        return entries.owner(entries.sorted(entry));
    }

    /** Returns the part's index in its owner's rig, or {@link Rig#NONE} for an entry of the game's own. */
    public int part(int entry) {
        return entries.part(entries.sorted(entry));
    }

    /** Returns the id of an entry's picture, or {@link Rig#NONE} for an entry of the game's own. */
    public int pictureId(int entry) {
        return entries.picture(entries.sorted(entry));
    }

    /** Gives ids to a rig's pictures now, so that a loading screen can map them to textures. Adding does it otherwise. */
    public void register(Rig2D rig) {
        pictures.of((CompiledRig2D) rig);
    }

    /** Counts the pictures that have ids. Ids count from 0, belong to this list, and never change. */
    public int pictureCount() {
        return pictures.size();
    }

    /** Returns the picture with an id. */
    public Picture picture(int id) {
        return pictures.picture(id);
    }

    /** Copies out the red, green, blue and opacity that multiply an entry's picture. They are not premultiplied. */
    public Vector4f color(int entry, Vector4f dest) {
        int at = entries.colorAt(entries.sorted(entry));
        float[] colors = entries.floats;
        return dest.set(colors[at], colors[at + 1], colors[at + 2], colors[at + AppearanceState.OPACITY]);
    }

    /**
     * Copies out the colour that a picture's black is drawn in, which is black unless the part has a second tint or the
     * character flashes. A pixel is {@code texel * color + (1 - texel) * darkColor}.
     */
    public Vector3f darkColor(int entry, Vector3f dest) {
        int at = entries.colorAt(entries.sorted(entry)) + AppearanceState.DARK;
        return dest.set(entries.floats[at], entries.floats[at + 1], entries.floats[at + 2]);
    }

    /** Tells how an entry combines with what is behind it. */
    public BlendMode blendMode(int entry) {
        int part = part(entry);
        return part == Rig.NONE ? BlendMode.NORMAL : ((CharacterState2D) owner(entry)).rig.parts.blendModes[part];
    }

    /** Counts an entry's vertices. An unclipped quad's are its picture's top left, top right, bottom right and bottom left. */
    public int vertexCount(int entry) {
        return entries.positionFloats(entries.sorted(entry)) / 2;
    }

    /** Writes x and y of each vertex, and returns the offset after them. */
    public int positions(int entry, float[] dest, int offset) {
        int slot = entries.sorted(entry);
        return Output.copy(entries.floats, entries.positionsAt(slot), entries.positionFloats(slot), dest, offset);
    }

    /** Writes u and v of each vertex, as fractions of the image from its top left, and returns the offset after them. */
    public int textureCoordinates(int entry, float[] dest, int offset) {
        int slot = entries.sorted(entry), cut = entries.cut(slot);
        if (cut >= 0)
            return Output.copy(entries.cuts.uvs, entries.cuts.firstUv(cut), entries.positionFloats(slot), dest, offset);
        float[] uvs = pictures.uvs(entries.picture(slot));
        return Output.copy(uvs, 0, uvs.length, dest, offset);
    }

    /**
     * Writes x, y, colour, u and v of each vertex, and returns the offset after them. The colour is four bytes in a float's
     * bits, red lowest and with opacity's lowest bit clear, as libGDX's batches take it.
     */
    public int vertices(int entry, float[] dest, int offset) {
        int slot = entries.sorted(entry);
        if (entries.cut(slot) >= 0) return clippedVertices(slot, dest, offset);
        float[] uvs = pictures.uvs(entries.picture(slot));
        Require.room(dest.length, offset, (long) uvs.length / 2 * VERTEX_FLOATS);
        float color = entries.packedColor(slot);
        int from = entries.positionsAt(slot);
        float[] positions = entries.floats;
        if (uvs.length == CompiledPicture.QUAD_FLOATS) {
            // Starting a loop would cost as much as these four turns of it.
            putVertex(positions, from, color, uvs, 6, dest, offset + 3 * VERTEX_FLOATS);
            putVertex(positions, from, color, uvs, 0, dest, offset);
            putVertex(positions, from, color, uvs, 2, dest, offset + VERTEX_FLOATS);
            putVertex(positions, from, color, uvs, 4, dest, offset + 2 * VERTEX_FLOATS);
        } else {
            for (int i = 0, at = offset; i < uvs.length; i += 2, at += VERTEX_FLOATS)
                putVertex(positions, from, color, uvs, i, dest, at);
        }
        return offset + uvs.length / 2 * VERTEX_FLOATS;
    }

    private int clippedVertices(int slot, float[] dest, int offset) {
        int floats = entries.positionFloats(slot), firstUv = entries.cuts.firstUv(entries.cut(slot));
        Require.room(dest.length, offset, (long) floats / 2 * VERTEX_FLOATS);
        float color = entries.packedColor(slot);
        int from = entries.positionsAt(slot) - firstUv;
        for (int i = firstUv, at = offset; i < firstUv + floats; i += 2, at += VERTEX_FLOATS)
            putVertex(entries.floats, from, color, entries.cuts.uvs, i, dest, at);
        return offset + floats / 2 * VERTEX_FLOATS;
    }

    private static void putVertex(float[] positions, int from, float color, float[] uvs, int i, float[] dest, int at) {
        dest[at + 4] = uvs[i + 1];
        Matrix3D.setFour(dest, at, positions[from + i], positions[from + i + 1], color, uvs[i]);
    }

    /** Counts an entry's vertex indices: three for each triangle. */
    public int indexCount(int entry) {
        int slot = entries.sorted(entry), cut = entries.cut(slot);
        return cut < 0 ? pictures.triangles(entries.picture(slot)).length : entries.cuts.indexCount(cut);
    }

    /**
     * Writes an entry's triangles, and returns the offset after them.
     *
     * @param firstVertex what is added to each index: where the entry's vertices start in the caller's batch
     * @throws IllegalArgumentException if a vertex would lie past 65,535, the last that an unsigned short can name
     */
    public int indices(int entry, int firstVertex, short[] dest, int offset) {
        int slot = entries.sorted(entry), cut = entries.cut(slot);
        short[] triangles = cut < 0 ? pictures.triangles(entries.picture(slot)) : entries.cuts.indices;
        int from = cut < 0 ? 0 : entries.cuts.firstIndex(cut),
                count = cut < 0 ? triangles.length : entries.cuts.indexCount(cut);
        if (Require.notNegative("the first vertex", firstVertex) > MOST_BATCH_VERTICES - vertexCount(entry)) {
            throw new IllegalArgumentException(
                    "%s vertices from %s on do not fit a batch of %s; draw it, and start another"
                            .formatted(vertexCount(entry), firstVertex, MOST_BATCH_VERTICES));
        }
        Objects.checkFromIndexSize(offset, count, dest.length);
        for (int i = 0; i < count; i++) dest[offset + i] = (short) (firstVertex + triangles[from + i]);
        return offset + count;
    }
}
