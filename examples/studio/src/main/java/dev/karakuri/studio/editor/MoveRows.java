package dev.karakuri.studio.editor;

import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Moves;
import dev.karakuri.studio.document.MotionClock;
import dev.karakuri.studio.document.MotionEdits;
import dev.karakuri.studio.document.MoveBar;
import dev.karakuri.studio.document.MoveLength;
import dev.karakuri.studio.document.TimeAxis;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The selected motion's moves as bars on the timeline, in rows by joint. */
final class MoveRows {
    private static final Color WAITED_FOR = new Color(0x3F7FBF),
            ALONGSIDE = new Color(0x3E8E78),
            PAUSE = new Color(0x666C73);
    private static final int MOST_ROWS_FOR_A_JOINT = 6;

    /** The axis is this much longer than the motion, so that its last bar can be dragged longer. */
    private static final double ROOM = 1.2;

    private final EditorState editor;
    private final Timeline timeline;
    private final MotionPanel panel;
    private String script = "";
    private List<MoveBar> bars = List.of();
    private List<MoveBar.Lane> lanes = List.of();

    MoveRows(EditorState editor, Timeline timeline, MotionPanel panel) {
        this.editor = editor;
        this.timeline = timeline;
        this.panel = panel;
        timeline.addRows(this::rows);
    }

    /** The bars of a motion, which are kept until its script changes. */
    List<MoveBar> barsOf(Motion motion) {
        if (!motion.script().equals(script)) {
            script = motion.script();
            bars = MoveBar.of(script);
            lanes = MoveBar.lanes(bars, MOST_ROWS_FOR_A_JOINT);
        }
        return bars;
    }

    private List<TimelineRow> rows() {
        Motion motion = editor.document().motion(editor.motion).orElse(null);
        if (motion == null
                || !(panel.panel.isShowing() || editor.preview.plays(motion.name()))
                || barsOf(motion).isEmpty()) return List.of();
        MotionClock clock = MotionClock.of(motion, editor.preview);
        double length = clock.seconds(ROOM * motion.ticks());
        return lanes.stream()
                .<TimelineRow>map(lane -> new Row(lane, clock, length))
                .toList();
    }

    private final class Row implements TimelineRow {
        private final MoveBar.Lane lane;
        private final MotionClock clock;
        private final double length;
        private final int grip = Widgets.scaled(5);

        Row(MoveBar.Lane lane, MotionClock clock, double length) {
            this.lane = lane;
            this.clock = clock;
            this.length = length;
        }

        @Override
        public String label() {
            return lane.joint().isEmpty() ? "(character)" : lane.joint();
        }

        @Override
        public double length() {
            return length;
        }

        private int x(double tick, TimeAxis axis) {
            return axis.x(clock.seconds(tick));
        }

        @Override
        public void paint(Graphics2D graphics, TimeAxis axis, Rectangle area) {
            int inset = Widgets.scaled(2),
                    top = area.y + inset,
                    height = area.height - 2 * inset,
                    painted = Integer.MIN_VALUE;
            FontMetrics font = graphics.getFontMetrics();
            for (int i = 0; i < lane.bars().size(); i++) {
                MoveBar bar = lane.bars().get(i);
                int left = x(bar.start(), axis), right = Math.max(left + grip, x(bar.end(), axis) - 1);
                if (right < area.x || left > area.getMaxX() || right == painted) continue;
                painted = right;
                Color color =
                        bar.move().kind() == Moves.WAIT ? PAUSE : bar.move().isStop() ? WAITED_FOR : ALONGSIDE;
                graphics.setColor(color);
                graphics.fillRoundRect(left, top, right - left, height, grip, grip);
                graphics.setColor(color.brighter());
                graphics.fillRoundRect(right - grip, top, grip, height, grip, grip);
                graphics.setColor(Color.WHITE);
                if (panel.hasCaretIn(bar.span()))
                    graphics.drawRoundRect(left, top, right - left, height - 1, grip, grip);
                // A move that takes no time has its label beside it.
                int limit = bar.move().ticks() > 0
                        ? right - grip
                        : i + 1 < lane.bars().size() ? x(lane.bars().get(i + 1).start(), axis) : area.x + area.width;
                int text = Math.max(left, area.x) + grip + inset;
                if (text + font.stringWidth(bar.label()) <= limit)
                    graphics.drawString(bar.label(), text, top + (height + font.getAscent() - font.getDescent()) / 2);
            }
        }

        /** How far a pixel is from a bar's grip, which is inside its end, or for a move that takes no time just after it. */
        private int fromGrip(MoveBar bar, int x, TimeAxis axis) {
            return Math.abs(x(bar.end(), axis) + ((bar.move().ticks() > 0 ? -grip : grip) / 2) - x);
        }

        private Optional<MoveBar> endAt(int x, TimeAxis axis) {
            return lane.bars().stream()
                    .filter(bar -> fromGrip(bar, x, axis) <= grip)
                    .min(Comparator.comparingInt(bar -> fromGrip(bar, x, axis)));
        }

        private Optional<MoveBar> barAt(int x, TimeAxis axis) {
            return endAt(x, axis)
                    .or(() -> lane.bars().stream()
                            .filter(bar -> x(bar.start(), axis) <= x && x <= x(bar.end(), axis))
                            .reduce((under, over) -> over));
        }

        @Override
        public @Nullable Drag press(MouseEvent event, TimeAxis axis) {
            MoveBar bar = barAt(event.getX(), axis).orElse(null);
            if (bar == null) return null;
            panel.goTo(bar.span());
            return endAt(event.getX(), axis).isEmpty()
                    ? Drag.NONE
                    : new Resizing(bar, clock, axis.seconds(event.getX()));
        }

        @Override
        public @Nullable String tip(int x, TimeAxis axis) {
            return barAt(x, axis)
                    .map(bar -> clock.motion()
                            .script()
                            .substring(bar.span().start(), bar.span().end()))
                    .orElse(null);
        }

        @Override
        public int cursor(int x, TimeAxis axis) {
            return endAt(x, axis).isPresent() ? Cursor.E_RESIZE_CURSOR : Cursor.DEFAULT_CURSOR;
        }
    }

    /** Each step starts from the script as it was at the press, so that dragging back restores it to the letter. */
    private final class Resizing implements TimelineRow.Drag {
        private final MoveBar bar;
        private final MotionClock clock;
        private final double pressed;

        Resizing(MoveBar bar, MotionClock clock, double pressed) {
            this.bar = bar;
            this.clock = clock;
            this.pressed = pressed;
            timeline.keepsLength = true;
        }

        @Override
        public void moveTo(double seconds) {
            Motion motion = clock.motion();
            double tick = bar.end() + clock.tick(seconds) - clock.tick(pressed);
            editor.edit("Change a move's length", this, document -> {
                String changed = MoveLength.endingAt(motion.script(), bar, tick);
                return changed.equals(script) ? document : MotionEdits.setScript(document, motion.name(), changed);
            });
        }

        @Override
        public void release() {
            timeline.keepsLength = false;
            editor.showFrame();
        }
    }
}
