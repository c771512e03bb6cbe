package dev.karakuri.pose.internal;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A character's state, as three streams: whole numbers and doubles, floats, and references to definitions. Once grown,
 * it allocates nothing.
 */
public final class StateBuffer {
    private long[] words = new long[32];
    private float[] floats = new float[32];
    private @Nullable Object[] references = new Object[8];
    private int wordCount;
    private int floatCount;
    private int referenceCount;

    public void clear() {
        Arrays.fill(references, 0, referenceCount, null);
        wordCount = 0;
        floatCount = 0;
        referenceCount = 0;
    }

    public void put(long word) {
        if (wordCount == words.length) words = Arrays.copyOf(words, 2 * wordCount);
        words[wordCount++] = word;
    }

    public void put(float[] source, int count) {
        if (floatCount + count > floats.length) floats = Arrays.copyOf(floats, 2 * (floatCount + count));
        System.arraycopy(source, 0, floats, floatCount, count);
        floatCount += count;
    }

    public void putDefinition(@Nullable Object definition) {
        if (referenceCount == references.length) references = Arrays.copyOf(references, 2 * referenceCount);
        references[referenceCount++] = definition;
    }

    public int wordCount() {
        return wordCount;
    }

    public int floatCount() {
        return floatCount;
    }

    public int referenceCount() {
        return referenceCount;
    }

    public long word(int index) {
        return words[Objects.checkIndex(index, wordCount)];
    }

    public float number(int index) {
        return floats[Objects.checkIndex(index, floatCount)];
    }

    public void floats(int from, float[] dest, int count) {
        System.arraycopy(floats, Objects.checkFromIndexSize(from, count, floatCount), dest, 0, count);
    }

    public @Nullable Object reference(int index) {
        return references[Objects.checkIndex(index, referenceCount)];
    }
}
