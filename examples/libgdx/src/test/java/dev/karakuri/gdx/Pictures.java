package dev.karakuri.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.Pixmap;
import java.awt.image.BufferedImage;
import java.util.IntSummaryStatistics;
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

    /** Edges are smooth in one picture and sharp in the other, so a pixel may be like any of its neighbours there. */
    static void assertNearlyAlike(BufferedImage actual, BufferedImage expected) {
        int drawn = 0, differing = 0;
        for (int y = 1; y < expected.getHeight() - 1; y++) {
            for (int x = 1; x < expected.getWidth() - 1; x++) {
                if (expected.getRGB(x, y) != expected.getRGB(0, 0)) drawn++;
                if (!liesAmongNeighbours(actual.getRGB(x, y), expected.getRGB(x - 1, y - 1, 3, 3, null, 0, 3)))
                    differing++;
            }
        }
        assertThat(drawn).as("pixels drawn").isGreaterThan(2000);
        assertThat(differing).as("pixels that differ").isLessThan(drawn / 50);
    }

    private static boolean liesAmongNeighbours(int rgb, int[] neighbours) {
        return IntStream.of(0, 8, 16).allMatch(shift -> {
            IntSummaryStatistics levels =
                    IntStream.of(neighbours).map(each -> each >> shift & 0xFF).summaryStatistics();
            return (rgb >> shift & 0xFF) >= levels.getMin() - 12 && (rgb >> shift & 0xFF) <= levels.getMax() + 12;
        });
    }
}
