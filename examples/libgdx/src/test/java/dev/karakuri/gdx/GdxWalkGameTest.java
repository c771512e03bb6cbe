package dev.karakuri.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Tag("display")
class GdxWalkGameTest {
    @Test
    @Timeout(120)
    void theHeroRunsWhereTheKeysPointAndStaysInView() throws IOException {
        int width = GdxWalkGame.WIDTH, height = GdxWalkGame.HEIGHT;
        BufferedImage frame = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        GdxWalkGame game = new GdxWalkGame() {
            @Override
            public void render() {
                for (int i = 0; i < 20; i++) show(1, 0, true, 1 / 30f);
                Pictures.copyFrameBuffer(frame);
                Gdx.app.exit();
            }
        };
        game.play();
        ImageIO.write(frame, "png", new File("target/walk-game.png"));
        assertThat(game.hero.character().placement().x()).isBetween(2.0, 3.0);
        assertThat(IntStream.of(frame.getRGB(0, 0, width, height, null, 0, width))
                        .mapToObj(Color::new)
                        .filter(color -> color.getRed() > 2 * color.getBlue())
                        .count())
                .as("pixels of his red shirt")
                .isGreaterThan(500);
    }
}
