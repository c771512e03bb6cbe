package dev.karakuri.studio.document;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;

/** Tells pixel art, which should not be smoothed, from painted art. */
public final class PixelArt {
    private static final int MOST_COLORS = 256, MOST_OPACITIES = 8, MOST_IMAGES = 8;
    private static final long MOST_BYTES = 1 << 19, MOST_PIXELS = 1 << 22;

    private PixelArt() {}

    /** Tells whether the first few of some images all have few colours and hard edges. It reads them from the disk. */
    public static boolean isIn(List<String> images) {
        return !images.isEmpty()
                && images.stream().limit(MOST_IMAGES).map(File::new).allMatch(PixelArt::isIn);
    }

    private static boolean isIn(File file) {
        if (!file.isFile() || file.length() > MOST_BYTES) return false;
        try (ImageInputStream stream = ImageIO.createImageInputStream(file)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
            if (!readers.hasNext()) return false;
            ImageReader reader = readers.next();
            try {
                reader.setInput(stream);
                return (long) reader.getWidth(0) * reader.getHeight(0) <= MOST_PIXELS && isIn(reader.read(0));
            } finally {
                reader.dispose();
            }
        } catch (IOException | RuntimeException unreadable) {
            // The painter warns of it.
            return false;
        }
    }

    private static boolean isIn(BufferedImage image) {
        Set<Integer> colors = new HashSet<>(), opacities = new HashSet<>();
        for (int y = 0; y < image.getHeight(); y++) {
            for (int argb : image.getRGB(0, y, image.getWidth(), 1, null, 0, image.getWidth())) {
                if (argb >>> 24 != 0 && colors.add(argb)) opacities.add(argb >>> 24);
            }
            if (colors.size() > MOST_COLORS || opacities.size() > MOST_OPACITIES) return false;
        }
        return true;
    }
}
