package dev.karakuri.formats.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.karakuri.internal.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A place in a JSON document, and the value there if there is one. It knows its path, so that whatever is wrong with the
 * value becomes an error that says where. A null counts as missing.
 */
public final class Json {
    private static final int DEEPEST = 200;
    private static final int MOST_TOKENS = 1 << 24;

    /** Apart from the rest, so that it is not made until Jackson's version has been checked. */
    private static final class Parsers {
        static final JsonFactory FACTORY = JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(DEEPEST)
                        .maxStringLength(Source.MOST_BYTES)
                        .build())
                .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                .build();
    }

    /** A member whose key came before. It follows so many members of keys that differ. */
    private record Repeat(String key, @Nullable Object value, int follows, String place) {}

    /** An object in which keys repeat. Whoever looks into it by key gets the last value of each, and a warning. */
    private static final class Repeating {
        private final Map<String, @Nullable Object> firsts;
        private final List<Repeat> repeats;
        private @Nullable Map<String, @Nullable Object> lasts;

        Repeating(Map<String, @Nullable Object> firsts, List<Repeat> repeats) {
            this.firsts = firsts;
            this.repeats = repeats;
        }

        Map<String, @Nullable Object> byKey(Source source) {
            if (lasts != null) return lasts;
            Map<String, @Nullable Object> members = new LinkedHashMap<>(firsts);
            for (Repeat repeat : repeats) {
                members.put(repeat.key(), repeat.value());
                source.warn(repeat.place(), "the key \"" + repeat.key() + "\" is repeated; the last counts");
            }
            lasts = members;
            return members;
        }
    }

    private final Source source;
    private final @Nullable Json parent;
    /** The key or the index that leads here from the parent. */
    private final Object step;
    /** A map, a list, a string, a double, a boolean or null. */
    private final @Nullable Object value;

    private Json(Source source, @Nullable Json parent, Object step, @Nullable Object value) {
        this.source = source;
        this.parent = parent;
        this.step = step;
        this.value = value;
    }

    public static Json parse(Source source, String text) {
        JacksonVersion.require();
        try (JsonParser parser = Parsers.FACTORY.createParser(text)) {
            try {
                // Running through a long text first keeps one with too many values from filling the memory before it is
                // refused.
                if (text.length() > MOST_TOKENS) countTokens(source, text);
                Object value = valueAt(source, parser, parser.nextToken());
                if (parser.nextToken() != null)
                    throw source.error(placeOf(parser.currentTokenLocation()), "more follows the end of the JSON");
                return new Json(source, null, "", value);
            } catch (JsonEOFException cut) {
                throw source.error(placeOf(parser.currentLocation()), "the JSON ends too soon; the file is cut off");
            } catch (JsonProcessingException malformed) {
                // Jackson's messages go on to name its own settings.
                String problem = malformed
                        .getOriginalMessage()
                        .replaceFirst("(?s)( \\(for | \\(start marker|, from `|: enable `).*", "");
                JsonLocation where = Objects.requireNonNullElse(malformed.getLocation(), parser.currentLocation());
                throw malformed instanceof StreamConstraintsException
                        ? source.error("it is past a limit: " + problem + (problem.endsWith(")") ? "" : ")"))
                        : source.error(placeOf(where), "malformed JSON: " + problem);
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException("reading from a string failed", impossible);
        }
    }

    private static void countTokens(Source source, String text) throws IOException {
        try (JsonParser parser = Parsers.FACTORY.createParser(text)) {
            for (int count = 1;
                    parser.nextToken() != null && !parser.getParsingContext().inRoot();
                    count++) {
                if (count == MOST_TOKENS)
                    throw source.error(
                            "it is past a limit: Token count exceeds the maximum allowed (" + MOST_TOKENS + ")");
            }
        }
    }

    private static @Nullable Object valueAt(Source source, JsonParser parser, @Nullable JsonToken token)
            throws IOException {
        if (token == null) throw source.error("the JSON is empty");
        return switch (token) {
            case START_OBJECT -> {
                Map<String, @Nullable Object> members = new LinkedHashMap<>();
                List<Repeat> repeats = null;
                for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                    if (members.containsKey(key)) {
                        if (repeats == null) repeats = new ArrayList<>();
                        String place = placeOf(parser.currentTokenLocation());
                        repeats.add(
                                new Repeat(key, valueAt(source, parser, parser.nextToken()), members.size(), place));
                    } else {
                        members.put(key, valueAt(source, parser, parser.nextToken()));
                    }
                }
                yield repeats == null ? members : new Repeating(members, repeats);
            }
            case START_ARRAY -> {
                List<@Nullable Object> items = new ArrayList<>();
                for (JsonToken next = parser.nextToken(); next != JsonToken.END_ARRAY; next = parser.nextToken()) {
                    items.add(valueAt(source, parser, next));
                }
                yield items;
            }
            case VALUE_STRING -> parser.getText();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            default -> null;
        };
    }

    private static String placeOf(JsonLocation location) {
        return "line " + location.getLineNr() + ", column " + location.getColumnNr();
    }

    public boolean exists() {
        return value != null;
    }

    public boolean has(String key) {
        return get(key).exists();
    }

    /** A member of this object; a missing one, if it or the object is missing. */
    public Json get(String key) {
        return new Json(
                source,
                this,
                key,
                value == null ? null : as(Map.class, "an object").get(key));
    }

    /** This object's members, in the file's order; none if it is missing. */
    public Map<String, Json> members() {
        Map<String, Json> members = new LinkedHashMap<>();
        if (value != null) {
            for (Object key : as(Map.class, "an object").keySet()) members.put((String) key, get((String) key));
        }
        return members;
    }

    /** Lists an object's members in the file's order, with every one of those that share a key. */
    public List<Map.Entry<String, Json>> membersWithRepeats() {
        if (!(value instanceof Repeating object)) return List.copyOf(members().entrySet());
        List<Map.Entry<String, Json>> all = new ArrayList<>();
        Deque<Repeat> repeats = new ArrayDeque<>(object.repeats);
        int count = 0;
        for (Map.Entry<String, @Nullable Object> first : object.firsts.entrySet()) {
            all.add(Map.entry(first.getKey(), new Json(source, this, first.getKey(), first.getValue())));
            count++;
            while (!repeats.isEmpty() && repeats.element().follows() == count) {
                Repeat repeat = repeats.remove();
                all.add(Map.entry(repeat.key(), new Json(source, this, repeat.key(), repeat.value())));
            }
        }
        return all;
    }

    /** Warns of each member of this object that is not one of these, and returns this. */
    public Json allowing(String... keys) {
        List<String> known = List.of(keys);
        for (String key : members().keySet()) {
            if (!known.contains(key))
                source.warn(get(key)::path, "this key is not known here, and is ignored" + Names.suggest(key, known));
        }
        return this;
    }

    /** The constant that this string names, in lower case. */
    public <E extends Enum<E>> E constant(Class<E> type) {
        E[] constants = type.getEnumConstants();
        for (E constant : constants) {
            if (JsonObject.nameOf(constant).equals(string())) return constant;
        }
        throw notAmong(
                new Names("choice", Stream.of(constants).map(JsonObject::nameOf).toList()));
    }

    public <E extends Enum<E>> E constant(E fallback) {
        return exists() ? constant(fallback.getDeclaringClass()) : fallback;
    }

    /** The index of this string among some names. */
    public int choice(Names choices) {
        int index = choices.find(string());
        if (index < 0) throw notAmong(choices);
        return index;
    }

    private BadInput notAmong(Names choices) {
        return error("cannot be \"" + string() + "\"" + choices.hint(string()));
    }

    public @Nullable String stringOrNull() {
        return exists() ? string() : null;
    }

    public boolean isString() {
        return value instanceof String;
    }

    public boolean isNumber() {
        return value instanceof Number;
    }

    public int integer(int fallback) {
        double number = exists() ? number() : fallback;
        if (number != (int) number) throw error("must be a whole number that fits 32 bits, but is " + shown());
        return (int) number;
    }

    public boolean isObject() {
        return value instanceof Map || value instanceof Repeating;
    }

    public boolean isList() {
        return value instanceof List;
    }

    /** This list's length; 0 if it is missing. */
    public int size() {
        return value == null ? 0 : as(List.class, "a list").size();
    }

    /** An item of this list, which must have it. */
    public Json get(int index) {
        if (index >= size()) throw error("needs at least " + (index + 1) + " items, but has " + size());
        return new Json(source, this, index, as(List.class, "a list").get(index));
    }

    /** This list's items; none if it is missing. */
    public List<Json> items() {
        return IntStream.range(0, size()).mapToObj(this::get).toList();
    }

    /** Reads each item of this list, and reports what a builder refuses as an error at that item. */
    public <T> List<T> map(Function<Json, T> read) {
        return items().stream()
                .map(item -> item.checked(() -> read.apply(item)))
                .toList();
    }

    /** The item of a list that this number is the index of. */
    public Json itemOf(Json list) {
        return list.get(indexInto(list));
    }

    /** This number, checked to be an index into a list. */
    public int indexInto(Json list) {
        int index = count();
        if (index >= list.size())
            throw error("refers to " + list.path() + "[" + index + "], but there are only " + list.size());
        return index;
    }

    public String string() {
        return as(String.class, "a string");
    }

    public String string(String fallback) {
        return exists() ? string() : fallback;
    }

    public boolean bool(boolean fallback) {
        return exists() ? as(Boolean.class, "true or false") : fallback;
    }

    public double number() {
        double number = as(Double.class, "a number");
        if (!Float.isFinite((float) number)) throw error("the number " + number + " is too large");
        return number;
    }

    public float number(float fallback) {
        return exists() ? (float) number() : fallback;
    }

    /** A number that may have been written in quotes. */
    public double lenientNumber(double fallback) {
        if (value instanceof String text && text.matches("-?\\d{1,18}(\\.\\d+)?")) return Double.parseDouble(text);
        return exists() ? number() : fallback;
    }

    /** A whole number that is not negative. */
    public int count() {
        double number = number();
        if (number < 0 || number != (int) number)
            throw error("must be a whole number from 0 to " + Integer.MAX_VALUE + ", but is " + shown());
        return (int) number;
    }

    public int count(int fallback) {
        return exists() ? count() : fallback;
    }

    /** This list's numbers; none if it is missing. */
    public float[] floats() {
        float[] floats = new float[size()];
        for (int i = 0; i < floats.length; i++) floats[i] = (float) get(i).number();
        return floats;
    }

    /** Exactly as many numbers as the fallback has, which stands in if the list is missing. */
    public float[] floats(float... fallback) {
        if (!exists()) return fallback;
        if (size() != fallback.length) throw error("needs " + fallback.length + " numbers, but has " + size());
        return floats();
    }

    private <T> T as(Class<T> type, String expected) {
        if (type.isInstance(value)) return type.cast(value);
        if (type == Map.class && value instanceof Repeating object) return type.cast(object.byKey(source));
        throw error(
                value == null ? "is missing; it must be " + expected : "must be " + expected + ", but is " + shown());
    }

    private String shown() {
        if (isObject()) return "an object";
        if (value instanceof List) return "a list";
        if (value instanceof String text) return text.length() > 40 ? "a string" : '"' + text + '"';
        return String.valueOf(value).replaceFirst("\\.0$", "");
    }

    /** The way here from the top, such as {@code nodes[3].rotation}. */
    public String path() {
        if (parent == null) return "";
        String above = parent.path();
        return step instanceof String ? above + (above.isEmpty() ? "" : ".") + step : above + "[" + step + "]";
    }

    public BadInput error(String problem) {
        return source.error(path(), problem);
    }

    /** Counts numbers that this place is about to unfold into; see {@link Source#unfold}. */
    public void unfold(long numbers) {
        source.unfold(numbers, this);
    }

    public void warn(String problem) {
        source.warn(path(), problem);
    }

    /** Runs a step that builds definitions, and reports what their builders refuse as an error at this place. */
    public <T> T checked(Supplier<T> step) {
        return source.checked(this::path, step);
    }

    /** Returns the value in a form that a {@link JsonObject} can write, with a line for each object in a list. */
    public @Nullable Object copy() {
        if (isList()) {
            List<@Nullable Object> items = new ArrayList<>();
            items().forEach(item -> items.add(item.copy()));
            return items().stream().anyMatch(Json::isObject) ? new JsonObject.Lines(items) : items;
        }
        if (!isObject()) return value;
        JsonObject object = new JsonObject();
        members().forEach((key, member) -> object.put(key, member.copy()));
        return members().values().stream().anyMatch(Json::isObject) ? object.tall() : object;
    }
}
