package dev.karakuri.studio.cli;

import static dev.karakuri.studio.cli.Run.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.Assets;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RetargetCommandsTest {
    private static final Path HERO = Path.of("../samples/assets/hero/hero.glb");
    private static final Path PUPPET = Path.of("../samples/assets/puppet/puppet.karakuri.json");

    @TempDir
    Path folder;

    /** A body with two wings, whose left one turns half round about x in "flap". */
    private Path bird(String name) throws IOException {
        Rig3D rig = Rig3D.builder()
                .joint(Joint3D.named(name))
                .joint(Joint3D.named(name + ".L").under(name).at(1, 0, 0))
                .joint(Joint3D.named(name + ".R").under(name).at(-1, 0, 0))
                .build();
        Animation flap = Animation.builder("flap")
                .track(Track.of(name + ".L", Property.ROTATION).linear(0, 1, 0, 0, 0))
                .build();
        Path file = folder.resolve(name + ".karakuri.json");
        Assets.write(Asset3D.of(rig, List.of(flap)), file);
        return file;
    }

    private static List<String> turnedInFlap(Path file) throws IOException {
        Asset3D asset = Assets.read3D(file);
        return asset.animation("flap").tracks().stream()
                .filter(track -> track.property() == Property.ROTATION && Math.abs(track.value(0, 0)) > 0.99)
                .map(Track::target)
                .toList();
    }

    /** The hero with no clips and with other names for his joints. */
    private Path stranger() throws IOException {
        String bytes = Files.readString(HERO, StandardCharsets.ISO_8859_1);
        return Files.writeString(
                folder.resolve("stranger.glb"),
                bytes.replace("\"animations\"", "\"xnimations\"").replace("\"hips\"", "\"Hips\""),
                StandardCharsets.ISO_8859_1);
    }

    @Test
    void aConvertedModelHasTheSourcesClipsAndTracesAsItsTargetDoes() throws IOException {
        Path target = stranger(), out = folder.resolve("out.glb");
        assertThat(run("convert", target, "--from", HERO, "-o", out).status()).isZero();
        assertThat(Assets.read(out).clipNames())
                .isEqualTo(Assets.read(HERO).clipNames())
                .isEqualTo(Assets.read3D(target)
                        .withAnimationsFrom(Assets.read3D(HERO))
                        .clipNames());
        assertThat(run("trace", out, "--clip", "walk", "--times", "0").out())
                .isEqualTo(run("trace", target, "--from", HERO, "--clip", "walk", "--times", "0")
                        .out())
                .isNotEqualTo(run("trace", target, "--times", "0").out());
    }

    @Test
    void onlyTheClipsAskedForAreTaken() throws IOException {
        Path out = folder.resolve("out.vrm");
        run("convert", stranger(), "--from", HERO, "--clip", "walk", "--plant-feet", "--swap-sides", "-o", out);
        assertThat(Assets.read(out).clipNames()).containsExactly("walk");
    }

    @Test
    void renderDrawsTheSourcesClip() throws IOException {
        Path target = stranger(), rest = folder.resolve("rest.png"), walk = folder.resolve("walk.png");
        run("render", target, "--size", 48, "-o", rest);
        run("render", target, "--size", 48, "--from", HERO, "--clip", "walk", "-o", walk);
        assertThat(Files.mismatch(rest, walk)).isNotNegative();
    }

    @Test
    void otherRigsNeedPairsAndTheSourcesClipWins() throws IOException {
        Path crow = bird("crow"), gull = bird("gull"), out = folder.resolve("out.karakuri.json");
        assertThat(run("convert", gull, "--from", crow, "-o", out).err()).contains("crow.karakuri.json", "--pair");
        run("convert", gull, "--from", crow, "--pair", "crow=gull", "--pair", "crow.L=gull.R", "-o", out);
        assertThat(turnedInFlap(out)).containsExactly("gull.R");
    }

    @Test
    void otherRigsSwapSidesByName() throws IOException {
        Path out = folder.resolve("out.karakuri.json");
        run("convert", bird("crow"), "--swap-sides", "-o", out);
        assertThat(turnedInFlap(out)).containsExactly("crow.R");
    }

    @Test
    void aCutOutSwapsSidesByName() throws IOException {
        Rig2D rig = Rig2D.builder()
                .joint(Joint2D.named("arm-l").at(5, 0))
                .joint(Joint2D.named("arm-r").at(-5, 0))
                .build();
        Animation lift = Animation.builder("lift")
                .track(Track.of("arm-l", Property.Y).linear(0, 7))
                .build();
        Path file = folder.resolve("doll.karakuri.json");
        Assets.write(Asset2D.of(rig, List.of(lift), List.of()), file);
        assertThat(run("trace", file, "--clip", "lift", "--swap-sides", "--times", "0")
                        .out())
                .contains("-5.0,7.0]", ",5.0,0.0]");
    }

    @Test
    void misuseIsRefusedAndWritesNothing() throws IOException {
        Path out = folder.resolve("out.glb"), source = stranger();
        assertThat(run("convert", PUPPET, "-o", out).err()).contains("it is no .gltf, .glb or .vrm file");
        assertThat(run("convert", PUPPET, "--from", HERO, "-o", out).err()).contains("--from needs 3D rigs");
        assertThat(run("convert", HERO, "--from", source, "-o", source).err()).contains("would overwrite the source");
        assertThat(run("convert", HERO, "--from", source, "-o", out).err()).contains("stranger.glb: it holds no clip");
        assertThat(run("convert", source, "--from", HERO, "--clip", "wlak", "-o", out)
                        .err())
                .contains("hero.glb", "\"walk\"");
        assertThat(run("convert", HERO, "--plant-feet", "-o", out).err()).contains("--plant-feet needs --from");
        assertThat(run("convert", HERO, "-o", folder.resolve("out.gltf")).err()).contains("NAME.glb");
        assertThat(out).doesNotExist();
    }
}
