package dev.karakuri.studio.render;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;

/** Describes a sprite sheet as Aseprite does, with a tag for each take, and with TexturePacker's pivot. */
final class SheetJson {
    /** Jackson's own digits are the same on every JDK, which those of {@code Double.toString} are not. */
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();

    private SheetJson() {}

    static String of(Camera camera, List<FrameSequence.Frame> frames, int columns, int[] milliseconds, Path image)
            throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(text).useDefaultPrettyPrinter()) {
            json.writeStartObject();
            json.writeArrayFieldStart("frames");
            for (int frame = 0; frame < frames.size(); frame++) {
                json.writeStartObject();
                json.writeStringField("filename", "frame#" + frame);
                area(json, "frame", frame % columns * camera.width, frame / columns * camera.height, camera);
                json.writeBooleanField("rotated", false);
                json.writeBooleanField("trimmed", false);
                area(json, "spriteSourceSize", 0, 0, camera);
                pair(json, "sourceSize", "w", camera.width, "h", camera.height);
                pair(
                        json,
                        "pivot",
                        "x",
                        (double) camera.originX / camera.width,
                        "y",
                        (double) camera.originY / camera.height);
                json.writeNumberField("duration", milliseconds[frame]);
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeObjectFieldStart("meta");
            json.writeStringField("app", "Karakuri");
            json.writeStringField("image", String.valueOf(image.getFileName()));
            json.writeStringField("format", "RGBA8888");
            pair(
                    json,
                    "size",
                    "w",
                    columns * camera.width,
                    "h",
                    (frames.size() + columns - 1) / columns * camera.height);
            json.writeStringField(
                    "scale",
                    new BigDecimal(NumberOutput.toString(camera.scale, true))
                            .stripTrailingZeros()
                            .toPlainString());
            tags(json, frames);
            json.writeEndObject();
            json.writeEndObject();
        }
        return text + "\n";
    }

    private static void tags(JsonGenerator json, List<FrameSequence.Frame> frames) throws IOException {
        json.writeArrayFieldStart("frameTags");
        for (int from = 0;
                from < frames.size();
                from += frames.get(from).shot().times().size()) {
            json.writeStartObject();
            json.writeStringField("name", frames.get(from).shot().take().name());
            json.writeNumberField("from", from);
            json.writeNumberField("to", from + frames.get(from).shot().times().size() - 1);
            json.writeStringField("direction", "forward");
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void area(JsonGenerator json, String key, int x, int y, Camera camera) throws IOException {
        json.writeObjectFieldStart(key);
        json.writeNumberField("x", x);
        json.writeNumberField("y", y);
        json.writeNumberField("w", camera.width);
        json.writeNumberField("h", camera.height);
        json.writeEndObject();
    }

    private static void pair(
            JsonGenerator json, String key, String firstKey, Number first, String secondKey, Number second)
            throws IOException {
        json.writeObjectFieldStart(key);
        json.writeObjectField(firstKey, first);
        json.writeObjectField(secondKey, second);
        json.writeEndObject();
    }
}
