package dev.karakuri.formats.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.karakuri.formats.internal.RepeatingObject.Repeat;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a JSON text, within limits, into maps, {@link RepeatingObject}s, lists, strings, doubles, booleans and nulls. */
final class JsonValues {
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

    private JsonValues() {}

    static @Nullable Object parse(Source source, String text) {
        JacksonVersion.require();
        try (JsonParser parser = Parsers.FACTORY.createParser(text)) {
            try {
                // Running through a long text first keeps one with too many values from filling the memory before it is
                // refused.
                if (text.length() > MOST_TOKENS) countTokens(source, text);
                Object value = valueAt(source, parser, parser.nextToken());
                if (parser.nextToken() != null)
                    throw source.error(placeOf(parser.currentTokenLocation()), "more follows the end of the JSON");
                return value;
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
                yield repeats == null ? members : new RepeatingObject(members, repeats);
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
}
