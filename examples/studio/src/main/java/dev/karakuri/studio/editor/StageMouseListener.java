package dev.karakuri.studio.editor;

import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.studio.document.Posing;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.Comparator;
import java.util.stream.IntStream;
import javax.swing.SwingUtilities;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** What the mouse does on the stage: it selects, drags a joint, pans, zooms and orbits. */
final class StageMouseListener extends MouseAdapter {
    private static final int REACH = 8, SLACK = 3;
    private static final double ZOOM_A_NOTCH = 1.15, DEGREES_A_PIXEL = 0.5;

    /** What dragging does to a joint. */
    enum Tool {
        MOVE("Move", "Drag a joint, with all that hangs from it"),
        TURN("Turn", "Drag a picture round its joint"),
        PIVOT("Pivot", "Drag the joint to where its picture should turn");

        final String label;
        final String tip;

        Tool(String label, String tip) {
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
        if (!editor.isFlat() || !SwingUtilities.isLeftMouseButton(event)) return;
        // What is selected can be dragged even where something else covers it.
        held = stage.selection().contains(pressed)
                        || isNear(stage.figure().rig().joint(editor.joint()))
                ? editor.joint()
                : jointUnderMouse();
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        String clicked = held != null && drag == null ? jointUnderMouse() : null;
        if (clicked != null) editor.select(clicked);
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
        if (held != null) {
            if (drag != null || last.distance(pressed) > SLACK) dragJoint(held);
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
            editor.preview.stop();
            editor.joint = joint;
            drag = new Drag(rig, stage.unmirroredAt(pressed));
        }
        Drag now = drag;
        Vector2f to = stage.unmirroredAt(last), at = Posing.positionOf(now.rig, joint);
        editor.edit(tool.label, now, document -> {
            Rig2D rig = switch (tool) {
                case MOVE -> Posing.moved(now.rig, joint, at.add(to).sub(now.from));
                case TURN ->
                    Posing.turned(
                            now.rig,
                            joint,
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
