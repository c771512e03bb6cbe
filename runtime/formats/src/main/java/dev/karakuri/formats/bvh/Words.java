package dev.karakuri.formats.bvh;

import dev.karakuri.formats.internal.BadInput;
import dev.karakuri.formats.internal.Source;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;

/** Reads the words and numbers of a text as it streams past, and knows the line that it is on. */
final class Words {
    private static final int MOST_CHARACTERS = 1024;

    /** The longest chain of joints that are each this far from the last still fits a float. */
    private static final double LARGEST = 1e30;

    /** A double holds so many digits, and the power of ten that divides them, exactly. */
    private static final int EXACT_DIGITS = 15;

    private static final int END = -1;
    private static final int LONGEST_QUOTE = 40;
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?\\d++)?");

    private final Source source;
    private final Reader text;
    private final char[] buffer = new char[1 << 13];
    private int next;
    private int filled;
    private long charactersRead;
    private final char[] word = new char[MOST_CHARACTERS];
    private int length;
    private int line = 1;
    private int lineOfWord = 1;

    Words(Source source, Reader text) {
        this.source = source;
        this.text = text;
    }

    /** Moves to the next word, on whatever line, and tells whether there is one. A brace or a colon is a word by itself. */
    boolean advance() {
        length = 0;
        if (!hasMore()) return false;
        lineOfWord = line;
        if (isMark(peek())) take();
        else while (peek() > ' ' && !isMark(peek())) take();
        return true;
    }

    /** Moves past blanks and line ends, and tells whether a word follows. */
    boolean hasMore() {
        while (!hasMoreOnLine()) {
            int lineEnd = peek();
            if (lineEnd == END) return false;
            next++;
            if (lineEnd == '\r' && peek() == '\n') next++;
            line++;
        }
        return true;
    }

    /** Moves past blanks, and tells whether a word follows on this line. */
    boolean hasMoreOnLine() {
        while (!endsLine(peek()) && peek() <= ' ') next++;
        return !endsLine(peek());
    }

    /** Tells whether the text ends with the current word, as it may if the file was cut off. */
    boolean isCutOff() {
        return peek() == END;
    }

    String restOfLine() {
        length = 0;
        if (hasMoreOnLine()) while (!endsLine(peek())) take();
        return word().strip();
    }

    String word() {
        return new String(word, 0, length);
    }

    boolean is(String keyword) {
        return word().equalsIgnoreCase(keyword);
    }

    /** Moves past some keywords, which must come next. */
    void expect(String... keywords) {
        for (String keyword : keywords) {
            advance();
            if (!is(keyword)) throw expected('"' + keyword + '"');
        }
    }

    /** Reads the next word as a count, which is at most the largest int. */
    int nextCount() {
        double count = nextNumber();
        if (count < 0 || count != Math.floor(count)) throw expected("a whole number that is not negative");
        return (int) count;
    }

    double nextNumber() {
        advance();
        return number();
    }

    boolean isNumber() {
        return NUMBER.matcher(word()).matches();
    }

    /** Reads the current word as a number. */
    double number() {
        double plain = plainDecimal();
        if (!Double.isNaN(plain)) return plain;
        if (!isNumber())
            throw expected(word().matches("-?\\d++,\\d++") ? "a number with a decimal point" : "a finite number");
        double number = Double.parseDouble(word());
        if (Math.abs(number) > LARGEST) throw expected("a number within the limit of " + LARGEST);
        return number;
    }

    /** Reads the usual kind of number, of which a capture has millions, exactly and with no garbage. Any other gives NaN. */
    private double plainDecimal() {
        boolean negative = length > 0 && word[0] == '-', pastPoint = false;
        long digits = 0, divisor = 1;
        int count = 0;
        for (int i = negative ? 1 : 0; i < length; i++) {
            if (word[i] == '.' && !pastPoint) {
                pastPoint = true;
                continue;
            }
            if (word[i] < '0' || word[i] > '9' || ++count > EXACT_DIGITS) return Double.NaN;
            digits = 10 * digits + (word[i] - '0');
            if (pastPoint) divisor *= 10;
        }
        return count == 0 ? Double.NaN : (negative ? -digits : digits) / (double) divisor;
    }

    /** Says where the current word is. */
    String place() {
        return "line " + lineOfWord;
    }

    BadInput error(String problem) {
        return source.error(place(), problem);
    }

    /** An error that says what should stand in place of the current word. */
    BadInput expected(String wanted) {
        String found = length > LONGEST_QUOTE ? new String(word, 0, LONGEST_QUOTE) + "..." : word();
        return error("expected " + wanted + ", but " + (length == 0 ? "the file ends" : "found \"" + found + "\""));
    }

    private static boolean isMark(int character) {
        return character == '{' || character == '}' || character == ':';
    }

    private static boolean endsLine(int character) {
        return character == '\n' || character == '\r' || character == END;
    }

    private void take() {
        if (length == MOST_CHARACTERS)
            throw error("a word or a name is longer than the limit of " + MOST_CHARACTERS + " characters");
        word[length++] = buffer[next++];
    }

    private int peek() {
        if (next == filled) refill();
        return filled == END ? END : buffer[next];
    }

    private void refill() {
        next = 0;
        try {
            filled = text.read(buffer);
        } catch (IOException problem) {
            throw source.unreadable(problem);
        }
        charactersRead += filled;
        if (charactersRead > Source.MOST_LARGE_BYTES)
            throw source.error("it is larger than the limit of " + Source.MOST_LARGE_BYTES + " bytes");
    }
}
