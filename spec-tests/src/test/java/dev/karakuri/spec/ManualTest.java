package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles and runs the manual. A page's Java blocks are one program, run in the folder of the sample assets. */
class ManualTest {
    private static final Path TOP = Path.of("..").toAbsolutePath().normalize();
    private static final Pattern LINK = Pattern.compile("]\\((?!http)([^)#]*)(?:#([^)]+))?\\)");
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
    void itsLinksLeadSomewhereAndItsExcerptsAreInTheirExamples(Path page) throws IOException {
        String text = Files.readString(page);
        for (MatchResult link : LINK.matcher(text).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null)
                assertThat(anchorsOf(target)).as(link.group()).contains(link.group(2));
        }
        for (MatchResult excerpt : EXCERPT.matcher(text).results().toList()) {
            assertThat(Files.readString(TOP.resolve(excerpt.group(1))).lines().map(String::strip))
                    .containsSubsequence(excerpt.group(2)
                            .lines()
                            .map(line -> line.replaceFirst("//.*", "").strip())
                            .filter(line -> !line.isEmpty())
                            .toList());
        }
    }

    /** The names that GitHub gives to a page's headings. */
    private static List<String> anchorsOf(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.matches("#+ .*"))
                .map(line -> line.replaceAll("[^\\w -]", "")
                        .strip()
                        .replace(' ', '-')
                        .toLowerCase(Locale.ROOT))
                .toList();
    }

    /** One compiler and one JVM serve all the pages. A failure names a page's class, and a line of that page. */
    @Test
    void everyPagesCodeCompilesAndRuns(@TempDir Path classes) throws Exception {
        String classPath = System.getProperty("java.class.path") + File.pathSeparator + classes;
        List<String> compile = new ArrayList<>(List.of("-proc:none", "-encoding", "UTF-8", "-cp", classPath));
        List<String> programs = new ArrayList<>();
        for (Path page : pages()) {
            String code = codeOf(Files.readString(page));
            if (code.isBlank()) continue;
            String name = page.getFileName().toString().replaceAll("\\W", "_");
            compile.add(writeProgram(classes, name, code));
            programs.add(name);
        }
        assertThat(programs).isNotEmpty();
        compile.add(writeProgram(
                classes,
                "Manual",
                programs.stream().map(name -> name + ".main(args);\n").collect(Collectors.joining())));

        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, null, errors, compile.toArray(String[]::new));
        assertThat(status).as(errors.toString(StandardCharsets.UTF_8)).isZero();
        Jvm.run(
                TOP.resolve("examples/samples/assets"),
                List.of(Jvm.BRIEF, "-ea", "-Djava.awt.headless=true", "-cp", classPath, "Manual"));
    }

    /** The page's Java blocks, on the lines where they stand. */
    private static String codeOf(String page) {
        StringBuilder code = new StringBuilder();
        int end = 0;
        for (MatchResult block : JAVA_BLOCK.matcher(page).results().toList()) {
            code.append(page.substring(end, block.start(1)).replaceAll("[^\n]+", ""))
                    .append(block.group(1));
            end = block.end(1);
        }
        return code.toString();
    }

    private static String writeProgram(Path folder, String name, String code) throws IOException {
        String source = "%s class %s { public static void main(String[] args) throws Exception { %s }}";
        return Files.writeString(folder.resolve(name + ".java"), source.formatted(IMPORTS, name, code))
                .toString();
    }
}
