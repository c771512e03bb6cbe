package dev.karakuri.gdx;

import com.badlogic.gdx.Gdx;
import dev.karakuri.characters.Character3D;
import dev.karakuri.formats.Resolver;
import dev.karakuri.java2d.Painter;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Tag("display")
class MeshGameTest {
    private static final int WIDTH = MeshGame.WIDTH, HEIGHT = MeshGame.HEIGHT, HALF = 350;

    private final BufferedImage byOpenGl = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
    private final BufferedImage expected = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);

    @Test
    @Timeout(120)
    void theGpuDrawsBothMeshesAsTheyAreWorkedOutWithoutIt() throws IOException {
        MeshGame game = new MeshGame() {
            @Override
            public void render() {
                show(1.2f);
                Pictures.copyFrameBuffer(byOpenGl);
                Gdx.app.exit();
            }
        };
        game.play();

        Graphics2D graphics = expected.createGraphics();
        graphics.fillRect(0, 0, WIDTH, HEIGHT);
        Painter painter = Painter.of(Resolver.ofClassPath(getClass().getClassLoader())::open);
        painter.setSmooth(false);
        painter.paint(graphics, game.list);
        paintLimbs(game.walker);
        ImageIO.write(byOpenGl, "png", new File("target/meshes-opengl.png"));
        ImageIO.write(expected, "png", new File("target/meshes-expected.png"));
        Pictures.assertAlike(
                byOpenGl.getSubimage(0, 0, HALF, HEIGHT), expected.getSubimage(0, 0, HALF, HEIGHT), 0xFFFFFF, 20_000);
        Pictures.assertAlike(
                byOpenGl.getSubimage(HALF, 0, WIDTH - HALF, HEIGHT),
                expected.getSubimage(HALF, 0, WIDTH - HALF, HEIGHT),
                0xFFFFFF,
                5_000);
    }

    /** Skins each vertex through its joints' spaces, with no palette, and keeps the nearest triangle at each pixel. */
    private void paintLimbs(Character3D walker) {
        List<Limbs.Vertex> vertices = Limbs.of(walker.rig());
        Character3D rest = Character3D.of(walker.rig());
        List<Vector3f> points = vertices.stream()
                .map(vertex -> {
                    Vector3f sum = new Vector3f(), at = vertex.position();
                    for (int joint : new int[] {vertex.first(), vertex.second()}) {
                        Vector3f local = rest.toJoint(joint, at.x, at.y, at.z, new Vector3f());
                        sum.add(walker.toWorld(joint, local.x, local.y, local.z, local));
                    }
                    return sum.mul(MeshGame.ZOOM / 2).add(MeshGame.FOOT_X, MeshGame.FOOT_Y, 0);
                })
                .toList();
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = HALF; x < WIDTH; x++) {
                float nearest = Float.MAX_VALUE;
                for (int i = 0; i < points.size(); i += 3) {
                    float distance = Intersectionf.intersectRayTriangle(
                            new Vector3f(x + 0.5f, y + 0.5f, 500),
                            new Vector3f(0, 0, -1),
                            points.get(i),
                            points.get(i + 1),
                            points.get(i + 2),
                            1e-6f);
                    if (distance < 0 || distance >= nearest) continue;
                    nearest = distance;
                    expected.setRGB(
                            x,
                            HEIGHT - 1 - y,
                            new Color(
                                            vertices.get(i).shade(),
                                            0.6f * vertices.get(i).shade(),
                                            0)
                                    .getRGB());
                }
            }
        }
    }
}
