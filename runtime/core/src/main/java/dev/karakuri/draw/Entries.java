package dev.karakuri.draw;

import dev.karakuri.characters.internal.FlatAppearance;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.FlatPicture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A draw list's entries, in parallel arrays. A slot is an entry's place in the order of adding. */
final class Entries {
    private static final int FIRST_CAPACITY = 64;

    float[] colors = new float[FIRST_CAPACITY * FlatAppearance.COLOR_FLOATS];
    float[] positions = new float[FIRST_CAPACITY * FlatPicture.QUAD_FLOATS];

    private final List<Object> ownerList = new ArrayList<>();
    private final KeySorter sorter = new KeySorter();
    private float[] keys = new float[FIRST_CAPACITY];
    private int[] owners = new int[FIRST_CAPACITY];
    private int[] parts = new int[FIRST_CAPACITY];
    private int[] pictures = new int[FIRST_CAPACITY];
    /** Where each slot's positions start, and then the end. */
    private int[] starts = new int[FIRST_CAPACITY + 1];

    private int size;
    private int @Nullable [] order;

    void clear() {
        ownerList.clear();
        size = 0;
        order = null;
    }

    int addOwner(Object owner) {
        ownerList.add(owner);
        return ownerList.size() - 1;
    }

    /** Returns the new entry's slot, whose colour and positions the caller then writes. */
    int add(float key, int owner, int part, int picture, int positionFloats) {
        if (size == keys.length) grow(2 * size);
        int end = starts[size] + positionFloats;
        if (end > positions.length) positions = Arrays.copyOf(positions, 2 * end);
        keys[size] = key;
        owners[size] = owner;
        parts[size] = part;
        pictures[size] = picture;
        starts[size + 1] = end;
        if (picture == Rig.NONE) Arrays.fill(colors, colorAt(size), colorAt(size + 1), 0);
        order = null;
        return size++;
    }

    private void grow(int capacity) {
        keys = Arrays.copyOf(keys, capacity);
        owners = Arrays.copyOf(owners, capacity);
        parts = Arrays.copyOf(parts, capacity);
        pictures = Arrays.copyOf(pictures, capacity);
        starts = Arrays.copyOf(starts, capacity + 1);
        colors = Arrays.copyOf(colors, colorAt(capacity));
    }

    int size() {
        return size;
    }

    /** The slot of the entry at a place in the sorted list. */
    int sorted(int entry) {
        if (order == null) order = sorter.sort(keys, size);
        return order[Require.index("entry", entry, size)];
    }

    Object owner(int slot) {
        return ownerList.get(owners[slot]);
    }

    int part(int slot) {
        return parts[slot];
    }

    int picture(int slot) {
        return pictures[slot];
    }

    int colorAt(int slot) {
        return slot * FlatAppearance.COLOR_FLOATS;
    }

    float packedColor(int slot) {
        int bits = 0;
        for (int i = FlatAppearance.OPACITY; i >= 0; i--)
            bits = bits << 8 | (int) (colors[colorAt(slot) + i] * 255 + 0.5f);
        // With this bit clear the float is never a NaN, whose bits a JVM may change.
        return Float.intBitsToFloat(bits & 0xFEFFFFFF);
    }

    int positionsAt(int slot) {
        return starts[slot];
    }

    int positionFloats(int slot) {
        return starts[slot + 1] - starts[slot];
    }

    int positionsEnd() {
        return starts[size];
    }
}
