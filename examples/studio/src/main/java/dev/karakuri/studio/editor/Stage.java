package dev.karakuri.studio.editor;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.draw.DrawList;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.java2d.Painter;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.studio.render.CutOutView;
import dev.karakuri.studio.render.ModelViews;
import dev.karakuri.studio.render.ModifierView;
import dev.karakuri.studio.render.StickView;
import dev.karakuri.studio.render.View;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.UIManager;
import org.joml.Matrix3f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Shows the preview, zoomed and panned, with markers over it. */
@SuppressWarnings("serial") // It is never serialised.
final class Stage extends JComponent {
    private static final Color BACKGROUND = new Color(0x8E959E),
            AXES = new Color(0x80878F),
            SELECTED = new Color(0x2BE0FF),
            PIVOT = new Color(0xFF3D71);
    private static final double SMALLEST_ZOOM = 1e-4, LARGEST_ZOOM = 1e5, FILLED = 0.75;

    boolean showsJoints = true;
    boolean showsPivots = true;
    boolean showsHitbox;

    /** Paints behind the character, in pixels. */
    Consumer<Graphics2D> underlay = pixels -> {};

    /** The box that is being dragged round joints to select them, in pixels. */
    @Nullable
    Rectangle marquee;

    /** From where a 3D character is seen, in degrees. */
    double yaw = 30;

    double pitch = 10;

    final StageHandles handles;

    private final EditorState editor;

    /** The point of the plane at the middle, and the pixels a unit. */
    private final Point2D.Double middle = new Point2D.Double();

    private double zoom = 1;

    /** What was last fitted, which stays so as the stage changes size, until the view is moved by hand. */
    private @Nullable Rectangle2D framed;

    private boolean sharp;
    private final Drafting drafting = new Drafting(this);
    private final ModelViews models = new ModelViews();

    Stage(EditorState editor) {
        this.editor = editor;
        handles = new StageHandles(editor, this);
        editor.onFrame(this::repaint);
        editor.onOpen(this::fit);
        addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                frame();
            }
        });
    }

    /** A new one each time, since a draw list keeps every rig that it has met, and each edit makes one. */
    View view(Painter painter, boolean markers) {
        painter.setSmooth(!sharp);
        if (!(editor.document().origin() instanceof Asset3D model))
            return new CutOutView(painter, markers && showsJoints, markers && showsHitbox);
        // A view with no markers may be for an export, on another thread.
        return (markers ? models : new ModelViews())
                .of(model, (Rig3D) editor.preview.character().rig(), yaw, pitch, markers && showsJoints);
    }

    void setSharp(boolean sharp) {
        this.sharp = sharp;
        repaint();
    }

    void fit() {
        framed = view(editor.painter, false).bounds(editor.preview.character());
        frame();
    }

    private void frame() {
        if (framed == null) return;
        middle.setLocation(framed.getCenterX(), framed.getCenterY());
        double fitting = FILLED * Math.min(getWidth() / framed.getWidth(), getHeight() / framed.getHeight());
        zoom = fitting > SMALLEST_ZOOM && fitting < LARGEST_ZOOM ? fitting : 1;
        repaint();
    }

    /** Zooms, and keeps what is under a pixel there. */
    void zoom(double factor, Point2D pixel) {
        pan(getWidth() / 2.0 - pixel.getX(), getHeight() / 2.0 - pixel.getY());
        zoom = Math.max(SMALLEST_ZOOM, Math.min(LARGEST_ZOOM, zoom * factor));
        pan(pixel.getX() - getWidth() / 2.0, pixel.getY() - getHeight() / 2.0);
    }

    void pan(double pixelsX, double pixelsY) {
        framed = null;
        middle.setLocation(middle.x - pixelsX / zoom, middle.y - pixelsY / zoom);
        repaint();
    }

    Point middlePixel() {
        return new Point(getWidth() / 2, getHeight() / 2);
    }

    private AffineTransform planeToPixels() {
        return new AffineTransform(
                zoom, 0, 0, zoom, getWidth() / 2.0 - middle.x * zoom, getHeight() / 2.0 - middle.y * zoom);
    }

    AffineTransform worldToPixels() {
        AffineTransform transform = planeToPixels();
        transform.concatenate(CutOutView.toPlane(figure()));
        return transform;
    }

    Character2D figure() {
        return (Character2D) editor.preview.character();
    }

    Vector2f worldAt(Point2D pixel) {
        double x = middle.x + (pixel.getX() - getWidth() / 2.0) / zoom,
                y = middle.y + (pixel.getY() - getHeight() / 2.0) / zoom;
        return new Vector2f((float) x, (float) (figure().placement().yUp() ? -y : y));
    }

    /** The point under a pixel as it is for the character when it is not mirrored, which is how it is edited. */
    Vector2f unmirroredAt(Point2D pixel) {
        Vector2f point = worldAt(pixel);
        return editor.preview.isMirrored() ? point.set(2 * figure().placement().x() - point.x, point.y) : point;
    }

    Point2D pixelOf(int joint) {
        Vector2f at = figure().worldPosition(joint, new Vector2f());
        return worldToPixels().transform(new Point2D.Float(at.x, at.y), null);
    }

    /** Where a point of a 3D character's world is drawn. */
    Point2D pixelOf(Vector3fc point) {
        Vector3f seen = point.mul(StickView.toCamera(yaw, pitch), new Vector3f());
        return planeToPixels().transform(new Point2D.Float(seen.x, seen.y), null);
    }

    /** The point of a 3D character's world that is under a pixel, and as far from the viewer as another. */
    Vector3f worldAt(Point2D pixel, Vector3fc asFarAs) {
        Matrix3f toCamera = StickView.toCamera(yaw, pitch);
        return new Vector3f(
                        (float) (middle.x + (pixel.getX() - getWidth() / 2.0) / zoom),
                        (float) (middle.y + (pixel.getY() - getHeight() / 2.0) / zoom),
                        asFarAs.mul(toCamera, new Vector3f()).z)
                .mulTranspose(toCamera);
    }

    double pixelsPerUnit() {
        return zoom;
    }

    /** The pictures of some joints, in pixels: a rectangle's edges, and a mesh's triangles. */
    Shape outline(Set<String> joints) {
        Character2D figure = figure();
        DrawList list = figure.placement().yUp() ? DrawList.yUp() : DrawList.yDown();
        list.add(figure);
        Path2D outline = new Path2D.Float();
        for (int entry = 0; entry < list.size(); entry++) {
            if (!joints.contains(figure.rig().parts().get(list.part(entry)).joint())) continue;
            float[] xy = new float[2 * list.vertexCount(entry)];
            list.positions(entry, xy, 0);
            Mesh mesh = list.picture(list.pictureId(entry)).mesh();
            int[] corners = mesh == null || mesh.vertexCount() == 4 ? new int[] {0, 1, 2, 3} : mesh.triangles();
            int sides = corners.length == 4 ? 4 : 3;
            for (int i = 0; i < corners.length; i++) {
                if (i % sides == 0) outline.moveTo(xy[2 * corners[i]], xy[2 * corners[i] + 1]);
                else outline.lineTo(xy[2 * corners[i]], xy[2 * corners[i] + 1]);
                if (i % sides == sides - 1) outline.closePath();
            }
        }
        return worldToPixels().createTransformedShape(outline);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D pixels = (Graphics2D) graphics.create();
        pixels.setColor(BACKGROUND);
        pixels.fillRect(0, 0, getWidth(), getHeight());
        Point2D origin = planeToPixels().transform(new Point(), null);
        pixels.setColor(AXES);
        pixels.draw(new Line2D.Double(0, origin.getY(), getWidth(), origin.getY()));
        pixels.draw(new Line2D.Double(origin.getX(), 0, origin.getX(), getHeight()));
        underlay.accept(pixels);
        Graphics2D plane = (Graphics2D) pixels.create();
        plane.transform(planeToPixels());
        View bare = view(editor.painter, true), view = handles.showing ? new ModifierView(bare, yaw, pitch) : bare;
        Runnable painting = () -> view.paint(plane, editor.preview.character());
        if (editor.isFlat()) painting.run();
        else drafting.paint(plane, painting);
        plane.dispose();
        pixels.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        if (editor.isFlat() && showsPivots && !editor.preview.isPlaying()) paintSelection(pixels);
        pixels.setColor(SELECTED);
        if (marquee != null) pixels.draw(marquee);
        handles.paint(pixels);
        pixels.setColor(Color.BLACK);
        pixels.setFont(UIManager.getFont("Label.font"));
        pixels.drawString(hint(), Widgets.scaled(8), getHeight() - Widgets.scaled(8));
        pixels.dispose();
    }

    /** Paints another character where the preview's would be, with no markers. */
    void paintPlain(Graphics2D pixels, AnimatedCharacter character) {
        Graphics2D plane = (Graphics2D) pixels.create();
        plane.transform(planeToPixels());
        view(editor.painter, false).paint(plane, character);
        plane.dispose();
    }

    private void paintSelection(Graphics2D pixels) {
        pixels.setStroke(new BasicStroke(Widgets.scaled(3) / 2f));
        pixels.setColor(SELECTED);
        List<String> selected = editor.selection().joints();
        pixels.draw(outline(Set.copyOf(selected)));
        for (String joint : selected) {
            Point2D each = pixelOf(figure().rig().joint(joint));
            if (!joint.equals(editor.joint)) pixels.draw(View.dot(each.getX(), each.getY(), Widgets.scaled(6)));
        }
        Point2D at = pixelOf(figure().rig().joint(editor.joint()));
        int radius = Widgets.scaled(6);
        pixels.setColor(PIVOT);
        pixels.draw(View.dot(at.getX(), at.getY(), radius));
        pixels.draw(new Line2D.Double(at.getX() - 2 * radius, at.getY(), at.getX() + 2 * radius, at.getY()));
        pixels.draw(new Line2D.Double(at.getX(), at.getY() - 2 * radius, at.getX(), at.getY() + 2 * radius));
    }

    private String hint() {
        if (!editor.isFlat()) return "Drag to orbit, right-drag to pan, and scroll to zoom.";
        if (figure().rig().parts().isEmpty()) return "Drop images here, or choose Add images.";
        return editor.posing
                ? "Dragging tries out a pose. The character itself is not changed."
                : "Dragging changes the character. Drag the background to pan, and scroll to zoom.";
    }
}
