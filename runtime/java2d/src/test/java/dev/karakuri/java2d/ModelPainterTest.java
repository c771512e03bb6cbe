package dev.karakuri.java2d;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.characters.Character3D;
import dev.karakuri.mesh.BoundMesh;
import dev.karakuri.mesh.Mesh3D;
import dev.karakuri.mesh.MeshImage;
import dev.karakuri.mesh.MeshMaterial;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig3D;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

class ModelPainterTest {
    private static final int SIDE = 20;
    private static final MeshMaterial RED = MeshMaterial.PLAIN.color(1, 0, 0, 1),
            BLUE = MeshMaterial.PLAIN.color(0, 0, 1, 1);

    private final Rig3D rig = Rig3D.builder().joint(Joint3D.named("root")).build();
    private final Character3D character = Character3D.of(rig);
    private final ModelPainter painter = ModelPainter.of(path -> {
        throw new IOException("it is lost");
    });

    /** A square round the origin that faces the viewer. */
    private BoundMesh square(float half, float z, MeshMaterial material) {
        return BoundMesh.rigid(
                rig,
                Mesh3D.builder(
                                new float[] {-half, -half, z, half, -half, z, half, half, z, -half, half, z},
                                new int[] {0, 1, 2, 0, 2, 3})
                        .uvs(new float[] {0, 1, 1, 1, 1, 0, 0, 0})
                        .build(),
                material,
                0);
    }

    private BufferedImage paint(boolean lit, BoundMesh... meshes) {
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
        painter.setLit(lit);
        painter.paint(
                image.createGraphics(),
                character,
                List.of(meshes),
                new Matrix4f().translation(SIDE / 2f, SIDE / 2f, 0).scale(1, -1, 1));
        return image;
    }

    @Test
    void theNearerSurfaceShowsInEitherOrder() {
        assertThat(paint(false, square(4, 1, RED), square(8, 0, BLUE)).getRGB(10, 10))
                .isEqualTo(0xFFFF0000);
        assertThat(paint(false, square(8, 0, BLUE), square(4, 1, RED)).getRGB(10, 10))
                .isEqualTo(0xFFFF0000);
    }

    @Test
    void aPixelThatIsHalfCoveredIsHalfOpaque() {
        assertThat(paint(false, square(4.5f, 0, RED)).getRGB(14, 10) >>> 24).isEqualTo(0x7F);
    }

    @Test
    void aBlendedSurfaceShowsWhatIsBehindItAndOneBelowItsCutoffIsGone() {
        assertThat(paint(false, square(4, 1, RED.color(1, 0, 0, 0.6f).blended(true)), square(8, 0, BLUE))
                        .getRGB(11, 12))
                .isEqualTo(0xFF990066);
        assertThat(paint(false, square(4, 1, RED.color(1, 0, 0, 0.4f).cutoff(0.5f)))
                        .getRGB(11, 12))
                .isZero();
    }

    @Test
    void aBackShowsOnlyIfItIsDoubleSidedAndAMirrorKeepsTheFront() {
        character.placement().setMirrored(true);
        assertThat(paint(false, square(4, 0, RED)).getRGB(10, 10)).isEqualTo(0xFFFF0000);
        character.placement().rotate(180, 0, 1, 0);
        assertThat(paint(false, square(4, 0, RED)).getRGB(10, 10)).isZero();
        assertThat(paint(false, square(4, 0, RED.doubleSided(true))).getRGB(10, 10))
                .isEqualTo(0xFFFF0000);
    }

    @Test
    void aSurfaceThatTurnsFromTheLampDarkens() {
        int facing = paint(true, square(8, 0, BLUE)).getRGB(10, 10) & 0xFF;
        character.placement().rotate(50, 0, 1, 0);
        assertThat(paint(true, square(8, 0, BLUE)).getRGB(10, 10) & 0xFF).isBetween(1, facing - 30);
    }

    @Test
    void anImagesTopLeftLiesAtTheOriginOfItsCoordinates() throws IOException {
        BufferedImage corner = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
        corner.setRGB(0, 0, 0x00FF00);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(corner, "png", png);
        BufferedImage image = paint(
                false, square(8, 0, MeshMaterial.PLAIN.smooth(false).texture(MeshImage.ofBytes(png.toByteArray()))));
        assertThat(List.of(image.getRGB(8, 8), image.getRGB(11, 8), image.getRGB(8, 11)))
                .containsExactly(0xFF00FF00, 0xFF000000, 0xFF000000);
    }

    @Test
    void aMissingImageIsMagentaAndWarnedOf() {
        assertThat(paint(false, square(8, 0, MeshMaterial.PLAIN.texture(MeshImage.ofPath("coat.png"))))
                        .getRGB(10, 10))
                .isEqualTo(0xFFFF00FF);
        assertThat(painter.warnings()).singleElement().asString().startsWith("coat.png: it is lost");
    }

    @Test
    void aHintToBeQuickLeavesEdgesHard() {
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_RENDERING, RenderingHints.VALUE_RENDER_SPEED);
        painter.paint(
                graphics,
                character,
                List.of(square(4.5f, 0, RED)),
                new Matrix4f().translation(10, 10, 0).scale(1, -1, 1));
        assertThat(image.getRGB(13, 10) >>> 24).isEqualTo(0xFF);
        assertThat(image.getRGB(14, 10) >>> 24).isZero();
    }
}
