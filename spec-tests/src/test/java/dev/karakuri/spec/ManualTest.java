package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles and runs the manual. A page's Java blocks are one program, run in the folder of the sample assets. */
class ManualTest {
    private static final Path TOP = Path.of("..").toAbsolutePath().normalize();
    private static final Pattern JAVA_BLOCK = Pattern.compile("(?<!-->\n)```java\n(.*?)```", Pattern.DOTALL);

    /** A block that needs an engine names the example that it is taken from, which that example's tests run. */
    private static final Pattern EXCERPT = Pattern.compile("<!-- from (\\S+) -->\n```java\n(.*?)```", Pattern.DOTALL);

    private static final String IMPORTS = Stream.of(
                            "characters",
                            "clip",
                            "constraint",
                            "crowd",
                            "draw",
                            "event",
                            "math",
                            "motion",
                            "formats",
                            "kernels",
                            "mesh",
                            "mix",
                            "mix.machine",
                            "pose",
                            "retarget",
                            "rig",
                            "formats.script",
                            "walk",
                            "java2d",
                            "samples")
                    .map(name -> "import dev.karakuri." + name + ".*;")
                    .collect(Collectors.joining())
            + "import java.awt.Graphics2D; import java.awt.image.*; import java.io.*; import java.nio.*; import java.nio.file.*; import java.util.List; import java.util.Map; import org.joml.*; import java.lang.Math; import static dev.karakuri.motion.Moves.*;";

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(TOP.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(TOP.resolve("README.md")),
                            docs.filter(page -> page.toString().endsWith(".md")))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void itsCodeRunsAndItsLinksLeadSomewhere(Path page, @TempDir Path classes) throws Exception {
        String text = Files.readString(page);
        Pattern.compile("]\\((?!http)([^)#]+)")
                .matcher(text)
                .results()
                .forEach(link -> assertThat(page.resolveSibling(link.group(1))).exists());
        for (MatchResult excerpt : EXCERPT.matcher(text).results().toList()) {
            assertThat(Files.readString(TOP.resolve(excerpt.group(1))).lines().map(String::strip))
                    .containsSubsequence(excerpt.group(2)
                            .lines()
                            .map(line -> line.replaceFirst("//.*", "").strip())
                            .filter(line -> !line.isEmpty())
                            .toList());
        }
        String code =
                JAVA_BLOCK.matcher(text).results().map(block -> block.group(1)).collect(Collectors.joining());
        if (code.isEmpty()) return;
        Path source = Files.writeString(
                classes.resolve("Page.java"),
                IMPORTS + "public class Page { public static void main(String[] args) throws Exception {\n" + code
                        + "}}");
        String classPath = System.getProperty("java.class.path") + File.pathSeparator + classes;
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, null, errors, "-proc:none", "-encoding", "UTF-8", "-cp", classPath, source.toString());
        assertThat(status).as(errors.toString(StandardCharsets.UTF_8)).isZero();
        Jvm.run(
                TOP.resolve("examples/samples/assets"),
                List.of("-ea", "-Djava.awt.headless=true", "-cp", classPath, "Page"));
    }
}
