package dev.karakuri.studio.document;

import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.AssetReader;
import dev.karakuri.formats.Library;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Files that were dropped together, read and sorted. Their order does not matter.
 *
 * @param character the one that has a rig, if any
 * @param libraries those that hold motions or clips alone
 * @param images those that are to become parts; with a character there are none, since they are its own
 */
public record DroppedFiles(@Nullable Opened character, List<Library> libraries, List<ImageFile> images) {
    /** A character, and the file that it came from. */
    public record Opened(Path file, LoadedDocument loaded) {
        /** Reads a character, or the file beside it if it is a model that has one. */
        public static Opened read(AssetReader reader, Path chosen) throws AssetException {
            Path file = ModelFiles.toOpen(reader, chosen);
            return new Opened(file, LoadedDocument.read(reader, file));
        }
    }

    public static boolean holdsImages(Path path) {
        return ImageFile.looksLikeOne(path) || Files.isDirectory(path);
    }

    /** Reads them all, or fails at the first that cannot be read. */
    public static DroppedFiles read(AssetReader reader, List<Path> paths) throws IOException {
        Opened character = null;
        List<Library> libraries = new ArrayList<>();
        List<Path> images = new ArrayList<>();
        for (Path path : paths.stream().map(Path::toAbsolutePath).sorted().toList()) {
            if (holdsImages(path)) {
                images.add(path);
            } else if (!isCompanion(path)) {
                Library library = reader.readLibrary(path);
                if (!library.hasRig()) libraries.add(library);
                else if (character == null) character = Opened.read(reader, path);
                else
                    throw new IOException("%s and %s are both characters, and only one can be open; drop one of them"
                            .formatted(character.file().getFileName(), path.getFileName()));
            }
        }
        if (character == null && libraries.isEmpty() && images.isEmpty())
            throw new IOException("there is no character, motion or image among " + paths);
        return new DroppedFiles(
                character, libraries, character != null || images.isEmpty() ? List.of() : ImageFile.readAll(images));
    }

    /** Tells whether a file is one that a character's own file names, and that is read through it. */
    private static boolean isCompanion(Path path) {
        return path.toString().matches("(?is).*(\\.atlas(\\.txt)?|\\.bin|_tex\\.json)");
    }

    public Document addMotions(Document document) {
        Document all = document;
        for (Library library : libraries) all = MotionEdits.addAll(all, library);
        return all;
    }

    public List<String> warnings() {
        return Stream.concat(
                        character == null ? Stream.empty() : character.loaded().warnings().stream(),
                        libraries.stream().flatMap(library -> library.warnings().stream()))
                .toList();
    }
}
