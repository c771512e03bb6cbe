package dev.karakuri.java2d;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.characters.Character2D;
import dev.karakuri.draw.DrawList;
import dev.karakuri.rig.BlendMode;
import dev.karakuri.rig.Clipping;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Rig2D;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeshPaintingTest {
    private static BufferedImage paint(Part part, Color background, double degrees) {
        DrawList list = DrawList.yDown();
        list.add(Character2D.of(Rig2D.builder()
                .joint(Joint2D.named("a").at(20, 20).angle((float) degrees))
                .part(part)
                .build()));
        BufferedImage image = new BufferedImage(40, 40, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setBackground(background);
        graphics.clearRect(0, 0, 40, 40);
        Painter.ofFiles().paint(graphics, list);
        return image;
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 13, 45, 90, 200.5})
    void aHalfClearMeshHasNoGapsAndNoOverlapsBetweenItsTriangles(double degrees) {
        Mesh fan = Mesh.of(-15, -15, 15, -15, 15, 15, -15, 15, 0.5f, 0.5f)
                .textured(new float[] {0, 0, 1, 0, 1, 1, 0, 1, 0.5f, 0.5f}, 0, 1, 4, 1, 2, 4, 4, 3, 2, 3, 0, 4);
        BufferedImage image =
                paint(Part.on("a").picture("p", Picture.of("#ff0000").mesh(fan)).opacity(0.5f), Color.WHITE, degrees);
        assertThat(image.getRGB(10, 10, 20, 20, null, 0, 20)).containsOnly(0xFFFF7F7F);
    }

    @ParameterizedTest
    @CsvSource({"NORMAL, 804000", "ADDITIVE, ffc080", "MULTIPLY, 402000", "SCREEN, c0a080"})
    void eachBlendModeMixesWithWhatIsBehind(BlendMode mode, String expected) {
        BufferedImage image = paint(
                Part.on("a").size(9, 9).picture("p", Picture.of("#804000")).blendMode(mode), new Color(0x808080), 0);
        assertThat(Integer.toHexString(image.getRGB(24, 24))).isEqualTo("ff" + expected);
        assertThat(image.getRGB(5, 5)).isEqualTo(0xFF808080);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 13, 45, 90, 200.5})
    void aClippedPartHasNoSeamsAndNothingOutsideThePolygon(double degrees) {
        Mesh star = Mesh.of(-18, 0, -9, -9, 0, -19, 8, -8, 18, 0, 8.5f, 8.5f, 0, 18, -8, 8);
        DrawList list = DrawList.yDown();
        list.add(Character2D.of(Rig2D.builder()
                .joint(Joint2D.named("a").at(20, 20).angle((float) degrees))
                .part(Part.on("a").name("star").picture("p", Picture.ofClipping("star", star, Clipping.inside(null))))
                .part(Part.on("a").size(80, 80).pivot(40, 40).opacity(0.5f).picture("p", Picture.of("#ff0000")))
                .build()));
        BufferedImage image = new BufferedImage(40, 40, BufferedImage.TYPE_INT_ARGB);
        Painter.ofFiles().paint(image.createGraphics(), list);
        assertThat(image.getRGB(13, 13, 14, 14, null, 0, 14)).containsOnly(0x80FF0000);
        assertThat(image.getRGB(0, 0, 5, 5, null, 0, 5)).containsOnly(0);
    }
}
