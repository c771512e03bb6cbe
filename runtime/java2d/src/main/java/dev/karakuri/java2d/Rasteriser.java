package dev.karakuri.java2d;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;

/**
 * Draws textured triangles into an image of their own. Java2D can only clip an image to each triangle in turn, which
 * leaves seams; here every pixel's centre belongs to exactly one of the triangles that share an edge.
 */
final class Rasteriser {
    /** How far outside its picture a texture coordinate may round before it counts as transparent. */
    private static final float MARGIN = 1e-3f;

    private static final int ONE = 256;
    private static final int EVEN_BYTES = 0x00FF00FF;

    private BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB_PRE);
    private int[] pixels = {};
    private final Rectangle area = new Rectangle();

    /**
     * Paints a mesh through the graphics' transform, clip and composite.
     *
     * @param positions x and y of each vertex, which are overwritten
     */
    void paint(Graphics2D graphics, Texture texture, float[] positions, float[] uvs, int[] triangles, boolean smooth) {
        graphics.getTransform().transform(positions, 0, positions, 0, uvs.length / 2);
        Graphics2D device = (Graphics2D) graphics.create();
        device.setTransform(new AffineTransform());
        Rectangle2D bounds = new Rectangle2D.Float(positions[0], positions[1], 0, 0);
        for (int i = 0; i < uvs.length; i += 2) bounds.add(positions[i], positions[i + 1]);
        area.setBounds(bounds.createIntersection(Painter.visibleArea(device)).getBounds());
        if (!area.isEmpty()) {
            clear();
            for (int i = 0; i < triangles.length; i += 3)
                fill(texture, positions, uvs, 2 * triangles[i], 2 * triangles[i + 1], 2 * triangles[i + 2], smooth);
            image.getRaster().setDataElements(0, 0, area.width, area.height, pixels);
            device.drawImage(image.getSubimage(0, 0, area.width, area.height), area.x, area.y, null);
        }
        device.dispose();
    }

    private void clear() {
        if (image.getWidth() < area.width || image.getHeight() < area.height) {
            image = new BufferedImage(
                    Math.max(image.getWidth(), area.width),
                    Math.max(image.getHeight(), area.height),
                    BufferedImage.TYPE_INT_ARGB_PRE);
            pixels = new int[image.getWidth() * image.getHeight()];
        }
        Arrays.fill(pixels, 0, area.width * area.height, 0);
    }

    private void fill(Texture texture, float[] p, float[] uvs, int a, int b, int c, boolean smooth) {
        double abX = p[b] - p[a], abY = p[b + 1] - p[a + 1], acX = p[c] - p[a], acY = p[c + 1] - p[a + 1];
        double twiceArea = abX * acY - acX * abY;
        if (twiceArea == 0) return;
        int top = (int) Math.max(area.y, Math.ceil(Math.min(p[a + 1], Math.min(p[b + 1], p[c + 1])) - 0.5));
        int bottom = (int) Math.min(area.getMaxY(), Math.ceil(Math.max(p[a + 1], Math.max(p[b + 1], p[c + 1])) - 0.5));
        for (int row = top; row < bottom; row++) {
            double y = row + 0.5;
            double first = crossing(p, a, b, y), second = crossing(p, b, c, y), third = crossing(p, c, a, y);
            // A row crosses two of the three edges.
            if (Double.isNaN(first)) first = third;
            else if (Double.isNaN(second)) second = third;
            int left = (int) Math.max(area.x, Math.ceil(Math.min(first, second) - 0.5));
            int right = (int) Math.min(area.getMaxX(), Math.ceil(Math.max(first, second) - 0.5));
            for (int column = left; column < right; column++) {
                double dx = column + 0.5 - p[a], dy = y - p[a + 1];
                double ofB = (dx * acY - acX * dy) / twiceArea, ofC = (abX * dy - dx * abY) / twiceArea;
                double u = uvs[a] + (uvs[b] - uvs[a]) * ofB + (uvs[c] - uvs[a]) * ofC;
                double v = uvs[a + 1] + (uvs[b + 1] - uvs[a + 1]) * ofB + (uvs[c + 1] - uvs[a + 1]) * ofC;
                if (u < -MARGIN || u > 1 + MARGIN || v < -MARGIN || v > 1 + MARGIN) continue;
                int texel = smooth
                        ? filtered(texture, u * texture.width - 0.5, v * texture.height - 0.5)
                        : texture.tintedAt((int) (u * texture.width), (int) (v * texture.height));
                int at = (row - area.y) * area.width + column - area.x;
                pixels[at] = texel + mix(pixels[at], 0, (texel >>> 24) + (texel >>> 31));
            }
        }
    }

    /** Where a row crosses an edge, or NaN. It is worked out from the upper end, so both neighbours get the same bits. */
    private static double crossing(float[] p, int one, int other, double y) {
        int upper = p[one + 1] < p[other + 1] ? one : other, lower = one + other - upper;
        if (y < p[upper + 1] || y >= p[lower + 1]) return Double.NaN;
        return p[upper] + ((double) p[lower] - p[upper]) * (y - p[upper + 1]) / ((double) p[lower + 1] - p[upper + 1]);
    }

    private static int filtered(Texture texture, double x, double y) {
        int left = (int) Math.floor(x), top = (int) Math.floor(y);
        int across = (int) ((x - left) * ONE), down = (int) ((y - top) * ONE);
        return mix(
                mix(texture.tintedAt(left, top), texture.tintedAt(left + 1, top), across),
                mix(texture.tintedAt(left, top + 1), texture.tintedAt(left + 1, top + 1), across),
                down);
    }

    /** Mixes two pixels by a share from 0 to {@link #ONE}, two channels at a time. */
    private static int mix(int from, int to, int share) {
        int even = (from & EVEN_BYTES) * (ONE - share) + (to & EVEN_BYTES) * share;
        int odd = (from >>> Byte.SIZE & EVEN_BYTES) * (ONE - share) + (to >>> Byte.SIZE & EVEN_BYTES) * share;
        return (even >>> Byte.SIZE & EVEN_BYTES) | (odd & ~EVEN_BYTES);
    }
}
