package dev.karakuri.formats.gltf;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.karakuri.formats.internal.Decimals;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A JSON object to change and write again. What is left alone keeps its order, its nulls and the very digits of its numbers. */
final class JsonTree {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .build();

    /** Each value is a tree, a list, a string, digits, a number or one of the tokens true, false and null. */
    private final Map<String, Object> members = new LinkedHashMap<>();

    private record Digits(String text) {}

    /** Parses a text that is already known to be an object within the reader's limits. */
    static JsonTree parse(String text) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            parser.nextToken();
            return (JsonTree) read(parser);
        } catch (IOException impossible) {
            throw new UncheckedIOException("reading from a string failed", impossible);
        }
    }

    private static Object read(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                JsonTree object = new JsonTree();
                for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                    parser.nextToken();
                    object.put(key, read(parser));
                }
                yield object;
            }
            case START_ARRAY -> {
                List<Object> items = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) items.add(read(parser));
                yield items;
            }
            case VALUE_STRING -> parser.getText();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> new Digits(parser.getText());
            default -> parser.currentToken();
        };
    }

    JsonTree put(String key, Object value) {
        members.put(key, value);
        return this;
    }

    JsonTree remove(String key) {
        members.remove(key);
        return this;
    }

    /** A member that is known to be an object. */
    JsonTree object(String key) {
        return (JsonTree) Objects.requireNonNull(members.get(key));
    }

    /** An item, known to be an object, of a member that is a list. */
    JsonTree item(String key, int index) {
        return (JsonTree) list(key).get(index);
    }

    /** Appends to a member that is a list, and returns the item's index. */
    int add(String key, JsonTree item) {
        list(key).add(item);
        return list(key).size() - 1;
    }

    /** A member that is a list, to change in place. It is made if it is missing. */
    @SuppressWarnings("unchecked") // The parser and this method make lists of objects.
    List<Object> list(String key) {
        return (List<Object>) members.compute(key, (unused, old) -> old instanceof List<?> ? old : new ArrayList<>());
    }

    byte[] toUtf8() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = FACTORY.createGenerator(bytes)) {
            write(this, json);
        } catch (IOException impossible) {
            throw new UncheckedIOException("writing to an array failed", impossible);
        }
        return bytes.toByteArray();
    }

    private static void write(Object value, JsonGenerator json) throws IOException {
        if (value instanceof JsonTree object) {
            json.writeStartObject();
            for (Map.Entry<String, Object> member : object.members.entrySet()) {
                json.writeFieldName(member.getKey());
                write(member.getValue(), json);
            }
            json.writeEndObject();
        } else if (value instanceof List<?> items) {
            json.writeStartArray();
            for (Object item : items) write(item, json);
            json.writeEndArray();
        } else if (value instanceof String text) json.writeString(text);
        else if (value instanceof Digits digits) json.writeNumber(digits.text());
        else if (value instanceof Float number) json.writeNumber(Decimals.of(number.floatValue()));
        else if (value instanceof Double number) json.writeNumber(Decimals.of(number.doubleValue()));
        else if (value instanceof Integer number) json.writeNumber(number);
        else if (value == JsonToken.VALUE_NULL) json.writeNull();
        else json.writeBoolean(value == JsonToken.VALUE_TRUE);
    }
}
