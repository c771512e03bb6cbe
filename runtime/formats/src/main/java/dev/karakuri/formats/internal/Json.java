package dev.karakuri.formats.internal;

import dev.karakuri.internal.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
    private final Source source;
    private final @Nullable Json parent;
    /** The key or the index that leads here from the parent. */
    private final Object step;
    /** One of the {@link JsonValues}. */
    private final @Nullable Object value;

    private Json(Source source, @Nullable Json parent, Object step, @Nullable Object value) {
        this.source = source;
        this.parent = parent;
        this.step = step;
        this.value = value;
    }

    public static Json parse(Source source, String text) {
        return new Json(source, null, "", JsonValues.parse(source, text));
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
        if (!(value instanceof RepeatingObject object))
            return List.copyOf(members().entrySet());
        List<Map.Entry<String, Json>> all = new ArrayList<>();
        object.forEach((key, member) -> all.add(Map.entry(key, new Json(source, this, key, member))));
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
        return value instanceof Map || value instanceof RepeatingObject;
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
        if (type == Map.class && value instanceof RepeatingObject object) return type.cast(object.byKey(source));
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
