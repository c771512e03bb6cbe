package dev.karakuri.formats.internal;

import dev.karakuri.formats.Resolver;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One file that is being read: its bytes, the files beside it, and the warnings so far. A reader looks at its
 * {@link #start}, and then takes either all its {@link #bytes} or its {@link #stream}.
 */
public final class Source implements AutoCloseable {
    /** For a binary file on disk, whose size is known before it is read, and for a capture, which is never held whole. */
    public static final int MOST_LARGE_BYTES = 1 << 30;

    /** For any other file, and for a stream. */
    static final int MOST_BYTES = 1 << 27;

    private static final Pattern LARGE = Pattern.compile("(?is).*\\.(glb|bin|vrma?|bvh)");
    private static final int CHUNK_BYTES = 1 << 16;

    /** How many numbers a file may unfold into: some to start with, and more for each byte that it has. */
    private static final long FREE_NUMBERS = 1 << 21, NUMBERS_A_BYTE = 8;

    private static final int MOST_WARNINGS = 100;
    private static final Pattern ABSOLUTE = Pattern.compile("^([A-Za-z][A-Za-z0-9+.-]*:|/)");

    private final String name;
    private final byte[] start;

    /** What follows the start. */
    private final InputStream rest;

    private final boolean closesRest;
    private byte @Nullable [] bytes;

    /** The names that lead from the root to the file's folder. */
    private final List<String> folder;

    private final Resolver resolver;

    /** The file on disk, where it did not come as a stream. */
    private final @Nullable Path file;

    private final Set<String> warnings = new LinkedHashSet<>();
    private boolean isReferred;
    private int unlistedWarnings;
    private long bytesRead;
    private long numbersMade;

    private Source(String name, InputStream stream, boolean closes, String path, Resolver resolver, @Nullable Path file)
            throws IOException {
        this.file = file;
        this.name = name;
        rest = stream;
        closesRest = closes;
        try {
            start = stream.readNBytes(CHUNK_BYTES);
        } catch (IOException problem) {
            close();
            throw problem;
        }
        List<String> names = List.of(path.split("[/\\\\]", -1));
        this.folder = names.subList(0, names.size() - 1).stream()
                .filter(each -> !each.isEmpty() && !each.equals("."))
                .toList();
        this.resolver = resolver;
    }

    /** Opens a file under a root, which is its own folder if null. */
    public static Source of(Path file, @Nullable Path givenRoot) {
        Path absolute = file.toAbsolutePath().normalize();
        Path root = Objects.requireNonNullElse(givenRoot, absolute.resolveSibling("."))
                .toAbsolutePath()
                .normalize();
        if (!absolute.startsWith(root)) throw new BadInput(file + ": it lies outside the root folder " + root, null);
        Resolver resolver = path -> {
            // A link inside the root could lead out of it.
            Path real = root.resolve(path).toRealPath();
            if (!real.startsWith(root.toRealPath()))
                throw new IOException("it links to a file outside the root folder");
            return open(real);
        };
        try {
            return new Source(
                    file.toString(), open(file), true, root.relativize(absolute).toString(), resolver, absolute);
        } catch (IOException problem) {
            throw new BadInput(file + ": " + describe(problem), problem);
        }
    }

    public static Source of(InputStream stream, String path, Resolver resolver) {
        try {
            return new Source(path, stream, false, path, resolver, null);
        } catch (IOException problem) {
            throw new BadInput(path + ": " + describe(problem), problem);
        }
    }

    private static InputStream open(Path file) throws IOException {
        if (Files.isDirectory(file)) throw new IOException("it is a folder, not a file");
        int limit = LARGE.matcher(file.toString()).matches() ? MOST_LARGE_BYTES : MOST_BYTES;
        if (Files.size(file) > limit) throw tooLarge(limit);
        // A device or a pipe has no size, and may have no end.
        if (!Files.isRegularFile(file)) {
            try (InputStream stream = Files.newInputStream(file)) {
                return new ByteArrayInputStream(readAll(stream));
            }
        }
        return Files.newInputStream(file);
    }

    /** The chunks are joined only at the end, so that refusing a long stream takes no more memory than the limit. */
    private static byte[] readAll(InputStream stream) throws IOException {
        List<byte[]> chunks = new ArrayList<>();
        int length = 0;
        for (byte[] chunk = stream.readNBytes(CHUNK_BYTES); chunk.length > 0; chunk = stream.readNBytes(CHUNK_BYTES)) {
            length += chunk.length;
            if (length > MOST_BYTES) throw tooLarge(MOST_BYTES);
            chunks.add(chunk);
        }
        ByteBuffer all = ByteBuffer.allocate(length);
        chunks.forEach(all::put);
        return all.array();
    }

    /** Counts numbers that are about to be made, and refuses a small file that claims many. */
    public void unfold(long numbers, Json place) {
        numbersMade += numbers;
        long limit = FREE_NUMBERS + NUMBERS_A_BYTE * bytesRead;
        if (numbersMade > limit)
            throw place.error("with it the file unfolds into more than the limit of " + limit + " numbers for "
                    + bytesRead + " bytes");
    }

    private static IOException tooLarge(int limit) {
        return new IOException("it is larger than the limit of " + limit + " bytes");
    }

    private static String describe(Exception problem) {
        if (problem instanceof NoSuchFileException) return "there is no such file";
        if (problem instanceof AccessDeniedException) return "permission to read it was denied";
        return Objects.requireNonNullElse(problem.getMessage(), problem.toString());
    }

    /** Reads the whole file, the first time. */
    public byte[] bytes() {
        if (bytes == null) {
            try {
                bytes = readWhole(stream());
                bytesRead += bytes.length;
            } catch (IOException problem) {
                throw unreadable(problem);
            }
        }
        return bytes;
    }

    private byte[] readWhole(InputStream stream) throws IOException {
        return file == null ? readAll(stream) : stream.readNBytes(MOST_LARGE_BYTES);
    }

    /** The first bytes, by which a format that streams is told. */
    public byte[] start() {
        return start;
    }

    /** Gives the file, once, to a reader that takes it as it comes and sets a limit of its own. It needs no closing. */
    public InputStream stream() {
        if (bytes != null) return new ByteArrayInputStream(bytes);
        // A sequence closes each stream at its end, and a caller's must stay open.
        return new SequenceInputStream(new ByteArrayInputStream(start), new FilterInputStream(rest) {
            @Override
            public void close() {}
        });
    }

    /** Closes the file, unless it came as a caller's stream. */
    @Override
    public void close() {
        try {
            if (closesRest) rest.close();
        } catch (IOException problem) {
            throw unreadable(problem);
        }
    }

    public BadInput unreadable(IOException problem) {
        return new BadInput(at("", describe(problem)), problem);
    }

    /** Reads a file that this one names, at the given place, by a path from its own folder. */
    public byte[] beside(String place, String relative) {
        try (InputStream stream = resolver.open(fromRoot(place, relative))) {
            byte[] read = readWhole(stream);
            bytesRead += read.length;
            return read;
        } catch (IOException | InvalidPathException problem) {
            throw unreadable(place, relative, problem);
        }
    }

    private BadInput unreadable(String place, String relative, Exception problem) {
        return new BadInput(at(place, "cannot read \"" + relative + "\": " + describe(problem)), problem);
    }

    /** Reads such a file as an asset in its own right, and takes over its warnings. That one may not do the same. */
    public <T> T readBeside(String place, String relative, Function<Source, T> read) {
        if (isReferred) throw error(place, "a file that is another's model cannot refer to a model itself");
        return readPart(place, relative, read);
    }

    /** Reads another file of the same asset, such as a further page, under its own name. Its warnings become this file's. */
    public <T> T readPart(String place, String relative, Function<Source, T> read) {
        try (Source other = openBeside(place, relative)) {
            other.isReferred = true;
            T result = read.apply(other);
            bytesRead += other.bytesRead;
            warnings.addAll(other.warnings);
            unlistedWarnings += other.unlistedWarnings;
            return result;
        }
    }

    private Source openBeside(String place, String relative) {
        String path = fromRoot(place, relative);
        try {
            Path onDisk = file == null ? null : file.resolveSibling(relative.replace('\\', '/'));
            return new Source(image(relative), resolver.open(path), true, path, resolver, onDisk);
        } catch (IOException | InvalidPathException problem) {
            throw unreadable(place, relative, problem);
        }
    }

    /** The names in this file's folder; none for a stream, or where the folder cannot be listed. */
    public List<String> neighbours() {
        String[] names = file == null || !file.getFileSystem().equals(FileSystems.getDefault())
                ? null
                : file.resolveSibling(".").toFile().list();
        return names == null ? List.of() : List.of(names);
    }

    /** The file's own name, with no folder. */
    public String fileName() {
        return name.substring(folderPrefix().length());
    }

    /** The file's own name, with no folder and no extension. */
    public String stem() {
        return fileName().replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    /** Joins an image's path to this file's, so that it opens the way that this file did. Nothing is opened here. */
    public String image(String relative) {
        String path = relative.replace('\\', '/');
        if (isAbsolute(path)) return path;
        Deque<String> names = new ArrayDeque<>();
        for (String each : (folderPrefix().replace('\\', '/') + path).split("/", -1)) {
            if (each.equals("..") && !names.isEmpty() && !names.getLast().matches("|\\.\\.")) names.removeLast();
            else if (!each.equals(".")) names.add(each);
        }
        return String.join("/", names);
    }

    /** Tells whether a path starts from a root, a drive or a scheme. */
    public static boolean isAbsolute(String path) {
        return ABSOLUTE.matcher(path).find();
    }

    private String folderPrefix() {
        return name.substring(0, Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
    }

    private String fromRoot(String place, String relative) {
        String path = relative.replace('\\', '/');
        if (isAbsolute(path)) {
            throw error(
                    place, "\"" + relative + "\" is not a relative path; put that file beside this one and name it so");
        }
        Deque<String> names = new ArrayDeque<>(folder);
        for (String each : path.split("/", -1)) {
            if (each.equals("..")) {
                if (names.pollLast() == null) {
                    throw error(
                            place,
                            "\"" + relative + "\" lies outside the asset's root folder; read it with a wider root");
                }
            } else if (!each.isEmpty() && !each.equals(".")) {
                names.add(each);
            }
        }
        return String.join("/", names);
    }

    public BadInput error(String problem) {
        return error("", problem);
    }

    public BadInput error(String place, String problem) {
        return new BadInput(at(place, problem), null);
    }

    /** An error with a line for each of several problems. */
    public BadInput errors(List<String> problems) {
        return new BadInput(problems.stream().map(problem -> at("", problem)).collect(Collectors.joining("\n")), null);
    }

    /** Runs a step that builds definitions, and reports what their builders refuse as this file's error. */
    public <T> T checked(Supplier<T> step) {
        return checked(() -> "", step);
    }

    /** Does the same, at a place that is worked out only if it is needed. */
    public <T> T checked(Supplier<String> place, Supplier<T> step) {
        try {
            return step.get();
        } catch (IllegalArgumentException refused) {
            throw new BadInput(at(place.get(), describe(refused)), refused);
        }
    }

    public void warn(String place, String problem) {
        warn(() -> place, problem);
    }

    /** Warns at a place that is worked out only if the warning is listed. */
    public void warn(Supplier<String> place, String problem) {
        if (warnings.size() < MOST_WARNINGS) warnings.add(at(place.get(), problem));
        else unlistedWarnings++;
    }

    public List<String> warnings() {
        List<String> all = new ArrayList<>(warnings);
        if (unlistedWarnings > 0) all.add(at("", "there are " + unlistedWarnings + " more warnings"));
        return all;
    }

    private String at(String place, String problem) {
        return name + ": " + (place.isEmpty() ? "" : place + ": ") + problem;
    }
}
