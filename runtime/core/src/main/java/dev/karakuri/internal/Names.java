package dev.karakuri.internal;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The distinct names of one kind of thing, in index order. Immutable. */
public final class Names {
    private static final int MOST_LISTED = 8;

    private final String kind;
    private final List<String> list;
    private final Map<String, Integer> indices = new HashMap<>();
    /** Made for the first unknown name. Threads that race here only make it twice. */
    private volatile @Nullable Suggestions suggestions;

    public Names(String kind, List<String> names) {
        this.kind = kind;
        this.list = List.copyOf(names);
        for (String name : list) {
            if (indices.putIfAbsent(name, indices.size()) != null) {
                throw new IllegalArgumentException("two " + kind + "s are named \"" + name + "\"; rename one");
            }
        }
    }

    public List<String> list() {
        return list;
    }

    public int size() {
        return list.size();
    }

    public String get(int index) {
        return list.get(Require.index(kind, index, list.size()));
    }

    /** Returns the name's index, or -1. */
    public int find(String name) {
        Integer index = indices.get(name);
        return index == null ? -1 : index;
    }

    public int indexOf(String name) {
        int index = find(name);
        if (index < 0) throw new IllegalArgumentException("there is no " + kind + " \"" + name + "\"" + hint(name));
        return index;
    }

    /** Returns the index of a name that something in a rig refers to, as in {@code part "a" is on}. */
    public int referredBy(Supplier<String> referrer, String name) {
        int index = find(name);
        if (index < 0)
            throw new IllegalArgumentException(
                    referrer.get() + " the " + kind + " \"" + name + "\", which the rig lacks" + hint(name));
        return index;
    }

    /** The tail of an error about an unknown name: the nearest names, or else a few of those that exist. */
    public String hint(String unknown) {
        Suggestions known = suggestions;
        if (known == null) suggestions = known = new Suggestions(list);
        String suggestion = didYouMean(known.nearest(unknown));
        if (!suggestion.isEmpty()) return suggestion;
        if (list.isEmpty()) return "; there are no " + kind + "s";
        String more = list.size() > MOST_LISTED ? " and " + (list.size() - MOST_LISTED) + " more" : "";
        return "; the " + kind + "s are " + quoted(list.stream().limit(MOST_LISTED), ", ") + more;
    }

    /** Returns {@code ; did you mean "x"?} with the nearest names, or an empty string if none is near. */
    public static String suggest(String unknown, Collection<String> known) {
        return didYouMean(new Suggestions(List.copyOf(known)).nearest(unknown));
    }

    private static String didYouMean(List<String> nearest) {
        return nearest.isEmpty() ? "" : "; did you mean " + quoted(nearest.stream(), " or ") + "?";
    }

    private static String quoted(Stream<String> names, String separator) {
        return names.map(name -> '"' + name + '"').collect(Collectors.joining(separator));
    }
}
