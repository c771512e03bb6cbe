package dev.karakuri.formats.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A JSON object in which keys repeat. Whoever looks into it by key gets the last value of each, and a warning. */
final class RepeatingObject {
    private final Map<String, @Nullable Object> firsts;
    private final List<Repeat> repeats;
    private @Nullable Map<String, @Nullable Object> lasts;

    /** A member whose key came before. It follows so many members of keys that differ. */
    record Repeat(String key, @Nullable Object value, int follows, String place) {}

    RepeatingObject(Map<String, @Nullable Object> firsts, List<Repeat> repeats) {
        this.firsts = firsts;
        this.repeats = repeats;
    }

    Map<String, @Nullable Object> byKey(Source source) {
        if (lasts != null) return lasts;
        Map<String, @Nullable Object> members = new LinkedHashMap<>(firsts);
        for (Repeat repeat : repeats) {
            members.put(repeat.key(), repeat.value());
            source.warn(repeat.place(), "the key \"" + repeat.key() + "\" is repeated; the last counts");
        }
        lasts = members;
        return members;
    }

    /** Visits every member, in the file's order. */
    void forEach(BiConsumer<String, @Nullable Object> visitor) {
        Deque<Repeat> left = new ArrayDeque<>(repeats);
        int count = 0;
        for (Map.Entry<String, @Nullable Object> first : firsts.entrySet()) {
            visitor.accept(first.getKey(), first.getValue());
            count++;
            while (!left.isEmpty() && left.element().follows() == count) {
                Repeat repeat = left.remove();
                visitor.accept(repeat.key(), repeat.value());
            }
        }
    }
}
