package dev.karakuri.studio.editor;

import dev.karakuri.java2d.Painter;
import dev.karakuri.rig.Picture;
import dev.karakuri.studio.document.Document;
import dev.karakuri.studio.document.Opened;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Looks every second whether the document's file or one of its images has changed on disk. */
final class Watch {
    private static final int MILLIS = 1000;

    private final Workbench bench;
    private final Consumer<Path> changed;
    private final Timer timer = new Timer(MILLIS, event -> look());
    private @Nullable Path file;
    private boolean looking;

    /** Each file's time and length when it was last seen. Only the thread that reads and writes files uses it. */
    private final Map<String, List<Long>> stamps = new HashMap<>();

    private record Sight(boolean fileChanged, @Nullable Painter freshPainter) {}

    Watch(Workbench bench, Consumer<Path> changed) {
        this.bench = bench;
        this.changed = changed;
    }

    void follow(@Nullable Path path) {
        file = path;
        if (path != null) bench.quietly(() -> hasChanged(path.toString()), unused -> {});
        timer.start();
    }

    void noteOwnWrite(Path path) {
        stamps.remove(path.toString());
    }

    void stop() {
        timer.stop();
    }

    private void look() {
        if (looking) return;
        looking = true;
        Path path = file;
        Document document = bench.document();
        List<String> images = bench.isFlat()
                ? document.flat().pictures().stream()
                        .map(Picture::image)
                        .distinct()
                        .toList()
                : List.of();
        bench.inBackground(
                bench.files,
                () -> new Sight(
                        path != null && hasChanged(path.toString()),
                        images.stream().filter(this::hasChanged).toList().isEmpty()
                                ? null
                                : Opened.of(document, List.of()).painter()),
                sight -> {
                    if (sight.freshPainter() != null) {
                        bench.painter = sight.freshPainter();
                        bench.refresh();
                    }
                    if (path != null && sight.fileChanged() && path.equals(file)) changed.accept(path);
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
