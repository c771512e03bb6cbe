package dev.karakuri.studio.editor;

import dev.karakuri.formats.AssetReader;
import dev.karakuri.formats.Assets;
import dev.karakuri.formats.Library;
import dev.karakuri.motion.Motion;
import dev.karakuri.studio.document.Document;
import dev.karakuri.studio.document.History;
import dev.karakuri.studio.document.ImageFile;
import dev.karakuri.studio.document.MotionEdits;
import dev.karakuri.studio.document.Opened;
import dev.karakuri.studio.document.RecentFiles;
import dev.karakuri.studio.document.Recovery;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Opens and saves the document, and sees that no work is lost on the way. */
final class FileActions {
    private static final int RECOVERY_MILLIS = 700;

    final RecentFiles recent;

    private final Workbench bench;
    private final AssetReader reader;
    private final Path home;
    private final Recovery recovery;
    private final Timer recoveryTimer = new Timer(RECOVERY_MILLIS, event -> keepRecovery());
    private final Watch watch;

    /** What was opened or saved, in any format; null for a character that has no file yet. */
    private @Nullable Path file;

    private Path folder = Path.of("").toAbsolutePath();
    private @Nullable Document kept;

    FileActions(Workbench bench, AssetReader reader, Path home) {
        this.bench = bench;
        this.reader = reader;
        this.home = home;
        recent = new RecentFiles(home.resolve("recent"));
        recovery = Recovery.in(home.resolve("recovery"));
        watch = new Watch(bench, this::changedOnDisk);
        recoveryTimer.setRepeats(false);
        bench.onRefresh(() -> {
            bench.window.setTitle((bench.history.isUnsaved() ? "* " : "") + name() + " – Karakuri");
            if (!recoveryTimer.isRunning()) recoveryTimer.start();
        });
    }

    @Nullable
    Path file() {
        return file;
    }

    private String name() {
        return file == null ? "Untitled" : String.valueOf(file.getFileName());
    }

    /** A file beside this one with another extension. */
    Path sibling(String extension) {
        return folder.resolve(name().replaceFirst("(?i)(?<=.)(\\.karakuri)?\\.[^.]*$", "") + extension);
    }

    /** Offers work that a crash left behind, or else opens a file, or with null the sample. */
    void start(@Nullable Path first) {
        bench.quietly(() -> Opened.sample(home), sample -> {
            if (file == null) show(sample, null);
        });
        lookForRecovery(first);
    }

    private void lookForRecovery(@Nullable Path first) {
        bench.quietly(() -> Recovery.leftIn(home.resolve("recovery")), left -> {
            if (left.isPresent()) offer(left.get(), first);
            else if (first != null) open(first);
        });
    }

    private void offer(Recovery left, @Nullable Path first) {
        bench.quietly(() -> Optional.ofNullable(left.origin()), origin -> {
            int answer = Dialogs.ask(
                    bench.window,
                    "Recover unsaved work?",
                    "The studio did not close properly, and has unsaved work on "
                            + origin.map(Path::toString).orElse("an untitled character") + ".",
                    "Recover",
                    "Later",
                    "Discard");
            if (answer == 2)
                bench.quietly(
                        () -> {
                            left.discard();
                            return left;
                        },
                        unused -> {});
            if (answer != 0) {
                lookForRecovery(first);
                return;
            }
            // A file that has changed since the crash must not be saved over with no question.
            Path target = origin.filter(path ->
                            path.toFile().lastModified() <= left.copy().toFile().lastModified())
                    .orElse(null);
            bench.inBackground(
                    "The work cannot be recovered",
                    () -> {
                        Opened opened = Opened.read(reader, left.copy());
                        recovery.keep(opened.document(), target);
                        left.discard();
                        return opened;
                    },
                    opened -> {
                        show(opened, target);
                        bench.history.markSaved(null);
                        kept = opened.document();
                        bench.refresh();
                    });
        });
    }

    void create() {
        whenSaved(() -> show(Opened.of(Document.empty(), List.of()), null));
    }

    void chooseAndOpen() {
        Dialogs.chooseToOpen(bench.window, folder).ifPresent(this::open);
    }

    /** A file of motions or animations alone is added to the character that is open. */
    void open(Path chosen) {
        Path path = chosen.toAbsolutePath();
        bench.say("Opening " + path + "…");
        bench.inBackground(
                "The file cannot be opened",
                () -> {
                    Library library = reader.readLibrary(path);
                    return library.hasRig() ? Opened.read(reader, path) : library;
                },
                read -> {
                    bench.say(" ");
                    if (read instanceof Opened opened) whenSaved(() -> show(opened, path));
                    else if (bench.edit("Add motions", document -> MotionEdits.addAll(document, (Library) read)))
                        added((Library) read);
                });
    }

    private void added(Library library) {
        List<Motion> motions = bench.document().motions();
        if (!library.motions().isEmpty()) {
            bench.motion = motions.get(motions.size() - 1).name();
            bench.preview.play(bench.motion);
        }
        bench.refresh();
        report("Added to the open character.", library.warnings());
    }

    private void show(Opened opened, @Nullable Path path) {
        use(path);
        bench.open(opened);
        report(" ", opened.warnings());
    }

    private void use(@Nullable Path path) {
        file = path;
        watch.follow(path);
        if (path == null) return;
        folder = path.resolveSibling(".").normalize();
        bench.quietly(() -> recent.add(path), unused -> {});
    }

    private void report(String success, List<String> warnings) {
        bench.warnings = warnings;
        if (warnings.isEmpty()) bench.say(success);
        else
            bench.complain(warnings.size() + (warnings.size() == 1 ? " warning" : " warnings")
                    + " (File, Show warnings): " + warnings.get(0).replace(folder + File.separator, ""));
    }

    private void changedOnDisk(Path path) {
        Document before = bench.document();
        boolean edited = bench.history.isUnsaved();
        // Until it has been read again, the disk may no longer hold this work.
        bench.history.markSaved(null);
        bench.refresh();
        if (edited
                && Files.exists(path)
                && Dialogs.ask(
                                bench.window,
                                "Reload the file?",
                                path + " has changed on disk, and you have unsaved edits.",
                                "Keep my edits",
                                "Reload")
                        != 1) return;
        bench.quietly(() -> Opened.read(reader, path), opened -> {
            if (!path.equals(file)) return;
            if (!bench.document().savesLike(before)) {
                changedOnDisk(path);
                return;
            }
            // As an edit, it can be undone, and what plays goes on.
            bench.painter = opened.painter();
            bench.history.edit("Reload", null, document -> opened.document());
            bench.history.markSaved(opened.document());
            bench.refresh();
            report("Reloaded, since the file changed.", opened.warnings());
        });
    }

    void chooseImages(Consumer<List<ImageFile>> then) {
        List<Path> paths = Dialogs.chooseImages(bench.window, folder);
        if (!paths.isEmpty()) readImages(paths, then);
    }

    void readImages(List<Path> paths, Consumer<List<ImageFile>> then) {
        bench.inBackground("The image cannot be used", () -> ImageFile.readAll(paths), images -> {
            if (file == null) folder = images.get(0).path().resolveSibling(".").normalize();
            then.accept(images);
        });
    }

    void save(Runnable then) {
        if (file != null && Opened.isOurs(file)) write(file, then);
        else saveAs(then);
    }

    void saveAs(Runnable then) {
        Dialogs.chooseToWrite(bench.window, "Save as a Karakuri file", sibling(Opened.EXTENSION), Opened::asOurs)
                .ifPresent(path -> write(path, then));
    }

    private void write(Path path, Runnable then) {
        History history = bench.history;
        Document document = history.document();
        Path original = file;
        bench.inBackground(
                "The file cannot be saved",
                () -> {
                    if (original != null
                            && !Opened.isOurs(original)
                            && Files.exists(path)
                            && Files.exists(original)
                            && Files.isSameFile(original, path)) {
                        throw new IOException(path + " is a link to the original, which is never written over");
                    }
                    Assets.write(document.toAsset(), path);
                    watch.noteOwnWrite(path);
                    return path;
                },
                written -> {
                    if (!history.equals(bench.history)) return;
                    history.markSaved(document);
                    use(path);
                    bench.refresh();
                    bench.say("Saved " + path);
                    then.run();
                });
    }

    /** Runs a step that drops the document, once its work is saved or given up. */
    private void whenSaved(Runnable step) {
        int answer = bench.history.isUnsaved()
                ? Dialogs.ask(
                        bench.window,
                        "Save the changes?",
                        name() + " has changes that are not saved.",
                        "Save",
                        "Don't save",
                        "Cancel")
                : 1;
        if (answer == 0) save(() -> whenSaved(step));
        if (answer == 1) step.run();
    }

    private void keepRecovery() {
        Document document = bench.history.isUnsaved() ? bench.document().withPose(null) : null;
        Path origin = file;
        if (Objects.equals(document, kept)) return;
        bench.quietly(
                () -> {
                    if (document == null) recovery.discard();
                    else recovery.keep(document, origin);
                    return recovery;
                },
                unused -> kept = document);
    }

    void quit(Runnable then) {
        whenSaved(() -> {
            recoveryTimer.stop();
            watch.stop();

            bench.quietly(
                    () -> {
                        try {
                            recovery.discard();
                        } finally {
                            SwingUtilities.invokeLater(then);
                        }
                        return recovery;
                    },
                    unused -> {});
        });
    }
}
