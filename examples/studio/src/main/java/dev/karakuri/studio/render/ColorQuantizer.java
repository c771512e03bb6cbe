package dev.karakuri.studio.render;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Reduces a picture to 256 colours. ImageIO's own reduction averages neighbours, which makes a flat background flicker
 * from frame to frame; this keeps the commonest colours exact.
 */
final class ColorQuantizer {
    private static final int COLORS = 256;
    private static final int HALF_OPAQUE = 0x80;

    private ColorQuantizer() {}

    static BufferedImage reduce(BufferedImage image) {
        int width = image.getWidth(), height = image.getHeight();
        int[] pixels = image.getRGB(0, 0, width, height, null, 0, width);
        Map<Integer, Integer> counts = new HashMap<>();
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = pixels[i] >>> 24 < HALF_OPAQUE ? 0 : pixels[i] | 0xFF000000;
            counts.merge(pixels[i], 1, Integer::sum);
        }
        int[] colors =
                counts.keySet().stream().mapToInt(color -> color).sorted().toArray();
        int[] weights = Arrays.stream(colors)
                .map(color -> counts.getOrDefault(color, 0))
                .toArray();
        int[] nearest = new int[colors.length];
        int[] palette = choose(colors, weights, nearest);

        Arrays.setAll(pixels, i -> nearest[Arrays.binarySearch(colors, pixels[i])]);
        IndexColorModel model = new IndexColorModel(Byte.SIZE, COLORS, palette, 0, true, -1, DataBuffer.TYPE_BYTE);
        BufferedImage indexed = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, model);
        indexed.getRaster().setPixels(0, 0, width, height, pixels);
        return indexed;
    }

    /** Takes, again and again, the colour whose pixels are furthest off in all; and notes each colour's nearest. */
    private static int[] choose(int[] colors, int[] weights, int[] nearest) {
        int[] palette = new int[COLORS];
        int[] errors = new int[colors.length];
        Arrays.fill(palette, 0xFF000000);
        Arrays.fill(errors, Integer.MAX_VALUE);
        for (int entry = 0; entry < Math.min(COLORS, colors.length); entry++) {
            int worst = 0;
            for (int i = 0; i < colors.length; i++) {
                if ((long) errors[i] * weights[i] > (long) errors[worst] * weights[worst]) worst = i;
            }
            palette[entry] = colors[worst];
            for (int i = 0; i < colors.length; i++) {
                int error = squaredDistance(colors[i], colors[worst]);
                if (error < errors[i]) nearest[i] = entry;
                errors[i] = Math.min(errors[i], error);
            }
        }
        return palette;
    }

    private static int squaredDistance(int a, int b) {
        int sum = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            int difference = (a >> shift & 0xFF) - (b >> shift & 0xFF);
            sum += difference * difference;
        }
        return sum;
    }
}
