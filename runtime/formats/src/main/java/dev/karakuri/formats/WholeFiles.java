package dev.karakuri.formats;

import dev.karakuri.formats.internal.Draft;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.ReadOnlyFileSystemException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Replaces some files, all of them or none. Everything that Karakuri saves goes through here. */
final class WholeFiles {
    private final Map<Path, Draft> drafts = new LinkedHashMap<>();
    private final List<Draft> committed = new ArrayList<>();

    private interface Step {
        void run() throws IOException;
    }

    private WholeFiles() {}

    static void write(Map<Path, byte[]> files) throws AssetException {
        WholeFiles all = new WholeFiles();
        try {
            for (Map.Entry<Path, byte[]> file : files.entrySet())
                all.attempt(file.getKey(), () -> all.prepare(file.getKey(), file.getValue(), files.size()));
            for (Map.Entry<Path, Draft> file : all.drafts.entrySet()) {
                all.attempt(file.getKey(), file.getValue()::commit);
                all.committed.add(file.getValue());
            }
        } finally {
            all.drafts.values().forEach(Draft::discard);
        }
    }

    private void prepare(Path file, byte[] bytes, int count) throws IOException {
        Draft draft = new Draft(file);
        if (drafts.values().stream().anyMatch(other -> other.target().equals(draft.target())))
            throw new IOException("it is the same file as another that is written with it");
        drafts.put(file, draft);
        draft.write(bytes);
        // Nothing can fail after the last rename, so the last file needs no way back.
        if (drafts.size() < count) draft.backUp();
    }

    private void attempt(Path file, Step step) throws AssetException {
        try {
            step.run();
        } catch (IOException | ReadOnlyFileSystemException problem) {
            throw new AssetException(file + ": it cannot be written: " + causeOf(problem) + undo(), problem);
        }
    }

    /** Takes back the renames so far, and returns what the error must add. One that cannot be keeps its backup. */
    private String undo() {
        StringBuilder changed = new StringBuilder();
        for (Draft draft : committed) {
            try {
                draft.undo();
            } catch (IOException stuck) {
                drafts.values().remove(draft);
                changed.append("; ")
                        .append(draft.target())
                        .append(" is new, and any old one lies beside it as .karakuri-*.old");
            }
        }
        return changed.toString();
    }

    private static String causeOf(Exception problem) {
        if (problem instanceof NoSuchFileException) return "its folder does not exist";
        if (problem instanceof AccessDeniedException) return "permission was denied";
        if (problem instanceof ReadOnlyFileSystemException) return "its file system is read-only";
        String reason = problem instanceof FileSystemException system ? system.getReason() : problem.getMessage();
        return Objects.requireNonNullElse(reason, problem.getClass().getSimpleName());
    }
}
