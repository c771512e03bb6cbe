package dev.karakuri.formats.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Gives each item of a file's list a name of its own. A name that is made up never takes one that the file is known to use. */
public final class UniqueNames {
    private final Set<String> taken;
    private final Set<String> seen = new HashSet<>();
    private int index;

    /** For a list that is named as it is read, with {@link #claim}. */
    public UniqueNames() {
        this(List.of());
    }

    /** Takes all the names that the file gives in the list. */
    public UniqueNames(Collection<String> given) {
        taken = new HashSet<>(given);
    }

    /** Names a whole list. An item whose name is empty is called by the kind and its index. */
    public static List<String> of(List<String> given, String kind) {
        UniqueNames names = new UniqueNames(given);
        List<String> unique = new ArrayList<>();
        for (String name : given) unique.add(names.next(name, kind + unique.size()));
        return List.copyOf(unique);
    }

    /** Names the next item. The first of each name keeps it, and any other whose name is taken gains {@code #} and its index. */
    public String next(String given, String ifEmpty) {
        if (given.isEmpty() || !seen.add(given)) return claim(given.isEmpty() ? ifEmpty : given);
        index++;
        return given;
    }

    /** Names the next item as wanted, with {@code #} and its index added if that is taken. */
    public String claim(String wanted) {
        return claim(wanted, Integer.toString(index));
    }

    /** Does the same with another mark than the index. */
    public String claim(String wanted, String mark) {
        StringBuilder unique = new StringBuilder(wanted);
        while (!taken.add(unique.toString())) unique.append('#').append(mark);
        index++;
        return unique.toString();
    }
}
