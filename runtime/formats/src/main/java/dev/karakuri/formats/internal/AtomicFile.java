package dev.karakuri.formats.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Replaces a file whole or not at all. */
public final class AtomicFile {
    private AtomicFile() {}

    /** Writes beside the file, forces that to the disk, and renames it over the file. A link is followed, not replaced. */
    public static void write(Path file, byte[] bytes) throws IOException {
        if (Files.isDirectory(file)) throw new IOException("it is a folder");
        boolean exists = Files.exists(file);
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        if (exists && !Files.isRegularFile(target)) throw new IOException("it is not an ordinary file");
        if (exists && !Files.isWritable(target)) throw new AccessDeniedException(file.toString());
        Path draft = target.resolveSibling(".karakuri-" + UUID.randomUUID() + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                for (ByteBuffer left = ByteBuffer.wrap(bytes); left.hasRemaining(); ) channel.write(left);
                channel.force(true);
            }
            if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
