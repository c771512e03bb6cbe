package dev.karakuri.studio.document;

import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.AssetReader;
import dev.karakuri.formats.Assets;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A copy of unsaved work, for after a crash. Beside it lies a note of the file that it came from, which its studio keeps
 * locked; so a copy whose note is not locked was left behind.
 */
public final class Recovery {
    private static final String NOTE = ".origin";

    private final Path note;
    private @Nullable FileChannel lock;

    private Recovery(Path note) {
        this.note = note;
    }

    /** Starts a recovery that holds nothing yet. */
    public static Recovery in(Path folder) {
        return new Recovery(folder.resolve(UUID.randomUUID() + NOTE));
    }

    /** Takes over a copy that no running studio holds, if there is one. */
    public static Optional<Recovery> leftIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) return Optional.empty();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path note : files.filter(file -> file.toString().endsWith(NOTE))
                    .sorted()
                    .toList()) {
                Recovery found = new Recovery(note);
                if (Files.exists(found.copy()) && found.takeLock()) return Optional.of(found);
            }
        }
        return Optional.empty();
    }

    private boolean takeLock() throws IOException {
        FileChannel channel =
                FileChannel.open(note, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
        try {
            if (channel.tryLock() != null) lock = channel;
        } catch (OverlappingFileLockException heldHere) {
            lock = null;
        }
        if (lock == null) channel.close();
        return lock != null;
    }

    public Path copy() {
        return note.resolveSibling(note.getFileName() + LoadedDocument.EXTENSION);
    }

    /** The file that the work came from, if any. */
    public @Nullable Path origin() throws IOException {
        FileChannel channel = Objects.requireNonNull(lock);
        ByteBuffer bytes = ByteBuffer.allocate((int) channel.size());
        channel.read(bytes, 0);
        return bytes.position() == 0 ? null : Path.of(new String(bytes.array(), StandardCharsets.UTF_8));
    }

    public void keep(Document document, @Nullable Path origin) throws IOException {
        Files.createDirectories(note.resolveSibling("."));
        if (lock == null && !takeLock()) throw new IOException(note + " is locked");
        Assets.write(document.toAsset(), copy());
        // Replacing the note would drop its lock, so it is written in place, and only once the copy is safe.
        if (!Objects.equals(origin, origin()))
            Objects.requireNonNull(lock)
                    .truncate(0)
                    .write(StandardCharsets.UTF_8.encode(Objects.toString(origin, "")), 0);
    }

    public void discard() throws IOException {
        if (lock == null) return;
        Files.deleteIfExists(copy());
        lock.close();
        lock = null;
        Files.deleteIfExists(note);
    }

    /**
     * Work that was recovered.
     *
     * @param file what it belongs to, unless that is unknown or must not be saved over with no question
     */
    public record Work(LoadedDocument loaded, @Nullable Path file) {}

    /** Reads the copy. A model's edits are made again on the model as it now is, which brings back its meshes. */
    public Work read(AssetReader reader) throws IOException {
        LoadedDocument copy = LoadedDocument.read(reader, copy());
        Path origin = origin();
        if (origin == null) return new Work(copy, null);
        if (!ModelFiles.hasModel(copy.document(), origin))
            return new Work(
                    copy, origin.toFile().lastModified() <= copy().toFile().lastModified() ? origin : null);
        try {
            DroppedFiles.Opened model = DroppedFiles.Opened.read(reader, origin);
            return new Work(ModelEdits.recover(copy.document(), model.loaded()), model.file());
        } catch (AssetException | IllegalArgumentException lost) {
            String warning = "the work is recovered without its model: " + lost.getMessage();
            return new Work(new LoadedDocument(copy.document(), copy.painter(), List.of(warning)), null);
        }
    }
}
