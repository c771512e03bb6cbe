package dev.karakuri.studio.editor;

import dev.karakuri.formats.script.MotionScript;
import dev.karakuri.formats.script.Problem;
import dev.karakuri.motion.Motion;
import dev.karakuri.studio.document.MotionEdits;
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
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The character's motions, and the script of the selected one. */
final class MotionPanel {
    /** Typing that pauses for this long is a new step to undo. */
    private static final long PAUSE_NANOS = 1_000_000_000L;

    final JComponent panel;

    private final Workbench bench;
    private final Form form;
    private final ScriptArea script = new ScriptArea(this::typed);
    private final DefaultListModel<Problem> problems = new DefaultListModel<>();
    private final JTabbedPane notes = new JTabbedPane();
    private final List<JButton> needMotion;
    private @Nullable List<String> madeFor;
    private Object burst = new Object();
    private long lastTyped;
    private boolean insertingPose;

    MotionPanel(Workbench bench) {
        this.bench = bench;
        form = new Form(bench);
        needMotion = List.of(
                Widgets.button("Restart", "Play this motion alone, from the baseline", () -> play(bench.preview::play)),
                Widgets.button(
                        "Play on top",
                        "Start this motion now, beside what is playing",
                        () -> play(bench.preview::playOnTop)),
                Widgets.button(
                        "Insert pose", "Write the moves that reach the pose you have dragged", this::insertPose));
        JList<Problem> problemList = Widgets.list("problems", problems);
        Widgets.onClick(problemList, 1, problem -> {
            script.text.select(problem.start(), problem.end());
            script.text.requestFocusInWindow();
        });
        DefaultListModel<Crib> cribs = new DefaultListModel<>();
        cribs.addAll(Crib.ALL);
        JList<Crib> cribList = Widgets.list("crib", cribs);
        cribList.setFont(ScriptArea.font().deriveFont(Widgets.scaled(11) * 1f));
        cribList.setToolTipText("Double-click to insert it for the selected joint");
        Widgets.onClick(cribList, 2, crib -> {
            if (bench.motion != null) script.insertLines(crib.lineFor(bench.joint()) + "\n");
        });
        notes.addTab("Moves", Widgets.scrolling(cribList));
        notes.addTab("Problems", Widgets.scrolling(problemList));
        notes.setPreferredSize(new Dimension(0, Widgets.scaled(180)));
        script.panel.setPreferredSize(new Dimension(0, Widgets.scaled(100)));
        JSplitPane split = new JSplitPane(JSplitPane.VERTICAL_SPLIT, script.panel, notes);
        split.setResizeWeight(1);
        panel = Widgets.stack(
                Widgets.stack(form.panel, Widgets.bar(needMotion.toArray(Component[]::new)), null), split, null);
        bench.onRefresh(this::refresh);
    }

    private void refresh() {
        List<String> names =
                bench.document().motions().stream().map(Motion::name).toList();
        if (!names.equals(madeFor)) {
            madeFor = names;
            form.clear();
            // Choosing one does not stop another, so that it can be played on top.
            form.row(
                    "Motion",
                    form.choice(names, () -> bench.motion == null ? -1 : names.indexOf(bench.motion), index -> {
                        bench.motion = names.get(index);
                        if (!bench.preview.isPlaying() && bench.document().posed() == null)
                            bench.preview.play(names.get(index));
                        bench.refresh();
                    }),
                    Widgets.bar(
                            Widgets.button("New", "Add a motion", this::add),
                            Widgets.button(new JButton(), "Name…", "Rename this motion", this::rename),
                            Widgets.button(
                                    "Delete",
                                    "Delete this motion",
                                    () -> withMotion(name -> bench.edit(
                                            "Delete the motion", document -> MotionEdits.remove(document, name))))));
            panel.revalidate();
        }
        form.refresh();
        needMotion.forEach(button -> button.setEnabled(bench.motion != null));
        script.text.setEnabled(bench.motion != null);
        String text = bench.document().motion(bench.motion).map(Motion::script).orElse("");
        List<Problem> found = bench.isFlat()
                ? MotionScript.standard().check(text, bench.document().flat())
                : List.of();
        if (found.isEmpty() != problems.isEmpty()) notes.setSelectedIndex(found.isEmpty() ? 0 : 1);
        problems.clear();
        problems.addAll(found);
        notes.setTitleAt(1, found.isEmpty() ? "Problems" : "Problems (" + found.size() + ")");
        notes.setForegroundAt(1, found.isEmpty() ? null : Widgets.TROUBLE);
        script.show(text, bench.document().rig(), found);
    }

    private void withMotion(Consumer<String> action) {
        if (bench.motion != null) action.accept(bench.motion);
    }

    private void play(Consumer<String> how) {
        withMotion(how);
        bench.showFrame();
    }

    private void typed(String text) {
        if (System.nanoTime() - lastTyped > PAUSE_NANOS) burst = new Object();
        lastTyped = System.nanoTime();
        boolean previews = !insertingPose;
        withMotion(name -> {
            bench.history.edit("Typing", List.of(burst, name), document -> MotionEdits.setScript(document, name, text));
            // The text may not be touched while it tells of a change.
            SwingUtilities.invokeLater(() -> {
                bench.refresh();
                if (previews && !bench.preview.plays(name)) play(bench.preview::play);
            });
        });
    }

    private void add() {
        Dialogs.prompt(panel, "New motion", "Name", RigEdits.freeName("walk", Objects.requireNonNull(madeFor)))
                .ifPresent(name -> {
                    // What was playing must not get into the new motion's first pose.
                    bench.preview.stop();
                    if (bench.edit(
                            "Add a motion",
                            document -> MotionEdits.add(
                                    document.withPose(null),
                                    Motion.builder(name).build()))) bench.motion = name;
                    bench.refresh();
                    script.text.requestFocusInWindow();
                });
    }

    private void rename() {
        withMotion(old -> Dialogs.prompt(panel, "Rename the motion", "Name", old)
                .filter(name -> !name.equals(old))
                .ifPresent(name -> {
                    if (bench.edit("Rename the motion", document -> MotionEdits.rename(document, old, name)))
                        bench.motion = name;
                    bench.refresh();
                }));
    }

    /** The pose stays on the stage, since the next one is usually dragged from it. */
    private void insertPose() {
        burst = new Object();
        insertingPose = true;
        bench.attempt(() -> script.insertLines(MotionEdits.movesToPose(
                bench.document(), script.text.getText().substring(0, script.insertionPoint()))));
        insertingPose = false;
        burst = new Object();
    }
}
