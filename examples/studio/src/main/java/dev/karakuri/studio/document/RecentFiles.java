package dev.karakuri.studio.document;

import dev.karakuri.formats.Assets;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files that were opened or saved last, newest first. They are a convenience, so a failure only loses them. */
public final class RecentFiles {
    private static final int MOST = 8;

    private final Path list;

    public RecentFiles(Path list) {
        this.list = list;
    }

    public List<Path> get() {
        try {
            return Files.readAllLines(list).stream().map(Path::of).toList();
        } catch (IOException | InvalidPathException none) {
            return List.of();
        }
    }

    /** Tells whether it could be noted. */
    public boolean add(Path file) {
        try {
            Files.createDirectories(list.resolveSibling("."));
            String lines = Stream.concat(Stream.of(file), get().stream())
                    .distinct()
                    .limit(MOST)
                    .map(each -> each + "\n")
                    .collect(Collectors.joining());
            Assets.writeFiles(Map.of(list, lines.getBytes(StandardCharsets.UTF_8)));
            return true;
        } catch (IOException lost) {
            return false;
        }
    }
}
