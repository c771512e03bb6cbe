package dev.karakuri.formats.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.PrettyPrinter;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;

/** The white space of one document. A tall object or list has an item a line, and any other stays on one line. */
final class JsonLayout implements PrettyPrinter {
    private static final String INDENT = "  ";

    /** Whether each open object or list is tall, innermost first. */
    private final Deque<Boolean> open = new ArrayDeque<>();

    private boolean nextTall;
    private int depth;

    /** Chooses the shape of the next object or list that is started. */
    void setNextTall(boolean tall) {
        nextTall = tall;
    }

    private void start(JsonGenerator json, char bracket) throws IOException {
        open.push(nextTall);
        if (nextTall) depth++;
        json.writeRaw(bracket);
    }

    private void end(JsonGenerator json, char bracket) throws IOException {
        if (open.pop()) json.writeRaw("\n" + INDENT.repeat(--depth));
        json.writeRaw(bracket);
    }

    private void beforeItem(JsonGenerator json, boolean first) throws IOException {
        if (!first) json.writeRaw(',');
        if (open.getFirst()) json.writeRaw("\n" + INDENT.repeat(depth));
        else if (!first) json.writeRaw(' ');
    }

    @Override
    public void writeStartObject(JsonGenerator json) throws IOException {
        start(json, '{');
    }

    @Override
    public void beforeObjectEntries(JsonGenerator json) throws IOException {
        beforeItem(json, true);
    }

    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator json) throws IOException {
        json.writeRaw(": ");
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator json) throws IOException {
        beforeItem(json, false);
    }

    @Override
    public void writeEndObject(JsonGenerator json, int members) throws IOException {
        end(json, '}');
    }

    @Override
    public void writeStartArray(JsonGenerator json) throws IOException {
        start(json, '[');
    }

    @Override
    public void beforeArrayValues(JsonGenerator json) throws IOException {
        beforeItem(json, true);
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
        beforeItem(json, false);
    }

    @Override
    public void writeEndArray(JsonGenerator json, int items) throws IOException {
        end(json, ']');
    }

    @Override
    public void writeRootValueSeparator(JsonGenerator json) throws IOException {
        json.writeRaw('\n');
    }
}
