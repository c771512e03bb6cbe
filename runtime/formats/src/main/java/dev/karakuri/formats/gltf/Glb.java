package dev.karakuri.formats.gltf;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.formats.internal.Text;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A glTF document, and the binary chunk that came with it if it came in a {@code .glb} container. */
public record Glb(Json json, @Nullable ByteBuffer binary) {
    private static final int MAGIC = 0x46546C67;
    private static final int JSON_CHUNK = 0x4E4F534A;
    static final int BINARY_CHUNK = 0x004E4942;
    private static final int HEADER_BYTES = 12;
    private static final int CHUNK_HEADER_BYTES = 8;
    private static final int MOST_CHUNKS = 1 << 16;

    public static boolean matches(byte[] bytes) {
        return bytes.length >= Integer.BYTES
                && ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt() == MAGIC;
    }

    /** One section of the container. */
    record Chunk(int type, ByteBuffer bytes) {}

    public static Glb open(Source source) {
        List<Chunk> chunks = chunks(source);
        return new Glb(Json.parse(source, text(source, chunks)), first(chunks, BINARY_CHUNK));
    }

    static String text(Source source, List<Chunk> chunks) {
        ByteBuffer chunk = first(chunks, JSON_CHUNK);
        if (chunk == null) throw source.error("byte " + HEADER_BYTES, "there is no JSON chunk");
        byte[] json = new byte[chunk.limit()];
        chunk.get(0, json);
        // Some exporters pad the JSON with zeros, which trim() removes as it does spaces.
        return Text.decode(source, json).trim();
    }

    static @Nullable ByteBuffer first(List<Chunk> chunks, int type) {
        return chunks.stream()
                .filter(chunk -> chunk.type() == type)
                .map(Chunk::bytes)
                .findFirst()
                .orElse(null);
    }

    static List<Chunk> chunks(Source source) {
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
        List<Chunk> chunks = new ArrayList<>();
        while (file.remaining() >= CHUNK_HEADER_BYTES) {
            int header = file.position();
            long size = Integer.toUnsignedLong(file.getInt());
            int type = file.getInt();
            if (size > file.remaining())
                throw source.error("byte " + header, "a chunk of " + size + " bytes runs past the end of the file");
            if (chunks.size() == MOST_CHUNKS)
                throw source.error("byte " + header, "it is past the limit of " + MOST_CHUNKS + " chunks");
            if (size > 0 || type != 0) chunks.add(new Chunk(type, file.slice(file.position(), (int) size)));
            file.position(file.position() + (int) size);
        }
        return chunks;
    }

    /** Makes a container of a document, its buffer, and those of an older container's chunks that are neither. */
    static byte[] pack(byte[] json, ByteBuffer binary, List<Chunk> older) {
        List<Chunk> chunks = new ArrayList<>(List.of(new Chunk(JSON_CHUNK, ByteBuffer.wrap(json))));
        if (binary.hasRemaining()) chunks.add(new Chunk(BINARY_CHUNK, binary));
        older.stream()
                .filter(chunk -> chunk.type() != JSON_CHUNK && chunk.type() != BINARY_CHUNK)
                .forEach(chunks::add);
        int length = BinaryChunk.checkedSize(HEADER_BYTES
                + chunks.stream()
                        .mapToLong(chunk ->
                                CHUNK_HEADER_BYTES + aligned(chunk.bytes().remaining()))
                        .sum());
        ByteBuffer file = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(MAGIC).putInt(2).putInt(length);
        for (Chunk chunk : chunks) {
            file.putInt(aligned(chunk.bytes().remaining()))
                    .putInt(chunk.type())
                    .put(chunk.bytes().duplicate());
            while (file.position() % Integer.BYTES != 0) file.put((byte) (chunk.type() == JSON_CHUNK ? ' ' : 0));
        }
        return file.array();
    }

    /** Rounds a count of bytes up to where a chunk, or a float, may start. */
    static int aligned(int bytes) {
        return (bytes + Integer.BYTES - 1) & -Integer.BYTES;
    }
}
