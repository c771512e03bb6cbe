package dev.karakuri.formats.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object that is being written, laid out to diff well: a list of {@link #lines} has an item a line, whatever holds
 * one has a member a line, and all else stays on one line.
 */
public final class JsonObject {
    private static final JsonFactory FACTORY = new JsonFactory();
    private static final Pattern HALF_PAIR = Pattern.compile("\\p{Cs}");

    private final Map<String, Object> members = new LinkedHashMap<>();
    private boolean tall;
    private int version = 1;

    record Lines(List<?> items) {}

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
        StringWriter text = new StringWriter();
        JsonLayout layout = new JsonLayout();
        try (JsonGenerator json = FACTORY.createGenerator(text).setPrettyPrinter(layout)) {
            write(this, json, layout);
        } catch (IOException impossible) {
            throw new UncheckedIOException("writing to a string failed", impossible);
        }
        // Half a surrogate pair has no UTF-8 form, so it must be escaped to survive. The generator can only escape
        // whole pairs too.
        return HALF_PAIR
                .matcher(text + "\n")
                .replaceAll(half -> "\\\\u" + Integer.toHexString(half.group().charAt(0)));
    }

    private static void write(@Nullable Object value, JsonGenerator json, JsonLayout layout) throws IOException {
        if (value instanceof JsonObject object) object.writeMembers(json, layout);
        else if (value instanceof Lines lines) writeItems(lines.items(), true, json, layout);
        else if (value instanceof List<?> items) writeItems(items, false, json, layout);
        else if (value instanceof float[] numbers)
            write(IntStream.range(0, numbers.length).mapToObj(i -> numbers[i]).toList(), json, layout);
        else if (value instanceof int[] numbers)
            write(Arrays.stream(numbers).boxed().toList(), json, layout);
        else if (value instanceof Enum<?> constant) json.writeString(nameOf(constant));
        else if (value instanceof Float number) json.writeNumber(Decimals.of(number.floatValue()));
        else if (value instanceof Double number) json.writeNumber(Decimals.of(number.doubleValue()));
        else json.writeObject(value);
    }

    private void writeMembers(JsonGenerator json, JsonLayout layout) throws IOException {
        layout.setNextTall(tall);
        json.writeStartObject();
        for (Map.Entry<String, Object> member : members.entrySet()) {
            json.writeFieldName(member.getKey());
            write(member.getValue(), json, layout);
        }
        json.writeEndObject();
    }

    private static void writeItems(List<?> items, boolean tall, JsonGenerator json, JsonLayout layout)
            throws IOException {
        layout.setNextTall(tall);
        json.writeStartArray();
        for (Object item : items) write(item, json, layout);
        json.writeEndArray();
    }

    /** Gives each member a line. */
    JsonObject tall() {
        tall = true;
        return this;
    }
}
