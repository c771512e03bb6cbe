package dev.karakuri.studio.editor;

import dev.karakuri.studio.document.ClipMark;
import dev.karakuri.studio.document.TimeAxis;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** One lane of a clip's events, windows or markers. */
record MarkRow(ClipRows owner, String label, ClipMark.Kind kind, List<ClipMark> marks) implements TimelineRow {
    private static final Color EVENT = new Color(0xF2C55C), WINDOW = new Color(0xB5524B), MARKER = new Color(0x6CC27A);
    private static final int REACH = 6;

    @Override
    public void paint(Graphics2D graphics, TimeAxis axis, Rectangle lane) {
        int painted = Integer.MIN_VALUE;
        for (int i = 0; i < marks.size(); i++) {
            ClipMark mark = owner.shown(marks.get(i));
            boolean selected = owner.isSelected(marks.get(i));
            int from = axis.x(mark.from()), to = axis.x(mark.to());
            if (mark.wraps()) {
                paintBar(graphics, mark, selected, axis.x(0), to, lane);
                paintBar(graphics, mark, selected, from, axis.x(owner.length()), lane);
            } else if (kind == ClipMark.Kind.WINDOW) {
                paintBar(graphics, mark, selected, from, to, lane);
            } else if (from >= lane.x && from <= lane.getMaxX() && (selected || from != painted)) {
                int next = i + 1 < marks.size()
                        ? axis.x(owner.shown(marks.get(i + 1)).from())
                        : from;
                paintPoint(graphics, mark, selected, from, next > from ? next : lane.x + lane.width, lane);
                painted = from;
            }
        }
    }

    private static void paintBar(
            Graphics2D graphics, ClipMark mark, boolean selected, int from, int to, Rectangle lane) {
        int inset = Widgets.scaled(2), round = Widgets.scaled(REACH), width = Math.max(inset, to - from);
        graphics.setColor(WINDOW);
        graphics.fillRoundRect(from, lane.y + inset, width, lane.height - (2 * inset), round, round);
        graphics.setColor(Color.WHITE);
        if (selected) graphics.drawRoundRect(from, lane.y + inset, width, lane.height - (2 * inset) - 1, round, round);
        writeName(graphics, mark, Math.max(from, lane.x) + round, to, lane);
    }

    private void paintPoint(Graphics2D graphics, ClipMark mark, boolean selected, int x, int next, Rectangle lane) {
        int half = Widgets.scaled(REACH),
                y = lane.y + (lane.height / 2),
                waist = kind == ClipMark.Kind.EVENT ? y : y - half;
        int[] xs = {x - half, x, x + half, x}, ys = {waist, y - half, waist, y + half};
        graphics.setColor(kind == ClipMark.Kind.EVENT ? EVENT : MARKER);
        graphics.fillPolygon(xs, ys, xs.length);
        graphics.setColor(selected ? Color.WHITE : UIManager.getColor("Label.foreground"));
        if (selected) graphics.drawPolygon(xs, ys, xs.length);
        writeName(graphics, mark, x + half + (half / 2), next - half, lane);
    }

    private static void writeName(Graphics2D graphics, ClipMark mark, int left, int right, Rectangle lane) {
        if (right <= left) return;
        Graphics2D clipped = (Graphics2D) graphics.create();
        clipped.clipRect(left, lane.y, right - left, lane.height);
        TimelineView.write(clipped, mark.event().name(), left, lane);
        clipped.dispose();
    }

    private Optional<ClipMark> markAt(int x, TimeAxis axis) {
        return marks.stream()
                .filter(mark -> distance(mark, x, axis) <= Widgets.scaled(REACH))
                .min(Comparator.comparingInt(mark -> distance(mark, x, axis)));
    }

    private static int distance(ClipMark mark, int x, TimeAxis axis) {
        int before = axis.x(mark.from()) - x, after = x - axis.x(mark.to());
        return Math.max(0, mark.wraps() ? Math.min(before, after) : Math.max(before, after));
    }

    /** However narrow a window is, its middle moves the whole. */
    private ClipMark.Grip grip(ClipMark mark, int x, TimeAxis axis) {
        if (kind != ClipMark.Kind.WINDOW) return ClipMark.Grip.WHOLE;
        int from = axis.x(mark.from()), to = axis.x(mark.to()), reach = Widgets.scaled(REACH);
        int inside = Math.min(reach, Math.abs(to - from) / 3);
        if (x >= from - reach && x < from + inside) return ClipMark.Grip.START;
        return x > to - inside && x <= to + reach ? ClipMark.Grip.END : ClipMark.Grip.WHOLE;
    }

    @Override
    public @Nullable Drag press(MouseEvent event, TimeAxis axis) {
        ClipMark mark = markAt(event.getX(), axis).orElse(null);
        double seconds = axis.seconds(event.getX());
        if (event.isShiftDown() || event.isControlDown() || event.isMetaDown()) {
            if (mark != null) owner.toggle(mark);
            return Drag.NONE;
        }
        owner.select(mark);
        if (event.getClickCount() == 2) {
            SwingUtilities.invokeLater(mark == null ? () -> owner.add(kind, seconds) : owner::rename);
            return Drag.NONE;
        }
        return mark == null ? null : owner.drag(mark, grip(mark, event.getX(), axis), seconds);
    }

    @Override
    public void fillMenu(JPopupMenu menu, int x, TimeAxis axis) {
        menu.add(Widgets.menuItem("Add " + kind.word() + " here…", () -> owner.add(kind, axis.seconds(x))));
        markAt(x, axis).ifPresent(mark -> {
            owner.select(mark);
            menu.add(Widgets.menuItem("Rename…", owner::rename));
            if (kind != ClipMark.Kind.MARKER) menu.add(Widgets.menuItem("Values…", () -> owner.editValues(mark)));
            menu.add(Widgets.menuItem("Duplicate at the playhead", owner::duplicate));
            menu.add(Widgets.menuItem("Delete", owner::delete));
        });
    }

    @Override
    public String tip(int x, TimeAxis axis) {
        return markAt(x, axis).map(mark -> "The " + mark.describe()).orElse("Double-click to add one");
    }

    @Override
    public int cursor(int x, TimeAxis axis) {
        return markAt(x, axis)
                .map(mark -> grip(mark, x, axis) == ClipMark.Grip.WHOLE ? Cursor.HAND_CURSOR : Cursor.E_RESIZE_CURSOR)
                .orElse(Cursor.DEFAULT_CURSOR);
    }
}
