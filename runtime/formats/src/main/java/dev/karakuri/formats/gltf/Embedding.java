package dev.karakuri.formats.gltf;

import dev.karakuri.formats.internal.BadInput;
import dev.karakuri.formats.internal.Json;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Moves a document's buffers, and the images that it names by a URI, into a binary chunk. */
final class Embedding {
    /** How each kind of image starts, with a character for each byte. */
    private static final Map<String, Pattern> SIGNATURES = Map.of(
            "image/png", Pattern.compile("\\x89PNG"),
            "image/jpeg", Pattern.compile("\\xFF\\xD8\\xFF"),
            "image/webp", Pattern.compile("(?s)RIFF.{4}WEBP"),
            "image/avif", Pattern.compile("(?s).{4}ftypavi"),
            "image/ktx2", Pattern.compile("\\xABKTX 20"),
            "image/vnd-ms.dds", Pattern.compile("DDS "));

    private static final int SIGNATURE_BYTES = 12;

    private final Json root;
    private final Buffers buffers;
    private final JsonTree document;
    private final BinaryChunk chunk;

    private record Image(int view, String mimeType) {}

    Embedding(Json root, Buffers buffers, JsonTree document, BinaryChunk chunk) {
        this.root = root;
        this.buffers = buffers;
        this.document = document;
        this.chunk = chunk;
    }

    void moveBuffers(Consumer<String> warnings) {
        Json all = root.get("buffers"), views = root.get("bufferViews");
        int[] starts = new int[all.size()];
        for (int index = 0; index < starts.length; index++) {
            Json buffer = all.get(index);
            starts[index] = chunk.add(buffers.open(buffer, index));
            if (index > 0 && (buffer.has("extras") || buffer.has("extensions")))
                warnings.accept(buffer.path() + " is joined to the first buffer, and loses its extras and extensions");
        }
        for (int index = 0; index < views.size(); index++) {
            if (!views.get(index).isObject()) throw views.get(index).error("must be an object");
            JsonTree copy = document.item("bufferViews", index);
            move(views.get(index), copy, starts);
            // Compressed data is named by an extension of the view, in the view's own words.
            views.get(index).get("extensions").members().forEach((name, extension) -> {
                if (name.endsWith("_meshopt_compression"))
                    move(extension, copy.object("extensions").object(name), starts);
            });
        }
    }

    private void move(Json view, JsonTree copy, int[] starts) {
        int buffer = view.get("buffer").indexInto(root.get("buffers"));
        if (buffer > 0)
            copy.put("buffer", 0)
                    .put(
                            "byteOffset",
                            BinaryChunk.checkedSize((long) starts[buffer]
                                    + view.get("byteOffset").count(0)));
    }

    /** A model plays without its images, so one that cannot be had keeps its URI. */
    void moveImages(Consumer<String> warnings) {
        Json images = root.get("images");
        Map<String, Image> moved = new HashMap<>();
        for (int index = 0; index < images.size(); index++) {
            Json uri = images.get(index).get("uri");
            if (!uri.exists()) continue;
            try {
                Image image = moved.computeIfAbsent(uri.string(), unused -> moveImage(uri));
                document.item("images", index)
                        .remove("uri")
                        .put("bufferView", image.view())
                        .put("mimeType", image.mimeType());
            } catch (BadInput unreadable) {
                warnings.accept("an image is not embedded, and keeps its URI: " + unreadable.getMessage());
            }
        }
    }

    private Image moveImage(Json uri) {
        byte[] bytes = buffers.fetch(uri);
        String start = new String(bytes, 0, Math.min(bytes.length, SIGNATURE_BYTES), StandardCharsets.ISO_8859_1);
        for (Map.Entry<String, Pattern> kind : SIGNATURES.entrySet()) {
            if (kind.getValue().matcher(start).lookingAt())
                return new Image(chunk.addView(ByteBuffer.wrap(bytes)), kind.getKey());
        }
        throw uri.error("it is no PNG, JPEG, WebP, AVIF, KTX2 or DDS image");
    }
}
