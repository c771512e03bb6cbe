package dev.karakuri.formats.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Gives each item of a file's list a name of its own. A name that is made up never takes one that the file uses. */
public final class UniqueNames {
    private final Set<String> taken;
    private final Set<String> seen = new HashSet<>();
    private int index;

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
        StringBuilder unique = new StringBuilder(given.isEmpty() ? ifEmpty : given);
        if (given.isEmpty() || !seen.add(given)) {
            while (!taken.add(unique.toString())) unique.append('#').append(index);
        }
        index++;
        return unique.toString();
    }
}
