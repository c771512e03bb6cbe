package dev.karakuri.studio.editor;

import dev.karakuri.clip.Animation;
import dev.karakuri.formats.script.MotionScript;
import dev.karakuri.formats.script.MoveSpan;
import dev.karakuri.formats.script.Problem;
import dev.karakuri.motion.Motion;
import dev.karakuri.studio.document.MotionClock;
import dev.karakuri.studio.document.MotionEdits;
import dev.karakuri.studio.document.PoseInsertion;
import dev.karakuri.studio.document.RigEdits;
import java.awt.Component;
import java.awt.Dimension;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javax.swing.DefaultListModel;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPopupMenu;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import javax.swing.ListCellRenderer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** The character's motions, and the script of the selected one. */
final class MotionPanel {
    /** Typing that pauses for this long is a new step to undo. */
    private static final long PAUSE_NANOS = 1_000_000_000L;

    final JComponent panel;

    /** Runs when the caret moves in the script. */
    Runnable onCaret = () -> {};

    private final EditorState editor;
    private final Form form;
    private final ScriptArea script = new ScriptArea(this::typed);
    private final DefaultListModel<Problem> problems = new DefaultListModel<>();
    private final JTabbedPane notes = new JTabbedPane();
    private final List<JButton> needMotion;
    private @Nullable List<String> madeFor;
    private Object burst = new Object();
    private long lastTyped;
    private List<String> clips = List.of();

    MotionPanel(EditorState editor) {
        this.editor = editor;
        form = new Form(editor);
        needMotion = List.of(
                Widgets.iconButton(
                        MaterialDesignR.REPLAY,
                        "Restart",
                        "play this motion alone, from the baseline",
                        () -> play(editor.preview::play)),
                Widgets.iconButton(
                        MaterialDesignL.LAYERS_PLUS,
                        "Play on top",
                        "start this motion now, beside what is playing",
                        () -> play(editor.preview::playOnTop)),
                Widgets.iconButton(
                        MaterialDesignH.HUMAN_HANDSUP,
                        "Insert pose",
                        "write the moves that reach the pose you have dragged, at the playhead",
                        this::insertPose));
        // There is room for their names, and no icon says these things alone.
        needMotion.forEach(button -> button.setText(button.getName()));
        JList<Problem> problemList = Widgets.list("problems", problems);
        problemList.setCellRenderer(wrapping());
        Widgets.onClick(problemList, 1, problem -> {
            script.text.select(problem.start(), problem.end());
            script.text.requestFocusInWindow();
        });
        DefaultListModel<MoveExample> examples = new DefaultListModel<>();
        examples.addAll(MoveExample.ALL);
        JList<MoveExample> exampleList = Widgets.list("examples", examples);
        exampleList.setFont(ScriptArea.font().deriveFont(Widgets.scaled(11) * 1f));
        exampleList.setToolTipText("Double-click to insert it for the selected joint");
        Widgets.onClick(exampleList, 2, example -> {
            if (editor.motion != null) script.insertLines(example.lineFor(editor.joint()) + "\n");
        });
        notes.addTab("Moves", Widgets.scrolling(exampleList));
        notes.addTab("Problems", Widgets.scrolling(problemList));
        notes.setPreferredSize(new Dimension(0, Widgets.scaled(180)));
        script.panel.setPreferredSize(new Dimension(0, Widgets.scaled(100)));
        JSplitPane split = new JSplitPane(JSplitPane.VERTICAL_SPLIT, script.panel, notes);
        split.setResizeWeight(1);
        panel = Widgets.stack(
                Widgets.stack(
                        form.panel, Widgets.bar(needMotion.toArray(Component[]::new)), new ShapeSwitches(editor).panel),
                split,
                null);
        editor.onRefresh(this::refresh);
        script.text.addCaretListener(event -> onCaret.run());
    }

    /** A problem ends with what to write instead, which must not be cut off. */
    private ListCellRenderer<Problem> wrapping() {
        JTextArea cell = new JTextArea();
        cell.setLineWrap(true);
        cell.setWrapStyleWord(true);
        return (list, problem, index, selected, focused) -> {
            cell.setText(problem.toString());
            cell.setFont(list.getFont());
            cell.setBackground(selected ? list.getSelectionBackground() : list.getBackground());
            cell.setSize(Math.max(Widgets.scaled(100), notes.getWidth() - Widgets.scaled(20)), Short.MAX_VALUE);
            return cell;
        };
    }

    private void refresh() {
        List<String> names =
                editor.document().motions().stream().map(Motion::name).toList();
        List<String> clipNames =
                editor.document().animations().stream().map(Animation::name).toList();
        if (!names.equals(madeFor) || !clipNames.equals(clips)) {
            clips = clipNames;
            madeFor = names;
            form.clear();
            // Choosing one does not stop another, so that it can be played on top.
            JComponent choice =
                    form.choice(names, () -> editor.motion == null ? -1 : names.indexOf(editor.motion), index -> {
                        editor.motion = names.get(index);
                        if (!editor.preview.isPlaying() && editor.document().posed() == null)
                            editor.preview.play(names.get(index));
                        editor.refresh();
                    });
            Widgets.contextMenu(choice, (menu, point) -> offer(menu));
            form.row(
                    "Motion",
                    choice,
                    Widgets.bar(
                            Widgets.iconButton(MaterialDesignP.PLUS, "New", "add a motion", this::add),
                            Widgets.iconButton(
                                    MaterialDesignP.PENCIL_OUTLINE, "Name…", "rename this motion", this::rename),
                            Widgets.iconButton(
                                    MaterialDesignC.CONTENT_COPY,
                                    "Duplicate motion",
                                    "go on with a copy of it",
                                    this::duplicate),
                            Widgets.iconButton(
                                    MaterialDesignD.DELETE_OUTLINE, "Delete", "remove this motion", this::delete)));
            if (!clips.isEmpty() && !names.isEmpty())
                form.row("Over clip", form.optional(clips, () -> editor.preview.clipUnder(), clip -> {
                    withMotion(name -> editor.preview.playOver(name, clip));
                    editor.refresh();
                }));
            panel.revalidate();
        }
        form.refresh();
        needMotion.forEach(button -> button.setEnabled(editor.motion != null));
        script.text.setEnabled(editor.motion != null);
        String text =
                editor.document().motion(editor.motion).map(Motion::script).orElse("");
        List<Problem> found = editor.isFlat()
                ? MotionScript.standard().check(text, editor.document().flat())
                : List.of();
        if (found.isEmpty() != problems.isEmpty()) notes.setSelectedIndex(found.isEmpty() ? 0 : 1);
        problems.clear();
        problems.addAll(found);
        notes.setTitleAt(1, found.isEmpty() ? "Problems" : "Problems (" + found.size() + ")");
        notes.setForegroundAt(1, found.isEmpty() ? null : Widgets.TROUBLE);
        script.show(text, editor.document().rig(), found);
    }

    private void withMotion(Consumer<String> action) {
        if (editor.motion != null) action.accept(editor.motion);
    }

    private void play(Consumer<String> how) {
        withMotion(how);
        editor.showFrame();
    }

    private void typed(String text) {
        if (System.nanoTime() - lastTyped > PAUSE_NANOS) burst = new Object();
        lastTyped = System.nanoTime();

        withMotion(name -> {
            editor.history.edit(
                    "Typing", List.of(burst, name), document -> MotionEdits.setScript(document, name, text));
            // The text may not be touched while it tells of a change.
            SwingUtilities.invokeLater(() -> {
                editor.refresh();
                if (!editor.preview.plays(name)) play(editor.preview::play);
            });
        });
    }

    private void add() {
        Dialogs.prompt(panel, "New motion", "Name", RigEdits.freeName("walk", Objects.requireNonNull(madeFor)))
                .ifPresent(name -> {
                    // What was playing must not get into the new motion's first pose.
                    editor.preview.stop();
                    if (editor.edit(
                            "Add a motion",
                            document -> MotionEdits.add(
                                    document.withPose(null),
                                    Motion.builder(name).build()))) editor.motion = name;
                    editor.refresh();
                    script.text.requestFocusInWindow();
                });
    }

    private void offer(JPopupMenu menu) {
        menu.add(Widgets.menuItem("New motion…", this::add));
        if (editor.motion == null) return;
        menu.add(Widgets.menuItem("Rename…", this::rename));
        menu.add(Widgets.menuItem("Duplicate", this::duplicate));
        menu.add(Widgets.menuItem("Delete", this::delete));
    }

    private void duplicate() {
        withMotion(name -> {
            if (!editor.edit("Duplicate the motion", document -> MotionEdits.duplicate(document, name))) return;
            List<Motion> motions = editor.document().motions();
            editor.motion = motions.get(motions.size() - 1).name();
            editor.refresh();
        });
    }

    private void delete() {
        withMotion(name -> editor.edit("Delete the motion", document -> MotionEdits.remove(document, name)));
    }

    private void rename() {
        withMotion(old -> Dialogs.prompt(panel, "Rename the motion", "Name", old)
                .filter(name -> !name.equals(old))
                .ifPresent(name -> {
                    if (editor.edit("Rename the motion", document -> MotionEdits.rename(document, old, name)))
                        editor.motion = name;
                    editor.refresh();
                }));
    }

    /** Puts the selected motion under the playhead, paused, if nothing else is on the stage. */
    void wake() {
        if (editor.motion == null
                || editor.preview.length() > 0
                || editor.preview.machines().isOn()
                || editor.document().posed() != null) return;
        editor.preview.play(editor.motion);
        editor.preview.setPlaying(false);
    }

    /** Shows the script, with a move selected. */
    void goTo(MoveSpan span) {
        if (panel.getParent() instanceof JTabbedPane tabs) tabs.setSelectedComponent(panel);
        script.select(span.start(), span.end());
    }

    boolean hasCaretIn(MoveSpan span) {
        return span.start() <= script.text.getCaretPosition() && script.text.getCaretPosition() <= span.end();
    }

    /** The playhead goes to where the pose is reached, since the next one is usually dragged from it. */
    private void insertPose() {
        burst = new Object();
        editor.document()
                .motion(editor.motion)
                .ifPresent(motion -> editor.attempt(() -> {
                    PoseInsertion pose = PoseInsertion.at(
                            editor.document(),
                            motion.script(),
                            MotionClock.of(motion, editor.preview).playhead(editor.preview));
                    if (!editor.edit(
                            "Insert a pose",
                            document -> MotionEdits.setScript(document.withPose(null), motion.name(), pose.script())))
                        return;
                    if (!editor.preview.plays(motion.name())) editor.preview.play(motion.name());
                    editor.preview.setPlaying(false);
                    editor.preview.seek(MotionClock.of(
                                    editor.document().motion(motion.name()).orElseThrow(), editor.preview)
                            .seconds(pose.reached()));
                    script.select(pose.end(), pose.end());
                    editor.showFrame();
                }));
    }
}
