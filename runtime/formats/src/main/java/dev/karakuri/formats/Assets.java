package dev.karakuri.formats;

import dev.karakuri.formats.internal.BadInput;
import dev.karakuri.formats.internal.Contents;
import dev.karakuri.formats.internal.Formats;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.rig.Rig3D;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Reads assets, telling their format by their content: glTF 2.0, as {@code .gltf} or {@code .glb}.
 *
 * <p>A reader never prints, opens no image and no network address, and opens no file outside the asset's root folder.
 * Any thread may call these methods.
 */
public final class Assets {
    private Assets() {}

    /** Reads a file, whose root is the folder that it is in. */
    public static Asset read(Path file) throws AssetException {
        return load(() -> Source.of(file, null));
    }

    /** Reads a file that may name others anywhere under a wider root folder. */
    public static Asset read(Path file, Path root) throws AssetException {
        return load(() -> Source.of(file, root));
    }

    /**
     * Reads a stream to its end, and leaves it open.
     *
     * @param path where the stream's file lies under the resolver's root, such as {@code models/fox.gltf}
     */
    public static Asset read(InputStream stream, String path, Resolver resolver) throws AssetException {
        return load(() -> Source.of(stream, path, resolver));
    }

    /** Reads a file that must hold a 3D rig; see {@link #read(Path)}. */
    public static Asset3D read3D(Path file) throws AssetException {
        return (Asset3D) read(file);
    }

    /** Reads a file that must hold a 3D rig; see {@link #read(Path, Path)}. */
    public static Asset3D read3D(Path file, Path root) throws AssetException {
        return (Asset3D) read(file, root);
    }

    /** Reads a stream that must hold a 3D rig; see {@link #read(InputStream, String, Resolver)}. */
    public static Asset3D read3D(InputStream stream, String path, Resolver resolver) throws AssetException {
        return (Asset3D) read(stream, path, resolver);
    }

    private static Asset load(Supplier<Source> opener) throws AssetException {
        try {
            Source source = opener.get();
            Contents contents = Formats.read(source);
            return source.checked(() ->
                    new Asset3D((Rig3D) contents.rig(), contents.animations(), contents.nodes(), source.warnings()));
        } catch (BadInput bad) {
            throw new AssetException(Objects.requireNonNull(bad.getMessage()), bad.getCause());
        }
    }
}
