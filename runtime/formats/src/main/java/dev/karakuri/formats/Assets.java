package dev.karakuri.formats;

import dev.karakuri.clip.Animation;
import dev.karakuri.formats.internal.Contents;
import dev.karakuri.formats.internal.ReadOptions;
import dev.karakuri.formats.own.OwnFormat;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Reads files of any format that Karakuri knows, and writes its own. For streams, a wider root folder or a game's own
 * moves and modifiers, use {@link #reader()}. Any thread may call these methods.
 */
public final class Assets {
    private static final AssetReader READER = new AssetReader(null, ReadOptions.USUAL);

    private Assets() {}

    /** Returns the reader that these methods use, from which others can be derived. */
    public static AssetReader reader() {
        return READER;
    }

    /** Reads a file that holds a rig. */
    public static Asset read(Path file) throws AssetException {
        return READER.read(file);
    }

    /** Reads a file that must hold a 2D rig. */
    public static Asset2D read2D(Path file) throws AssetException {
        return READER.read2D(file);
    }

    /** Reads a file that must hold a 3D rig. */
    public static Asset3D read3D(Path file) throws AssetException {
        return READER.read3D(file);
    }

    /** Reads the animations and motions of a file, which need hold no rig and may be a script. */
    public static Library readLibrary(Path file) throws AssetException {
        return READER.readLibrary(file);
    }

    /**
     * Saves an asset in Karakuri's own format, whose files are named {@code *.karakuri.json}. A crash or a full disk
     * leaves the old file whole. Images are not copied: their paths are rewritten to count from the new file.
     */
    public static void write(Asset asset, Path file) throws AssetException {
        write(asset.contents(), file);
    }

    /** Saves animations and motions with no rig, likewise. */
    public static void write(Library library, Path file) throws AssetException {
        write(new Contents(null, library.animations(), library.motions(), List.of()), file);
    }

    /** Saves what an asset adds to its model, in the file beside that; see {@link AssetReader#writeBesideModel}. */
    public static void writeBesideModel(Asset3D asset, Path origin, Path file) throws AssetException {
        READER.writeBesideModel(asset, origin, file);
    }

    /** Finds the model that a file adds to. It is empty for a file of any other kind, or one that cannot be read. */
    public static Optional<Path> modelOf(Path file) {
        return OwnFormat.modelOf(file);
    }

    /** Saves a glTF model with animations added; see {@link AssetReader#writeGlb}. Returns the warnings. */
    public static List<String> writeGlb(Path model, List<Animation> animations, Path file) throws AssetException {
        return READER.writeGlb(model, animations, file);
    }

    /**
     * Writes files that belong together, such as a sheet and its image, in the way that assets are saved: a failure leaves
     * all the old ones whole. Links are followed, and any file system serves. The new bytes lie beside each file until all
     * are written, and then take their places in the map's order; a crash just then may leave some old and some new.
     */
    public static void writeFiles(Map<Path, byte[]> files) throws AssetException {
        WholeFiles.write(files);
    }

    private static void write(Contents contents, Path file) throws AssetException {
        String text = OwnFormat.write(
                contents, file.toAbsolutePath().resolveSibling(".").normalize());
        if (modelOf(file).isPresent())
            throw new AssetException(
                    file + ": it adds to a model, and saving would put a copy in its place; choose another name", null);
        writeFiles(Map.of(file, text.getBytes(StandardCharsets.UTF_8)));
    }
}
