package dev.karakuri.rig.internal;

import dev.karakuri.internal.Names;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Sequence;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Gives each name of a rig's sequences a channel. That holds the frame that shows, or {@link Rig#NONE} for the one at
 * rest. It does not change once the rig is built.
 */
public final class SequenceTable {
    final Names names;
    private final int[] lengths;
    private final int[] channels;

    /** Takes sequences with the joints of their parts. */
    SequenceTable(List<Map.Entry<Sequence, Integer>> sequences, Layout layout) {
        Map<String, Map.Entry<Sequence, Integer>> byName = new LinkedHashMap<>();
        for (Map.Entry<Sequence, Integer> each : sequences) {
            Sequence own = each.getKey(),
                    first = byName.computeIfAbsent(own.name(), unused -> each).getKey();
            if (first.frames().size() != own.frames().size()) {
                throw new IllegalArgumentException(
                        "two sequences are named \"%s\", but one has %s frames and the other %s"
                                .formatted(
                                        own.name(),
                                        first.frames().size(),
                                        own.frames().size()));
            }
        }
        names = new Names("sequence", List.copyOf(byName.keySet()));
        lengths = byName.values().stream()
                .mapToInt(each -> each.getKey().frames().size())
                .toArray();
        channels = layout.addPacked(
                Property.FRAME,
                byName.values().stream().mapToInt(Map.Entry::getValue).toArray(),
                IntStream.generate(() -> 1).limit(lengths.length).toArray());
    }

    /** Counts a sequence's frames. */
    public int length(int sequence) {
        return lengths[sequence];
    }

    int channel(Sequence sequence) {
        return channels[names.find(sequence.name())];
    }

    void putRest(float[] pose) {
        Arrays.fill(pose, channels[0], channels[lengths.length], Rig.NONE);
    }
}
