package dev.karakuri.clip.internal;

import java.util.BitSet;
import java.util.stream.IntStream;

/** Some channels of a pose, arranged so that copying them is quick. Immutable. */
final class ChannelSet {
    /** Fewer neighbours than this are quicker to copy one by one. */
    private static final int SHORTEST_RANGE = 8;

    /** The start and the end of each range. */
    private final int[] ranges;

    private final int[] singles;

    ChannelSet(BitSet channels) {
        IntStream.Builder together = IntStream.builder(), apart = IntStream.builder();
        for (int start = channels.nextSetBit(0); start >= 0; ) {
            int end = channels.nextClearBit(start);
            if (end - start >= SHORTEST_RANGE) together.add(start).add(end);
            else IntStream.range(start, end).forEach(apart);
            start = channels.nextSetBit(end);
        }
        ranges = together.build().toArray();
        singles = apart.build().toArray();
    }

    /** Copies those that are among the first {@code count} channels. */
    void copy(float[] from, float[] dest, int count) {
        for (int i = 0; i < ranges.length && ranges[i] < count; i += 2)
            System.arraycopy(from, ranges[i], dest, ranges[i], Math.min(count, ranges[i + 1]) - ranges[i]);
        for (int i = 0; i < singles.length && singles[i] < count; i++) dest[singles[i]] = from[singles[i]];
    }
}
