package dev.karakuri.studio.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;

/** Prints one JSON object on one line. */
final class JsonLine {
    /** Jackson's own digits are the same on every JDK, which those of {@code Double.toString} are not. */
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();

    private JsonLine() {}

    /** Writes an object's members. */
    interface Members {
        void writeTo(JsonGenerator json) throws IOException;
    }

    static void print(PrintWriter out, Members members) throws IOException {
        StringWriter line = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(line)) {
            json.writeStartObject();
            members.writeTo(json);
            json.writeEndObject();
        }
        out.println(line);
    }
}
