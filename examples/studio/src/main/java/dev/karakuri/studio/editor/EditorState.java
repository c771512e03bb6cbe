package dev.karakuri.studio.editor;

import dev.karakuri.java2d.Painter;
import dev.karakuri.motion.Motion;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.studio.document.Document;
import dev.karakuri.studio.document.EventLog;
import dev.karakuri.studio.document.History;
import dev.karakuri.studio.document.JointGroup;
import dev.karakuri.studio.document.LoadedDocument;
import dev.karakuri.studio.document.Preview;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.swing.DefaultListModel;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** What all the panels share: the document, its preview and what is selected. They refresh themselves from it. */
final class EditorState {
    final JFrame window = new JFrame();
    final JLabel status = Widgets.plain(new JLabel(" "));
    final DefaultListModel<String> events = new DefaultListModel<>();

    History history = new History(Document.empty());
    Preview preview = newPreview();
    Painter painter = Painter.ofFiles();
    List<String> warnings = List.of();
    List<String> missingImages = List.of();

    @Nullable
    String joint;

    @Nullable
    String motion;

    /** Whether a drag tries out a pose, and does not change the character itself. */
    boolean posing;

    /** The selection, while {@link #joint} is one of it. */
    private List<String> group = List.of();

    private final List<Runnable> refreshers = new ArrayList<>();
    private final List<Runnable> frameListeners = new ArrayList<>();
    private final List<Runnable> openListeners = new ArrayList<>();

    /** One thread, so that files are read and written in the order in which that was asked for. */
    final ExecutorService files = Executors.newSingleThreadExecutor();

    private Preview newPreview() {
        return new Preview(history.document(), new EventLog(() -> preview.clock(), line -> {
            if (events.size() == 100) events.remove(events.size() - 1);
            events.add(0, line);
        }));
    }

    Document document() {
        return history.document();
    }

    boolean isFlat() {
        return document().rig() instanceof Rig2D;
    }

    /** Runs a step after every edit and every change of what is selected or plays. */
    void onRefresh(Runnable refresher) {
        refreshers.add(refresher);
    }

    /** Runs a step after those, and after every frame of the preview. */
    void onFrame(Runnable listener) {
        frameListeners.add(listener);
    }

    void onOpen(Runnable listener) {
        openListeners.add(listener);
    }

    void open(LoadedDocument opened) {
        history = new History(opened.document());
        painter = opened.painter();
        preview = newPreview();
        events.clear();
        joint = null;
        group = List.of();
        motion = null;
        refresh();
        openListeners.forEach(Runnable::run);
    }

    void refresh() {
        if (joint == null || document().rig().findJoint(joint) == Rig.NONE)
            joint = document().rig().jointNames().get(0);
        if (document().motion(motion).isEmpty())
            motion = document().motions().stream().map(Motion::name).findFirst().orElse(null);
        preview.show(document());
        refreshers.forEach(Runnable::run);
        showFrame();
    }

    void showFrame() {
        frameListeners.forEach(Runnable::run);
    }

    String joint() {
        return Objects.requireNonNull(joint);
    }

    void select(String name) {
        select(new JointGroup(List.of(name)));
    }

    /** Selects several joints. The last is the one whose fields show. */
    void select(JointGroup joints) {
        group = joints.joints();
        joint = group.get(group.size() - 1);
        refresh();
    }

    JointGroup selection() {
        return new JointGroup(
                group.contains(joint())
                        ? group.stream()
                                .filter(name -> document().rig().findJoint(name) != Rig.NONE)
                                .toList()
                        : List.of(joint()));
    }

    boolean edit(String name, UnaryOperator<Document> change) {
        return edit(name, null, change);
    }

    /** Makes an edit, or says why it cannot. Tells which. */
    boolean edit(String name, @Nullable Object gesture, UnaryOperator<Document> change) {
        boolean done = attempt(() -> history.edit(name, gesture, change));
        refresh();
        return done;
    }

    boolean attempt(Runnable step) {
        try {
            say(" ");
            step.run();
            return true;
        } catch (IllegalArgumentException refused) {
            complain("Not done: " + refused.getMessage());
            return false;
        }
    }

    void say(String message) {
        status.setForeground(UIManager.getColor("Label.foreground"));
        status.setText(message);
    }

    void complain(String message) {
        status.setForeground(Widgets.TROUBLE);
        status.setText(message);
    }

    /** Does slow work off Swing's thread, and then uses its result on it. A failure is shown under a title. */
    <T> void inBackground(String failure, Callable<T> work, Consumer<T> then) {
        inBackground(files, work, then, problem -> Dialogs.tell(window, failure, problem));
    }

    /** Does the same, with a failure in the status line. */
    <T> void quietly(Callable<T> work, Consumer<T> then) {
        if (!files.isShutdown()) inBackground(files, work, then, this::complain);
    }

    <T> void inBackground(Executor thread, Callable<T> work, Consumer<T> then, Consumer<String> failed) {
        thread.execute(() -> {
            try {
                T result = work.call();
                SwingUtilities.invokeLater(() -> then.accept(result));
            } catch (Exception | OutOfMemoryError problem) {
                SwingUtilities.invokeLater(() -> {
                    say(" ");
                    failed.accept(Objects.requireNonNullElse(problem.getMessage(), problem.toString()));
                });
            }
        });
    }

    void close() {
        files.shutdown();
        window.dispose();
    }
}
