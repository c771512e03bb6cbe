package dev.karakuri.studio.editor;

import java.awt.Component;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import javax.swing.filechooser.FileNameExtensionFilter;

/** Questions and messages that wait for an answer. */
final class Dialogs {
    private static final int COLUMNS = 48, MOST_ROWS = 12;

    private Dialogs() {}

    static void tell(Component parent, String title, String message) {
        JOptionPane.showMessageDialog(parent, text(message), title, JOptionPane.WARNING_MESSAGE);
    }

    /** Returns the index of the answer, or -1 if the dialog was closed. */
    static int ask(Component parent, String title, String question, String... answers) {
        return JOptionPane.showOptionDialog(
                parent,
                text(question),
                title,
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.QUESTION_MESSAGE,
                null,
                answers,
                answers[0]);
    }

    /** Returns a new answer that is not blank, if one is given. */
    static Optional<String> prompt(Component parent, String title, String label, String suggestion) {
        Object answer =
                JOptionPane.showInputDialog(parent, label, title, JOptionPane.PLAIN_MESSAGE, null, null, suggestion);
        return Optional.ofNullable(answer).map(text -> text.toString().strip()).filter(text -> !text.isEmpty());
    }

    /** A label would take a file's name or its contents for HTML. */
    private static JComponent text(String message) {
        int rows = message.lines().mapToInt(line -> 1 + line.length() / COLUMNS).sum();
        JTextArea area =
                Widgets.named("message", new JTextArea(message, Math.min(MOST_ROWS, rows + 1), COLUMNS * 2 / 3));
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setEditable(false);
        return Widgets.scrolling(area);
    }

    private static JFileChooser imageChooser(Path folder, String title) {
        JFileChooser chooser = new JFileChooser(folder.toFile());
        chooser.setDialogTitle(title);
        chooser.setFileSelectionMode(JFileChooser.FILES_AND_DIRECTORIES);
        chooser.setFileFilter(new FileNameExtensionFilter("Images", "png", "jpg", "jpeg", "gif", "bmp"));
        return chooser;
    }

    static Optional<Path> chooseImage(Component parent, Path folder, String title) {
        return opened(parent, imageChooser(folder, title));
    }

    static List<Path> chooseImages(Component parent, Path folder) {
        JFileChooser chooser = imageChooser(folder, "Choose images, or a folder of them");
        chooser.setMultiSelectionEnabled(true);
        return chooser.showOpenDialog(parent) == JFileChooser.APPROVE_OPTION
                ? Stream.of(chooser.getSelectedFiles()).map(File::toPath).toList()
                : List.of();
    }

    static Optional<Path> chooseToOpen(Component parent, Path folder) {
        return opened(parent, new JFileChooser(folder.toFile()));
    }

    private static Optional<Path> opened(Component parent, JFileChooser chooser) {
        return chooser.showOpenDialog(parent) == JFileChooser.APPROVE_OPTION
                ? Optional.of(chooser.getSelectedFile().toPath())
                : Optional.empty();
    }

    /** Asks for a file to write, gives it its extension, and asks before one is replaced. */
    static Optional<Path> chooseToWrite(
            Component parent, String title, Path suggestion, UnaryOperator<Path> withExtension) {
        JFileChooser chooser = new JFileChooser();
        chooser.setDialogTitle(title);
        chooser.setSelectedFile(suggestion.toFile());
        if (chooser.showSaveDialog(parent) != JFileChooser.APPROVE_OPTION) return Optional.empty();
        return Optional.of(
                        withExtension.apply(chooser.getSelectedFile().toPath().toAbsolutePath()))
                .filter(file -> mayWrite(parent, file));
    }

    static boolean mayWrite(Component parent, Path file) {
        return !Files.exists(file)
                || ask(parent, "Replace the file?", file + " already exists.", "Cancel", "Replace") == 1;
    }

    /** Shows labels and fields from top to bottom, and tells whether the answer was OK. */
    static boolean confirm(Component parent, String title, Object... rows) {
        return JOptionPane.showConfirmDialog(
                        parent, rows, title, JOptionPane.OK_CANCEL_OPTION, JOptionPane.PLAIN_MESSAGE)
                == JOptionPane.OK_OPTION;
    }
}
