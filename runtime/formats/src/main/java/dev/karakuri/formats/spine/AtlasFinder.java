package dev.karakuri.formats.spine;

import dev.karakuri.formats.internal.BadInput;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.formats.internal.Text;
import dev.karakuri.formats.sprites.Atlas;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the atlas of a skeleton, which does not name it. */
final class AtlasFinder {
    private static final Pattern LAST_WORD = Pattern.compile("[-_. ][^-_. ]*+$");

    private AtlasFinder() {}

    /**
     * Opens the atlas that the caller named, or else the one with the skeleton's name, or the folder's only one, or the one
     * that has the skeleton's regions.
     */
    static Atlas beside(Source source, @Nullable String named, Set<String> regions) {
        if (named != null) return open(source, named);
        String own = source.stem() + ".atlas";
        List<String> files = source.neighbours().stream()
                .filter(name -> name.endsWith(".atlas") || name.endsWith(".atlas.txt"))
                .toList();
        if (files.contains(own)) return open(source, own);
        if (files.contains(own + ".txt")) return open(source, own + ".txt");
        if (files.size() == 1) return open(source, files.get(0));
        if (!files.isEmpty())
            return open(source, withMostRegions(source, files, regions).orElse(own));
        try {
            return open(source, own);
        } catch (BadInput unreadable) {
            if (!(unreadable.getCause() instanceof IOException)) throw unreadable;
            return open(
                    source,
                    withMostRegions(source, usualNames(source.stem()), regions).orElseThrow(() -> unreadable));
        }
    }

    /** A stream's folder cannot be listed, so for "hero-pro" this gives "hero-pro.atlas.txt", "hero.atlas" and the like. */
    private static List<String> usualNames(String stem) {
        return Stream.of(stem, LAST_WORD.matcher(stem).replaceFirst(""))
                .distinct()
                .flatMap(name -> Stream.of(name + ".atlas", name + ".atlas.txt"))
                .toList();
    }

    /** Among equals it is the one whose name starts most like the skeleton's, and then the shortest. */
    private static Optional<String> withMostRegions(Source source, List<String> files, Set<String> regions) {
        NavigableMap<Long, List<String>> byCount = files.stream()
                .sorted(Comparator.<String>comparingInt(file -> -sharedStart(file, source.stem()))
                        .thenComparingInt(String::length)
                        .thenComparing(Comparator.naturalOrder()))
                .collect(
                        Collectors.groupingBy(file -> count(source, file, regions), TreeMap::new, Collectors.toList()));
        byCount.remove(0L);
        if (byCount.isEmpty()) return Optional.empty();
        List<String> best = byCount.lastEntry().getValue();
        if (best.size() > 1)
            source.warn(
                    "its atlas",
                    "\"%s\" is used, but \"%s\" has its regions too; to choose, name the atlas \"%s.atlas\""
                            .formatted(best.get(0), best.get(1), source.stem()));
        return Optional.of(best.get(0));
    }

    private static int sharedStart(String first, String second) {
        int end = Arrays.mismatch(first.toCharArray(), second.toCharArray());
        return end < 0 ? first.length() : end;
    }

    private static long count(Source source, String file, Set<String> regions) {
        try {
            return open(source, file).names().stream().filter(regions::contains).count();
        } catch (BadInput unreadable) {
            // It may well be another skeleton's, and must not keep this one from loading.
            return 0;
        }
    }

    private static Atlas open(Source source, String file) {
        return new Atlas(source, file, Text.decode(source, source.beside("its atlas", file)));
    }
}
