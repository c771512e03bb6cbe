package dev.karakuri.studio.editor;

import dev.karakuri.studio.document.TimeAxis;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JScrollBar;
import javax.swing.JToolTip;
import javax.swing.ToolTipManager;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** Paints the timeline's ruler, the rows that are in sight, and the playhead. */
@SuppressWarnings("serial") // It is never serialised.
final class TimelineView extends JComponent {
    private static final Color PLAYHEAD = new Color(0x4C9AFF), LANES = new Color(0x2B2D30);
    private static final Color STRIPE = new Color(255, 255, 255, 8), GRID = new Color(255, 255, 255, 20);

    final TimeAxis axis = new TimeAxis();
    final int labelWidth = Widgets.scaled(200), rowHeight = Widgets.scaled(20), rulerHeight = Widgets.scaled(20);
    final JScrollBar rowScroll = new JScrollBar(JScrollBar.VERTICAL);
    List<TimelineRow> rows = List.of();

    private final EditorState editor;

    TimelineView(EditorState editor) {
        this.editor = editor;
        setFocusable(true);
        setOpaque(true);
        setFont(UIManager.getFont("medium.font"));
        ToolTipManager.sharedInstance().registerComponent(this);
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        super.setBounds(x, y, width, height);
        int margin = Widgets.scaled(14);
        axis.place(labelWidth + margin, width - labelWidth - (2 * margin));
    }

    /** The row whose lane is under a point. */
    Optional<TimelineRow> rowAt(Point point) {
        int index = rowScroll.getValue() + ((point.y - rulerHeight) / rowHeight);
        boolean inLane = point.x >= labelWidth && point.y >= rulerHeight && index < rows.size();
        return inLane ? Optional.of(rows.get(index)) : Optional.empty();
    }

    Rectangle lane(int row) {
        int top = rulerHeight + ((row - rowScroll.getValue()) * rowHeight);
        return new Rectangle(labelWidth, top, getWidth() - labelWidth, rowHeight);
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        if (event.getX() < labelWidth)
            return rowAt(new Point(labelWidth, event.getY()))
                    .map(row -> row.label().strip())
                    .filter(label -> !label.isEmpty())
                    .orElse(null);
        return rowAt(event.getPoint()).map(row -> row.tip(event.getX(), axis)).orElse(null);
    }

    @Override
    public JToolTip createToolTip() {
        return Widgets.plain(super.createToolTip());
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setColor(UIManager.getColor("Panel.background"));
        g.fillRect(0, 0, getWidth(), getHeight());
        g.setColor(LANES);
        g.fillRect(labelWidth, rulerHeight, getWidth(), getHeight());
        for (int row = rowScroll.getValue(); row < rows.size() && lane(row).y < getHeight(); row++) paintRow(g, row);
        g.clipRect(labelWidth, 0, getWidth(), getHeight());
        paintRuler(g);
        if (rows.isEmpty()) {
            g.setColor(UIManager.getColor("Label.disabledForeground"));
            write(g, "Play a clip or a motion to see it here.", labelWidth + rowHeight, lane(0));
        }
        if (editor.preview.length() > 0) paintPlayhead(g);
        g.dispose();
    }

    private void paintRow(Graphics2D g, int row) {
        Rectangle lane = lane(row);
        g.setColor(STRIPE);
        if (row % 2 == 0) g.fillRect(0, lane.y, getWidth(), lane.height);
        Graphics2D label = (Graphics2D) g.create(), inside = (Graphics2D) g.create();
        label.clipRect(0, lane.y, labelWidth - Widgets.scaled(Widgets.GAP), lane.height);
        label.setColor(UIManager.getColor("Label.foreground"));
        write(label, rows.get(row).label(), Widgets.scaled(Widgets.GAP), lane);
        label.dispose();
        inside.clip(lane);
        rows.get(row).paint(inside, axis, lane);
        inside.dispose();
    }

    private void paintRuler(Graphics2D g) {
        int step = axis.framesPerStep(Widgets.scaled(50));
        long last = TimeAxis.frameOf(axis.start() + axis.span());
        for (long frame = (long) (TimeAxis.frameOf(axis.start()) / step) * step; frame <= last; frame += step) {
            int x = axis.x(TimeAxis.secondsOf((int) frame));
            g.setColor(GRID);
            g.fillRect(x, 0, 1, getHeight());
            g.setColor(UIManager.getColor("Label.foreground"));
            String number = Long.toString(frame);
            int left = x + Widgets.scaled(7);
            if (left + g.getFontMetrics().stringWidth(number) <= getWidth())
                write(g, number, left, new Rectangle(0, rulerHeight));
        }
        if (axis.framesPerStep(Widgets.scaled(5)) > 1) return;
        g.setColor(UIManager.getColor("Label.disabledForeground"));
        for (int frame = TimeAxis.frameOf(axis.start()); frame <= last; frame++)
            g.fillRect(axis.x(TimeAxis.secondsOf(frame)), rulerHeight - Widgets.scaled(3), 1, Widgets.scaled(3));
    }

    private void paintPlayhead(Graphics2D g) {
        int x = axis.x(editor.preview.time()), half = Widgets.scaled(6);
        g.setColor(PLAYHEAD);
        g.fillRect(x, rulerHeight / 2, Widgets.scaled(1), getHeight());
        g.fillPolygon(
                new int[] {x - half, x + half + 1, x}, new int[] {rulerHeight / 2, rulerHeight / 2, rulerHeight}, 3);
    }

    /** Draws text half way down a lane. */
    static void write(Graphics2D g, String text, int x, Rectangle lane) {
        FontMetrics font = g.getFontMetrics();
        g.drawString(text, x, lane.y + ((lane.height - font.getHeight()) / 2) + font.getAscent());
    }
}
