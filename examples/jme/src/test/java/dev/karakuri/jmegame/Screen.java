package dev.karakuri.jmegame;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AbstractAppState;
import com.jme3.renderer.Renderer;
import com.jme3.system.NanoTimer;
import com.jme3.util.BufferUtils;
import java.awt.image.BufferedImage;
import java.io.File;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.IntSummaryStatistics;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Runs a game for real, and reads its pixels back. */
final class Screen {
    private Screen() {}

    /** Takes a step before each of so many frames, and returns the last frame. The picture is also saved. */
    static BufferedImage after(int frames, SimpleApplication game, String name, IntConsumer step) throws Exception {
        CompletableFuture<BufferedImage> picture = new CompletableFuture<>();
        game.getStateManager().attach(new AbstractAppState() {
            private int frame;

            @Override
            public void update(float tpf) {
                try {
                    if (frame < frames) step.accept(frame);
                } catch (RuntimeException | AssertionError failed) {
                    picture.completeExceptionally(failed);
                    game.stop();
                }
            }

            @Override
            public void postRender() {
                if (++frame != frames) return;
                picture.complete(read(game.getRenderer()));
                game.stop();
            }
        });
        game.setTimer(new NanoTimer() {
            @Override
            public float getTimePerFrame() {
                return 1 / 30f;
            }
        });
        Window.open(game, name);
        BufferedImage image = picture.get();
        game.stop(true);
        ImageIO.write(image, "png", new File("target/" + name + ".png"));
        return image;
    }

    private static BufferedImage read(Renderer renderer) {
        ByteBuffer pixels = BufferUtils.createByteBuffer(4 * Window.WIDTH * Window.HEIGHT);
        renderer.readFrameBufferWithFormat(null, pixels, com.jme3.texture.Image.Format.RGBA8);
        pixels.order(ByteOrder.BIG_ENDIAN);
        BufferedImage image = new BufferedImage(Window.WIDTH, Window.HEIGHT, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < Window.WIDTH * Window.HEIGHT; i++)
            image.setRGB(i % Window.WIDTH, Window.HEIGHT - 1 - i / Window.WIDTH, pixels.getInt(4 * i) >>> 8);
        return image;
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
