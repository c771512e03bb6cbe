package dev.karakuri.studio.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandLineTest {
    @TempDir
    Path folder;

    private record Run(int status, String out, String err) {}

    private static Run run(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
        return new Run(status, out.toString(), err.toString());
    }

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
    void crowdReportsOneObject() {
        assertThat(run("crowd", "--count", "40", "--threads", "2", "--kernels", "scalar", "--json")
                        .out()
                        .strip())
                .matches(
                        "\\{\"joints\":2440,\"msPerFrame\":[\\d.E-]+,\"nsPerJoint\":[\\d.]+,\"bytesPerFrame\":0,\"kernels\":\"\\w+\"}");
    }
}
