package dev.karakuri.formats.gltf;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.formats.internal.Text;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A glTF document, and the binary chunk that came with it if it came in a {@code .glb} container. */
public record Glb(Json json, @Nullable ByteBuffer binary) {
    private static final int MAGIC = 0x46546C67;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final int HEADER_BYTES = 12;
    private static final int CHUNK_HEADER_BYTES = 8;

    public static boolean matches(byte[] bytes) {
        return bytes.length >= Integer.BYTES
                && ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt() == MAGIC;
    }

    public static Glb open(Source source) {
        ByteBuffer file = ByteBuffer.wrap(source.bytes()).order(ByteOrder.LITTLE_ENDIAN);
        if (file.limit() < HEADER_BYTES)
            throw source.error("byte " + file.limit(), "the file is cut off inside its header");
        int version = file.position(Integer.BYTES).getInt();
        if (version != 2) throw source.error("this is glTF " + version + "; export it as glTF 2.0");
        long length = Integer.toUnsignedLong(file.getInt());
        if (length > file.limit())
            throw source.error(
                    "byte " + file.limit(), "the file is cut off; its header says that it has " + length + " bytes");
        file.limit((int) length);
        byte[] json = null;
        ByteBuffer binary = null;
        while (file.remaining() >= CHUNK_HEADER_BYTES) {
            String place = "byte " + file.position();
            long size = Integer.toUnsignedLong(file.getInt());
            int type = file.getInt();
            if (size > file.remaining())
                throw source.error(place, "a chunk of " + size + " bytes runs past the end of the file");
            int start = file.position();
            if (type == JSON_CHUNK && json == null)
                json = Arrays.copyOfRange(source.bytes(), start, start + (int) size);
            if (type == BINARY_CHUNK && binary == null) binary = file.slice(start, (int) size);
            file.position(start + (int) size);
        }
        if (json == null) throw source.error("byte " + HEADER_BYTES, "there is no JSON chunk");
        // Some exporters pad the JSON with zeros, which trim() removes as it does spaces.
        return new Glb(Json.parse(source, Text.decode(source, json).trim()), binary);
    }
}
