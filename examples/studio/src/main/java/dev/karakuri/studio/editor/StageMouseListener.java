package dev.karakuri.studio.editor;

import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.studio.document.JointGroup;
import dev.karakuri.studio.document.Posing;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javax.swing.SwingUtilities;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** What the mouse does on the stage: it selects, drags a joint, pans, zooms and orbits. */
final class StageMouseListener extends MouseAdapter {
    private static final int REACH = 8, SLACK = 3;
    private static final double ZOOM_A_NOTCH = 1.15, DEGREES_A_PIXEL = 0.5;

    /** What dragging does to a joint. */
    @SuppressWarnings("ImmutableEnumChecker") // The icons are constants of enums.
    enum Tool {
        MOVE(MaterialDesignC.CURSOR_MOVE, "Move", "drag a joint, with all that hangs from it"),
        TURN(MaterialDesignR.ROTATE_RIGHT, "Turn", "drag a picture round its joint"),
        PIVOT(MaterialDesignC.CROSSHAIRS_GPS, "Pivot", "drag the joint to where its picture should turn");

        final Ikon icon;
        final String label;
        final String tip;

        Tool(Ikon icon, String label, String tip) {
            this.icon = icon;
            this.label = label;
            this.tip = tip;
        }
    }

    Tool tool = Tool.MOVE;

    private final EditorState editor;
    private final Stage stage;
    private Point pressed = new Point();
    private Point last = new Point();
    private @Nullable String held;
    private @Nullable Drag drag;

    /** One drag, which is one step to undo. Each position of the mouse counts from how it began. */
    private static final class Drag {
        final Rig2D rig;
        final Vector2f from;

        Drag(Rig2D rig, Vector2f from) {
            this.rig = rig;
            this.from = from;
        }
    }

    StageMouseListener(EditorState editor, Stage stage) {
        this.editor = editor;
        this.stage = stage;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        stage.requestFocusInWindow();
        pressed = last = event.getPoint();
        drag = null;
        held = null;
        if (SwingUtilities.isLeftMouseButton(event) && !event.isShiftDown() && stage.handles.press(pressed)) return;
        if (!editor.isFlat() || !SwingUtilities.isLeftMouseButton(event)) return;
        if (event.isShiftDown()) stage.marquee = new Rectangle(pressed);
        else held = jointToHold();
    }

    /** The joint where the button went down. One that is selected can be held even where something else covers it. */
    @Nullable
    String jointToHold() {
        List<String> selected = editor.selection().joints();
        String under = jointUnderMouse();
        if (under != null && selected.contains(under)) return under;
        return isNear(stage.figure().rig().joint(editor.joint()))
                        || stage.outline(Set.copyOf(selected)).contains(pressed)
                ? editor.joint()
                : under;
    }

    /** Tells whether the mouse is too far from where the button went down for that to be a click. */
    boolean hasLeft(Point now) {
        return now.distance(pressed) > SLACK;
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        stage.handles.release();
        Rectangle marquee = stage.marquee;
        stage.marquee = null;
        if (marquee != null) editor.select(hasLeft(event.getPoint()) ? selectionWith(marquee) : toggledSelection());
        String clicked = held != null && drag == null ? jointUnderMouse() : null;
        if (clicked != null) editor.select(clicked);
    }

    private JointGroup toggledSelection() {
        String joint = jointUnderMouse();
        return joint == null ? editor.selection() : editor.selection().toggled(joint);
    }

    /** The joints in a box, or what was selected if there are none. */
    private JointGroup selectionWith(Rectangle box) {
        Rig2D rig = stage.figure().rig();
        List<String> inside = rig.jointNames().stream()
                .filter(name -> box.contains(stage.pixelOf(rig.joint(name))))
                .toList();
        return inside.isEmpty() ? editor.selection() : new JointGroup(inside);
    }

    private boolean isNear(int joint) {
        return stage.pixelOf(joint).distance(pressed) <= Widgets.scaled(REACH);
    }

    private @Nullable String jointUnderMouse() {
        Rig2D rig = stage.figure().rig();
        Vector2f point = stage.worldAt(pressed);
        int part = stage.figure().partAt(point.x, point.y);
        // Of joints that lie on each other, the last is the deepest, which is the likeliest to be meant.
        return IntStream.range(0, stage.showsJoints ? rig.jointCount() : 0)
                .filter(this::isNear)
                .boxed()
                .min(Comparator.<Integer>comparingDouble(
                                joint -> stage.pixelOf(joint).distance(pressed))
                        .thenComparing(Comparator.reverseOrder()))
                .map(rig.jointNames()::get)
                .orElse(part == Rig.NONE ? null : rig.parts().get(part).joint());
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        int dx = event.getX() - last.x, dy = event.getY() - last.y;
        last = event.getPoint();
        if (stage.marquee != null) {
            stage.marquee.setFrameFromDiagonal(pressed, last);
            stage.repaint();
        } else if (stage.handles.isHolding()) {
            if (hasLeft(last)) stage.handles.drag(last);
        } else if (held != null) {
            if (drag != null || hasLeft(last)) dragJoint(held);
        } else if (!editor.isFlat() && SwingUtilities.isLeftMouseButton(event)) {
            stage.yaw -= dx * DEGREES_A_PIXEL;
            stage.pitch = Math.max(-90, Math.min(90, stage.pitch + dy * DEGREES_A_PIXEL));
            stage.repaint();
        } else {
            stage.pan(dx, dy);
        }
    }

    private void dragJoint(String joint) {
        if (drag == null) {
            Rig2D rig = editor.posing
                    ? Posing.captured(stage.figure())
                    : editor.document().flat();
            if (editor.posing) editor.preview.holdForPosing();
            else editor.preview.stop();
            if (!editor.selection().joints().contains(joint)) editor.select(joint);
            drag = new Drag(rig, stage.unmirroredAt(pressed));
        }
        Drag now = drag;
        Vector2f to = stage.unmirroredAt(last), at = Posing.positionOf(now.rig, joint);
        editor.edit(tool.label, now, document -> {
            Rig2D rig = switch (tool) {
                case MOVE -> editor.selection().moved(now.rig, to.sub(now.from));
                case TURN ->
                    editor.selection()
                            .turned(
                                    now.rig,
                                    Math.rint(Math.toDegrees(
                                            new Vector2f(now.from).sub(at).angle(to.sub(at)))));
                case PIVOT -> Posing.pivoted(now.rig, joint, to);
            };
            return editor.posing ? document.withPose(rig) : document.withRig(rig);
        });
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        stage.zoom(Math.pow(ZOOM_A_NOTCH, -event.getPreciseWheelRotation()), event.getPoint());
    }
}
