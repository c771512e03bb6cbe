package dev.karakuri.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Tag("display")
class MeshGameTest {
    @Test
    @Timeout(120)
    void itShowsThePictureAndTheHero() throws IOException {
        BufferedImage frame = new BufferedImage(MeshGame.WIDTH, MeshGame.HEIGHT, BufferedImage.TYPE_INT_RGB);
        new MeshGame() {
            @Override
            public void render() {
                show(0.7f, false);
                show(0.5f, true);
                Pictures.copyFrameBuffer(frame);
                Gdx.app.exit();
            }
        }.play();
        ImageIO.write(frame, "png", new File("target/mesh-game.png"));
        int half = MeshGame.WIDTH / 2;
        for (int left : new int[] {0, half})
            assertThat(IntStream.of(frame.getRGB(left, 0, half, MeshGame.HEIGHT, null, 0, half))
                            .filter(rgb -> rgb != -1)
                            .count())
                    .isGreaterThan(5000);
    }
}
