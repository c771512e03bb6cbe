package dev.karakuri.mesh;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An image that a material shows, not yet decoded: a file's path, or the bytes of a PNG or a JPEG that lay in the model. Materials
 * that share an image share the object. Immutable.
 */
public final class MeshImage {
    private final @Nullable String path;
    private final byte @Nullable [] bytes;

    private MeshImage(@Nullable String path, byte @Nullable [] bytes) {
        this.path = path;
        this.bytes = bytes;
    }

    /** Makes one that names a file, by a path that opens the way that the model's did. */
    public static MeshImage ofPath(String path) {
        return new MeshImage(Objects.requireNonNull(path, "path"), null);
    }

    /** Makes one from a copy of an image file's bytes. */
    public static MeshImage ofBytes(byte[] encoded) {
        return new MeshImage(null, encoded.clone());
    }

    /** Returns the file's path, or null if it has bytes. */
    public @Nullable String path() {
        return path;
    }

    /** Returns a copy of the image file's bytes, or null if it has a path. */
    public byte @Nullable [] bytes() {
        return bytes == null ? null : bytes.clone();
    }
}
