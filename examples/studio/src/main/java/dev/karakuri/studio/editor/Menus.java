package dev.karakuri.studio.editor;

import dev.karakuri.characters.Character2D;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.studio.document.Document;
import dev.karakuri.studio.document.Posing;
import dev.karakuri.studio.document.RigEdits;
import dev.karakuri.studio.render.Export;
import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** The menu bar, with its shortcuts. */
final class Menus {
    final JMenuBar bar = new JMenuBar();

    private final EditorState editor;
    private final PlainKeys plainKeys;

    Menus(EditorState editor, FileActions files, StagePanel stage, Transport transport, Runnable quit) {
        this.editor = editor;
        plainKeys = new PlainKeys(editor.window);
        fileMenu(files, new ExportActions(editor, files, stage.stage), quit);
        editMenu(stage);
        characterMenu(stage);
        JMenu view = menu("View");
        playbackItem(view, "Play or pause", "SPACE", "P", transport::toggle);
        playbackItem(view, "One frame back", "COMMA", "COMMA", () -> transport.step(-1));
        playbackItem(view, "One frame on", "PERIOD", "PERIOD", () -> transport.step(1));
        view.addSeparator();
        item(view, "Zoom in", "EQUALS", () -> stage.stage.zoom(1.5, stage.stage.middlePixel()));
        item(view, "Zoom out", "MINUS", () -> stage.stage.zoom(1 / 1.5, stage.stage.middlePixel()));
        item(view, "Zoom to fit", "0", stage.stage::fit);
        view.addSeparator();
        int digit = 1;
        for (Map.Entry<StageMouseListener.Tool, JToggleButton> tool : stage.tools.entrySet())
            item(view, tool.getKey().label + " tool", Integer.toString(digit++), tool.getValue()::doClick);
        JMenu help = menu("Help");
        item(help, "Shortcuts", null, () -> Help.showShortcuts(editor.window))
                .setAccelerator(KeyStroke.getKeyStroke("F1"));
        item(help, "The script's words", null, () -> Help.showWords(editor.window))
                .setAccelerator(KeyStroke.getKeyStroke("shift F1"));
    }

    /** A key with Ctrl, or on a Mac with Command. */
    static KeyStroke shortcut(String key) {
        boolean command = Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx() == InputEvent.META_DOWN_MASK;
        return KeyStroke.getKeyStroke((command ? "meta " : "control ") + key);
    }

    private JMenu menu(String title) {
        JMenu menu = bar.add(new JMenu(title));
        menu.setMnemonic(title.charAt(0));
        return menu;
    }

    private static JMenuItem item(JMenu menu, String label, @Nullable String key, Runnable action) {
        JMenuItem item = menu.add(Widgets.button(new JMenuItem(), label, null, () -> {
            commitTyping();
            action.run();
        }));
        if (key != null) item.setAccelerator(shortcut(key));
        return item;
    }

    /** Adds an item with a key on its own, and a shortcut that also works in a text. */
    private void playbackItem(JMenu menu, String label, String plainKey, String key, Runnable action) {
        JMenuItem item = item(menu, label, null, action);
        plainKeys.outsideText(item, plainKey);
        secondKey(item, key);
    }

    private void secondKey(JMenuItem item, String key) {
        item.putClientProperty(Help.SECOND_KEY, shortcut(key));
        bar.registerKeyboardAction(event -> item.doClick(0), shortcut(key), JComponent.WHEN_IN_FOCUSED_WINDOW);
    }

    /** A shortcut does not move the focus, so a value that is still being typed would be missed. */
    static void commitTyping() {
        if (KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner() instanceof JTextField field)
            field.postActionEvent();
    }

    private void fileMenu(FileActions files, ExportActions exports, Runnable quit) {
        JMenu file = menu("File"), recent = new JMenu("Open recent");
        item(file, "New character", "N", files::create);
        item(file, "Open…", "O", files::chooseAndOpen);
        file.add(recent);
        file.getModel().addChangeListener(event -> {
            if (!file.isSelected() || recent.isSelected()) return;
            recent.removeAll();
            files.recent.get().forEach(path -> item(recent, path.toString(), null, () -> files.open(path)));
            recent.setEnabled(recent.getItemCount() > 0);
        });
        item(
                file,
                "Show warnings",
                null,
                () -> Dialogs.tell(
                        editor.window,
                        "Warnings",
                        editor.warnings.isEmpty() ? "There are none." : String.join("\n", editor.warnings)));
        file.addSeparator();
        item(file, "Save", "S", () -> files.save(() -> {}));
        item(file, "Save as…", "shift S", () -> files.saveAs(() -> {}));
        file.addSeparator();
        item(file, "Save a screenshot…", null, exports::screenshot);
        item(file, "Export a GIF…", "E", () -> exports.export(Export.Kind.GIF));
        item(file, "Export a contact sheet…", null, () -> exports.export(Export.Kind.CONTACT));
        item(file, "Export a sprite sheet…", null, () -> exports.export(Export.Kind.SHEET));
        file.addSeparator();
        item(file, "Quit", "Q", quit);
    }

    private void editMenu(StagePanel stage) {
        JMenu edit = menu("Edit");
        JMenuItem undo = item(edit, "Undo", "Z", () -> {
            editor.history.undo();
            editor.refresh();
        });
        JMenuItem redo = item(edit, "Redo", "shift Z", () -> {
            editor.history.redo();
            editor.refresh();
        });
        secondKey(redo, "Y");
        edit.addSeparator();
        JointActions joints = new JointActions(editor);
        item(edit, "Select all joints", "A", joints::selectAll);
        JMenuItem duplicate = item(edit, "Duplicate the joints", "D", joints::duplicate),
                rename = item(edit, "Rename the joint…", null, joints::rename),
                remove =
                        item(edit, "Remove the joints", null, () -> {
                            if (!stage.gizmos.removeChosen() && editor.isFlat()) joints.remove();
                        });
        plainKeys.onJoints(rename, "F2");
        plainKeys.onJoints(remove, "DELETE");
        editor.onRefresh(() -> {
            describe(undo, editor.history.undoName());
            describe(redo, editor.history.redoName());
            List.of(duplicate, rename).forEach(item -> item.setEnabled(editor.isFlat()));
        });
    }

    private static void describe(JMenuItem item, Optional<String> step) {
        item.setText(item.getName() + step.map(name -> ": " + name).orElse(""));
        item.setEnabled(step.isPresent());
    }

    private void characterMenu(StagePanel stage) {
        JMenu menu = menu("Character");
        JMenuItem mirror = menu.add(Widgets.button(new JCheckBoxMenuItem(), "Mirror", null, () -> {
            editor.preview.setMirrored(!editor.preview.isMirrored());
            editor.refresh();
        }));
        mirror.setAccelerator(shortcut("M"));
        List<JMenuItem> forFlat = List.of(
                item(menu, "Add images…", "I", stage::chooseImages),
                item(
                        menu,
                        "Scale…",
                        null,
                        () -> Dialogs.prompt(editor.window, "Scale the character", "Multiply every length by", "2")
                                .ifPresent(typed -> editor.edit(
                                        "Scale",
                                        document -> RigEdits.scale(
                                                document,
                                                Form.parse(typed)
                                                        .orElseThrow(() -> new IllegalArgumentException(
                                                                "\"" + typed + "\" is not a number")))))),
                item(menu, "Stop all motions", "K", () -> withPose("Stop", Document::withPose)),
                item(
                        menu,
                        "Make this pose the baseline",
                        "shift B",
                        () -> withPose("Set the baseline", Document::withRig)),
                item(
                        menu,
                        "Return to the baseline",
                        "B",
                        () -> withPose("Return to the baseline", (document, pose) -> document.withPose(null))),
                item(
                        menu,
                        "Return all but the angles",
                        null,
                        () -> withPose("Return all but the angles", (document, pose) -> {
                            Character2D character = Character2D.of(document.flat());
                            character.base().copyAngles(Character2D.of(pose).pose());
                            return document.withPose(Posing.captured(character));
                        })));
        menu.insertSeparator(3);
        editor.onRefresh(() -> {
            mirror.setSelected(editor.preview.isMirrored());
            forFlat.forEach(item -> item.setEnabled(editor.isFlat()));
        });
    }

    /** Stops what plays, and makes an edit with the pose that it had reached. */
    private void withPose(String name, BiFunction<Document, Rig2D, Document> change) {
        Rig2D pose = Posing.captured((Character2D) editor.preview.character());
        editor.preview.stop();
        editor.edit(name, document -> change.apply(document, pose));
    }
}
