package dev.karakuri.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The distinct names of one kind of thing, in index order. Immutable. */
public final class Names {
    private static final int MOST_SUGGESTIONS = 3;
    private static final int MOST_LISTED = 8;
    /** Only this many characters are compared, which keeps a suggestion quick whatever the names. */
    private static final int COMPARED_LENGTH = 64;

    private final String kind;
    private final List<String> list;
    private final Map<String, Integer> indices = new HashMap<>();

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
        String suggestion = suggest(unknown, list);
        if (!suggestion.isEmpty()) return suggestion;
        if (list.isEmpty()) return "; there are no " + kind + "s";
        String more = list.size() > MOST_LISTED ? " and " + (list.size() - MOST_LISTED) + " more" : "";
        return "; the " + kind + "s are " + quoted(list.stream().limit(MOST_LISTED), ", ") + more;
    }

    /** Returns {@code ; did you mean "x"?} with the nearest names, or an empty string if none is near. */
    public static String suggest(String unknown, Collection<String> known) {
        String wanted = comparable(unknown);
        int best = Math.max(1, (wanted.length() + 2) / 3);
        List<String> nearest = new ArrayList<>();
        for (String name : known) {
            String candidate = comparable(name);
            int distance = distance(wanted, candidate);
            if (wanted.length() >= 3 && candidate.contains(wanted)) distance = Math.min(distance, 1);
            if (distance < best) nearest.clear();
            if (distance <= best) {
                best = distance;
                nearest.add(name);
            }
        }
        if (nearest.isEmpty()) return "";
        return "; did you mean " + quoted(nearest.stream().limit(MOST_SUGGESTIONS), " or ") + "?";
    }

    private static String quoted(Stream<String> names, String separator) {
        return names.map(name -> '"' + name + '"').collect(Collectors.joining(separator));
    }

    private static String comparable(String name) {
        return name.substring(0, Math.min(name.length(), COMPARED_LENGTH)).toLowerCase(Locale.ROOT);
    }

    /** Edit distance, where swapping two neighbours is one edit. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                int least = Math.max(i, j);
                if (i > 0 && j > 0) {
                    least = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                    least = Math.min(least, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                }
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    least = Math.min(least, edits[i - 2][j - 2] + 1);
                }
                edits[i][j] = least;
            }
        }
        return edits[a.length()][b.length()];
    }
}
