package dev.karakuri.studio.editor;

import com.formdev.flatlaf.FlatDarkLaf;
import dev.karakuri.formats.AssetReader;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** The editor's window, put together from its panels. */
public final class Studio {
    private static final int CHARACTER = 0, MOTIONS = 1, CLIPS = 2;

    final EditorState editor = new EditorState();

    private final FileActions files;
    private final Transport transport = new Transport(editor);
    private final JTabbedPane tabs = Widgets.named("tabs", new JTabbedPane());
    private final CountDownLatch closed = new CountDownLatch(1);

    private Studio(AssetReader reader, Path home) {
        files = new FileActions(editor, reader, home);
        StagePanel stage = new StagePanel(editor, files);
        Timeline timeline = new Timeline(editor, transport);
        tabs.addTab("Character", new Inspector(editor, files, stage).panel);
        MotionPanel motions = new MotionPanel(editor);
        tabs.addTab("Motions", motions.panel);
        motions.onCaret = timeline.view::repaint;
        stage.stage.underlay =
                new OnionPainter(editor, new MoveRows(editor, timeline, motions), stage.stage, timeline)::paint;
        new ClipRows(editor, timeline);
        tabs.addTab("Clips and events", new ClipPanel(editor).panel);
        MachinePanel machines = new MachinePanel(editor);
        tabs.addTab("Machines", machines.panel);
        tabs.addChangeListener(event -> {
            if (machines.panel.equals(tabs.getSelectedComponent())) machines.wake();
            if (tabs.getSelectedIndex() == MOTIONS) motions.wake();
            editor.posing = tabs.getSelectedIndex() != CHARACTER;
            editor.showFrame();
        });
        editor.onRefresh(() -> {
            tabs.setEnabledAt(MOTIONS, editor.isFlat());
        });
        editor.onOpen(() -> tabs.setSelectedIndex(
                editor.isFlat() && editor.document().animations().isEmpty() ? CHARACTER : CLIPS));
        editor.status.setBorder(Widgets.padding());

        JFrame window = editor.window;
        window.setJMenuBar(new Menus(editor, files, stage, transport, this::quit).bar);
        JSplitPane whole = new JSplitPane(
                JSplitPane.VERTICAL_SPLIT,
                split(wide(new JointList(editor).panel, 200), split(wide(stage.panel, 300), wide(tabs, 440), 1), 0),
                timeline.panel);
        whole.setResizeWeight(1);
        window.setContentPane(Widgets.stack(null, whole, editor.status));
        window.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                quit();
            }
        });
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        window.setSize(Math.min(screen.width, Widgets.scaled(1280)), Math.min(screen.height, Widgets.scaled(800)));
        window.setLocationRelativeTo(null);
        editor.refresh();
    }

    /**
     * Opens a window on a file, or with null on the sample figure.
     *
     * @param home the folder for recent files, recovery copies and the sample's images
     */
    public static Studio open(@Nullable Path file, AssetReader reader, Path home)
            throws InterruptedException, ExecutionException {
        FutureTask<Studio> opening = new FutureTask<>(() -> {
            FlatDarkLaf.setup();
            UIManager.put("Tree.leftChildIndent", 4);
            UIManager.put("Tree.rightChildIndent", 7);
            Studio studio = new Studio(reader, home);
            studio.editor.window.setVisible(true);
            studio.transport.clock.start();
            studio.files.start(file);
            return studio;
        });
        SwingUtilities.invokeLater(opening);
        return opening.get();
    }

    public void awaitClosing() throws InterruptedException {
        closed.await();
    }

    private void quit() {
        Menus.commitTyping();
        files.quit(() -> {
            transport.clock.stop();
            editor.close();
            closed.countDown();
        });
    }

    private static JComponent wide(JComponent panel, int width) {
        panel.setPreferredSize(new Dimension(Widgets.scaled(width), 0));
        panel.setMinimumSize(new Dimension(Widgets.scaled(100), 0));
        return panel;
    }

    private static JSplitPane split(JComponent left, JComponent right, double leftsShareOfGrowth) {
        JSplitPane split = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, left, right);
        split.setResizeWeight(leftsShareOfGrowth);
        return split;
    }
}
