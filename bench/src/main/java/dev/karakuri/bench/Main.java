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
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the suites in one JMH run. JMH's log goes to standard error, and the table to standard output. */
@Command(
        name = "bench/run",
        mixinStandardHelpOptions = true,
        description = "Times Karakuri beside its peers. Fails if Karakuri makes garbage, never on time.")
public final class Main implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "One 3D file, to time beside the sample humanoid, and any 2D files.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--chart", paramLabel = "FILE", description = "Also save a chart of the 3D rows, as SVG.")
    private @Nullable Path chart;

    @Option(names = "--clip", paramLabel = "NAME", description = "The clip to play; give a second one to blend with.")
    private List<String> clips = new ArrayList<>();

    @Option(names = "--quick", description = "One short fork of each: enough to show garbage, and rough ratios.")
    private boolean quick;

    @Option(names = "--only", paramLabel = "REGEX", description = "Only the rows whose label has a match.")
    private Pattern only = Pattern.compile("");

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
        List<Row> rows = Row.all().stream()
                .filter(row -> only.matcher(row.label()).find())
                .toList();
        if (rows.isEmpty()) throw new IllegalArgumentException("no row's label matches " + only);

        ChainedOptionsBuilder options = options()
                .jvmArgsAppend(properties.entrySet().stream()
                        .map(entry -> "-D" + entry)
                        .toArray(String[]::new));
        rows.forEach(row -> options.include(row.pattern()));
        options.param(
                "scene",
                Scene.names().stream()
                        .filter(scene ->
                                rows.stream().anyMatch(row -> row.benchmark().endsWith(":" + scene)))
                        .toArray(String[]::new));
        options.param(
                "clips",
                Stream.of("1", "2")
                        .filter(count ->
                                rows.stream().anyMatch(row -> row.benchmark().contains(":" + count + ":")))
                        .toArray(String[]::new));
        options.param(
                "file",
                IntStream.range(0, Skeletons.paths().size())
                        .mapToObj(Integer::toString)
                        .toArray(String[]::new));
        if (json != null) options.result(json.toString()).resultFormat(ResultFormatType.JSON);
        Runner runner =
                new Runner(options.build(), OutputFormatFactory.createFormatInstance(System.err, VerboseMode.NORMAL));
        Table table = new Table(rows, runner.run());
        table.print(new PrintStream(System.out, true, StandardCharsets.UTF_8));
        if (chart != null) Files.writeString(chart, Chart.of(table));
        table.littering().forEach(label -> System.err.println("error: garbage in \"" + label + "\""));
        return table.littering().isEmpty() ? 0 : 1;
    }

    private ChainedOptionsBuilder options() {
        TimeValue iteration = TimeValue.milliseconds(quick ? 400 : 500);
        return new OptionsBuilder()
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(quick ? 1 : 3)
                .warmupIterations(quick ? 4 : 5)
                .warmupTime(iteration)
                .measurementIterations(quick ? 2 : 4)
                .measurementTime(iteration)
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true);
    }
}
