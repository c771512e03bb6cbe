package dev.karakuri.formats.sprites;

import java.util.Comparator;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A frame's name, cut at its last number: {@code walk_07_left@2x.png} is {@code walk}, {@code 7} and {@code _left@2x}.
 *
 * @param stem what comes before the number, less separators; with no number, the whole name less its extension
 * @param digits the number with no leading zeros, or nothing
 */
record FrameName(String stem, String digits, String suffix) {
    static final String SEPARATORS = " _-:/.";
    static final Comparator<FrameName> BY_NUMBER =
            Comparator.comparingInt((FrameName name) -> name.digits().length()).thenComparing(FrameName::digits);

    private static final Pattern EXTENSION = Pattern.compile("\\.\\p{Alpha}\\p{Alnum}*+$");
    private static final Pattern RESOLUTION = Pattern.compile("@\\d++(\\.\\d++)?x$");

    static FrameName of(String whole) {
        String name = withoutExtension(whole);
        Matcher resolution = RESOLUTION.matcher(name);
        int end = skipBack(name, resolution.find() ? resolution.start() : name.length(), c -> c < '0' || c > '9');
        if (end == 0) return new FrameName(name, "", "");
        int start = skipBack(name, end, c -> c >= '0' && c <= '9');
        return new FrameName(
                trimmed(name.substring(0, start)),
                name.substring(start, end).replaceFirst("^0+(?=.)", ""),
                name.substring(end));
    }

    static String withoutExtension(String name) {
        return EXTENSION.matcher(name).replaceFirst("");
    }

    /** Drops the separators at the end. */
    static String trimmed(String text) {
        return text.substring(0, skipBack(text, text.length(), c -> SEPARATORS.indexOf(c) >= 0));
    }

    private static int skipBack(String text, int from, IntPredicate skipped) {
        int at = from;
        while (at > 0 && skipped.test(text.charAt(at - 1))) at--;
        return at;
    }

    boolean isNumbered() {
        return !digits.isEmpty();
    }
}
