package dev.karakuri.studio.editor;

import dev.karakuri.formats.Assets;
import dev.karakuri.java2d.Painter;
import dev.karakuri.rig.Picture;
import dev.karakuri.studio.document.Document;
import dev.karakuri.studio.document.LoadedDocument;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Looks every second whether the document's file or one of its images has changed on disk. */
final class FileWatcher {
    private static final int MILLIS = 1000;

    private final EditorState editor;
    private final Consumer<Path> changed;
    private final Timer timer = new Timer(MILLIS, event -> look());
    private @Nullable Path file;
    private boolean looking;

    /** Each file's time and length when it was last seen. Only the thread that reads and writes files uses it. */
    private final Map<String, List<Long>> stamps = new HashMap<>();

    /** The model that the file adds to. Only the files' thread touches it. */
    private @Nullable Path model;

    private record Sight(
            boolean fileChanged,
            @Nullable Path changedModel,
            @Nullable Painter freshPainter) {}

    FileWatcher(EditorState editor, Consumer<Path> changed) {
        this.editor = editor;
        this.changed = changed;
    }

    void follow(@Nullable Path path) {
        file = path;
        if (path != null) editor.quietly(() -> noteFirst(path), unused -> {});
        timer.start();
    }

    void noteOwnWrite(Path path) {
        stamps.remove(path.toString());
    }

    void stop() {
        timer.stop();
    }

    private boolean noteFirst(Path path) {
        model = LoadedDocument.isOurs(path) ? Assets.modelOf(path).orElse(null) : null;
        if (model != null) hasChanged(model.toString());
        return hasChanged(path.toString());
    }

    private void look() {
        if (looking) return;
        looking = true;
        Path path = file;
        Document document = editor.document();
        List<String> images = editor.isFlat()
                ? document.flat().pictures().stream()
                        .map(Picture::image)
                        .distinct()
                        .toList()
                : List.of();
        editor.inBackground(
                editor.files,
                () -> new Sight(
                        path != null && hasChanged(path.toString()),
                        path != null && model != null && hasChanged(model.toString()) ? model : null,
                        images.stream().filter(this::hasChanged).toList().isEmpty()
                                ? null
                                : LoadedDocument.of(document, List.of()).painter()),
                sight -> {
                    if (sight.freshPainter() != null) {
                        editor.painter = sight.freshPainter();
                        editor.refresh();
                    }
                    if (path != null && sight.fileChanged() && path.equals(file)) changed.accept(path);
                    else if (path != null && sight.changedModel() != null && path.equals(file))
                        changed.accept(editor.isFlat() ? path : sight.changedModel());
                    looking = false;
                },
                problem -> looking = false);
    }

    private boolean hasChanged(String path) {
        List<Long> stamp = List.of(new File(path).lastModified(), new File(path).length());
        List<Long> before = stamps.put(path, stamp);
        return before != null && !before.equals(stamp);
    }
}
