package dev.karakuri.java2d;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes each image once, and keeps a warning for each that it cannot. */
final class Images {
    private static final long MOST_PIXELS = 8192L * 8192;

    final Set<String> warnings = new LinkedHashSet<>();
    private final ImageSource source;
    private final Map<String, Optional<BufferedImage>> decoded = new HashMap<>();

    Images(ImageSource source) {
        this.source = source;
    }

    /** The image, as straight ARGB. */
    Optional<BufferedImage> get(String path) {
        return decoded.computeIfAbsent(path, each -> load(each, source));
    }

    /** Decodes an image that is not kept here, and names it so in any warning. */
    Optional<BufferedImage> of(String name, byte[] encoded) {
        return load(name, unused -> new ByteArrayInputStream(encoded));
    }

    void clear() {
        decoded.clear();
        warnings.clear();
    }

    private Optional<BufferedImage> load(String path, ImageSource from) {
        try (InputStream stream = from.open(path);
                ImageInputStream input = new MemoryCacheImageInputStream(stream)) {
            return Optional.of(toArgb(decode(input)));
        } catch (IOException | RuntimeException problem) {
            // The JDK's decoders throw all manner of unchecked exceptions at a damaged file.
            String cause = problem instanceof NoSuchFileException ? "there is no such file" : problem.getMessage();
            warnings.add(path + ": " + Objects.requireNonNullElse(cause, "the image is damaged")
                    + "; a placeholder is drawn");
            return Optional.empty();
        }
    }

    private static BufferedImage decode(ImageInputStream input) throws IOException {
        Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
        if (!readers.hasNext()) throw new IOException("it is not a PNG, JPEG, BMP or GIF image");
        ImageReader reader = readers.next();
        try {
            reader.setInput(input, true, true);
            if ((long) reader.getWidth(0) * reader.getHeight(0) > MOST_PIXELS) {
                throw new IOException("it has more than the limit of " + MOST_PIXELS + " pixels");
            }
            return reader.read(0);
        } finally {
            reader.dispose();
        }
    }

    private static BufferedImage toArgb(BufferedImage image) {
        int width = image.getWidth();
        BufferedImage argb = new BufferedImage(width, image.getHeight(), BufferedImage.TYPE_INT_ARGB);
        boolean grey = image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY;
        int[] row = new int[width];
        for (int y = 0; y < image.getHeight(); y++) {
            if (grey) greyRow(image, y, row);
            else image.getRGB(0, y, width, 1, row, 0, width);
            argb.setRGB(0, y, width, 1, row, 0, width);
        }
        return argb;
    }

    /** Java takes a grey image's levels to be linear, so {@code getRGB} would lighten them. */
    private static void greyRow(BufferedImage image, int y, int[] row) {
        Raster raster = image.getRaster();
        int shift = Math.max(0, raster.getSampleModel().getSampleSize(0) - Byte.SIZE);
        for (int x = 0; x < row.length; x++) {
            int alpha = raster.getNumBands() > 1 ? raster.getSample(x, y, 1) >> shift : 0xFF;
            row[x] = alpha << 24 | (raster.getSample(x, y, 0) >> shift) * 0x010101;
        }
    }
}
