package dev.karakuri.studio.render;

import dev.karakuri.studio.render.MachineDiagram.Arrow;
import dev.karakuri.studio.render.MachineDiagram.Kind;
import dev.karakuri.studio.render.MachineDiagram.Node;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.font.FontRenderContext;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** Paints a {@link MachineDiagram}, and lights the states that are on and the arrows that leave them. */
public final class MachineView {
    public static final Color BACKGROUND = new Color(0x2B2D30);

    private static final Color BOX = new Color(0x45494E),
            EDGE = new Color(0x8A9099),
            TEXT = new Color(0xE8EAED),
            DETAIL = new Color(0xB9BEC5),
            CONDITION = new Color(0x9CCBFF),
            LIT = new Color(0xFFC857);
    private static final Font PLAIN = new Font(Font.SANS_SERIF, Font.PLAIN, 12), BOLD = PLAIN.deriveFont(Font.BOLD);
    private static final FontRenderContext SCALABLE = new FontRenderContext(null, true, true);
    private static final Stroke SOLID = new BasicStroke(1.3f),
            DASHED = new BasicStroke(1.3f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {4, 3}, 0);
    private static final int HEAD = 7, CORNER = 12, ASCENT = 12;

    private MachineView() {}

    /** The room that a line of text needs. */
    public static double widthOf(String text) {
        return PLAIN.getStringBounds(text, SCALABLE).getWidth();
    }

    /** Paints a diagram in its own units. The path names the states that are on, outermost first. */
    public static void paint(Graphics2D g, MachineDiagram diagram, List<String> path) {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        diagram.arrows().forEach(arrow -> paint(g, arrow, EDGE));
        diagram.arrows().stream()
                .filter(arrow -> path.indexOf(arrow.source()) == 0)
                .forEach(arrow -> paint(g, arrow, LIT));
        for (Node node : diagram.nodes()) {
            boolean lit = !path.isEmpty() && node.name().equals(path.get(0));
            paint(g, node, lit);
            MachineDiagram inner = node.inner();
            if (inner == null) continue;
            Graphics2D within = (Graphics2D) g.create();
            within.translate(node.innerCorner().getX(), node.innerCorner().getY());
            paint(within, inner, lit ? path.subList(1, path.size()) : List.of());
            within.dispose();
        }
    }

    private static void paint(Graphics2D g, Arrow arrow, Color color) {
        List<Point2D> points = arrow.points();
        Point2D tip = points.get(points.size() - 1);
        double base = tip.getY()
                - Math.copySign(HEAD, tip.getY() - points.get(points.size() - 2).getY());
        Path2D line = new Path2D.Double();
        line.moveTo(points.get(0).getX(), points.get(0).getY());
        for (int i = 1; i < points.size(); i++) {
            Point2D from = points.get(i - 1);
            double x = points.get(i).getX(),
                    y = i == points.size() - 1 ? base : points.get(i).getY(),
                    middle = (from.getY() + y) / 2;
            line.curveTo(from.getX(), middle, x, middle, x, y);
        }
        Path2D head = new Path2D.Double();
        head.moveTo(tip.getX(), tip.getY());
        head.lineTo(tip.getX() - HEAD / 2.0, base);
        head.lineTo(tip.getX() + HEAD / 2.0, base);
        g.setColor(color);
        g.setStroke(arrow.fromAnyState() ? DASHED : SOLID);
        g.draw(line);
        g.fill(head);
    }

    private static void paint(Graphics2D g, Node node, boolean lit) {
        Rectangle2D box = node.bounds();
        Shape shape =
                new RoundRectangle2D.Double(box.getX(), box.getY(), box.getWidth(), box.getHeight(), CORNER, CORNER);
        boolean filled = node.kind() == Kind.STATE && node.inner() == null, conditions = node.kind() == Kind.CONDITIONS;
        g.setColor(node.kind() == Kind.START ? EDGE : !filled ? BACKGROUND : lit ? LIT : BOX);
        g.fill(shape);
        g.setColor(lit ? LIT : EDGE);
        g.setStroke(node.kind() == Kind.ANY_STATE ? DASHED : SOLID);
        if (!conditions) g.draw(shape);
        double y = box.getY() + (conditions ? 1 : MachineDiagram.PADDING) + ASCENT;
        for (int i = 0; i < node.lines().size(); i++) {
            String line = node.lines().get(i);
            boolean title = i == 0 && node.kind() == Kind.STATE;
            g.setFont(title ? BOLD : PLAIN);
            g.setColor(conditions ? CONDITION : lit ? (filled ? BACKGROUND : LIT) : title ? TEXT : DETAIL);
            double width = g.getFont().getStringBounds(line, SCALABLE).getWidth();
            g.drawString(line, (float) (box.getCenterX() - width / 2), (float) (y + i * MachineDiagram.LINE));
        }
    }
}
