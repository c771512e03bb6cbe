package dev.karakuri.studio.editor;

import dev.karakuri.studio.document.TimeAxis;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollBar;
import javax.swing.JToolBar;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** The panel under the stage: the transport, and rows on one axis of time. Others supply the rows. */
final class Timeline {
    private static final int SCROLL_STEPS = 1_000_000;

    final JComponent panel;
    final TimelineView view;

    /** Where those who supply rows put their buttons. */
    final JToolBar tools = Widgets.bar();

    /** Set during a drag that changes the length, so that the axis does not move under the mouse. */
    boolean keepsLength;

    private final EditorState editor;
    private final List<Supplier<List<TimelineRow>>> sources = new ArrayList<>();
    private final JScrollBar timeScroll = new JScrollBar(JScrollBar.HORIZONTAL);
    private double playhead;
    private boolean showing;

    Timeline(EditorState editor, Transport transport) {
        this.editor = editor;
        view = Widgets.named("timeline", new TimelineView(editor));
        TimelineMouse mouse = new TimelineMouse(this, view, transport);
        view.addMouseListener(mouse);
        view.addMouseMotionListener(mouse);
        view.addMouseWheelListener(mouse);
        Widgets.contextMenu(
                view, (menu, point) -> view.rowAt(point).ifPresent(row -> row.fillMenu(menu, point.x, view.axis)));
        view.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                show();
            }
        });
        view.rowScroll.addAdjustmentListener(event -> view.repaint());
        timeScroll.addAdjustmentListener(event -> {
            if (!showing) view.axis.scrollTo(view.axis.length() * event.getValue() / SCROLL_STEPS);
            view.repaint();
        });
        JToolBar zoom = Widgets.bar(
                Widgets.iconButton(
                        MaterialDesignM.MAGNIFY_MINUS_OUTLINE, "Zoom out", "show more time", () -> zoom(0.5)),
                Widgets.iconButton(
                        MaterialDesignM.MAGNIFY_PLUS_OUTLINE,
                        "Zoom in",
                        "show less time (Ctrl and the wheel)",
                        () -> zoom(2)),
                Widgets.iconButton(
                        MaterialDesignA.ARROW_EXPAND_HORIZONTAL,
                        "Fit the timeline",
                        "show the whole length",
                        () -> changeAxis(TimeAxis::fit)));
        JPanel top = Widgets.stack(null, tools, null);
        top.add(transport.panel, BorderLayout.WEST);
        top.add(zoom, BorderLayout.EAST);
        JPanel under = Widgets.stack(null, timeScroll, null);
        under.setBorder(BorderFactory.createEmptyBorder(0, view.labelWidth, 0, 0));
        JPanel rows = Widgets.stack(null, view, under);
        rows.add(view.rowScroll, BorderLayout.EAST);
        panel = Widgets.stack(top, rows, null);
        panel.setPreferredSize(new Dimension(0, Widgets.scaled(190)));
        panel.setMinimumSize(new Dimension(0, Widgets.scaled(80)));
        editor.onFrame(this::show);
        editor.onOpen(() -> changeAxis(TimeAxis::fit));
    }

    /** Adds rows under those that there are. The source is asked on every frame, so it should keep what it has made. */
    void addRows(Supplier<List<TimelineRow>> source) {
        sources.add(source);
    }

    void changeAxis(Consumer<TimeAxis> change) {
        change.accept(view.axis);
        show();
    }

    private void zoom(double factor) {
        changeAxis(axis -> axis.zoom(factor, editor.preview.time()));
    }

    private void show() {
        TimeAxis axis = view.axis;
        view.rows = sources.stream().flatMap(source -> source.get().stream()).toList();
        if (!keepsLength)
            axis.setLength(
                    view.rows.stream().mapToDouble(TimelineRow::length).reduce(editor.preview.length(), Math::max));
        if (playhead != editor.preview.time()) axis.reveal(editor.preview.time());
        playhead = editor.preview.time();

        int count = view.rows.size(),
                inSight = Math.min(count, Math.max(1, (view.getHeight() - view.rulerHeight) / view.rowHeight));
        view.rowScroll.setValues(Math.min(view.rowScroll.getValue(), count - inSight), inSight, 0, count);
        int shown = (int) (SCROLL_STEPS * (axis.span() / axis.length()));
        showing = true;
        timeScroll.setValues((int) (SCROLL_STEPS * axis.start() / axis.length()), shown, 0, SCROLL_STEPS);
        timeScroll.setBlockIncrement(shown);
        showing = false;
        view.repaint();
    }
}
