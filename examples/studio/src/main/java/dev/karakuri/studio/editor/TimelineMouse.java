package dev.karakuri.studio.editor;

import java.awt.Cursor;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.SwingUtilities;

/** Hands the mouse to the timeline's rows. What they leave scrubs, and the wheel scrolls and zooms. */
final class TimelineMouse extends MouseAdapter {
    private final Timeline timeline;
    private final TimelineView view;
    private final Transport transport;
    private TimelineRow.Drag drag = TimelineRow.Drag.NONE;

    TimelineMouse(Timeline timeline, TimelineView view, Transport transport) {
        this.timeline = timeline;
        this.view = view;
        this.transport = transport;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        view.requestFocusInWindow();
        if (!SwingUtilities.isLeftMouseButton(event) || event.isPopupTrigger() || event.getX() < view.labelWidth)
            return;
        drag = view.rowAt(event.getPoint())
                .map(row -> row.press(event, view.axis))
                .orElseGet(() -> {
                    transport.scrubTo(view.axis.seconds(event.getX()));
                    return transport::scrubTo;
                });
        view.repaint();
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        drag.moveTo(view.axis.seconds(event.getX()));
        view.repaint();
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        TimelineRow.Drag ended = drag;
        drag = TimelineRow.Drag.NONE;
        ended.release();
        view.repaint();
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        view.setCursor(Cursor.getPredefinedCursor(view.rowAt(event.getPoint())
                .map(row -> row.cursor(event.getX(), view.axis))
                .orElse(Cursor.DEFAULT_CURSOR)));
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        double turns = event.getPreciseWheelRotation();
        if (event.isShiftDown()) timeline.changeAxis(axis -> axis.scrollTo(axis.start() + (turns * axis.span() / 10)));
        else if (event.isControlDown() || event.isMetaDown() || event.getY() < view.rulerHeight)
            timeline.changeAxis(axis -> axis.zoom(Math.pow(1.25, -turns), axis.seconds(event.getX())));
        else view.rowScroll.setValue(view.rowScroll.getValue() + event.getWheelRotation());
    }
}
