package dev.karakuri.studio.editor;

import dev.karakuri.studio.document.Gizmo;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JMenu;
import javax.swing.JPopupMenu;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The buttons, menu items and fields that make, change and remove hit shapes, IK targets and springs. */
final class GizmoActions {
    private final EditorState editor;
    private final Stage stage;
    private final JToggleButton toggle;

    GizmoActions(EditorState editor, Stage stage) {
        this.editor = editor;
        this.stage = stage;
        toggle = Widgets.iconToggle(
                MaterialDesignE.EYE_OUTLINE, "Shapes and targets", "show hit shapes, IK and springs", true, on -> {
                    stage.handles.showing = on;
                    stage.repaint();
                });
    }

    void addTo(JToolBar bar) {
        bar.addSeparator();
        bar.add(button(MaterialDesignB.BOXING_GLOVE, Gizmo.Kind.HIT_SHAPE, "put one on the selected joint"));
        bar.add(button(
                MaterialDesignT.TARGET, Gizmo.Kind.IK, "make the limb that ends in the selected joint reach for one"));
        bar.add(button(MaterialDesignW.WAVES, Gizmo.Kind.SPRING, "let the selected joint lag and swing"));
        bar.add(toggle);
    }

    private JButton button(Ikon icon, Gizmo.Kind kind, String tip) {
        return Widgets.iconButton(icon, kind.label(), tip, () -> add(kind));
    }

    void offer(JPopupMenu menu) {
        JMenu add = Widgets.plain(new JMenu());
        add.setText("Add to " + editor.joint());
        for (Gizmo.Kind kind : Gizmo.Kind.values()) add.add(Widgets.menuItem(kind.label(), () -> add(kind)));
        menu.add(add);
        for (Gizmo gizmo : stage.handles.gizmos())
            menu.add(Widgets.menuItem("Remove " + gizmo.name(), () -> remove(gizmo)));
        menu.addSeparator();
    }

    private void add(Gizmo.Kind kind) {
        List<Gizmo> before = all();
        editor.preview.setPlaying(false);
        if (!editor.edit("Add: " + kind.label(), document -> Gizmo.add(document, kind, editor.joint()))) return;
        if (!toggle.isSelected()) toggle.doClick(0);
        all().stream()
                .filter(gizmo -> before.stream().noneMatch(gizmo::isSameAs))
                .forEach(made -> {
                    stage.handles.choose(made);
                    editor.say("Added " + made.name()
                            + ". Drag it by its white handles; its fields are in the Character tab.");
                });
        stage.requestFocusInWindow();
    }

    private List<Gizmo> all() {
        return Gizmo.allOf(editor.document().rig());
    }

    private void remove(Gizmo gizmo) {
        editor.edit("Remove " + gizmo.name(), now(gizmo)::removed);
    }

    /** Removes the one that is chosen on the stage, and tells whether there was one. */
    boolean removeChosen() {
        Optional<Gizmo> chosen = stage.handles.chosen().filter(unused -> stage.isFocusOwner());
        chosen.ifPresent(this::remove);
        return chosen.isPresent();
    }

    private Gizmo now(Gizmo earlier) {
        return all().stream().filter(earlier::isSameAs).findFirst().orElse(earlier);
    }

    /** Adds a gizmo's fields to a form. They follow it through later edits. */
    void addFields(Form form, Gizmo gizmo) {
        form.heading(
                gizmo.kind().label() + ": " + gizmo.name(),
                Widgets.iconButton(
                        MaterialDesignD.DELETE_OUTLINE,
                        "Remove " + gizmo.name(),
                        "its joints stay",
                        () -> remove(gizmo)));
        for (int i = 0; i < gizmo.fields().size(); i++) {
            int index = i;
            Supplier<Gizmo.Field> field = () -> now(gizmo).fields().get(index);
            String change = "Change " + gizmo.name();
            if (field.get() instanceof Gizmo.Amount amount) {
                form.row(
                        amount.label(),
                        form.number(
                                () -> ((Gizmo.Amount) field.get()).value(),
                                number -> editor.edit(
                                        change,
                                        document -> ((Gizmo.Amount) field.get())
                                                .edit()
                                                .apply(document, number))));
            } else if (field.get() instanceof Gizmo.Text text) {
                form.row(
                        text.label(),
                        form.text(
                                () -> ((Gizmo.Text) field.get()).value(),
                                typed -> editor.edit(
                                        change,
                                        document -> ((Gizmo.Text) field.get())
                                                .edit()
                                                .apply(document, typed))));
            } else if (field.get() instanceof Gizmo.Flag flag) {
                form.row(
                        "",
                        form.flag(
                                flag.label(),
                                () -> ((Gizmo.Flag) field.get()).value(),
                                on -> editor.edit(
                                        change,
                                        document -> ((Gizmo.Flag) field.get())
                                                .edit()
                                                .apply(document, on))));
            }
        }
    }
}
