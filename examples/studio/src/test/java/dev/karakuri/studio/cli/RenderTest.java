package dev.karakuri.studio.cli;

import static dev.karakuri.studio.cli.Run.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character2D;
import dev.karakuri.draw.DrawList;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.Assets;
import dev.karakuri.java2d.Painter;
import dev.karakuri.mix.Playback;
import dev.karakuri.samples.Humanoid;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenderTest {
    static final Path PUPPET = Path.of("../samples/assets/puppet/puppet.karakuri.json");
    private static final int RED = 0xFFFF0000;

    @TempDir
    Path folder;

    /** A red square of 10 that slides 30 to the right in a second. */
    private Path square() throws IOException {
        return Files.writeString(folder.resolve("square.karakuri.json"), """
                {"karakuri": 1, "rig2d": {"joints": [{"name": "a"}], "parts": [
                  {"joint": "a", "box": [10, 10, 0, 0], "showing": "k", "pictures": [{"key": "k", "image": "#ff0000"}]}]},
                 "animations": [{"name": "slide", "tracks": [{"target": "a", "property": "x", "keys": [[0, 0], [1, 30]]}]}]}""");
    }

    private Path render(String name, Object... args) {
        Path output = folder.resolve(name);
        assertThat(run(Stream.concat(Stream.of("render", "-o", output), Stream.of(args))
                                .toArray())
                        .status())
                .isZero();
        return output;
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private static int firstRed(BufferedImage image) {
        return IntStream.range(0, image.getWidth())
                .filter(x -> image.getRGB(x, 10) == RED)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aPngFramesTheFigureOnNothing() throws IOException {
        BufferedImage image =
                ImageIO.read(render("a.PNG", square(), "--scale", 2).toFile());
        assertThat(IntStream.of(pixels(image)).filter(pixel -> pixel == RED)).hasSize(400);
        assertThat(pixels(image)).containsOnly(0, RED).hasSize(32 * 32);
    }

    @ParameterizedTest
    @CsvSource({"--sharp, 6, 21", "--mirror, 21, 6"})
    void aGifFramesTheWholeMovement(String option, int first, int second) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream input = ImageIO.createImageInputStream(
                render("a.gif", square(), "--clip", "slide", "--scale", 1, "--fps", 2, option)
                        .toFile())) {
            reader.setInput(input);
            assertThat(reader.getNumImages(true)).isEqualTo(2);
            assertThat(List.of(firstRed(reader.read(0)), firstRed(reader.read(1))))
                    .containsExactly(first, second);
            assertThat(reader.read(1).getRGB(0, 0)).isEqualTo(0xFFFFFFFF);
        }
    }

    @Test
    void aSpriteSheetLoadsBackAndShowsTheSameFrames() throws IOException {
        Asset2D sheet =
                Assets.read2D(render("sheet.json", PUPPET, "--motion", "jump", "--scale", 2, "--duration", 0.8));
        assertThat(sheet.warnings()).isEmpty();
        Character2D sprite = sheet.newCharacter(),
                puppet = Assets.read2D(PUPPET).newCharacter();
        sprite.mixer().play(Playback.of(sheet.clip("jump")));
        puppet.motions().play(Assets.read2D(PUPPET).motion("jump").motion().bind(puppet.rig()));
        for (int frame = 0; frame < 8; frame++) {
            sprite.update(frame == 0 ? 0 : 0.1);
            puppet.update(frame == 0 ? 0 : 0.1);
            int[] expected = paint(puppet), actual = paint(sprite);
            assertThat(IntStream.of(expected).filter(pixel -> pixel != -1).count())
                    .isGreaterThan(10_000);
            assertThat(IntStream.range(0, expected.length)
                            .filter(i -> Math.abs((expected[i] & 0xFF) - (actual[i] & 0xFF)) > 4)
                            .count())
                    .isZero();
        }
    }

    private static int[] paint(Character2D character) {
        BufferedImage image = new BufferedImage(400, 440, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.fillRect(0, 0, 400, 440);
        graphics.transform(new AffineTransform(2, 0, 0, 2, 200, 420));
        DrawList list = DrawList.yDown();
        list.add(character);
        Painter.ofFiles().paint(graphics, list);
        return pixels(image);
    }

    @Test
    void aSkeletonIsDrawnFromTheChosenSide() throws IOException {
        Path humanoid = folder.resolve("humanoid.karakuri.json");
        Assets.write(Humanoid.create(), humanoid);
        BufferedImage front =
                ImageIO.read(render("front.png", humanoid, "--view", "front").toFile());
        assertThat(front.getHeight()).isCloseTo(512, within(2));
        assertThat(IntStream.of(pixels(front)).distinct().count()).isGreaterThan(50);
        assertThat(ImageIO.read(render("left.png", humanoid, "--view", "left").toFile())
                        .getWidth())
                .isLessThan(front.getWidth());
    }

    @Test
    void overlaysAreDrawnOnRequest() throws IOException {
        int joint = 0xFFFFB020;
        assertThat(pixels(ImageIO.read(render("a.png", square()).toFile()))).doesNotContain(joint);
        assertThat(pixels(ImageIO.read(
                        render("b.png", square(), "--joints", "--hitbox").toFile())))
                .contains(joint);
    }

    @Test
    void itRefusesToDrawOverItsOwnInput() throws IOException {
        Path sheet = render("sheet.json", square());
        assertThat(run("render", sheet, "-o", folder.resolve("sheet.png")).err())
                .contains("that would overwrite");
    }
}
