package dev.karakuri.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Pixmap;
import dev.karakuri.samples.SwingVillage;
import dev.karakuri.samples.Village;
import dev.karakuri.walk.Direction;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Tag("display")
class VillageGameTest {
    private static final int WIDTH = Village.WIDTH * SwingVillage.ZOOM;
    private static final int HEIGHT = Village.HEIGHT * SwingVillage.ZOOM;

    private final BufferedImage byOpenGl = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
    private final BufferedImage byJava2d = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);

    @Test
    @Timeout(120)
    void openGlDrawsWhatJava2dPaints() throws IOException {
        new VillageGame() {
            @Override
            public void render() {
                village.hero().press(Direction.LEFT);
                for (int frame = 0; frame < 40; frame++) village.update(1 / 60.0);
                draw();
                capture(village);
                Gdx.app.exit();
            }
        }.play();
        ImageIO.write(byOpenGl, "png", new File("target/village-opengl.png"));
        ImageIO.write(byJava2d, "png", new File("target/village-java2d.png"));

        long drawn = count((x, y) -> (byJava2d.getRGB(x, y) & 0xFFFFFF) != Village.GRASS);
        assertThat(drawn).isGreaterThan(20_000);
        // The two may break a tie differently where a texel's edge passes through a pixel's centre.
        assertThat(count((x, y) -> !near(byOpenGl.getRGB(x, y), byJava2d.getRGB(x, y))))
                .isLessThan(drawn / 50);
    }

    private void capture(Village village) {
        Pixmap frame = Pixmap.createFromFrameBuffer(0, 0, WIDTH, HEIGHT);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) byOpenGl.setRGB(x, y, frame.getPixel(x, HEIGHT - 1 - y) >>> 8);
        }
        frame.dispose();
        SwingVillage view = new SwingVillage(village);
        view.setSize(WIDTH, HEIGHT);
        view.paint(byJava2d.createGraphics());
    }

    private static long count(BiPredicate<Integer, Integer> pixel) {
        return IntStream.range(0, WIDTH * HEIGHT)
                .filter(at -> pixel.test(at % WIDTH, at / WIDTH))
                .count();
    }

    private static boolean near(int a, int b) {
        return IntStream.of(0, 8, 16).allMatch(shift -> Math.abs((a >> shift & 0xFF) - (b >> shift & 0xFF)) <= 4);
    }
}
