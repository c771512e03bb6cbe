package dev.karakuri.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.Pixmap;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;

/** Takes and compares pictures. */
final class Pictures {
    private Pictures() {}

    static void copyFrameBuffer(BufferedImage dest) {
        Pixmap frame = Pixmap.createFromFrameBuffer(0, 0, dest.getWidth(), dest.getHeight());
        for (int y = 0; y < dest.getHeight(); y++) {
            for (int x = 0; x < dest.getWidth(); x++)
                dest.setRGB(x, y, frame.getPixel(x, dest.getHeight() - 1 - y) >>> 8);
        }
        frame.dispose();
    }

    /** The two may break a tie differently where an edge passes through a pixel's centre, so one pixel in fifty may differ. */
    static void assertAlike(BufferedImage actual, BufferedImage expected, int background, int fewestDrawn) {
        int drawn = 0, differing = 0;
        for (int y = 0; y < expected.getHeight(); y++) {
            for (int x = 0; x < expected.getWidth(); x++) {
                int a = actual.getRGB(x, y), b = expected.getRGB(x, y);
                if ((b & 0xFFFFFF) != background) drawn++;
                if (IntStream.of(0, 8, 16).anyMatch(shift -> Math.abs((a >> shift & 0xFF) - (b >> shift & 0xFF)) > 4))
                    differing++;
            }
        }
        assertThat(drawn).isGreaterThan(fewestDrawn);
        assertThat(differing).isLessThan(drawn / 50);
    }
}
