package dev.karakuri.formats.charamaker;

import dev.karakuri.formats.internal.BadInput;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.formats.internal.Text;
import dev.karakuri.internal.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One {@code [key]{value}} of a Charamaker file, as a stretch of the file's text, so that a problem can give its line and
 * column. Text between entries is ignored, and of two equal keys the first counts.
 */
final class Entry {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d+)([eE][+-]?\\d+)?");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[+-]?\\d+,\\d+([eE][+-]?\\d+)?");
    private static final Pattern LINE_BREAK = Pattern.compile("[\r\n]");

    private final Document document;
    private final String key;
    private final int keyAt;
    private final int from;
    private final int to;
    private final Set<String> asked = new HashSet<>();
    private @Nullable List<Entry> entries;

    /** The file, with the closing brace of each opening one found once, which keeps deep nesting linear. */
    private record Document(Source source, String text, Map<Integer, Integer> closers) {}

    private Entry(Document document, String key, int keyAt, int from, int to) {
        this.document = document;
        this.key = key;
        this.keyAt = keyAt;
        this.from = from;
        this.to = to;
    }

    /** The whole file, as the value of an entry with no key. */
    static Entry parse(Source source, String text) {
        Map<Integer, Integer> closers = new HashMap<>();
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == '{') open.push(i);
            if (text.charAt(i) == '}' && !open.isEmpty()) closers.put(open.pop(), i);
        }
        return new Entry(new Document(source, text, closers), "", 0, 0, text.length());
    }

    String key() {
        return key;
    }

    boolean exists() {
        return from >= 0;
    }

    /** The entries in this one's value, in order. */
    List<Entry> entries() {
        if (entries == null) entries = scan();
        return entries;
    }

    private List<Entry> scan() {
        List<Entry> found = new ArrayList<>();
        String text = document.text();
        int bracket = -1;
        for (int i = Math.max(0, from); i < to; i++) {
            if (text.charAt(i) == '[') bracket = i;
            if (text.charAt(i) != ']' || bracket < 0) continue;
            int brace = i + 1;
            while (brace < to && (text.charAt(brace) == '\r' || text.charAt(brace) == '\n')) brace++;
            if (brace < to && text.charAt(brace) == '{') {
                String name = unfolded(text.substring(bracket + 1, i));
                Integer closer = document.closers().get(brace);
                if (closer == null)
                    throw document.source()
                            .error(
                                    Text.placeOf(text, bracket),
                                    "the \"{\" of [" + name + "] is never closed; the file may be cut off");
                found.add(new Entry(document, name, bracket, brace + 1, closer));
                i = closer;
            }
            bracket = -1;
        }
        return found;
    }

    /** The first entry with a key, or a missing one. */
    Entry get(String wanted) {
        asked.add(wanted);
        for (Entry entry : entries()) {
            if (entry.key.equals(wanted)) return entry;
        }
        return new Entry(document, wanted, keyAt, -1, -1);
    }

    /** Warns of the entries that were never asked for, but for those named here, and of repeated ones. */
    void warnOfUnread(String... harmless) {
        asked.addAll(List.of(harmless));
        Set<String> seen = new HashSet<>();
        for (Entry entry : entries()) {
            if (!asked.contains(entry.key))
                entry.warn("[" + entry.key + "] is not known here, and is ignored"
                        + Names.suggest(entry.key, new TreeSet<>(asked)));
            else if (!seen.add(entry.key)) entry.warn("[" + entry.key + "] is repeated; the first counts");
        }
    }

    /** The value exactly as it was written. */
    String raw() {
        return exists() ? document.text().substring(from, to) : "";
    }

    String string(String fallback) {
        String value = unfolded(raw());
        return value.isEmpty() ? fallback : value;
    }

    float number(float fallback) {
        String value = string("").strip();
        if (DECIMAL_COMMA.matcher(value).matches()) {
            throw error(
                    "[" + key + "] is " + value
                            + ", with a decimal comma; Charamaker wrote it in that locale, so replace the commas in its numbers with points");
        }
        if (!NUMBER.matcher(value).matches()) return unreadable(value, "a number", fallback);
        float number = Float.parseFloat(value);
        if (!Float.isFinite(number)) throw error("[" + key + "] is " + value + ", which is too large");
        return number;
    }

    boolean flag(boolean fallback) {
        String value = string("").strip();
        return value.equalsIgnoreCase("true")
                || (!value.equalsIgnoreCase("false") && unreadable(value, "True or False", fallback));
    }

    private <T> T unreadable(String value, String expected, T fallback) {
        if (!value.isEmpty())
            warn("[" + key + "] is \"" + value + "\", not " + expected + "; it is taken as " + fallback);
        return fallback;
    }

    /** Line breaks in a file mean nothing, and the two characters {@code \n} stand for one. */
    private static String unfolded(String text) {
        return LINE_BREAK.matcher(text).replaceAll("").replace("\\n", "\n");
    }

    BadInput error(String problem) {
        return document.source().error(place(), problem);
    }

    void warn(String problem) {
        document.source().warn(this::place, problem);
    }

    /** Runs a step that builds definitions, and reports what their builders refuse as an error at this entry. */
    <T> T checked(Supplier<T> step) {
        return document.source().checked(this::place, step);
    }

    private String place() {
        return Text.placeOf(document.text(), keyAt);
    }
}
