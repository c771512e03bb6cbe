package dev.karakuri.formats;

import dev.karakuri.formats.internal.BadInput;
import dev.karakuri.formats.internal.Contents;
import dev.karakuri.formats.internal.Formats;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.formats.sprites.Sheet;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * Reads assets, telling their format by their content: glTF 2.0, Charamaker and sprite sheets.
 *
 * <p>A reader never prints, opens no image and no network address, and opens no file outside the asset's root folder.
 * Any thread may call these methods.
 */
public final class Assets {
    private Assets() {}

    /** Reads a file, whose root is the folder that it is in. */
    public static Asset read(Path file) throws AssetException {
        return asset(Asset.class, () -> Source.of(file, null));
    }

    /** Reads a file that may name others anywhere under a wider root folder. */
    public static Asset read(Path file, Path root) throws AssetException {
        return asset(Asset.class, () -> Source.of(file, root));
    }

    /**
     * Reads a stream to its end, and leaves it open.
     *
     * @param path where the stream's file lies under the resolver's root, such as {@code models/fox.gltf}
     */
    public static Asset read(InputStream stream, String path, Resolver resolver) throws AssetException {
        return asset(Asset.class, () -> Source.of(stream, path, resolver));
    }

    /** Reads a file that must hold a 2D rig; see {@link #read(Path)}. */
    public static Asset2D read2D(Path file) throws AssetException {
        return asset(Asset2D.class, () -> Source.of(file, null));
    }

    /** Reads a file that must hold a 2D rig; see {@link #read(Path, Path)}. */
    public static Asset2D read2D(Path file, Path root) throws AssetException {
        return asset(Asset2D.class, () -> Source.of(file, root));
    }

    /** Reads a stream that must hold a 2D rig; see {@link #read(InputStream, String, Resolver)}. */
    public static Asset2D read2D(InputStream stream, String path, Resolver resolver) throws AssetException {
        return asset(Asset2D.class, () -> Source.of(stream, path, resolver));
    }

    /** Reads a file that must hold a 3D rig; see {@link #read(Path)}. */
    public static Asset3D read3D(Path file) throws AssetException {
        return asset(Asset3D.class, () -> Source.of(file, null));
    }

    /** Reads a file that must hold a 3D rig; see {@link #read(Path, Path)}. */
    public static Asset3D read3D(Path file, Path root) throws AssetException {
        return asset(Asset3D.class, () -> Source.of(file, root));
    }

    /** Reads a stream that must hold a 3D rig; see {@link #read(InputStream, String, Resolver)}. */
    public static Asset3D read3D(InputStream stream, String path, Resolver resolver) throws AssetException {
        return asset(Asset3D.class, () -> Source.of(stream, path, resolver));
    }

    /** Reads the animations and motions of a file, which need hold no rig. */
    public static Library readLibrary(Path file) throws AssetException {
        return load(() -> Source.of(file, null), Assets::library);
    }

    /** Reads the animations and motions of a stream; see {@link #read(InputStream, String, Resolver)}. */
    public static Library readLibrary(InputStream stream, String path, Resolver resolver) throws AssetException {
        return load(() -> Source.of(stream, path, resolver), Assets::library);
    }

    /** Reads Aseprite's or TexturePacker's JSON as a sheet, to give it a pivot or more clips before it becomes an asset. */
    public static SpriteSheet readSheet(Path file) throws AssetException {
        return load(() -> Source.of(file, null), Assets::sheet);
    }

    /** Reads a sheet from a stream; see {@link #read(InputStream, String, Resolver)}. */
    public static SpriteSheet readSheet(InputStream stream, String path, Resolver resolver) throws AssetException {
        return load(() -> Source.of(stream, path, resolver), Assets::sheet);
    }

    private static SpriteSheet sheet(Source source, Contents contents) {
        Sheet sheet = contents.sheet();
        if (sheet == null) throw source.error("it is not the JSON of a sprite sheet");
        return new SpriteSheet(sheet, source.warnings());
    }

    private static Library library(Source source, Contents contents) {
        return new Library(contents.animations(), contents.motions(), source.warnings());
    }

    private static <A extends Asset> A asset(Class<A> wanted, Supplier<Source> opener) throws AssetException {
        return load(opener, (source, contents) -> {
            Asset asset = source.checked(() -> compile(source, contents));
            if (!wanted.isInstance(asset))
                throw source.error(
                        asset instanceof Asset2D
                                ? "it holds a 2D rig, not a 3D one"
                                : "it holds a 3D rig, not a 2D one");
            return wanted.cast(asset);
        });
    }

    private static Asset compile(Source source, Contents contents) {
        if (contents.rig() instanceof Rig3D rig)
            return new Asset3D(rig, contents.animations(), contents.nodes(), source.warnings());
        if (!(contents.rig() instanceof Rig2D rig))
            throw source.error("it holds no rig, only motions or animations to use with one");
        List<BoundMotion> motions =
                contents.motions().stream().map(motion -> motion.bind(rig)).toList();
        motions.forEach(motion -> motion.warnings().forEach(warning -> source.warn("", warning)));
        return new Asset2D(rig, contents.animations(), motions, source.warnings());
    }

    private static <T> T load(Supplier<Source> opener, BiFunction<Source, Contents, T> finish) throws AssetException {
        try {
            Source source = opener.get();
            return finish.apply(source, Formats.read(source));
        } catch (BadInput bad) {
            throw new AssetException(Objects.requireNonNull(bad.getMessage()), bad.getCause());
        }
    }
}
