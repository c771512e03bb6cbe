package dev.karakuri.studio.cli;

import static dev.karakuri.studio.cli.Run.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.formats.Assets;
import dev.karakuri.motion.Motion;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

class CommandLineTest {
    @TempDir
    Path folder;

    private Path model() throws IOException {
        return Files.writeString(folder.resolve("a model.GLTF"), """
                {"asset": {"version": "2.0"}, "extensionsRequired": ["ACME_magic"],
                 "nodes": [{"name": "say \\"hi\\"", "translation": [1, 2, 3]}, {"name": "top", "children": [0]}]}""");
    }

    @Test
    void traceKeepsStandardOutputForPoses() throws IOException {
        Run run = run("trace", model(), "--mirror", "--times", "0,0.5");
        assertThat(run.out().lines())
                .hasSize(2)
                .allMatch(line -> line.contains("\"say \\\"hi\\\"\":[-1.0,") && line.contains("-1.0,2.0,3.0]"));
        assertThat(run.err()).startsWith("warning: ").contains("ACME_magic");
    }

    @Test
    void infoShowsTheTreeAndTheWarnings() throws IOException {
        assertThat(run("info", model()).out().lines())
                .containsSubsequence("joints (2)", "  top", "    say \"hi\"", "clips (0)", "warnings (1)");
    }

    @Test
    void traceSteersMachinesAndInfoShowsThem() {
        String hero = "../samples/assets/hero/hero.karakuri.json";
        Run run = run(
                "trace",
                hero,
                "--machine",
                "moves",
                "--set",
                "jump@1",
                "--set",
                "speed=1@0.5",
                "--times",
                "0,0.7,1.5,3");
        assertThat(run.out().lines().map(line -> line.replaceFirst(".*\"states\":\\[\"(\\w+)\"].*", "$1")))
                .containsExactly("idle", "move", "jump", "move");
        assertThat(run("trace", hero, "--machine", "moves", "--set", "speed@1", "--times", "0")
                        .err())
                .contains("\"speed\" needs a value");
        assertThat(run("info", hero).out()).contains("idle -> move: speed > 0.1; fades over 0.2 s");
        assertThat(run("info", hero, "--mermaid").out())
                .startsWith("stateDiagram-v2")
                .contains("m1_0 --> m1_1 : speed #62; 0.1");
    }

    @Test
    void badInputIsOneLineAndAFailure() throws IOException {
        Path missing = folder.resolve("missing.glb");
        assertThat(run("info", missing))
                .isEqualTo(new Run(1, "", "error: " + missing + ": there is no such file" + System.lineSeparator()));
        assertThat(run("trace", model(), "--times", "1,0").err()).startsWith("error: --times must");
        assertThat(run("trace", model(), "--clip", "Walk", "--times", "0").err())
                .contains("a model.GLTF: there is no clip \"Walk\"");
        assertThat(run("crowd", "--count", "0").status()).isEqualTo(1);
        assertThat(run().status()).isEqualTo(2);
    }

    @Test
    void aGamesOwnModifierIsRefusedWithTheReason() throws IOException {
        Path file = Files.writeString(folder.resolve("game.karakuri.json"), """
                {"karakuri": 1, "rig2d": {"joints": [{"name": "a"}],
                 "constraints": [{"kind": "game", "name": "c", "joints": ["a"], "modifier": "sway"}]}}""");
        Path converted = folder.resolve("out.karakuri.json");
        for (Run run : List.of(
                run("info", file),
                run("check", file),
                run("trace", file, "--times", "0"),
                run("convert", file, "-o", converted))) {
            assertThat(run.status()).isEqualTo(1);
            assertThat((run.out() + run.err()).lines())
                    .first()
                    .asString()
                    .contains(file + ": rig2d.constraints[0].modifier: \"sway\" is a game's own kind of modifier");
        }
        assertThat(converted).doesNotExist();
    }

    @Test
    void crowdReportsOneObject() {
        assertThat(run("crowd", "--count", "40", "--threads", "2", "--kernels", "scalar", "--json")
                        .out()
                        .strip())
                .matches(
                        "\\{\"joints\":2440,\"msPerFrame\":[\\d.E-]+,\"nsPerJoint\":[\\d.]+,\"bytesPerFrame\":0,\"kernels\":\"\\w+\"}");
    }

    @Test
    void convertAddsScriptsAndKeepsEveryBitOfATrace() throws IOException {
        Path script = Files.writeString(
                folder.resolve("うなずく.TXT"), "\uFEFFturn head to 20.5 for 6\r\n", StandardCharsets.UTF_16LE);
        Path converted = folder.resolve("out.karakuri.json");
        assertThat(run("convert", RenderTest.PUPPET, "--motion", script, "-o", converted))
                .isEqualTo(new Run(0, "", ""));
        assertThat(run("trace", converted, "--motion", "うなずく", "--times", "0.05"))
                .isEqualTo(run("trace", RenderTest.PUPPET, "--motion", script, "--times", "0.05"));
        assertThat(run("check", "--strict", converted).status()).isZero();
        assertThat(run("convert", model(), "-o", model()).err()).contains("would overwrite the original");
    }

    @Test
    void checkGoesThroughAllFilesAndFailsOnAnError() throws IOException {
        Path stale = Files.writeString(folder.resolve("stale.karakuri.json"), """
                {"karakuri": 1, "motions": [{"name": "m", "script": ["wait 2"], "moves": [{"kind": "wait", "ticks": 3}]}]}""");
        Run run = run("check", Files.writeString(folder.resolve("bad.motion"), "trun a\nwait"), stale);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out().lines()).hasSize(3).last().asString().contains("its script says otherwise");
        assertThat(run("check", stale).status()).isZero();
        assertThat(run("check", "--strict", stale).status()).isEqualTo(1);
    }

    @Test
    void thePuppetsMotionsAreThoseOfItsScriptFiles() throws IOException {
        assertThat(run("check", "--strict", RenderTest.PUPPET).status()).isZero();
        for (Motion motion : Assets.readLibrary(RenderTest.PUPPET).motions())
            assertThat(RenderTest.PUPPET.resolveSibling(motion.name() + ".motion"))
                    .hasContent(motion.script());
    }

    @Test
    @EnabledIf("java.awt.GraphicsEnvironment#isHeadless")
    void withNoDisplayTheStudioSaysSo() {
        Run run = Run.run("studio");
        assertThat(run.status()).isOne();
        assertThat(run.err()).contains("needs a display");
    }

    @Test
    void convertDoesNotWriteOurFormatUnderAnothersName() throws IOException {
        Path capture = folder.resolve("out.BVH");
        assertThat(run("convert", model(), "-o", capture).err()).contains("does not write that format");
        assertThat(capture).doesNotExist();
    }

    @Test
    void checkReportsAHitShapeWhoseWindowNoClipHas() throws IOException {
        String text = """
                {"karakuri": 2, "model": "a model.GLTF",
                 "animations": [{"name": "swing", "windows": [{"name": "hit", "from": 0, "to": 1}]}],
                 "constraints": [{"kind": "hit3d", "name": "fist", "joints": ["top"], "radius": 1, "window": "%s"}]}""";
        Path file = model().resolveSibling("a.karakuri.json");
        assertThat(run("check", Files.writeString(file, text.formatted("hti"))).out())
                .contains("\"fist\" waits for the window \"hti\"");
        assertThat(run("check", Files.writeString(file, text.formatted("hit"))).out())
                .doesNotContain("fist", "error");
    }

    @Test
    void checkReportsAModelThatCannotBeDrawnWhole() throws IOException {
        String text = """
                {"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
                 "accessors": [{"componentType": 5126, "count": 3, "type": "%s"}],
                 "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
                 "textures": [{"source": 0}], "images": [{"uri": "skin.png"}]}""";
        Path file = Files.writeString(folder.resolve("a.gltf"), text.formatted("VEC3"));
        assertThat(run("check", file).out()).contains("skin.png is missing");
        Files.createFile(folder.resolve("skin.png"));
        assertThat(run("check", "--strict", file).status()).isZero();

        Run broken = run("check", Files.writeString(file, text.formatted("VEC2")));
        assertThat(broken.status()).isZero();
        assertThat(broken.out()).contains("needs an accessor of VEC3", "but not drawn");
    }
}
