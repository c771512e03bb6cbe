package dev.karakuri.java2d;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.characters.Character2D;
import dev.karakuri.draw.DrawList;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Region;
import dev.karakuri.rig.Rig2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PainterTest {
    private static final int RED = 0xFFFF0000, GREEN = 0xFF00FF00, BLUE = 0xFF0000FF, WHITE = 0xFFFFFFFF;

    private final Map<String, byte[]> files = new HashMap<>();
    private final Painter painter = Painter.of(path -> {
        if (!files.containsKey(path)) throw new NoSuchFileException(path);
        return new ByteArrayInputStream(files.get(path));
    });

    private Picture save(String format, int type, int width, int... pixels) throws IOException {
        BufferedImage image = new BufferedImage(width, pixels.length / width, type);
        image.setRGB(0, 0, width, image.getHeight(), pixels, 0, width);
        return save(format, image);
    }

    private Picture save(String format, BufferedImage image) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        assertThat(ImageIO.write(image, format, bytes)).isTrue();
        files.put("image." + format, bytes.toByteArray());
        return Picture.of("image." + format);
    }

    private static Character2D showing(Picture picture) {
        return Character2D.of(Rig2D.builder()
                .joint(Joint2D.named("a"))
                .part(Part.on("a").size(20, 20).picture("p", picture))
                .build());
    }

    private BufferedImage paint(Character2D character) {
        DrawList list = DrawList.yDown();
        list.add(character);
        list.addOwn("the game's own", 0);
        BufferedImage image = new BufferedImage(20, 20, BufferedImage.TYPE_INT_ARGB);
        painter.paint(image.createGraphics(), list);
        return image;
    }

    /** Top left, top right, bottom left and bottom right. */
    private int[] corners(Character2D character) {
        BufferedImage image = paint(character);
        return new int[] {image.getRGB(0, 0), image.getRGB(19, 0), image.getRGB(0, 19), image.getRGB(19, 19)};
    }

    @Test
    void aFrameStoredAQuarterTurnClockwiseIsDrawnUprightWithNoNeighbourBleedingIn() throws IOException {
        Picture page = save("png", BufferedImage.TYPE_INT_ARGB, 3, 0xFF000000, BLUE, RED, 0xFF000000, WHITE, GREEN);
        assertThat(corners(showing(page.region(new Region(1, 0, 2, 2, 1, 3, 2)))))
                .containsExactly(RED, GREEN, BLUE, WHITE);
    }

    @Test
    void smoothPaintingBlendsTexelsAndSharpPaintingDoesNot() throws IOException {
        Character2D character = showing(save("png", BufferedImage.TYPE_INT_ARGB, 2, RED, BLUE));
        assertThat(paint(character).getRGB(9, 9)).isNotIn(RED, BLUE);
        painter.setSmooth(false);
        assertThat(paint(character).getRGB(9, 9)).isEqualTo(RED);
    }

    @Test
    void colourFlashAndOpacityApply() throws IOException {
        Character2D character = showing(save("png", BufferedImage.TYPE_INT_ARGB, 2, WHITE, 0xFF000000));
        character.parts().setColor(0, 1, 0, 0);
        assertThat(corners(character)).startsWith(RED, 0xFF000000);
        character.appearance().setFlash(0, 0, 1, 0.5f);
        assertThat(corners(character)).startsWith(0xFF800080, 0xFF000080);
        character.appearance().setOpacity(0.5f);
        assertThat(corners(character)[0] >>> 24).isBetween(127, 128);
    }

    @Test
    void aBmpLosesItsColourKey() throws IOException {
        Picture picture =
                save("bmp", BufferedImage.TYPE_INT_RGB, 2, 0x00FEFE, RED).colorKey(0x00FEFE);
        assertThat(corners(showing(picture))).startsWith(0, RED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg"})
    void aGreyImageKeepsItsLevels(String format) throws IOException {
        BufferedImage grey = new BufferedImage(2, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setPixels(0, 0, 2, 1, new int[] {0x40, 0x40});
        assertThat(corners(showing(save(format, grey)))).containsOnly(0xFF404040);
    }

    @Test
    void aPlainColourNeedsNoFile() {
        assertThat(corners(showing(Picture.ofColor(0x00FF00)))).containsOnly(GREEN);
        assertThat(painter.warnings()).isEmpty();
    }

    @Test
    void anImageThatCannotBeUsedIsAPlaceholderAndOneWarning() throws IOException {
        Picture small =
                save("png", BufferedImage.TYPE_INT_ARGB, 1, RED).name("hat").region(new Region(4, 4, 2, 2, 0, 8, 8));
        files.put("text.png", new byte[] {'h', 'i'});
        for (Picture picture : List.of(Picture.of("gone.png"), Picture.of("gone.png"), Picture.of("text.png"), small)) {
            assertThat(corners(showing(picture))[0]).isEqualTo(0xFFFF00FF);
        }
        assertThat(painter.warnings())
                .containsExactly(
                        "gone.png: there is no such file; a placeholder is drawn",
                        "text.png: it is not a PNG, JPEG, BMP or GIF image; a placeholder is drawn",
                        "image.png: \"hat\" lies outside the image, which is 1 by 1; a placeholder is drawn");
    }
}
