package dev.karakuri.draw;

import dev.karakuri.characters.internal.AppearanceState;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledPicture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A draw list's entries. A slot is an entry's place in the order of adding. They are read in another order, so each one's
 * numbers lie together: its whole numbers in one array, and its colours and positions in another.
 */
final class Entries {
    private static final int FIRST_CAPACITY = 64;
    private static final int START = 0, PICTURE = 1, OWNER = 2, PART = 3, HEADER = 4;

    /** In place of a picture's id, a clipped entry has this less the index of its cut. */
    private static final int FIRST_CUT = Rig.NONE - 1;

    final Cuts cuts = new Cuts();

    /** Each entry's colours, and then its positions. */
    float[] floats = new float[FIRST_CAPACITY * (AppearanceState.COLOR_FLOATS + CompiledPicture.QUAD_FLOATS)];

    private final List<Object> owners = new ArrayList<>();
    private final KeySorter sorter = new KeySorter();
    private float[] keys = new float[FIRST_CAPACITY];

    /** One for each slot, and then one that holds only the end. */
    private int[] headers = new int[(FIRST_CAPACITY + 1) * HEADER];

    private int size;
    private int @Nullable [] order;

    void clear() {
        owners.clear();
        cuts.clear();
        size = 0;
        order = null;
    }

    /** Announces the entries of one owner, and returns its index. */
    int addOwner(Object owner) {
        order = null;
        owners.add(owner);
        return owners.size() - 1;
    }

    /** The owner with an index that {@link #addOwner} gave. */
    Object announced(int owner) {
        return owners.get(owner);
    }

    /** Returns where the new entry starts in {@link #floats}, which the caller then fills. */
    int add(float key, int owner, int part, int picture, int positionFloats) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            headers = Arrays.copyOf(headers, (2 * size + 1) * HEADER);
        }
        int header = size * HEADER,
                start = headers[header + START],
                end = start + AppearanceState.COLOR_FLOATS + positionFloats;
        if (end > floats.length) floats = Arrays.copyOf(floats, 2 * end);
        headers[header + HEADER + START] = end;
        headers[header + PICTURE] = picture;
        headers[header + OWNER] = owner;
        headers[header + PART] = part;
        keys[size++] = key;
        return start;
    }

    /** Adds an entry whose texture coordinates and triangles have just been written to the cuts. */
    int addCut(float key, int owner, int part, int picture, int positionFloats) {
        return add(key, owner, part, FIRST_CUT - cuts.finish(picture), positionFloats);
    }

    void removeNewest() {
        size--;
    }

    int size() {
        return size;
    }

    /** The slot of the entry at a place in the sorted list. */
    int sorted(int entry) {
        if (order == null) order = sorter.sort(keys, 0, size);
        return order[Require.index("entry", entry, size)];
    }

    Object owner(int slot) {
        return owners.get(ownerIndex(slot));
    }

    int ownerIndex(int slot) {
        return headers[slot * HEADER + OWNER];
    }

    float key(int slot) {
        return keys[slot];
    }

    int part(int slot) {
        return headers[slot * HEADER + PART];
    }

    int picture(int slot) {
        int picture = headers[slot * HEADER + PICTURE];
        return picture > FIRST_CUT ? picture : cuts.picture(FIRST_CUT - picture);
    }

    /** The index of an entry's cut, which is negative if it is whole. */
    int cut(int slot) {
        return FIRST_CUT - headers[slot * HEADER + PICTURE];
    }

    int colorAt(int slot) {
        return headers[slot * HEADER + START];
    }

    int positionsAt(int slot) {
        return colorAt(slot) + AppearanceState.COLOR_FLOATS;
    }

    int positionFloats(int slot) {
        return colorAt(slot + 1) - positionsAt(slot);
    }

    float packedColor(int slot) {
        int at = colorAt(slot);
        // With opacity's lowest bit clear the float is never a NaN, whose bits a JVM may change.
        return Float.intBitsToFloat((level(floats[at + AppearanceState.OPACITY]) & 0xFE) << 24
                | level(floats[at])
                | level(floats[at + 1]) << 8
                | level(floats[at + 2]) << 16);
    }

    /** The sum has a whole number in its lowest bits, which is quicker than a cast. */
    private static int level(float fraction) {
        return Float.floatToRawIntBits(fraction * 255 + 0x1p23f) & 0xFF;
    }

    /** Reflects the entries from a slot on about a height. */
    void turnOver(int from, float y) {
        for (int slot = from; slot < size; slot++) {
            for (int at = positionsAt(slot) + 1; at < colorAt(slot + 1); at += 2) floats[at] = 2 * y - floats[at];
        }
    }
}
