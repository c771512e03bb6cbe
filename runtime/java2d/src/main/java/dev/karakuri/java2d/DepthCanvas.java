package dev.karakuri.java2d;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;

/**
 * A band of pixels on which triangles hide each other by depth. A pixel may have several samples, so that edges are smooth, but a
 * triangle's colour is worked out once for all of them.
 */
final class DepthCanvas {
    /** A vertex is x and y in pixels, z toward the viewer, u and v, and its brightness. */
    static final int X = 0, Y = 1, Z = 2, U = 3, V = 4, LIGHT = 5, VERTEX = 6;

    /** Where a pixel's samples lie. No two share a row or a column, which serves edges that are nearly level or upright best. */
    private static final float[] SAMPLE_X = {0.5625f, 0.4375f, 0.8125f, 0.3125f, 0.1875f, 0.0625f, 0.6875f, 0.9375f},
            SAMPLE_Y = {0.3125f, 0.6875f, 0.5625f, 0.1875f, 0.8125f, 0.4375f, 0.9375f, 0.0625f};

    private final Rectangle area;

    /** The samples a pixel. */
    private final int count;

    private final float[] depths;

    /** Premultiplied ARGB. */
    private final int[] samples;

    private final float[] color = new float[4];

    DepthCanvas(Rectangle area, boolean smooth) {
        count = smooth ? SAMPLE_X.length : 1;
        this.area = area;
        samples = new int[area.width * area.height * count];
        depths = new float[samples.length];
        Arrays.fill(depths, Float.NEGATIVE_INFINITY);
    }

    /** Twice the area of a triangle, which is negative if it runs anticlockwise on a screen whose y points down. */
    static double area(float[] v, int a, int b, int c) {
        return ((double) v[b + X] - v[a + X]) * (v[c + Y] - v[a + Y])
                - ((double) v[c + X] - v[a + X]) * (v[b + Y] - v[a + Y]);
    }

    /** Draws the triangle whose vertices start at three places in an array. */
    void draw(float[] v, int a, int b, int c, Surface surface) {
        double whole = area(v, a, b, c);
        int top = Math.max(area.y, (int) Math.floor(Math.min(v[a + Y], Math.min(v[b + Y], v[c + Y]))));
        int bottom = Math.min(area.y + area.height, (int) Math.ceil(Math.max(v[a + Y], Math.max(v[b + Y], v[c + Y]))));
        int left = Math.max(area.x, (int) Math.floor(Math.min(v[a + X], Math.min(v[b + X], v[c + X]))));
        int right = Math.min(area.x + area.width, (int) Math.ceil(Math.max(v[a + X], Math.max(v[b + X], v[c + X]))));
        if (whole == 0) return;
        // How the shares of the second and the third vertex change along x and along y.
        double bx = (v[c + Y] - v[a + Y]) / whole,
                by = (v[a + X] - v[c + X]) / whole,
                cx = (v[a + Y] - v[b + Y]) / whole,
                cy = (v[b + X] - v[a + X]) / whole;
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                int at = ((y - area.y) * area.width + x - area.x) * count, argb = 0;
                boolean shaded = false;
                for (int sample = 0; sample < count; sample++) {
                    double dx = (double) x + SAMPLE_X[sample] - v[a + X], dy = (double) y + SAMPLE_Y[sample] - v[a + Y];
                    double second = dx * bx + dy * by, third = dx * cx + dy * cy;
                    if (second < 0 || third < 0 || second + third > 1) continue;
                    float depth = mix(v, a, b, c, Z, second, third);
                    if (!(depth >= depths[at + sample])) continue;
                    if (!shaded)
                        argb = shade(
                                surface,
                                mix(v, a, b, c, U, second, third),
                                mix(v, a, b, c, V, second, third),
                                mix(v, a, b, c, LIGHT, second, third));
                    shaded = true;
                    if (argb == 0) break;
                    samples[at + sample] = over(argb, samples[at + sample]);
                    if (argb >>> 24 == 0xFF) depths[at + sample] = depth;
                }
            }
        }
    }

    private static float mix(float[] v, int a, int b, int c, int number, double second, double third) {
        return (float)
                (v[a + number] + (v[b + number] - v[a + number]) * second + (v[c + number] - v[a + number]) * third);
    }

    private int shade(Surface surface, float u, float v, float light) {
        surface.sample(u, v, color);
        if (color[3] < surface.material.cutoff()) return 0;
        float opacity = surface.material.blended() ? color[3] : 1;
        int argb = Math.round(0xFF * opacity);
        for (int i = 0; i < 3; i++) argb = argb << 8 | Math.round(0xFF * opacity * Math.min(1, color[i] * light));
        return argb;
    }

    private static int over(int front, int back) {
        int left = 0xFF - (front >>> 24), argb = front;
        for (int shift = 0; shift < Integer.SIZE && left > 0; shift += Byte.SIZE)
            argb += ((back >>> shift & 0xFF) * left / 0xFF) << shift;
        return argb;
    }

    /** Averages each pixel's samples. */
    BufferedImage image() {
        BufferedImage image = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_ARGB_PRE);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        if (count == 1) {
            System.arraycopy(samples, 0, pixels, 0, pixels.length);
            return image;
        }
        for (int pixel = 0; pixel < pixels.length; pixel++) {
            // Two channels are summed at once, each in sixteen bits.
            int even = 0, odd = 0;
            for (int at = pixel * count; at < (pixel + 1) * count; at++) {
                even += samples[at] & 0xFF00FF;
                odd += samples[at] >>> 8 & 0xFF00FF;
            }
            pixels[pixel] = ((even / count) & 0xFF00FF) | (((odd / count) & 0xFF00FF) << 8);
        }
        return image;
    }
}
