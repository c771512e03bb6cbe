package dev.karakuri.draw;

import java.util.Arrays;

/**
 * The texture coordinates and triangles of clipped entries, which are not those of their pictures. One cut at a time is
 * written, after the last. It allocates only to grow.
 */
final class Cuts {
    private static final int FIRST_UV = 0, FIRST_INDEX = 1, PICTURE = 2, HEADER = 3;

    float[] uvs = {};
    short[] indices = {};

    /** One for each cut, and then one for the cut that is being written. */
    private int[] headers = new int[HEADER];

    private int count;
    private int uvsEnd;
    private int indicesEnd;

    void clear() {
        count = 0;
        uvsEnd = 0;
        indicesEnd = 0;
    }

    void addVertex(float u, float v) {
        if (uvsEnd == uvs.length) uvs = Arrays.copyOf(uvs, 2 * uvsEnd + 2);
        uvs[uvsEnd++] = u;
        uvs[uvsEnd++] = v;
    }

    void addTriangle(int a, int b, int c) {
        if (indicesEnd == indices.length) indices = Arrays.copyOf(indices, 2 * indicesEnd + 3);
        indices[indicesEnd++] = (short) a;
        indices[indicesEnd++] = (short) b;
        indices[indicesEnd++] = (short) c;
    }

    /** Ends the cut that is being written, and returns its index. */
    int finish(int picture) {
        int next = (count + 1) * HEADER;
        if (next == headers.length) headers = Arrays.copyOf(headers, 2 * next);
        headers[count * HEADER + PICTURE] = picture;
        headers[next + FIRST_UV] = uvsEnd;
        headers[next + FIRST_INDEX] = indicesEnd;
        return count++;
    }

    int picture(int cut) {
        return headers[cut * HEADER + PICTURE];
    }

    int firstUv(int cut) {
        return headers[cut * HEADER + FIRST_UV];
    }

    int firstIndex(int cut) {
        return headers[cut * HEADER + FIRST_INDEX];
    }

    int indexCount(int cut) {
        return firstIndex(cut + 1) - firstIndex(cut);
    }
}
