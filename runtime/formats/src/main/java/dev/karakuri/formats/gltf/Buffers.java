package dev.karakuri.formats.gltf;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.mesh.MeshImage;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** A document's buffers and views. A buffer is opened when first needed, so one of meshes alone is only if they are asked for. */
final class Buffers {
    private static final Pattern STRAY_PERCENT = Pattern.compile("%(?![0-9A-Fa-f]{2})");

    private final Source source;
    private final Glb file;
    private final Map<Integer, ByteBuffer> opened = new HashMap<>();

    Buffers(Source source, Glb file) {
        this.source = source;
        this.file = file;
    }

    /** The bytes of a buffer view. */
    ByteBuffer bytesOf(Json view) {
        Json buffers = file.json().get("buffers");
        ByteBuffer buffer =
                opened.computeIfAbsent(view.get("buffer").indexInto(buffers), index -> open(buffers.get(index), index));
        int offset = view.get("byteOffset").count(0);
        int length = view.get("byteLength").count();
        if ((long) offset + length > buffer.limit()) {
            throw view.error(
                    "ends at byte " + ((long) offset + length) + " of a buffer that has only " + buffer.limit());
        }
        return buffer.slice(offset, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** An image: its bytes where they lie in the document, and otherwise its path. */
    MeshImage image(Json image) {
        Json uri = image.get("uri");
        if (uri.exists())
            return isData(uri.string())
                    ? MeshImage.ofBytes(fetch(uri))
                    : MeshImage.ofPath(source.image(unescaped(uri.string())));
        ByteBuffer view = bytesOf(image.get("bufferView").itemOf(file.json().get("bufferViews")));
        image.unfold(view.remaining() / Float.BYTES);
        byte[] bytes = new byte[view.remaining()];
        view.get(bytes);
        return MeshImage.ofBytes(bytes);
    }

    private static boolean isData(String uri) {
        return uri.regionMatches(true, 0, "data:", 0, "data:".length());
    }

    ByteBuffer open(Json buffer, int index) {
        Json uri = buffer.get("uri");
        ByteBuffer bytes = uri.exists() ? ByteBuffer.wrap(fetch(uri)) : index == 0 ? file.binary() : null;
        if (bytes == null) throw buffer.error("has no uri, and the file has no binary chunk for it");
        int claimed = buffer.get("byteLength").count(0);
        if (bytes.limit() < claimed)
            throw buffer.error("its data is cut off: it has " + bytes.limit() + " of " + claimed + " bytes");
        return bytes;
    }

    byte[] fetch(Json uri) {
        String text = uri.string();
        if (!isData(text)) return source.beside(uri.path(), unescaped(text));
        int comma = text.indexOf(',');
        if (comma < 0 || !text.substring(0, comma).endsWith(";base64")) throw uri.error("a data URI must be in base64");
        try {
            return Base64.getDecoder().decode(unescaped(text.substring(comma + 1)));
        } catch (IllegalArgumentException malformed) {
            throw uri.error("the base64 data is malformed: " + malformed.getMessage());
        }
    }

    /** Exporters do not all escape their URIs, so a plus sign or a percent sign that escapes nothing stands for itself. */
    private static String unescaped(String uri) {
        if (uri.indexOf('%') < 0) return uri;
        return URLDecoder.decode(
                STRAY_PERCENT.matcher(uri).replaceAll("%25").replace("+", "%2B"), StandardCharsets.UTF_8);
    }
}
