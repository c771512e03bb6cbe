package dev.karakuri.formats.script;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place in a script's text. What a stretch means depends on what is expected, so there is no separate lexer. */
final class Cursor {
    private static final Pattern SPACE = Pattern.compile("[\\h\\f]*+(#[^\\r\\n]*+)?");
    static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*+");

    /** Artists' names hold dots, dashes and colons, and those need no quotes. */
    static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_.:/-]*+");

    static final Pattern NUMBER = Pattern.compile("(\\d++(\\.\\d*+)?|\\.\\d++)([eE][+-]?\\d++)?");
    static final String ESCAPED = "\"\\\n\r\t";
    static final String ESCAPES = "\"\\nrt";

    private static final Pattern REST_OF_LINE = Pattern.compile("[^\\r\\n]*+");
    private static final int MOST_SHOWN = 40;

    private final String text;
    private final Matcher matcher;

    /** Where the next thing starts, past any spaces and comment. */
    private int at;

    /** Where the last thing ended. */
    private int end;

    Cursor(String text) {
        this.text = text;
        matcher = SPACE.matcher(text);
        moveTo(text.startsWith("\uFEFF") ? 1 : 0);
    }

    int at() {
        return at;
    }

    void moveTo(int index) {
        end = index;
        at = index;
        at += peek(SPACE).length();
    }

    /** From an earlier place to the end of the last thing taken. */
    Span since(int start) {
        return new Span(start, Math.max(start, end));
    }

    /** What matches here, or an empty string. */
    String peek(Pattern pattern) {
        return matcher.usePattern(pattern).region(at, text.length()).lookingAt() ? matcher.group() : "";
    }

    String take(Pattern pattern) {
        String found = peek(pattern);
        if (!found.isEmpty()) moveTo(at + found.length());
        return found;
    }

    boolean sees(char symbol) {
        return at < text.length() && text.charAt(at) == symbol;
    }

    boolean take(char symbol) {
        if (!sees(symbol)) return false;
        moveTo(at + 1);
        return true;
    }

    boolean takeWord(String word) {
        return peek(WORD).equals(word) && !take(WORD).isEmpty();
    }

    boolean atEnd() {
        return at == text.length();
    }

    boolean takeLineBreak() {
        return take('\n') || take('\r');
    }

    boolean atEndOfStatement() {
        return atEnd() || sees('\n') || sees('\r') || sees('}');
    }

    /** Skips to the end of the line, and returns what it passed. */
    String skipLine() {
        return take(REST_OF_LINE);
    }

    /** Takes a name, bare or in quotes. */
    String name(String what) {
        if (!sees('"')) {
            String name = take(NAME);
            if (name.isEmpty()) throw expected(what);
            return name;
        }
        StringBuilder name = new StringBuilder();
        for (int i = at + 1; ; i++) {
            char c = i < text.length() ? text.charAt(i) : '\n';
            if (c == '\n' || c == '\r') throw new Span(at, i).mistake("this text is never closed; end it with \"");
            if (c == '"') {
                moveTo(i + 1);
                return name.toString();
            }
            int escape = c == '\\' && i + 1 < text.length() ? ESCAPES.indexOf(text.charAt(++i)) : -1;
            if (c == '\\' && escape < 0) throw new Span(i - 1, i + 1).mistake("write \\\\ for a backslash");
            name.append(c == '\\' ? ESCAPED.charAt(escape) : c);
        }
    }

    /** The mistake of finding something else here. */
    Span.Mistake expected(String what) {
        if (atEndOfStatement() && !sees('}')) return new Span(end, end).mistake(what + " is missing");
        String found = peek(NAME).isEmpty() ? Character.toString(text.codePointAt(at)) : peek(NAME);
        String shown = found.length() > MOST_SHOWN ? found.substring(0, MOST_SHOWN) + "…" : found;
        return new Span(at, at + found.length())
                .mistake("expected " + what + ", but found \"" + shown + "\"" + hint(found));
    }

    private static String hint(String found) {
        String plain = java.text.Normalizer.normalize(found, java.text.Normalizer.Form.NFKC)
                .replace('、', ',')
                .replace('−', '-');
        if ("“”„'‘’「".contains(found)) return "; put text in straight double quotes";
        if (found.equals("/") || found.equals(";")) return "; a comment starts with #, and a line needs no semicolon";
        return plain.equals(found) ? "" : "; write \"" + plain + "\"";
    }
}
