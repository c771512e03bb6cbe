package dev.karakuri.ragdoll;

import dev.karakuri.java2d.ModelPainter;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Draws the hero's fall and rise from the side, six pictures a second, on a floor that has a tile for each metre. */
public final class RagdollSheet {
    private static final int TICKS_A_PICTURE = 10, COLUMNS = 6, ROWS = KnockDown.ENDS / TICKS_A_PICTURE / COLUMNS;
    private static final int WIDTH = 260, HEIGHT = 230, FLOOR = 212, PIXELS_A_METRE = 105;
    private static final Color SKY = new Color(0xf1ede4),
            LIGHT_TILE = new Color(0xb8b2a4),
            DARK_TILE = new Color(0x8b8678);

    private RagdollSheet() {}

    static BufferedImage draw() {
        BufferedImage sheet = new BufferedImage(COLUMNS * WIDTH, ROWS * HEIGHT, BufferedImage.TYPE_INT_RGB);
        KnockDown scene = new KnockDown();
        ModelPainter painter = ModelPainter.ofFiles();
        for (int picture = 0; picture < COLUMNS * ROWS; picture++) {
            for (int tick = 0; tick < TICKS_A_PICTURE; tick++) scene.tick();
            Graphics2D graphics = sheet.getSubimage(
                            (picture % COLUMNS) * WIDTH, (picture / COLUMNS) * HEIGHT, WIDTH - 2, HEIGHT - 2)
                    .createGraphics();
            paint(graphics, painter, scene);
            graphics.dispose();
        }
        return sheet;
    }

    /** The camera follows the hips. */
    private static void paint(Graphics2D graphics, ModelPainter painter, KnockDown scene) {
        float along = scene.bodies.position(0, new Vector3f()).z;
        int start = Math.round(WIDTH / 2f - along * PIXELS_A_METRE);
        graphics.setColor(SKY);
        graphics.fillRect(0, 0, WIDTH, FLOOR);
        for (int metre = (int) along - 2; metre <= along + 2; metre++) {
            graphics.setColor(metre % 2 == 0 ? LIGHT_TILE : DARK_TILE);
            graphics.fillRect(start + metre * PIXELS_A_METRE, FLOOR, PIXELS_A_METRE, HEIGHT - FLOOR);
        }
        Matrix4f view = new Matrix4f()
                .translation(start, FLOOR, 0)
                .scale(PIXELS_A_METRE, -PIXELS_A_METRE, PIXELS_A_METRE)
                .rotateY((float) Math.PI / 2);
        painter.paint(graphics, scene.hero, scene.asset.meshes(), view);
    }

    /** Writes {@code ragdoll.png} in the working folder. */
    public static void main(String[] args) throws IOException {
        Path file = Path.of("ragdoll.png").toAbsolutePath();
        ImageIO.write(draw(), "png", file.toFile());
        System.out.println("wrote " + file);
    }
}
