package dev.karakuri.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Finds the known names that are nearest to a misspelt one. Immutable.
 *
 * <p>A search compares a bounded number of names, so a warning for each of many unknown names stays linear. A slip
 * leaves the start or the end of a name whole; so of a long list, only the names that start or end most alike are tried.
 */
final class Suggestions {
    private static final int MOST_SUGGESTED = 3;
    /** How many names are tried on either side of the unknown one, in each of the two orders. */
    private static final int NEIGHBOURS = 32;

    private static final int MOST_TRIED = 4 * NEIGHBOURS;
    /** Only this many characters are compared, which keeps a suggestion quick whatever the names. */
    private static final int COMPARED_LENGTH = 64;

    private static final Comparator<Spelling> BY_START = Comparator.comparing(Spelling::forward);
    private static final Comparator<Spelling> BY_END = Comparator.comparing(Spelling::backward);

    private final List<String> names;
    private final Spelling[] spellings;
    private final Spelling[] byStart;
    private final Spelling[] byEnd;

    /** A name as it is compared, with its index. */
    private record Spelling(int index, String forward, String backward) {
        static Spelling of(int index, String name) {
            String forward =
                    name.substring(0, Math.min(name.length(), COMPARED_LENGTH)).toLowerCase(Locale.ROOT);
            return new Spelling(
                    index, forward, new StringBuilder(forward).reverse().toString());
        }
    }

    Suggestions(List<String> names) {
        this.names = names;
        spellings = new Spelling[names.size()];
        Arrays.setAll(spellings, index -> Spelling.of(index, names.get(index)));
        byStart = Arrays.stream(spellings).sorted(BY_START).toArray(Spelling[]::new);
        byEnd = Arrays.stream(spellings).sorted(BY_END).toArray(Spelling[]::new);
    }

    /** The first few of the nearest names; none if all are far. */
    List<String> nearest(String unknown) {
        Spelling spelling = Spelling.of(-1, unknown);
        String wanted = spelling.forward();
        int best = Math.max(1, (wanted.length() + 2) / 3);
        List<String> nearest = new ArrayList<>();
        for (int index : candidates(spelling)) {
            String candidate = spellings[index].forward();
            int distance = distance(wanted, candidate, best);
            if (wanted.length() >= 3 && candidate.contains(wanted)) distance = Math.min(distance, 1);
            if (distance > best) continue;
            if (distance < best) nearest.clear();
            best = distance;
            if (nearest.size() < MOST_SUGGESTED) nearest.add(names.get(index));
        }
        return nearest;
    }

    private int[] candidates(Spelling wanted) {
        if (spellings.length <= MOST_TRIED)
            return IntStream.range(0, spellings.length).toArray();
        return IntStream.concat(neighbours(wanted, byStart, BY_START), neighbours(wanted, byEnd, BY_END))
                .sorted()
                .distinct()
                .toArray();
    }

    private static IntStream neighbours(Spelling wanted, Spelling[] sorted, Comparator<Spelling> order) {
        int found = Arrays.binarySearch(sorted, wanted, order);
        int place = found < 0 ? -found - 1 : found;
        return Arrays.stream(sorted, Math.max(0, place - NEIGHBOURS), Math.min(sorted.length, place + NEIGHBOURS))
                .mapToInt(Spelling::index);
    }

    /** Edit distance, where swapping two neighbours is one edit. One that is past a limit may be given as any such. */
    private static int distance(String a, String b, int limit) {
        if (Math.abs(a.length() - b.length()) > limit) return limit + 1;
        int[] twoAbove = new int[b.length() + 1], above = new int[b.length() + 1], row = new int[b.length() + 1];
        Arrays.setAll(row, j -> j);
        for (int i = 1; i <= a.length(); i++) {
            int[] spare = twoAbove;
            twoAbove = above;
            above = row;
            row = spare;
            row[0] = i;
            int leastInRow = i;
            for (int j = 1; j <= b.length(); j++) {
                int least = above[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                least = Math.min(least, Math.min(above[j], row[j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    least = Math.min(least, twoAbove[j - 2] + 1);
                }
                row[j] = least;
                leastInRow = Math.min(leastInRow, least);
            }
            if (leastInRow > limit) return leastInRow;
        }
        return row[b.length()];
    }
}
