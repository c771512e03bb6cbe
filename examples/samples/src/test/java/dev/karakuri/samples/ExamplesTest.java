package dev.karakuri.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class ExamplesTest {
    private static List<String> outputOf(Executable program) throws Throwable {
        PrintStream console = System.out;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        System.setOut(new PrintStream(bytes, true, StandardCharsets.UTF_8));
        try {
            program.execute();
        } finally {
            System.setOut(console);
        }
        return bytes.toString(StandardCharsets.UTF_8)
                .lines()
                .map(line -> line.strip().replaceAll(" +", " "))
                .toList();
    }

    @Test
    void theRobotDoesTwoThingsAtOnce() throws Throwable {
        assertThat(outputOf(() -> RobotBlends.main(new String[] {"assets/robot.gltf"})))
                .containsSubsequence(
                        "0.2 s: z 0.00, body 0, head 32, hat 72",
                        "0.2 s: z 0.40, body 72, head 0, hat 0",
                        "0.2 s: z 0.40, body 0, head 5, hat 0",
                        "0.8 s: z 1.60, body 0, head 0, hat 0");
    }

    @Test
    void theHumanoidRaisesItsHandAndLowersItAgain() throws Throwable {
        assertThat(outputOf(() -> WalkAndWave.main(new String[0])).stream()
                        .map(line -> line.contains("hand at 1.") ? "up" : "down"))
                .containsSubsequence("down", "up", "down");
    }

    @Test
    void theBlockFigureWalksTwoUnitsATick() throws Throwable {
        assertThat(outputOf(() -> BlockFigure.main(new String[0])))
                .hasSize(6)
                .last()
                .asString()
                .matches("tick 60: the hand is at \\(1[2-5]\\d.*");
    }

    @Test
    void theCommittedSheetIsTheOneThatItsProgramDraws() throws IOException {
        int width = VillagerSheet.WIDTH, height = VillagerSheet.HEIGHT;
        assertThat(ImageIO.read(new File("assets/villagers.png")).getRGB(0, 0, width, height, null, 0, width))
                .isEqualTo(VillagerSheet.draw().getRGB(0, 0, width, height, null, 0, width));
    }

    @Test
    void theServerTakesBackAHitWhenALateDuckArrives() throws Throwable {
        assertThat(outputOf(() -> HitServer.main(new String[0])))
                .containsExactly(
                        "15 ticks a second: player 1 was hit on the head after 236 ms",
                                "a late duck arrives: player 1 was not hit",
                        "60 ticks a second: player 1 was hit on the head after 236 ms",
                                "a late duck arrives: player 1 was not hit");
    }
}
