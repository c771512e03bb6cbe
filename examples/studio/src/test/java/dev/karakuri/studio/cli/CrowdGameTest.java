package dev.karakuri.studio.cli;

import static dev.karakuri.studio.cli.Run.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.Assets;
import dev.karakuri.samples.Humanoid;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrowdGameTest {
    @TempDir
    Path folder;

    @Test
    void theGameSceneRunsOnTwoThreadsWithNoGarbage() {
        Run run = run("crowd", "--game", "--count", "40", "--threads", "2", "--kernels", "scalar", "--json");
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).startsWith("{\"joints\":2440,").contains("\"bytesPerFrame\":0,");
    }

    @Test
    void aFileWithOtherJointsOrClipsIsRefusedWithWhatToDo() throws IOException {
        Path still = folder.resolve("still.karakuri.json");
        Assets.write(Asset3D.of(Humanoid.create().rig(), List.of()), still);
        for (Object file : List.of(still, RenderTest.PUPPET)) {
            Run run = run("crowd", file, "--game");
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.out()).isEmpty();
            assertThat(run.err())
                    .startsWith("error: " + file + ": --game needs")
                    .contains("leave out the file");
        }
    }

    @Test
    void aFileOnWhichTheSceneDoesNotWorkIsNotTimed() throws IOException {
        Asset3D humanoid = Humanoid.create();
        Path stubby = folder.resolve("stubby.karakuri.json");
        Assets.write(
                Asset3D.of(
                        humanoid.rig().toBuilder()
                                .changeJoint("shin.L", shin -> shin.at(0, -0.1f, 0))
                                .build(),
                        humanoid.animations()),
                stubby);
        assertThat(run("crowd", stubby, "--game").err())
                .startsWith("error: " + stubby + ": in the game scene, the feet reach only");
    }

    @Test
    void choosingAClipAsWellIsBadUsage() {
        Run run = run("crowd", "--game", "--clip", "walk");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("leave out --clip and --motion");
    }
}
