package dev.karakuri.java2d;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Polygon;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Lines and marks at points of the world, as a view with no perspective lays them in a plane. Marks and strokes keep their size in pixels. */
final class Sketch {
    private static final Color EDGE = new Color(0xB0101010, true);
    private static final float STROKE = 1.5f, EDGED_STROKE = 3f, FILL_OPACITY = 0.15f, FAINT_OPACITY = 0.35f;

    /** What stands at a point, in pixels. */
    enum Mark {
        DOT(new Ellipse2D.Float(-1.5f, -1.5f, 3, 3)),
        RING(new Ellipse2D.Float(-4, -4, 8, 8)),
        SQUARE(new Rectangle2D.Float(-3.5f, -3.5f, 7, 7)),
        DIAMOND(new Polygon(new int[] {-4, 0, 4, 0}, new int[] {0, 4, 0, -4}, 4));

        @SuppressWarnings("ImmutableEnumChecker") // It is only read.
        private final Shape shape;

        Mark(Shape shape) {
            this.shape = shape;
        }
    }

    private enum Style {
        LINE,
        DASHES,
        AREA
    }

    private record Figure(Shape shape, Style style, Color color, boolean faint) {}

    private record Marked(Mark mark, Point2D at, Color color, boolean faint) {}

    private final Matrix4f view;
    private final List<Figure> figures = new ArrayList<>();
    private final List<Marked> marks = new ArrayList<>();
    private Color color = Color.WHITE;
    private boolean faint;

    Sketch(Matrix4fc view) {
        this.view = new Matrix4f(view);
    }

    /** Says how what follows is drawn. */
    void pen(Color color, boolean faint) {
        this.color = color;
        this.faint = faint;
    }

    void mark(Mark mark, Vector3fc at) {
        if (at.isFinite()) marks.add(new Marked(mark, project(at), color, faint));
    }

    void line(Vector3fc from, Vector3fc to) {
        add(new Line2D.Double(project(from), project(to)), Style.LINE);
    }

    void dashes(Vector3fc from, Vector3fc to) {
        add(new Line2D.Double(project(from), project(to)), Style.DASHES);
    }

    void polygon(List<Vector3f> corners) {
        Path2D outline = new Path2D.Double();
        for (Vector3f corner : corners) {
            Point2D at = project(corner);
            if (outline.getCurrentPoint() == null) outline.moveTo(at.getX(), at.getY());
            else outline.lineTo(at.getX(), at.getY());
        }
        outline.closePath();
        add(outline, Style.AREA);
    }

    /** Draws a capsule, or with equal ends a sphere. */
    void capsule(Vector3fc from, Vector3fc to, float radius) {
        add(outline(from, to, radius), Style.AREA);
    }

    /** Draws one that is a container. */
    void hollowCapsule(Vector3fc from, Vector3fc to, float radius) {
        add(outline(from, to, radius), Style.DASHES);
    }

    private Shape outline(Vector3fc from, Vector3fc to, float radius) {
        Point2D a = project(from), b = project(to);
        double width = 2.0 * radius * Vector3f.length(view.m00(), view.m10(), view.m20());
        if (width == 0) return new Line2D.Double(a, b);
        AffineTransform along = AffineTransform.getTranslateInstance(a.getX(), a.getY());
        along.rotate(b.getX() - a.getX(), b.getY() - a.getY());
        return along.createTransformedShape(
                new RoundRectangle2D.Double(-width / 2, -width / 2, a.distance(b) + width, width, width, width));
    }

    /** Draws a square of a plane, and its normal. */
    void plane(Vector3fc centre, Vector3fc normal, float halfSide) {
        Quaternionf turn = new Quaternionf().rotationTo(new Vector3f(0, 1, 0), normal);
        polygon(Stream.of(
                        new Vector3f(-1, 0, -1), new Vector3f(1, 0, -1), new Vector3f(1, 0, 1), new Vector3f(-1, 0, 1))
                .map(corner -> corner.mul(halfSide).rotate(turn).add(centre))
                .toList());
        line(centre, new Vector3f(0, halfSide, 0).rotate(turn).add(centre));
    }

    private Point2D project(Vector3fc point) {
        Vector3f at = view.transformPosition(point, new Vector3f());
        return new Point2D.Float(at.x, at.y);
    }

    /** A joint that is scaled to nothing has no directions, so what needs one is left out. */
    private void add(Shape shape, Style style) {
        Rectangle2D box = shape.getBounds2D();
        if (Double.isFinite(box.getWidth() + box.getHeight())) figures.add(new Figure(shape, style, color, faint));
    }

    Optional<Rectangle2D> bounds() {
        return Stream.concat(
                        figures.stream().map(figure -> figure.shape.getBounds2D()),
                        marks.stream().map(mark -> new Rectangle2D.Double(mark.at.getX(), mark.at.getY(), 0, 0)))
                .reduce(Rectangle2D::createUnion);
    }

    void paint(Graphics2D graphics) {
        // On a dense screen, a pixel is several of the device's.
        double density = graphics.getDeviceConfiguration().getDefaultTransform().getScaleX();
        AffineTransform toPixels = AffineTransform.getScaleInstance(1 / density, 1 / density);
        toPixels.concatenate(graphics.getTransform());
        Graphics2D own = (Graphics2D) graphics.create();
        try {
            own.setTransform(AffineTransform.getScaleInstance(density, density));
            own.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            own.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            for (Figure figure : figures)
                paint(own, toPixels.createTransformedShape(figure.shape), figure.style, figure.color, figure.faint);
            for (Marked mark : marks) {
                Point2D at = toPixels.transform(mark.at, null);
                paint(
                        own,
                        AffineTransform.getTranslateInstance(at.getX(), at.getY())
                                .createTransformedShape(mark.mark.shape),
                        Style.LINE,
                        mark.color,
                        mark.faint);
            }
        } finally {
            own.dispose();
        }
    }

    private static void paint(Graphics2D graphics, Shape shape, Style style, Color color, boolean faint) {
        float opacity = faint ? FAINT_OPACITY : 1;
        if (style == Style.AREA && !faint) {
            graphics.setComposite(AlphaComposite.SrcOver.derive(FILL_OPACITY));
            graphics.setColor(color);
            graphics.fill(shape);
        }
        graphics.setComposite(AlphaComposite.SrcOver.derive(opacity));
        // A dark edge lets a line show on any picture.
        graphics.setColor(EDGE);
        graphics.setStroke(stroke(EDGED_STROKE, style));
        graphics.draw(shape);
        graphics.setColor(color);
        graphics.setStroke(stroke(STROKE, style));
        graphics.draw(shape);
    }

    private static Stroke stroke(float width, Style style) {
        return style == Style.DASHES
                ? new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {5, 4}, 0)
                : new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    }
}
