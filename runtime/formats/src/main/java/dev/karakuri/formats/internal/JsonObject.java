package dev.karakuri.formats.internal;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object that is being written, laid out to diff well: a list of {@link #lines} has an item a line, whatever holds
 * one has a member a line, and all else stays on one line.
 */
public final class JsonObject {
    private static final String INDENT = "  ";

    private final Map<String, Object> members = new LinkedHashMap<>();
    private boolean tall;
    private int version = 1;

    private record Lines(List<?> items) {}

    /** Adds a string, a number, a boolean, a constant, an array, a list or another object; or with null nothing. */
    public JsonObject put(String key, @Nullable Object value) {
        if (value != null) members.put(key, value);
        tall |= value instanceof Lines || (value instanceof JsonObject object && object.tall);
        return this;
    }

    /** Adds a value unless it has the very bits of its default. */
    public JsonObject put(String key, @Nullable Object value, @Nullable Object usual) {
        return Objects.deepEquals(value, usual) ? this : put(key, value);
    }

    /** Adds a list with an item a line, unless it is empty. */
    public <T> JsonObject lines(String key, Collection<T> items, Function<T, ?> write) {
        return items.isEmpty()
                ? this
                : put(key, new Lines(items.stream().map(write).toList()));
    }

    /** Adds an object with a member a line, unless it is empty. */
    public <T> JsonObject members(String key, Map<String, T> items, Function<T, ?> write) {
        JsonObject object = new JsonObject();
        object.tall = true;
        items.forEach((name, item) -> object.put(name, write.apply(item)));
        return items.isEmpty() ? this : put(key, object);
    }

    /** Notes that a member, if it is there, needs a version of our format. */
    public JsonObject since(int needed, String key) {
        if (members.containsKey(key)) version = Math.max(version, needed);
        return this;
    }

    /** The version of our format that this and all within it need. */
    public int version() {
        return Math.max(version, versionOf(members.values()));
    }

    private static int versionOf(Object value) {
        if (value instanceof JsonObject object) return object.version();
        if (value instanceof Lines lines) return versionOf(lines.items());
        return value instanceof Collection<?> items
                ? items.stream().mapToInt(JsonObject::versionOf).max().orElse(1)
                : 1;
    }

    public static float[] floats(float... numbers) {
        return numbers;
    }

    public static String nameOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** The whole document. */
    public String text() {
        StringBuilder text = new StringBuilder();
        write(this, "\n", text);
        return text.append('\n').toString();
    }

    private static void write(@Nullable Object value, String newLine, StringBuilder text) {
        if (value instanceof JsonObject object) writeAll("{}", object.members.entrySet(), object.tall, newLine, text);
        else if (value instanceof Lines lines) writeAll("[]", lines.items(), true, newLine, text);
        else if (value instanceof List<?> items) writeAll("[]", items, false, newLine, text);
        else if (value instanceof float[] numbers)
            write(IntStream.range(0, numbers.length).mapToObj(i -> numbers[i]).toList(), newLine, text);
        else if (value instanceof int[] numbers)
            write(Arrays.stream(numbers).boxed().toList(), newLine, text);
        else if (value instanceof Map.Entry<?, ?> member) writeMember(member, newLine, text);
        else if (value instanceof Enum<?> constant) write(nameOf(constant), newLine, text);
        else if (value instanceof String string) writeString(string, text);
        else if (value instanceof Float number) text.append(Decimals.of(number.floatValue()));
        else if (value instanceof Double number) text.append(Decimals.of(number.doubleValue()));
        else text.append(value);
    }

    private static void writeMember(Map.Entry<?, ?> member, String newLine, StringBuilder text) {
        write(member.getKey(), newLine, text);
        write(member.getValue(), newLine, text.append(": "));
    }

    private static void writeString(String string, StringBuilder text) {
        text.append('"');
        // Half a surrogate pair has no UTF-8 form, so it must be escaped to survive.
        new String(JsonStringEncoder.getInstance().quoteAsString(string))
                .codePoints()
                .forEach(c -> {
                    if (Character.getType(c) == Character.SURROGATE)
                        text.append("\\u").append(Integer.toHexString(c));
                    else text.appendCodePoint(c);
                });
        text.append('"');
    }

    private static void writeAll(
            String brackets, Collection<?> items, boolean tall, String newLine, StringBuilder text) {
        String inner = tall ? newLine + INDENT : newLine;
        String separator = tall ? inner : "";
        text.append(brackets.charAt(0));
        for (Object item : items) {
            write(item, inner, text.append(separator));
            separator = tall ? "," + inner : ", ";
        }
        text.append(tall ? newLine : "").append(brackets.charAt(1));
    }
}
