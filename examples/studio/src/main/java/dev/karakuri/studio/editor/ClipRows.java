package dev.karakuri.studio.editor;

import dev.karakuri.clip.Animation;
import dev.karakuri.studio.document.ClipEdits;
import dev.karakuri.studio.document.ClipMark;
import dev.karakuri.studio.document.KeyTimes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** The timeline's rows for the lowest clip that plays, and the commands for what is selected in them. */
final class ClipRows {
    private final EditorState editor;
    private final TimelineView view;
    private final List<JButton> adders;
    private final JButton delete = Widgets.iconButton(
            MaterialDesignD.DELETE_OUTLINE,
            "Delete from the clip",
            "the selected events, windows and markers",
            this::delete);
    private final Set<ClipMark> selection = new LinkedHashSet<>();

    /** Where a drag has the selected ones. The document changes only when it ends, since that compiles the clip again. */
    private final Map<ClipMark, ClipMark> dragged = new HashMap<>();

    private @Nullable Animation clip;
    private List<TimelineRow> rows = List.of();

    ClipRows(EditorState editor, Timeline timeline) {
        this.editor = editor;
        view = timeline.view;
        adders = List.of(
                adder(
                        MaterialDesignR.RHOMBUS_OUTLINE,
                        ClipMark.Kind.EVENT,
                        "a moment that the game hears of, such as a footstep"),
                adder(
                        MaterialDesignA.ARROW_LEFT_RIGHT_BOLD_OUTLINE,
                        ClipMark.Kind.WINDOW,
                        "a stretch of time, such as when a blow can hit"),
                adder(MaterialDesignF.FLAG_OUTLINE, ClipMark.Kind.MARKER, "a moment by which cycles are kept in step"));
        timeline.tools.addSeparator();
        adders.forEach(timeline.tools::add);
        timeline.tools.add(delete);
        timeline.addRows(this::rows);
        bind("DELETE", this::delete);
        bind("BACK_SPACE", this::delete);
        bind("F2", this::rename);
        bind("control A", this::selectAll);
        bind("meta A", this::selectAll);
    }

    private JButton adder(Ikon icon, ClipMark.Kind kind, String tip) {
        return Widgets.iconButton(icon, "Add " + kind.word(), tip, () -> add(kind, editor.preview.time()));
    }

    private void bind(String key, Runnable action) {
        view.registerKeyboardAction(event -> action.run(), KeyStroke.getKeyStroke(key), JComponent.WHEN_FOCUSED);
    }

    private List<TimelineRow> rows() {
        Animation chosen = editor.preview.lowestClip().orElse(null);
        if (!Objects.equals(chosen, clip)) {
            if (chosen == null || clip == null || !chosen.name().equals(clip.name())) selection.clear();
            else selection.retainAll(new HashSet<>(ClipEdits.marksOf(chosen)));
            clip = chosen;
            rows = chosen == null ? List.of() : rowsOf(chosen);
        }
        adders.forEach(button -> button.setEnabled(clip != null));
        delete.setEnabled(!selection.isEmpty());
        return rows;
    }

    private List<TimelineRow> rowsOf(Animation chosen) {
        List<TimelineRow> made = new ArrayList<>();
        for (ClipMark.Kind kind : ClipMark.Kind.values()) {
            String label = kind.name().charAt(0) + kind.word().substring(1) + "s of " + chosen.name();
            for (List<ClipMark> lane : ClipEdits.lanes(chosen, kind)) {
                made.add(new MarkRow(this, label, kind, lane));
                label = "";
            }
        }
        KeyTimes.of(chosen).forEach(keys -> made.add(new KeyRow(keys)));
        return made;
    }

    double length() {
        return clip == null ? 0 : clip.duration();
    }

    ClipMark shown(ClipMark mark) {
        return dragged.getOrDefault(mark, mark);
    }

    boolean isSelected(ClipMark mark) {
        return selection.contains(mark);
    }

    /** Selects one alone, unless it is among the selected already; or with null none. */
    void select(@Nullable ClipMark mark) {
        if (mark == null) setSelection(List.of());
        else if (!isSelected(mark)) setSelection(List.of(mark));
    }

    void toggle(ClipMark mark) {
        if (!selection.remove(mark)) selection.add(mark);
        editor.showFrame();
    }

    private void selectAll() {
        if (clip != null) setSelection(ClipEdits.marksOf(clip));
    }

    private void setSelection(List<ClipMark> marks) {
        selection.clear();
        selection.addAll(marks);
        editor.showFrame();
    }

    void add(ClipMark.Kind kind, double seconds) {
        Dialogs.prompt(editor.window, "Add " + kind.word(), "Name", kind.word())
                .ifPresent(name -> replace(
                        "Add " + kind.word(), List.of(), old -> List.of(ClipMark.at(kind, name, seconds, length()))));
    }

    /** Asks for the integer, number and text that the game hears with the selected events and windows. */
    void editValues(ClipMark shown) {
        List<ClipMark> marks = List.copyOf(selection);
        JTextField integer = Widgets.named(
                "event integer", new JTextField(Integer.toString(shown.event().integer())));
        JTextField number = Widgets.named(
                "event number", new JTextField(Form.text(shown.event().number())));
        JTextField text =
                Widgets.named("event text", new JTextField(shown.event().text()));
        if (!Dialogs.confirm(
                editor.window, "Values of " + selected(), "Integer", integer, "Number", number, "Text", text)) return;
        replace(
                "Change values",
                marks,
                old -> old.stream()
                        .map(mark -> mark.withValues(integer.getText(), number.getText(), text.getText()))
                        .toList());
    }

    void rename() {
        List<ClipMark> marks = List.copyOf(selection);
        if (marks.isEmpty()) return;
        Dialogs.prompt(
                        editor.window,
                        "Rename " + selected(),
                        "Name",
                        marks.get(0).event().name())
                .ifPresent(name -> replace(
                        "Rename " + selected(),
                        marks,
                        old -> old.stream().map(mark -> mark.named(name)).toList()));
    }

    void duplicate() {
        List<ClipMark> marks = List.copyOf(selection);
        double by = editor.preview.time()
                - marks.stream().mapToDouble(ClipMark::from).min().orElse(0);
        replace(
                "Duplicate " + selected(),
                List.of(),
                old -> ClipMark.dragged(marks, ClipMark.Grip.WHOLE, by, length()));
    }

    void delete() {
        replace("Delete " + selected(), List.copyOf(selection), old -> List.of());
    }

    TimelineRow.Drag drag(ClipMark held, ClipMark.Grip grip, double start) {
        List<ClipMark> marks = List.copyOf(selection);
        return new TimelineRow.Drag() {
            @Override
            public void moveTo(double seconds) {
                List<ClipMark> moved = ClipMark.dragged(marks, grip, seconds - start, length());
                for (int i = 0; i < marks.size(); i++) dragged.put(marks.get(i), moved.get(i));
                editor.say("The " + shown(held).describe());
            }

            @Override
            public void release() {
                List<ClipMark> moved = marks.stream().map(ClipRows.this::shown).toList();
                boolean clicked = dragged.isEmpty();
                dragged.clear();
                if (clicked) setSelection(List.of(held));
                else replace("Move " + selected(), marks, old -> moved);
            }
        };
    }

    private String selected() {
        return selection.size() == 1 ? selection.iterator().next().kind().word() : selection.size() + " items";
    }

    private void replace(String edit, List<ClipMark> old, UnaryOperator<List<ClipMark>> change) {
        if (clip == null) return;
        String name = clip.name();
        if (editor.edit(edit, document -> ClipEdits.replace(document, name, old, change.apply(old))))
            setSelection(change.apply(old));
        view.requestFocusInWindow();
    }
}
