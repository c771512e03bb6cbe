package dev.karakuri.studio.editor;

import dev.karakuri.studio.document.TimeAxis;
import java.awt.Cursor;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import javax.swing.JPopupMenu;
import org.jspecify.annotations.Nullable;

/** One row of the timeline. Every x is a pixel of the {@link TimeAxis} that all rows share, and every y is the timeline's. */
interface TimelineRow {
    /** The text at the row's left. */
    String label();

    /** The seconds that the axis must reach for this row, even if less plays. */
    default double length() {
        return 0;
    }

    /** Paints the row inside its lane, to which the graphics are clipped. */
    void paint(Graphics2D graphics, TimeAxis axis, Rectangle lane);

    /** Answers a press of the left button, which may be a double click's second. Null leaves it to the playhead. */
    default @Nullable Drag press(MouseEvent event, TimeAxis axis) {
        return null;
    }

    /** Adds the items of the context menu. */
    default void fillMenu(JPopupMenu menu, int x, TimeAxis axis) {}

    /** The tooltip, which is shown as plain text. */
    default @Nullable String tip(int x, TimeAxis axis) {
        return null;
    }

    /** One of the predefined types of {@link Cursor}. */
    default int cursor(int x, TimeAxis axis) {
        return Cursor.DEFAULT_CURSOR;
    }

    /** What follows a press. The timeline is painted again after each call. */
    interface Drag {
        /** Takes the press, and does no more. */
        Drag NONE = seconds -> {};

        /** The mouse has moved to a time, which is not snapped and may lie beyond either end. */
        void moveTo(double seconds);

        default void release() {}
    }
}
