package dev.karakuri.formats.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import java.util.Objects;
import java.util.UUID;

/** The new bytes of one file, which lie beside it until they take its place in one rename. */
public final class Draft {
    /** As many links as Linux follows in one path. */
    private static final int MOST_LINKS = 40;

    private final Path target;
    private final Path draft;
    private final Path backup;
    private final boolean replaces;

    /** Finds the file that a path leads to, and refuses one that must not be replaced. Nothing is written yet. */
    public Draft(Path file) throws IOException {
        if (Files.isDirectory(file)) throw new IOException("it is a folder");
        replaces = Files.exists(file);
        if (replaces && !Files.isRegularFile(file)) throw new IOException("it is not an ordinary file");
        if (replaces && !Files.isWritable(file)) throw new AccessDeniedException(file.toString());
        target = replaces ? file.toRealPath() : endOfLinks(file.toAbsolutePath());
        String name = ".karakuri-" + UUID.randomUUID();
        draft = target.resolveSibling(name + ".tmp");
        backup = target.resolveSibling(name + ".old");
    }

    private static Path endOfLinks(Path file) throws IOException {
        Path end = file;
        for (int links = 0; Files.isSymbolicLink(end); links++) {
            if (links == MOST_LINKS) throw new IOException("its links lead round in a circle");
            end = end.resolveSibling(Files.readSymbolicLink(end));
        }
        return Objects.requireNonNull(end.getParent()).toRealPath().resolve(end.getFileName());
    }

    /** The file that will be replaced or made, with no link in its path. */
    public Path target() {
        return target;
    }

    /** Writes the bytes beside the file, with its permissions, and forces them to the disk. */
    public void write(byte[] bytes) throws IOException {
        try (SeekableByteChannel channel =
                Files.newByteChannel(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            for (ByteBuffer left = ByteBuffer.wrap(bytes); left.hasRemaining(); ) channel.write(left);
            if (channel instanceof FileChannel onDisk) onDisk.force(true);
        }
        if (replaces && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null)
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
    }

    /** Copies the old file, for {@link #undo}. */
    public void backUp() throws IOException {
        if (replaces) Files.copy(target, backup, StandardCopyOption.COPY_ATTRIBUTES);
    }

    public void commit() throws IOException {
        moveOverTarget(draft);
    }

    /** Puts back what was there before the commit. */
    public void undo() throws IOException {
        if (replaces) moveOverTarget(backup);
        else Files.delete(target);
    }

    private void moveOverTarget(Path file) throws IOException {
        try {
            Files.move(file, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } catch (AtomicMoveNotSupportedException unsupported) {
            Files.move(file, target, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    /** Removes whatever still lies beside the file. */
    public void discard() {
        for (Path file : List.of(draft, backup)) {
            try {
                Files.deleteIfExists(file);
            } catch (IOException litter) {
                // A hidden file that is left over harms nothing, and must not hide how the writing went.
            }
        }
    }
}
