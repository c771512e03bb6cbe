package dev.karakuri.samples;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.imageio.ImageIO;

/** Draws the images of the sample puppet, a wind-up wooden doll. Run it with the folder to write them to. */
public final class PuppetArt {
    private static final int PIXELS_A_UNIT = 2;
    private static final Color INK = new Color(0x3A2A26);
    private static final Color WOOD = new Color(0xF3CF9B);
    private static final Color COAT = new Color(0x2E8C9E);
    private static final Color RED = new Color(0xDB4A3F);
    private static final Color BRASS = new Color(0xF2B93B);
    private static final Color NAVY = new Color(0x3B4670);

    private final Graphics2D pen;

    private PuppetArt(Graphics2D pen) {
        this.pen = pen;
        pen.scale(PIXELS_A_UNIT, PIXELS_A_UNIT);
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.setStroke(new BasicStroke(1.6f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    }

    /** Writes the images. */
    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args.length > 0 ? args[0] : ".");
        for (String face : List.of("calm", "smile", "blink"))
            save(folder, "head-" + face, 64, 70, art -> art.head(face));
        save(folder, "body", 40, 50, PuppetArt::body);
        save(folder, "key", 26, 30, PuppetArt::key);
        save(folder, "scarf", 30, 14, art -> art.solid(new RoundRectangle2D.Float(2, 3, 26, 8, 7, 7), RED));
        save(folder, "arm", 16, 26, art -> art.limb(12, 22, COAT));
        save(folder, "thigh", 18, 28, art -> art.limb(14, 24, NAVY));
        save(folder, "shin", 14, 26, art -> art.limb(10, 22, WOOD));
        save(folder, "forearm", 16, 30, art -> {
            art.pen.translate(1.5, 0);
            art.limb(9, 20, WOOD);
            art.solid(oval(6.5, 22, 6, 6), WOOD);
        });
        save(folder, "foot", 26, 14, art -> {
            art.solid(new RoundRectangle2D.Float(2, 2, 22, 10, 11, 11), RED);
            art.solid(new RoundRectangle2D.Float(2, 9, 22, 3.5f, 3, 3), Color.WHITE);
        });
    }

    private static void save(Path folder, String name, int width, int height, Consumer<PuppetArt> drawing)
            throws IOException {
        BufferedImage image =
                new BufferedImage(width * PIXELS_A_UNIT, height * PIXELS_A_UNIT, BufferedImage.TYPE_INT_ARGB);
        drawing.accept(new PuppetArt(image.createGraphics()));
        ImageIO.write(image, "png", folder.resolve(name + ".png").toFile());
    }

    private void head(String face) {
        Shape skull = oval(32, 42, 29, 26);
        solid(oval(22, 11, 9, 9), NAVY);
        solid(new RoundRectangle2D.Float(14, 14, 18, 6, 5, 5), RED);
        solid(skull, WOOD);
        Area hair = new Area(oval(32, 41.5, 30, 26.5));
        hair.subtract(new Area(new RoundRectangle2D.Float(21, 33, 60, 50, 16, 16)));
        hair.subtract(new Area(new Rectangle2D.Float(0, 58, 64, 20)));
        solid(hair, NAVY);
        solid(oval(19, 47, 4.5, 4.5), BRASS);
        for (int x : new int[] {35, 52}) {
            fill(oval(x + (x < 40 ? -4 : 2), 53, 4, 2.6), new Color(0x70F0705A, true));
            if (face.equals("calm")) {
                fill(oval(x, 45, 2.7, 4), INK);
                fill(oval(x + 0.8, 43.4, 1, 1.2), Color.WHITE);
            } else {
                line(new QuadCurve2D.Float(x - 3.5f, 46, x, face.equals("smile") ? 40 : 49, x + 3.5f, 46));
            }
        }
        if (face.equals("smile")) solid(new Arc2D.Float(39, 48, 10, 12, 180, 180, Arc2D.CHORD), RED);
        else line(new QuadCurve2D.Float(40.5f, 55, 44, 58.5f, 47.5f, 55));
    }

    private void body() {
        Path2D coat = new Path2D.Float();
        coat.moveTo(11, 5);
        coat.curveTo(4, 14, 4, 30, 2, 44);
        coat.quadTo(20, 52, 38, 44);
        coat.curveTo(36, 30, 36, 14, 29, 5);
        coat.closePath();
        solid(coat, COAT);
        line(new Line2D.Float(30, 12, 22, 29));
        solid(new RoundRectangle2D.Float(3.2f, 29, 33.6f, 8, 3, 3), BRASS);
        solid(new RoundRectangle2D.Float(7, 2, 26, 10, 9, 9), RED);
    }

    private void key() {
        Area key = new Area(new Rectangle2D.Float(8, 12.5f, 17, 5));
        for (int y : new int[] {9, 21}) key.add(new Area(oval(9, y, 7, 7)));
        for (int y : new int[] {8, 22}) key.subtract(new Area(oval(9, y, 2.6, 2.6)));
        solid(key, BRASS);
    }

    private void limb(float width, float length, Color color) {
        solid(new RoundRectangle2D.Float(2, 2, width, length, width, width), color);
    }

    private static Shape oval(double x, double y, double across, double down) {
        return new Ellipse2D.Double(x - across, y - down, 2 * across, 2 * down);
    }

    /** Fills a shape, shades its lower left edge, and outlines it. */
    private void solid(Shape shape, Color color) {
        fill(shape, color);
        Area shade = new Area(shape);
        shade.subtract(new Area(AffineTransform.getTranslateInstance(2.2, -1.8).createTransformedShape(shape)));
        fill(shade, new Color(0x28301030, true));
        line(shape);
    }

    private void fill(Shape shape, Color color) {
        pen.setColor(color);
        pen.fill(shape);
    }

    private void line(Shape shape) {
        pen.setColor(INK);
        pen.draw(shape);
    }
}
