package dev.karakuri.formats.internal;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Decodes text as editors save it: UTF-8, UTF-16 or UTF-32, with or without a byte order mark. */
public final class Text {
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final char REPLACEMENT = '\uFFFD';

    private Text() {}

    /** Tells whether the bytes start with control characters that no text file holds. */
    public static boolean looksBinary(byte[] bytes) {
        String start = new String(bytes, 0, Math.min(bytes.length, 256), charsetOf(bytes));
        return start.chars().anyMatch(c -> c < '\t');
    }

    /** Refuses bytes that their encoding does not allow, since guessing at another would garble names in silence. */
    public static String decode(Source source, byte[] bytes) {
        Charset charset = charsetOf(bytes);
        try {
            String text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            return !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? text.substring(1) : text;
        } catch (CharacterCodingException malformed) {
            String text = new String(bytes, charset);
            throw source.error(
                    placeOf(text, Math.max(0, text.indexOf(REPLACEMENT))),
                    "this is not " + charset + " text; save the file as UTF-8");
        }
    }

    /** Says where an index lies, as an editor would. */
    public static String placeOf(String text, int index) {
        return Place.of(text, index).toString();
    }

    /** A line and a column, each from 1. */
    public record Place(int line, int column) {
        public static Place of(String text, int index) {
            int line = 1;
            int lineStart = 0;
            for (int i = 0; i < index; i++) {
                if (text.charAt(i) == '\n' || (text.charAt(i) == '\r' && !text.startsWith("\n", i + 1))) {
                    line++;
                    lineStart = i + 1;
                }
            }
            return new Place(line, text.codePointCount(lineStart, index) + 1);
        }

        @Override
        public String toString() {
            return "line " + line + ", column " + column;
        }
    }

    private static Charset charsetOf(byte[] bytes) {
        if (bytes.length < 2) return StandardCharsets.UTF_8;
        int first = bytes[0] & 0xFF;
        int second = bytes[1] & 0xFF;
        boolean zeroPair = bytes.length >= 4 && bytes[2] == 0 && bytes[3] == 0;
        if (first == 0 && second == 0) return Charset.forName("UTF-32BE");
        if ((first == 0xFF && second == 0xFE) || second == 0) {
            return zeroPair ? Charset.forName("UTF-32LE") : StandardCharsets.UTF_16LE;
        }
        return (first == 0xFE && second == 0xFF) || first == 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_8;
    }
}
