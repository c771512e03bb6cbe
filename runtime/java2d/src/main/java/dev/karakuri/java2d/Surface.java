package dev.karakuri.java2d;

import dev.karakuri.mesh.MeshMaterial;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** A material with its image decoded, which gives the colour at a place on a mesh. Immutable. */
final class Surface {
    private static final int[] WHITE = {-1};

    /** Stands in for an image that cannot be read. */
    private static final int[] MAGENTA = {0xFFFF00FF};

    final MeshMaterial material;
    private final float[] tint;
    private final int[] pixels;
    private final int width;
    private final int height;

    Surface(MeshMaterial material, @Nullable BufferedImage image) {
        this.material = material;
        Vector4f color = material.color();
        tint = new float[] {toSrgb(color.x), toSrgb(color.y), toSrgb(color.z), color.w};
        width = image == null ? 1 : image.getWidth();
        height = image == null ? 1 : image.getHeight();
        pixels = image != null
                ? ((DataBufferInt) image.getRaster().getDataBuffer()).getData()
                : material.texture() == null ? WHITE : MAGENTA;
    }

    private static float toSrgb(float linear) {
        return (float) (linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055);
    }

    /** Writes red, green, blue and opacity, each from 0 to 1. */
    void sample(float u, float v, float[] color) {
        if (material.texture() == null) {
            System.arraycopy(tint, 0, color, 0, tint.length);
            return;
        }
        double x = (u - Math.floor(u)) * width - 0.5, y = (v - Math.floor(v)) * height - 0.5;
        if (!material.smooth()) {
            x = Math.rint(x);
            y = Math.rint(y);
        }
        int left = (int) Math.floor(x), top = (int) Math.floor(y);
        float across = (float) (x - left), down = (float) (y - top);
        Arrays.fill(color, 0);
        add(left, top, (1 - across) * (1 - down), color);
        add(left + 1, top, across * (1 - down), color);
        add(left, top + 1, (1 - across) * down, color);
        add(left + 1, top + 1, across * down, color);
        for (int i = 0; i < color.length; i++) color[i] *= tint[i] / 0xFF;
    }

    private void add(int x, int y, float share, float[] color) {
        int argb = pixels[Math.floorMod(y, height) * width + Math.floorMod(x, width)];
        color[0] += share * (argb >> 16 & 0xFF);
        color[1] += share * (argb >> 8 & 0xFF);
        color[2] += share * (argb & 0xFF);
        color[3] += share * (argb >>> 24);
    }
}
