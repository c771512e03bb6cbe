package dev.karakuri.studio.render;

import dev.karakuri.characters.AnimatedCharacter;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Iterator;

/** Frames the whole of a sequence's movement, and takes its pictures. */
public final class Camera {
    static final long MOST_PIXELS = 8192L * 8192;
    private static final int MARGIN = 6;

    final FrameSequence sequence;
    final int width;
    final int height;

    /** Pixels a unit, and the pixel at which the plane's origin lies. */
    final double scale;

    final int originX;
    final int originY;

    private final View view;

    private Camera(FrameSequence sequence, View view, Rectangle2D bounds, double scale) {
        this.sequence = sequence;
        this.view = view;
        this.scale = scale;
        // The origin lies between pixels, so that pixel art at a whole scale is not resampled.
        double left = Math.floor(bounds.getMinX() * scale) - MARGIN,
                top = Math.floor(bounds.getMinY() * scale) - MARGIN;
        double across = Math.ceil(bounds.getMaxX() * scale) + MARGIN - left,
                down = Math.ceil(bounds.getMaxY() * scale) + MARGIN - top;
        if (!(scale > 0 && across * down <= MOST_PIXELS && Math.abs(left) + Math.abs(top) < Integer.MAX_VALUE)) {
            throw new IllegalArgumentException(
                    "the size or the scale must be above 0, and give a picture of at most " + MOST_PIXELS + " pixels");
        }
        originX = (int) -left;
        originY = (int) -top;
        width = (int) across;
        height = (int) down;
    }

    /** Makes a camera whose pictures' longer side has about so many pixels. */
    public static Camera fitting(FrameSequence sequence, View view, int pixels) {
        Rectangle2D bounds = boundsOf(sequence, view);
        double longer = Math.max(bounds.getWidth(), bounds.getHeight());
        return new Camera(sequence, view, bounds, (pixels - 2 * MARGIN - 1) / (longer > 0 ? longer : 1));
    }

    /** Makes a camera with so many pixels a unit. */
    public static Camera scaled(FrameSequence sequence, View view, double scale) {
        return new Camera(sequence, view, boundsOf(sequence, view), scale);
    }

    private static Rectangle2D boundsOf(FrameSequence sequence, View view) {
        Iterator<AnimatedCharacter> moments = sequence.play();
        Rectangle2D bounds = view.bounds(moments.next());
        moments.forEachRemaining(character -> bounds.add(view.bounds(character)));
        return bounds;
    }

    BufferedImage shoot(AnimatedCharacter character, Color background) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setBackground(background);
        graphics.clearRect(0, 0, width, height);
        graphics.translate(originX, originY);
        graphics.scale(scale, scale);
        view.paint(graphics, character);
        graphics.dispose();
        return image;
    }
}
