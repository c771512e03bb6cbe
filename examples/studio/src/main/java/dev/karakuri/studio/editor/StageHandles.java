package dev.karakuri.studio.editor;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.studio.document.Document;
import dev.karakuri.studio.document.Gizmo;
import dev.karakuri.studio.document.PolygonGizmo;
import dev.karakuri.studio.render.StickView;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Draws the handles of the selected joint's hit shapes, IK targets and springs, and drags them. A press on one chooses it; the inside of a hit
 * shape is held only once it is chosen, since it lies over a picture that can be dragged too.
 */
final class StageHandles {
    private static final int REACH = 7, SIZE = 4;
    private static final Color HIT = new Color(0xFF3838), IK = new Color(0x30E060), SPRING = new Color(0xFF60D0);

    private static final Color HITTING = new Color(0x70FF3838, true);

    boolean showing = true;

    private final EditorState editor;
    private final Stage stage;
    private @Nullable Gizmo chosen;
    private @Nullable Grip grip;

    /** A handle in the hand, with all as it was at the press, so that a drag gathers no rounding. */
    private record Grip(
            Gizmo gizmo,
            int handle,
            Vector3fc at,
            Point pressed,
            Document document,
            AnimatedCharacter shown,
            Object gesture) {}

    StageHandles(EditorState editor, Stage stage) {
        this.editor = editor;
        this.stage = stage;
        editor.onOpen(() -> chosen = null);
    }

    List<Gizmo> gizmos() {
        return showing ? Gizmo.on(editor.document().rig(), editor.joint()) : List.of();
    }

    Optional<Gizmo> chosen() {
        return gizmos().stream().filter(this::isChosen).findFirst();
    }

    private boolean isChosen(Gizmo gizmo) {
        return chosen != null && chosen.isSameAs(gizmo);
    }

    void choose(Gizmo gizmo) {
        chosen = gizmo;
        stage.repaint();
    }

    private Point2D pixelOf(Vector3fc point) {
        return editor.isFlat()
                ? stage.worldToPixels().transform(new Point2D.Float(point.x(), point.y()), null)
                : stage.pixelOf(point);
    }

    private Vector3f worldAt(Point2D pixel, Vector3fc asFarAs) {
        return editor.isFlat() ? new Vector3f(stage.worldAt(pixel), 0) : stage.worldAt(pixel, asFarAs);
    }

    private Vector3f right() {
        return new Vector3f(1, 0, 0).mulTranspose(StickView.toCamera(stage.yaw, stage.pitch));
    }

    List<Point2D> pixelsOf(Gizmo gizmo) {
        return gizmo.handles(editor.preview.character(), right()).stream()
                .map(this::pixelOf)
                .toList();
    }

    private Shape bodyOf(Gizmo gizmo) {
        Path2D outline = new Path2D.Double();
        List<Point2D> points = pixelsOf(gizmo);
        if (gizmo.kind() != Gizmo.Kind.HIT_SHAPE || points.isEmpty()) return outline;
        if (!editor.isFlat())
            return new BasicStroke(
                            2 * (float) points.get(1).distance(points.get(2)),
                            BasicStroke.CAP_ROUND,
                            BasicStroke.JOIN_ROUND)
                    .createStrokedShape(new Line2D.Double(points.get(0), points.get(1)));
        outline.moveTo(points.get(0).getX(), points.get(0).getY());
        points.forEach(point -> outline.lineTo(point.getX(), point.getY()));
        outline.closePath();
        return outline;
    }

    /** Takes hold of what is at a pixel, and tells whether there was anything. */
    boolean press(Point pixel) {
        grip = null;
        double nearest = Widgets.scaled(REACH);
        for (Gizmo gizmo : gizmos()) {
            // A 2D target is a joint, and is posed as the others are.
            if (editor.posing && editor.isFlat() && gizmo.kind() == Gizmo.Kind.IK) continue;
            List<Point2D> handles = pixelsOf(gizmo);
            for (int handle = 0; handle < handles.size(); handle++) {
                if (handles.get(handle).distance(pixel) > nearest) continue;
                nearest = handles.get(handle).distance(pixel);
                hold(gizmo, handle, pixel);
            }
        }
        for (Gizmo gizmo : gizmos()) {
            Shape body = bodyOf(gizmo);
            if (grip == null
                    && ((isChosen(gizmo) && body.contains(pixel))
                            || new BasicStroke((float) Widgets.scaled(REACH))
                                    .createStrokedShape(body)
                                    .contains(pixel))) hold(gizmo, Gizmo.BODY, pixel);
        }
        chosen = grip == null ? null : grip.gizmo();
        stage.repaint();
        return grip != null;
    }

    private void hold(Gizmo gizmo, int handle, Point pixel) {
        AnimatedCharacter shown = editor.preview.character();
        grip = new Grip(
                gizmo,
                handle,
                gizmo.handles(shown, right()).get(Math.max(0, handle)),
                pixel,
                editor.document(),
                shown.copy(),
                new Object());
    }

    boolean isHolding() {
        return grip != null;
    }

    void drag(Point pixel) {
        Grip held = Objects.requireNonNull(grip);
        Vector3f by = worldAt(pixel, held.at()).sub(worldAt(held.pressed(), held.at()));
        editor.preview.setPlaying(false);
        editor.edit(
                "Drag " + held.gizmo().name(),
                held.gesture(),
                document -> held.gizmo().dragged(held.document(), held.shown(), right(), held.handle(), by));
    }

    void release() {
        grip = null;
    }

    void paint(Graphics2D pixels) {
        float width = Widgets.scaled(3) / 2f;
        int size = Widgets.scaled(SIZE);
        for (Gizmo gizmo : gizmos()) {
            Color color = switch (gizmo.kind()) {
                case HIT_SHAPE -> HIT;
                case IK -> IK;
                case SPRING -> SPRING;
            };
            if (gizmo instanceof PolygonGizmo
                    && stage.figure()
                                    .hitShapes()
                                    .vertexCount(stage.figure().rig().part(gizmo.name()))
                            > 0) {
                pixels.setColor(HITTING);
                pixels.fill(bodyOf(gizmo));
            }
            // The overlay leaves out a 2D shape that is off, so only these dashes show it.
            pixels.setColor(color);
            pixels.setStroke(new BasicStroke(
                    width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {3 * width}, 0));
            if (editor.isFlat()) pixels.draw(bodyOf(gizmo));
            if (editor.preview.isPlaying()) continue;
            pixels.setStroke(new BasicStroke(width));
            for (Point2D at : pixelsOf(gizmo)) {
                Shape handle = new Rectangle2D.Double(at.getX() - size, at.getY() - size, 2.0 * size, 2.0 * size);
                pixels.setColor(isChosen(gizmo) ? Color.WHITE : color);
                pixels.fill(handle);
                pixels.setColor(isChosen(gizmo) ? color : Color.BLACK);
                pixels.draw(handle);
            }
        }
    }
}
