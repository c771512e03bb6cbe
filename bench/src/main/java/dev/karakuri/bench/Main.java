package dev.karakuri.bench;

import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.Assets;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the suites with JMH. JMH's log goes to standard error, and the table to standard output. */
@Command(
        name = "bench/run",
        mixinStandardHelpOptions = true,
        description = "Times Karakuri beside its peers, or its last release. Fails if Karakuri makes garbage.")
public final class Main implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "One 3D file, to time beside the sample humanoid, and any 2D files.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--chart",
            paramLabel = "FILE",
            description = "Also save a chart of the 3D rows that call each character, as SVG.")
    private @Nullable Path chart;

    @Option(names = "--clip", paramLabel = "NAME", description = "The clip to play; give a second one to blend with.")
    private List<String> clips = new ArrayList<>();

    @Mixin
    private Effort effort = new Effort();

    @Option(names = "--only", paramLabel = "REGEX", description = "Only the rows whose label has a match.")
    private @Nullable Pattern only;

    @Option(
            names = "--released",
            description =
                    "In place of the peers, compare with the last release: the game scene, the clips and the 2D rows, or any of ours that --only chooses.")
    private boolean released;

    @Option(
            names = "--growth",
            description = "In place of the usual rows, time work that could grow with the square, at two sizes.")
    private boolean growth;

    @Option(
            names = "--gate",
            paramLabel = "PAGE",
            description = "Fail if a speed is below half of what this page's table states.")
    private @Nullable Path gatePage;

    @Option(names = "--memory", description = "In place of JMH, count a character's bytes.")
    private boolean memory;

    @Option(names = "--json", paramLabel = "FILE", description = "Also save JMH's own results here.")
    private @Nullable Path json;

    @Option(names = "--cold", description = "In place of JMH, report this JVM's first frames and their garbage.")
    private boolean cold;

    @Option(names = "--warm-up", description = "With --cold, call Kernels.warmUp() first.")
    private boolean warmUp;

    private Main() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new Main())
                .setExecutionExceptionHandler((problem, command, parsed) -> {
                    System.err.println("error: " + problem.getMessage());
                    return 1;
                })
                .execute(args));
    }

    @Override
    public Integer call() throws IOException, RunnerException {
        if (released && (cold || memory || chart != null || json != null))
            throw new IllegalArgumentException("--released cannot be given with --cold, --memory, --chart or --json");
        if (gatePage != null && (released || cold || memory))
            throw new IllegalArgumentException("--gate cannot be given with --released, --cold or --memory");
        Map<String, String> properties = new LinkedHashMap<>();
        for (Path file : files) {
            if (!cold && Assets.read(file) instanceof Asset2D)
                properties.merge(Skeletons.FILES, file.toString(), (first, next) -> first + File.pathSeparator + next);
            else if (properties.put(Scene.FILE, file.toString()) != null)
                throw new IllegalArgumentException("give at most one 3D file");
        }
        for (int i = 0; i < clips.size(); i++) properties.put(Scene.CLIP + i, clips.get(i));
        properties.forEach(System::setProperty);
        if (cold) {
            System.out.println(ColdStart.measure(Scene.load(), warmUp));
            return 0;
        }
        PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        if (memory) {
            Memory.print(out);
            return 0;
        }
        ChainedOptionsBuilder options = new OptionsBuilder()
                .parent(effort.options(released))
                .jvmArgsAppend(properties.entrySet().stream()
                        .map(entry -> "-D" + entry)
                        .toArray(String[]::new));
        List<Row> rows = rows();
        if (released) {
            Comparison comparison = Comparison.measure(rows, options.build());
            comparison.print(out);
            return status(comparison.today());
        }
        SpeedGate gate = gatePage == null
                ? null
                : new SpeedGate(
                        StatedSpeeds.read(
                                Files.readAllLines(gatePage), Runtime.version().feature()),
                        rows);
        ChainedOptionsBuilder saving = new OptionsBuilder().parent(options.build());
        if (json != null) saving.result(json.toString()).resultFormat(ResultFormatType.JSON);
        Table table = new Table(rows, Jmh.run(rows, saving.build()));
        table.print(out);
        if (chart != null) Files.writeString(chart, Chart.of(table));
        boolean fastEnough = gate == null || passes(gate, table, options.build(), out);
        return Math.max(status(table), fastEnough ? 0 : 1);
    }

    private static boolean passes(SpeedGate gate, Table table, Options options, PrintStream out)
            throws RunnerException {
        List<Row> slow = gate.slowRows(table.fastest(), rows -> new Table(rows, Jmh.run(rows, options)).fastest());
        gate.print(out);
        slow.forEach(
                row -> System.err.println("error: \"" + row.label() + "\" has less than half of its stated speed"));
        return slow.isEmpty();
    }

    private List<Row> rows() throws IOException {
        List<Row> rows = (growth ? Row.growth() : Row.all())
                .stream().filter(this::isChosen).toList();
        if (rows.isEmpty()) throw new IllegalArgumentException("no row's label matches " + only);
        return rows;
    }

    private boolean isChosen(Row row) {
        if (only != null && !only.matcher(row.label()).find()) return false;
        if (!released || growth) return true;
        return only == null ? row.isHeadline() : row.isOurs();
    }

    private static int status(Table table) {
        table.littering().forEach(label -> System.err.println("error: garbage in \"" + label + "\""));
        return table.littering().isEmpty() ? 0 : 1;
    }
}
