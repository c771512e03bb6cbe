package dev.karakuri.formats.sprites;

import java.util.HashSet;
import java.util.Set;

/** Hands out names, each once. A name that is taken gets a number after it. */
final class UniqueNames {
    private final Set<String> taken = new HashSet<>();
    private int number;

    String claim(String wanted) {
        String name = wanted;
        while (!taken.add(name)) {
            number = Math.max(number + 1, taken.size());
            name = wanted + "#" + number;
        }
        return name;
    }
}
