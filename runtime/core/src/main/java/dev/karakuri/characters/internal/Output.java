package dev.karakuri.characters.internal;

import dev.karakuri.internal.Require;
import java.nio.FloatBuffer;

/** Copies floats to a caller's destination, whole or not at all. */
public final class Output {
    private Output() {}

    public static int copy(float[] source, int from, int count, float[] dest, int offset) {
        Require.room(dest.length, offset, count);
        System.arraycopy(source, from, dest, offset, count);
        return offset + count;
    }

    static void put(float[] source, int from, int count, FloatBuffer dest) {
        Require.room(dest.limit(), dest.position(), count);
        dest.put(source, from, count);
    }
}
