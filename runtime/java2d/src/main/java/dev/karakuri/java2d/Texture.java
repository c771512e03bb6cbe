package dev.karakuri.java2d;

import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Region;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.IntBinaryOperator;
import org.joml.Vector2f;

/** One picture's pixels, cut out of their page and stood upright, so that no neighbour bleeds in at the edges. */
final class Texture {
    static final int WHITE = 0xFFFFFF;
    private static final int PLACEHOLDER_SIZE = 32;
    private static final int PLACEHOLDER_SQUARE = 8;

    final int width;
    final int height;

    /** Straight ARGB, row by row. */
    private final int[] pixels;

    /** The pixels in the colours that were last asked for, premultiplied. */
    private final BufferedImage tinted;

    private final int[] premultiplied;
    private int light = -1;
    private int dark = -1;

    private Texture(int width, int height, IntBinaryOperator pixelAt) {
        this.width = width;
        this.height = height;
        pixels = new int[width * height];
        premultiplied = new int[pixels.length];
        Arrays.setAll(pixels, index -> pixelAt.applyAsInt(index % width, index / width));
        tinted = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
    }

    static Texture of(Picture picture, Images images) {
        OptionalInt plain = picture.plainColor();
        if (plain.isPresent()) return new Texture(1, 1, (x, y) -> 0xFF000000 | plain.getAsInt());
        BufferedImage page = images.get(picture.image()).orElse(null);
        if (page == null) return placeholder();

        Region region = Objects.requireNonNullElse(
                picture.region(),
                new Region(0, 0, page.getWidth(), page.getHeight(), 0, page.getWidth(), page.getHeight()));
        if (region.width() == 0 || region.height() == 0) return new Texture(1, 1, (x, y) -> 0);
        boolean sideways = region.quarterTurns() % 2 == 1;
        if (region.x() + (sideways ? region.height() : region.width()) > page.getWidth()
                || region.y() + (sideways ? region.width() : region.height()) > page.getHeight()) {
            images.warnings.add("%s: \"%s\" lies outside the image, which is %s by %s; a placeholder is drawn"
                    .formatted(picture.image(), picture.name(), page.getWidth(), page.getHeight()));
            return placeholder();
        }
        int key = picture.colorKey().orElse(-1);
        Vector2f at = new Vector2f();
        return new Texture(region.width(), region.height(), (x, y) -> {
            region.toPage((x + 0.5f) / region.width(), (y + 0.5f) / region.height(), at);
            int argb = page.getRGB((int) (at.x * region.pageWidth()), (int) (at.y * region.pageHeight()));
            return (argb & WHITE) == key ? 0 : picture.premultiplied() ? straight(argb) : argb;
        });
    }

    private static int straight(int argb) {
        int alpha = argb >>> 24, straight = alpha << 24;
        for (int shift = 0; shift < 24 && alpha > 0; shift += Byte.SIZE)
            straight |= Math.min(0xFF, ((argb >> shift & 0xFF) * 0xFF + alpha / 2) / alpha) << shift;
        return straight;
    }

    /** A pixel of what {@link #tinted} last gave, or the nearest at the edge. */
    int tintedAt(int x, int y) {
        return premultiplied[Math.max(0, Math.min(height - 1, y)) * width + Math.max(0, Math.min(width - 1, x))];
    }

    private static Texture placeholder() {
        return new Texture(
                PLACEHOLDER_SIZE,
                PLACEHOLDER_SIZE,
                (x, y) -> (x / PLACEHOLDER_SQUARE + y / PLACEHOLDER_SQUARE) % 2 == 0 ? 0xFFFF00FF : 0xFF202020);
    }

    /** The pixels with white drawn in one colour and black in another. The next call may overwrite them. */
    BufferedImage tinted(int light, int dark) {
        if (light == this.light && dark == this.dark) return tinted;
        for (int i = 0; i < pixels.length; i++) {
            int alpha = pixels[i] >>> 24;
            premultiplied[i] = alpha << 24;
            for (int shift = 0; shift < 24; shift += Byte.SIZE) {
                int level = pixels[i] >> shift & 0xFF;
                int mixed = level * (light >> shift & 0xFF) + (0xFF - level) * (dark >> shift & 0xFF);
                premultiplied[i] |= ((mixed * alpha + 0xFF * 0xFF / 2) / (0xFF * 0xFF)) << shift;
            }
        }
        tinted.getRaster().setDataElements(0, 0, width, height, premultiplied);
        this.light = light;
        this.dark = dark;
        return tinted;
    }
}
