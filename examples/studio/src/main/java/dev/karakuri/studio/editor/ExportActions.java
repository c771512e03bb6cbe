package dev.karakuri.studio.editor;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.java2d.Painter;
import dev.karakuri.rig.Rig;
import dev.karakuri.studio.render.Camera;
import dev.karakuri.studio.render.Export;
import dev.karakuri.studio.render.FrameSequence;
import dev.karakuri.studio.render.Take;
import dev.karakuri.studio.render.View;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import javax.swing.JOptionPane;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import javax.swing.SwingUtilities;

/** Saves pictures of what plays, as the {@code render} command does. */
final class ExportActions {
    private final EditorState editor;
    private final FileActions files;
    private final Stage stage;

    ExportActions(EditorState editor, FileActions files, Stage stage) {
        this.editor = editor;
        this.files = files;
        this.stage = stage;
    }

    /** Saves the character as it stands, with no markers. */
    void screenshot() {
        AnimatedCharacter still = editor.preview.character().copy();
        choose(Export.Kind.PNG)
                .ifPresent(file ->
                        write(Export.Kind.PNG, file, Export.Kind.PNG.usualPixels(), () -> FrameSequence.of(still)));
    }

    void export(Export.Kind kind) {
        if (editor.preview.length() == 0 && editor.motion != null) editor.preview.play(editor.motion);
        JSpinner size = new JSpinner(new SpinnerNumberModel(kind.usualPixels(), 16, 8192, 10));
        JSpinner rate = new JSpinner(
                new SpinnerNumberModel((int) kind.usualFramesPerSecond(), 1, kind == Export.Kind.GIF ? 50 : 120, 1));
        Object[] fields = {"The longer side of a frame, in pixels", size, "Frames a second", rate};
        if (JOptionPane.showConfirmDialog(
                        editor.window,
                        fields,
                        "Export what is playing",
                        JOptionPane.OK_CANCEL_OPTION,
                        JOptionPane.PLAIN_MESSAGE)
                != JOptionPane.OK_OPTION) return;
        AnimatedCharacter start = editor.preview.start();
        List<Take> takes = List.of(editor.preview.take());
        int framesPerSecond = (Integer) rate.getValue();
        choose(kind)
                .ifPresent(file -> write(
                        kind,
                        file,
                        (Integer) size.getValue(),
                        () -> FrameSequence.of(start, takes, 0, OptionalDouble.empty(), framesPerSecond)
                                .seamlessAs(kind)));
    }

    private Optional<Path> choose(Export.Kind kind) {
        String extension = kind.extension();
        return Dialogs.chooseToWrite(
                        editor.window,
                        "Export",
                        files.sibling((kind == Export.Kind.GIF
                                        ? ""
                                        : kind == Export.Kind.PNG
                                                ? "-still"
                                                : "-" + kind.name().toLowerCase(Locale.ROOT))
                                + extension),
                        file -> file.toString().toLowerCase(Locale.ROOT).endsWith(extension)
                                ? file
                                : file.resolveSibling(file.getFileName() + extension))
                .filter(file ->
                        kind != Export.Kind.SHEET || Dialogs.mayWrite(editor.window, Export.imageOf(kind, file)));
    }

    private void write(Export.Kind kind, Path file, int pixels, Supplier<FrameSequence> sequence) {
        View view = stage.view(Painter.ofFiles(), false);
        Rig rig = editor.document().rig();
        List<String> sources = Optional.ofNullable(files.file())
                .map(path -> List.of(path.toString()))
                .orElse(List.of());
        // It has a thread of its own, so that a long export holds up neither saving nor the recovery copy.
        editor.inBackground(
                work -> new Thread(work, "export").start(),
                () -> {
                    Export.checkOverwritesNoInput(kind, file, rig, sources);
                    new Export(
                                    Camera.fitting(sequence.get(), view, pixels),
                                    Optional.empty(),
                                    share -> SwingUtilities.invokeLater(
                                            () -> editor.say("Exporting: " + Math.round(100 * share) + "%")))
                            .write(kind, file);
                    return file;
                },
                written -> editor.say("Exported " + written),
                problem -> Dialogs.tell(editor.window, "The export failed", problem));
    }
}
