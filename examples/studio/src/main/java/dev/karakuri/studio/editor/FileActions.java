package dev.karakuri.studio.editor;

import dev.karakuri.formats.AssetReader;
import dev.karakuri.formats.Library;
import dev.karakuri.motion.Motion;
import dev.karakuri.studio.document.ClipOffer;
import dev.karakuri.studio.document.Document;
import dev.karakuri.studio.document.DroppedFiles;
import dev.karakuri.studio.document.History;
import dev.karakuri.studio.document.ImageFile;
import dev.karakuri.studio.document.ImageLinks;
import dev.karakuri.studio.document.LoadedDocument;
import dev.karakuri.studio.document.ModelEdits;
import dev.karakuri.studio.document.ModelFiles;
import dev.karakuri.studio.document.MotionEdits;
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

    private final EditorState editor;
    private final AssetReader reader;
    private final Path home;
    private final Recovery recovery;
    private final Timer recoveryTimer = new Timer(RECOVERY_MILLIS, event -> keepRecovery());
    private final FileWatcher watcher;

    /** What was opened or saved, in any format; null for a character that has no file yet. */
    private @Nullable Path file;

    private Path folder = Path.of("").toAbsolutePath();
    private @Nullable Document kept;

    FileActions(EditorState editor, AssetReader reader, Path home) {
        this.editor = editor;
        this.reader = reader.meshes(true);
        this.home = home;
        recent = new RecentFiles(home.resolve("recent"));
        recovery = Recovery.in(home.resolve("recovery"));
        watcher = new FileWatcher(editor, this::changedOnDisk);
        recoveryTimer.setRepeats(false);
        editor.onRefresh(() -> {
            editor.window.setTitle((editor.history.isUnsaved() ? "* " : "") + name() + " – Karakuri");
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
        editor.quietly(() -> LoadedDocument.sample(home), sample -> {
            if (file == null) show(sample, null);
        });
        lookForRecovery(first);
    }

    private void lookForRecovery(@Nullable Path first) {
        editor.quietly(() -> Recovery.leftIn(home.resolve("recovery")), left -> {
            if (left.isPresent()) offer(left.get(), first);
            else if (first != null) open(first);
        });
    }

    private void offer(Recovery left, @Nullable Path first) {
        editor.quietly(() -> Optional.ofNullable(left.origin()), origin -> {
            int answer = Dialogs.ask(
                    editor.window,
                    "Recover unsaved work?",
                    "The studio did not close properly, and has unsaved work on "
                            + origin.map(Path::toString).orElse("an untitled character") + ".",
                    "Recover",
                    "Later",
                    "Discard");
            if (answer == 2)
                editor.quietly(
                        () -> {
                            left.discard();
                            return left;
                        },
                        unused -> {});
            if (answer != 0) {
                lookForRecovery(first);
                return;
            }
            editor.inBackground(
                    "The work cannot be recovered",
                    () -> {
                        Recovery.Work work = left.read(reader);
                        recovery.keep(work.loaded().document(), work.file());
                        left.discard();
                        return work;
                    },
                    work -> {
                        show(work.loaded(), work.file());
                        editor.history.markSaved(null);
                        kept = work.loaded().document();
                        editor.refresh();
                    });
        });
    }

    void create() {
        whenSaved(() -> show(LoadedDocument.of(Document.empty(), List.of()), null));
    }

    void chooseAndOpen() {
        Dialogs.chooseToOpen(editor.window, folder).ifPresent(this::open);
    }

    /** A file of motions or animations alone is added to the character that is open. */
    void open(Path chosen) {
        editor.say("Opening " + chosen.toAbsolutePath() + "…");
        editor.inBackground(
                "The file cannot be opened",
                () -> {
                    Library library = reader.readLibrary(chosen.toAbsolutePath());
                    return library.hasRig() ? DroppedFiles.Opened.read(reader, chosen.toAbsolutePath()) : library;
                },
                read -> {
                    editor.say(" ");
                    if (read instanceof DroppedFiles.Opened opened)
                        whenSaved(() -> show(opened.loaded(), opened.file()));
                    else if (editor.edit("Add motions", document -> MotionEdits.addAll(document, (Library) read)))
                        added((Library) read);
                });
    }

    /** Offers the clips of a humanoid that is dropped on another, and opens anything else. */
    void drop(Path path) {
        Document document = editor.document();
        if (editor.isFlat()) open(path);
        else
            editor.inBackground(
                    editor.files,
                    () -> ClipOffer.of(document, reader.read(path)),
                    found -> found.ifPresentOrElse(
                            offer -> RetargetDialog.show(editor, path, offer, () -> open(path)), () -> open(path)),
                    noCharacter -> open(path));
    }

    private void added(Library library) {
        List<Motion> motions = editor.document().motions();
        if (!library.motions().isEmpty()) {
            editor.motion = motions.get(motions.size() - 1).name();
            editor.preview.play(editor.motion);
        }
        editor.refresh();
        report("Added to the open character.", library.warnings());
    }

    private void show(LoadedDocument opened, @Nullable Path path) {
        use(path);
        editor.open(opened);
        report(" ", opened.warnings());
    }

    private void use(@Nullable Path path) {
        file = path;
        watcher.follow(path);
        if (path == null) return;
        folder = path.resolveSibling(".").normalize();
        editor.quietly(() -> recent.add(path), unused -> {});
    }

    private void report(String success, List<String> warnings) {
        editor.warnings = warnings;
        if (warnings.isEmpty()) editor.say(success);
        else
            editor.complain(warnings.size() + (warnings.size() == 1 ? " warning" : " warnings")
                    + " (File, Show warnings): " + warnings.get(0).replace(folder + File.separator, ""));
    }

    private void changedOnDisk(Path path) {
        if (!editor.isFlat() && file != null && (!path.equals(file) || !LoadedDocument.isOurs(path))) {
            reloadModel(file);
            return;
        }
        Document before = editor.document();
        boolean edited = editor.history.isUnsaved();
        // Until it has been read again, the disk may no longer hold this work.
        editor.history.markSaved(null);
        editor.refresh();
        if (edited
                && Files.exists(path)
                && Dialogs.ask(
                                editor.window,
                                "Reload the file?",
                                path + " has changed on disk, and you have unsaved edits.",
                                "Keep my edits",
                                "Reload")
                        != 1) return;
        editor.quietly(() -> LoadedDocument.read(reader, path), opened -> {
            if (!path.equals(file)) return;
            if (!editor.document().savesLike(before)) {
                changedOnDisk(path);
                return;
            }
            // As an edit, it can be undone, and what plays goes on.
            editor.painter = opened.painter();
            editor.history.edit("Reload", null, document -> opened.document());
            editor.history.markSaved(opened.document());
            editor.refresh();
            report("Reloaded, since the file changed.", opened.warnings());
        });
    }

    /** Opens a character and adds the motions that came with it, or adds motions and images to the one that is open. */
    void openTogether(List<Path> paths, Consumer<List<ImageFile>> addImages) {
        editor.inBackground("The files cannot be opened", () -> DroppedFiles.read(reader, paths), dropped -> {
            DroppedFiles.Opened character = dropped.character();
            if (!dropped.images().isEmpty()) addImages.accept(dropped.images());
            if (character == null) addMotions(dropped);
            else
                whenSaved(() -> {
                    show(character.loaded(), character.file());
                    addMotions(dropped);
                });
        });
    }

    private void addMotions(DroppedFiles dropped) {
        if (!dropped.libraries().isEmpty() && editor.edit("Add motions", dropped::addMotions)) {
            added(dropped.libraries().get(dropped.libraries().size() - 1));
            report("Added the motions.", dropped.warnings());
        }
    }

    /** Asks where an image is now, and links it and the other missing ones that are there. */
    void relink(String image) {
        Document document = editor.document();
        Dialogs.chooseImage(editor.window, folder, "Find " + ImageLinks.nameOf(image) + ", or its folder")
                .ifPresent(chosen -> editor.inBackground(
                        "The image cannot be linked", () -> ImageLinks.find(document, image, chosen), found -> {
                            if (editor.edit("Link images", now -> ImageLinks.relink(now, found)))
                                editor.say("Linked " + found.size() + (found.size() == 1 ? " image." : " images."));
                        }));
    }

    /** Reads a model that was exported again, with the file beside it, and keeps the edits that are not saved. */
    private void reloadModel(Path path) {
        History history = editor.history;
        editor.quietly(() -> LoadedDocument.read(reader, path), fresh -> {
            if (!history.equals(editor.history)) return;
            editor.attempt(() -> {
                Document saved = history.saved()
                        .orElseGet(() -> Document.of(history.document().origin()));
                LoadedDocument carried = ModelEdits.carry(saved, history.document(), fresh);
                history.edit("Reload", null, document -> carried.document());
                history.markSaved(fresh.document());
                editor.refresh();
                report("Reloaded, since the model changed.", carried.warnings());
            });
        });
    }

    void chooseImages(Consumer<List<ImageFile>> then) {
        List<Path> paths = Dialogs.chooseImages(editor.window, folder);
        if (!paths.isEmpty()) readImages(paths, then);
    }

    void readImages(List<Path> paths, Consumer<List<ImageFile>> then) {
        editor.inBackground("The image cannot be used", () -> ImageFile.readAll(paths), images -> {
            if (file == null) folder = images.get(0).path().resolveSibling(".").normalize();
            then.accept(images);
        });
    }

    void save(Runnable then) {
        if (file != null && LoadedDocument.isOurs(file)) write(file, then);
        else if (file != null && !editor.isFlat() && !Files.exists(LoadedDocument.asOurs(file)))
            write(LoadedDocument.asOurs(file), then);
        else saveAs(then);
    }

    void saveAs(Runnable then) {
        Dialogs.chooseToWrite(
                        editor.window,
                        "Save as a Karakuri file",
                        sibling(LoadedDocument.EXTENSION),
                        LoadedDocument::asOurs)
                .ifPresent(path -> write(path, then));
    }

    private void write(Path path, Runnable then) {
        History history = editor.history;
        Document document = history.document();
        Path original = file;
        editor.inBackground(
                "The file cannot be saved",
                () -> {
                    if (original != null
                            && !LoadedDocument.isOurs(original)
                            && Files.exists(path)
                            && Files.exists(original)
                            && Files.isSameFile(original, path)) {
                        throw new IOException(path + " is a link to the original, which is never written over");
                    }
                    ModelFiles.save(reader, document, original, path);
                    watcher.noteOwnWrite(path);
                    return path;
                },
                written -> {
                    if (!history.equals(editor.history)) return;
                    history.markSaved(document);
                    use(path);
                    editor.refresh();
                    editor.say("Saved " + path);
                    then.run();
                });
    }

    /** Runs a step that drops the document, once its work is saved or given up. */
    private void whenSaved(Runnable step) {
        int answer = editor.history.isUnsaved()
                ? Dialogs.ask(
                        editor.window,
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
        Document document = editor.history.isUnsaved() ? editor.document().withPose(null) : null;
        Path origin = file;
        if (Objects.equals(document, kept)) return;
        editor.quietly(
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
            watcher.stop();

            editor.quietly(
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
