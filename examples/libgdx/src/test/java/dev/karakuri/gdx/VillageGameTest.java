package dev.karakuri.gdx;

import com.badlogic.gdx.Gdx;
import dev.karakuri.samples.SwingVillage;
import dev.karakuri.samples.Village;
import dev.karakuri.walk.Direction;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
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

        Pictures.assertAlike(byOpenGl, byJava2d, Village.GRASS, 20_000);
    }

    private void capture(Village village) {
        Pictures.copyFrameBuffer(byOpenGl);
        SwingVillage view = new SwingVillage(village);
        view.setSize(WIDTH, HEIGHT);
        view.paint(byJava2d.createGraphics());
    }
}
