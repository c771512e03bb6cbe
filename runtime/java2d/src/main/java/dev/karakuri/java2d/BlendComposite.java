package dev.karakuri.java2d;

import dev.karakuri.rig.BlendMode;
import java.awt.Composite;
import java.awt.CompositeContext;
import java.awt.RenderingHints;
import java.awt.image.ColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;

/** The blend modes that Java2D lacks. They read the destination, which only an image allows everywhere. */
record BlendComposite(BlendMode mode, float opacity) implements Composite {
    private static final int FULL = 0xFF;

    @Override
    public CompositeContext createContext(ColorModel sourceModel, ColorModel destModel, RenderingHints hints) {
        return new CompositeContext() {
            @Override
            public void compose(Raster source, Raster behind, WritableRaster dest) {
                Object pixel = null;
                for (int y = 0; y < Math.min(source.getHeight(), behind.getHeight()); y++) {
                    for (int x = 0; x < Math.min(source.getWidth(), behind.getWidth()); x++) {
                        pixel = destModel.getDataElements(
                                blend(argbAt(source, sourceModel, x, y), argbAt(behind, destModel, x, y)), pixel);
                        dest.setDataElements(dest.getMinX() + x, dest.getMinY() + y, pixel);
                    }
                }
            }

            @Override
            public void dispose() {}
        };
    }

    private static int argbAt(Raster raster, ColorModel model, int x, int y) {
        return model.getRGB(raster.getDataElements(raster.getMinX() + x, raster.getMinY() + y, null));
    }

    /** Blends two pixels of straight ARGB. */
    private int blend(int source, int behind) {
        float own = level(source, 24) * opacity, under = level(behind, 24);
        if (own == 0) return behind;
        float[] light = new float[3];
        // Light that falls on nothing shows as far as it is bright, so that a glow's black stays transparent.
        float alpha = mode == BlendMode.MULTIPLY ? own + under - own * under : under;
        for (int i = 0; i < light.length; i++) {
            float s = level(source, i * Byte.SIZE) * own, d = level(behind, i * Byte.SIZE) * under;
            light[i] = switch (mode) {
                case MULTIPLY -> s * d + s * (1 - under) + d * (1 - own);
                case SCREEN -> s + d - s * d;
                default -> Math.min(1, s + d);
            };
            alpha = Math.max(alpha, light[i]);
        }
        int argb = Math.round(alpha * FULL) << 24;
        for (int i = 0; i < light.length && alpha > 0; i++)
            argb |= Math.round(light[i] / alpha * FULL) << (i * Byte.SIZE);
        return argb;
    }

    private static float level(int argb, int shift) {
        return (argb >>> shift & FULL) / (float) FULL;
    }
}
