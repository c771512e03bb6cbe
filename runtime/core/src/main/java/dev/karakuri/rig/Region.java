package dev.karakuri.rig;

import dev.karakuri.internal.Require;
import org.joml.Vector2f;

/**
 * The place of a picture on a page that holds many, in pixels from the page's top left.
 *
 * @param width the picture's own width, before any turn
 * @param height the picture's own height, before any turn
 * @param quarterTurns how often the picture was turned clockwise to be stored, from 0 to 3; after an odd number, the
 *     area on the page is {@code height} wide
 */
public record Region(int x, int y, int width, int height, int quarterTurns, int pageWidth, int pageHeight) {
    /** Refuses a region that does not lie on its page. */
    public Region {
        boolean sideways = Require.between("quarter turns", quarterTurns, 0, 3) % 2 == 1;
        long right = (long) x + (sideways ? height : width);
        long bottom = (long) y + (sideways ? width : height);
        if (x < 0
                || y < 0
                || width < 0
                || height < 0
                || right > pageWidth
                || bottom > pageHeight
                || pageWidth < 1
                || pageHeight < 1) {
            throw new IllegalArgumentException("the area from (%s, %s) to (%s, %s) lies outside its page of %s by %s"
                    .formatted(x, y, right, bottom, pageWidth, pageHeight));
        }
    }

    /** Maps a point of the picture to the page. Both are fractions of the whole, from the top left. */
    public Vector2f toPage(float u, float v, Vector2f dest) {
        float right = u * width;
        float down = v * height;
        return switch (quarterTurns) {
            case 0 -> onPage(right, down, dest);
            case 1 -> onPage(height - down, right, dest);
            case 2 -> onPage(width - right, height - down, dest);
            default -> onPage(down, width - right, dest);
        };
    }

    private Vector2f onPage(float right, float down, Vector2f dest) {
        return dest.set((x + right) / pageWidth, (y + down) / pageHeight);
    }
}
