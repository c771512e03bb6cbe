package dev.karakuri.studio.cli;

import static dev.karakuri.studio.cli.Run.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.clip.Clip;
import dev.karakuri.formats.Assets;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WritingCommandsTest {
    @TempDir
    Path folder;

    /** Renders a red box that some scripts move, at a pixel a unit and ten frames a second. */
    private Path render(String name, List<String> options, String... scripts) throws IOException {
        Path box = Files.writeString(folder.resolve("box.karakuri.json"), """
                {"karakuri": 1, "rig2d": {"joints": [{"name": "a"}, {"name": "b", "parent": "a"}], "parts": [
                 {"joint": "b", "box": [10, 10, 0, 0], "showing": "k", "pictures": [{"key": "k", "image": "#ff0000"}]}]}}""");
        List<Object> args =
                new ArrayList<>(List.of("render", box, "-o", folder.resolve(name), "--scale", 1, "--fps", 10));
        args.addAll(options);
        for (String script : scripts)
            args.addAll(List.of("--motion", Files.writeString(folder.resolve("m" + args.size() + ".motion"), script)));
        Run run = run(args.toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return folder.resolve(name);
    }

    private static String sway(String joint, int from, int ticks) {
        return "loop\nslide %s to %d, 0 for %d, wait\nslide %s to %d, 0 for %d, wait"
                .formatted(joint, from, ticks, joint, from + ticks, ticks);
    }

    private static int left(BufferedImage frame) {
        return IntStream.range(0, frame.getWidth())
                .filter(x -> frame.getRGB(x, frame.getHeight() / 2) == 0xFFFF0000)
                .findFirst()
                .orElseThrow();
    }

    private static List<Integer> lefts(Path gif) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream input = ImageIO.createImageInputStream(gif.toFile())) {
            reader.setInput(input);
            List<Integer> lefts = new ArrayList<>();
            for (int frame = 0; frame < reader.getNumImages(true); frame++) lefts.add(left(reader.read(frame)));
            return lefts;
        }
    }

    /** The box moves, and from the last frame to the first no further than between any others. */
    private static void assertLoops(List<Integer> lefts) {
        int most = IntStream.range(1, lefts.size())
                .map(i -> Math.abs(lefts.get(i) - lefts.get(i - 1)))
                .max()
                .orElseThrow();
        assertThat(most).isPositive();
        assertThat(Math.abs(lefts.get(0) - lefts.get(lefts.size() - 1)))
                .as("%s", lefts)
                .isLessThanOrEqualTo(most);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "speed 2\n", "speed 0.5\n"})
    void aLoopingMotionsGifHasNoJump(String speed) throws IOException {
        assertLoops(lefts(render("a.gif", List.of(), speed + sway("a", 60, 30))));
    }

    @Test
    void loopsOfTwoLengthsRunUntilTheyMeet() throws IOException {
        List<Integer> lefts = lefts(render("a.gif", List.of(), sway("a", 60, 30), sway("b", 60, 18)));
        assertThat(lefts).hasSize(30);
        assertLoops(lefts);
    }

    @Test
    void loopsInTurnMakeAGifThatLoopsAsAWhole() throws IOException {
        assertLoops(lefts(render("a.gif", List.of("--in-turn"), sway("a", 100, 30), sway("a", 130, 30))));
    }

    @Test
    void eachTagOfASheetLoopsByItself() throws IOException {
        render("a.json", List.of("--in-turn"), sway("a", 100, 30), sway("a", 0, 30));
        BufferedImage sheet = ImageIO.read(folder.resolve("a.png").toFile());
        List<Integer> lefts = Pattern.compile("\"frame\" : \\{\\D+(\\d+)\\D+(\\d+)\\D+(\\d+)\\D+(\\d+)")
                .matcher(Files.readString(folder.resolve("a.json")))
                .results()
                .map(box -> IntStream.rangeClosed(1, 4)
                        .map(group -> Integer.parseInt(box.group(group)))
                        .toArray())
                .map(box -> left(sheet.getSubimage(box[0], box[1], box[2], box[3])))
                .toList();
        assertLoops(lefts.subList(0, 10));
        assertLoops(lefts.subList(10, 20));
    }

    @Test
    void aMotionThatPlaysOnceStartsFromRest() throws IOException {
        assertThat(lefts(render("a.gif", List.of(), "slide a to 30, 0 for 30")))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void aSheetWhoseJsonCannotBeWrittenKeepsItsOldImage() throws IOException {
        Path image = Files.writeString(folder.resolve("a.png"), "old");
        Run run = run("render", RenderTest.PUPPET, "--size", 20, "-o", Files.createDirectory(folder.resolve("a.json")));
        assertThat(run.status()).isOne();
        assertThat(run.err()).contains("a.json: it cannot be written: it is a folder");
        assertThat(image).hasContent("old");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"--help", "info ../samples/assets/robot.gltf", "trace ../samples/assets/robot.gltf --times 0"})
    void outputThatIsLostFailsTheCommand(String command) throws IOException {
        Writer closed = Writer.nullWriter();
        closed.close();
        StringWriter err = new StringWriter();
        assertThat(Main.run(new PrintWriter(closed), new PrintWriter(err), command.split(" ")))
                .isOne();
        assertThat(err.toString()).contains("standard output cannot be written");
    }

    @Test
    void theManualsRetargetingCommandsRunAsWritten() throws IOException {
        Path root = Path.of("../..");
        List<String> commands = Files.readAllLines(root.resolve("docs/command-line.md")).stream()
                .filter(line -> line.startsWith("    ./karakuri ") && line.contains("--from"))
                .toList();
        assertThat(commands).hasSize(2);
        for (String command : commands) {
            // The words stay as they are, but inputs count from the project's root and outputs from the test's folder.
            List<Object> args = new ArrayList<>();
            for (String word : command.strip().split(" ", -1))
                args.add(word.contains("/") ? root.resolve(word) : word.contains(".") ? folder.resolve(word) : word);
            Run run = run(args.subList(1, args.size()).toArray());
            assertThat(run.err()).doesNotContain("error", "warning");
            assertThat(run.status()).isZero();
        }
        assertThat(folder.resolve("march.gif")).isNotEmptyFile();
        assertThat(Assets.read3D(folder.resolve("hero-marching.glb")).clips())
                .extracting(Clip::name)
                .contains("walk", "take");
    }

    @Test
    void aNumberHasTheSameDigitsOnEveryJdk() {
        // JDK 17 itself prints this one as 1.9999999999999998E23.
        assertThat(run("trace", "../samples/assets/robot.gltf", "--times", "2e23")
                        .out())
                .startsWith("{\"time\":2.0E23,");
    }
}
