package dev.karakuri.formats;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;

/** Opens the files that an asset names, from a class path, an archive or an engine's own file system. */
@FunctionalInterface
public interface Resolver {
    /**
     * Opens a file, which the reader then closes.
     *
     * @param path from the resolver's root, with {@code /} between its names; it never leads outside that root
     */
    InputStream open(String path) throws IOException;

    /** Finds files among a class loader's resources. */
    static Resolver ofClassPath(ClassLoader loader) {
        return path -> {
            InputStream stream = loader.getResourceAsStream(path);
            if (stream == null) throw new NoSuchFileException(path);
            return stream;
        };
    }
}
