package dev.karakuri.studio.cli;

import static dev.karakuri.studio.cli.Run.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenderModifiersTest {
    private static final Path HERO = Path.of("../samples/assets/hero/hero.glb");

    @TempDir
    Path folder;

    @BeforeEach
    void makeModels() throws IOException {
        Files.copy(HERO, folder.resolve("hero.glb"));
        Files.writeString(folder.resolve("arm.json"), """
                {"karakuri": 1, "rig2d": {"joints": [{"name": "a"}, {"name": "b", "parent": "a", "at": [20, 5]},
                  {"name": "c", "parent": "b", "at": [20, -5]}, {"name": "goal", "at": [30, 30]}],
                  "parts": [{"joint": "a", "box": [10, 10, 0, 0], "showing": "k", "pictures": [{"key": "k", "image": "#000000"}]}]}}""");
    }

    private Path beside(String model, String constraint) throws IOException {
        return Files.writeString(
                folder.resolve("a.karakuri.json"),
                "{\"karakuri\": 2, \"model\": \"%s\", \"constraints\": [{\"name\": \"it\", %s}]}"
                        .formatted(model, constraint));
    }

    private long pixelsOf(Color color, Object... args) throws IOException {
        Path output = folder.resolve("a.png");
        Run run = run(Stream.concat(Stream.of("render", "-o", output, "--size", 300), Stream.of(args))
                .toArray());
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.err()).doesNotContain("warning");
        BufferedImage image = ImageIO.read(output.toFile());
        return IntStream.of(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .mapToObj(Color::new)
                .filter(pixel -> Math.abs(pixel.getRed() - color.getRed())
                                + Math.abs(pixel.getGreen() - color.getGreen())
                                + Math.abs(pixel.getBlue() - color.getBlue())
                        < 40)
                .count();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            arm.json | 30E060 | "kind": "ik2d", "joints": ["a", "b"], "tip": [20, -5], "target": "goal"
            arm.json | FFFFFF | "kind": "follow2d", "joints": ["c"], "target": "goal", "weight": 0.5
            hero.glb | 30E060 | "kind": "ik3d", "joints": ["thigh.L", "shin.L", "foot.L"], "target": "shin.R"
            hero.glb | FFE030 | "kind": "aim3d", "joints": ["head"], "target": "foot.L"
            hero.glb | FFE030 | "kind": "look3d", "joints": ["chest", "neck", "head"]
            arm.json | 30E060 | "kind": "chainIk", "joints": ["a", "b", "c"], "target": "goal"
            hero.glb | 30E060 | "kind": "chainIk", "joints": ["spine", "chest", "neck", "head"], "target": "shin.R"
            arm.json | FF60D0 | "kind": "spring2d", "joints": ["b"], "tip": [20, -5]
            hero.glb | FF3838 | "kind": "hit3d", "joints": ["chest"], "to": [0, 0.2, 0], "radius": 0.2
            hero.glb | FF9020 | "kind": "footPlanting", "joints": ["hips", "thigh.L", "shin.L", "foot.L"]
            hero.glb | A888FF | "kind": "ragdoll", "joints": ["hips", "chest", "head", "thigh.L", "shin.L"]
            hero.glb | FF60D0 | "kind": "spring3d", "joints": ["thigh.L", "shin.L", "foot.L"]
            hero.glb | 30D8F0 | "kind": "spring3d", "joints": ["neck", "head"], "colliders": [{"shape": "sphere", "joint": "hips", "radius": 0.2}]
            """)
    void eachKindCanBeAddedBesideAModelAndIsDrawnInItsColour(String model, String rgb, String constraint)
            throws IOException {
        Path file = beside(model, constraint);
        Color color = Color.decode("#" + rgb);
        assertThat(pixelsOf(color, file, "--modifiers")).isGreaterThan(pixelsOf(color, file) + 10);
    }

    @Test
    void aSpringShowsTheSameMomentWhicheverOthersAreAskedFor() throws IOException {
        Path file = beside("hero.glb", "\"kind\": \"spring3d\", \"joints\": [\"thigh.L\", \"shin.L\", \"foot.L\"]");
        double[] alone = lastTraced(file, "0.75");
        assertThat(lastTraced(file, "0,0.25,0.5,0.75")).containsExactly(alone, within(1e-4));
        assertThat(lastTraced(HERO, "0.75")).isNotEqualTo(alone);
    }

    private static double[] lastTraced(Path file, String times) {
        List<String> lines = run("trace", file, "--clip", "run", "--loop", "--times", times)
                .out()
                .lines()
                .toList();
        return Pattern.compile("-?\\d+\\.\\d+([eE]-?\\d+)?|\\b\\d+\\b")
                .matcher(lines.get(lines.size() - 1))
                .results()
                .mapToDouble(number -> Double.parseDouble(number.group()))
                .toArray();
    }
}
