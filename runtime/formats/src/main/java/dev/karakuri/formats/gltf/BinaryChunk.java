package dev.karakuri.formats.gltf;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** The one buffer of a {@code .glb} that is being written, with the views and accessors that the document gains for it. */
final class BinaryChunk {
    /** The most that the reader takes. */
    private static final int MOST_BYTES = 1 << 30;

    private static final int FLOAT = 5126;

    private final JsonTree document;
    private final List<ByteBuffer> pieces = new ArrayList<>();
    private int size;

    BinaryChunk(JsonTree document) {
        this.document = document;
    }

    static int checkedSize(long bytes) {
        if (bytes > MOST_BYTES)
            throw new IllegalArgumentException(
                    "as one file it would be larger than the limit of " + MOST_BYTES + " bytes");
        return (int) bytes;
    }

    /** Appends bytes, and returns where they start. */
    int add(ByteBuffer bytes) {
        int start = Glb.aligned(size);
        size = checkedSize((long) start + bytes.remaining());
        pieces.add(bytes);
        return start;
    }

    /** Appends bytes, and returns the index of their view. */
    int addView(ByteBuffer bytes) {
        return document.add(
                "bufferViews",
                new JsonTree().put("buffer", 0).put("byteOffset", add(bytes)).put("byteLength", bytes.remaining()));
    }

    /** Appends numbers, and returns the index of their accessor. */
    int addAccessor(float[] numbers, Accessors.Shape shape) {
        ByteBuffer bytes = ByteBuffer.allocate(checkedSize((long) numbers.length * Float.BYTES))
                .order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(numbers);
        return document.add(
                "accessors",
                new JsonTree()
                        .put("bufferView", addView(bytes))
                        .put("componentType", FLOAT)
                        .put("count", numbers.length / shape.width)
                        .put("type", shape.name()));
    }

    /** Makes this the document's only buffer, and returns its bytes. */
    ByteBuffer finish() {
        ByteBuffer all = ByteBuffer.allocate(size);
        if (size == 0) return all;
        for (ByteBuffer piece : pieces)
            all.position(Glb.aligned(all.position())).put(piece.duplicate());
        List<Object> buffers = document.list("buffers");
        if (buffers.isEmpty()) buffers.add(new JsonTree());
        buffers.subList(1, buffers.size()).clear();
        document.item("buffers", 0).remove("uri").put("byteLength", size);
        return all.flip();
    }
}
