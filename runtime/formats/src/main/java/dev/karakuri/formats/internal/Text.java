package dev.karakuri.formats.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Decodes text as editors save it: UTF-8, UTF-16 or UTF-32, with or without a byte order mark. */
public final class Text {
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    /** Stands for bytes that their encoding does not allow. */
    public static final char REPLACEMENT = '\uFFFD';

    private Text() {}

    /** Decodes the start of a file, by which its format is told. */
    public static String start(Source source) {
        return withoutMark(new String(source.start(), charsetOf(source.start())));
    }

    /** Decodes a file as it streams past, with {@link #REPLACEMENT} for bad bytes.  */
    public static Reader reader(Source source) throws IOException {
        Charset charset = charsetOf(source.start());
        byte[] mark = String.valueOf(BYTE_ORDER_MARK).getBytes(charset);
        InputStream stream = source.stream();
        if (Arrays.mismatch(source.start(), mark) == mark.length) stream.skipNBytes(mark.length);
        return new InputStreamReader(stream, charset);
    }

    private static String withoutMark(String text) {
        return !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? text.substring(1) : text;
    }

    /** Tells whether the bytes start with control characters that no text file holds. */
    public static boolean looksBinary(byte[] bytes) {
        String start = new String(bytes, 0, Math.min(bytes.length, 256), charsetOf(bytes));
        return start.chars().anyMatch(c -> c < '\t');
    }

    /** Refuses bytes that their encoding does not allow, since guessing at another would garble names in silence. */
    public static String decode(Source source, byte[] bytes) {
        Charset charset = charsetOf(bytes);
        try {
            return withoutMark(
                    charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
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
