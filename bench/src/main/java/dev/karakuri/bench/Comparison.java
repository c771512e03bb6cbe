package dev.karakuri.bench;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** The same rows, measured on the last release's runtime and on today's. */
record Comparison(Table released, Table today) {
    /** The property in which the launcher gives a class path with today's benchmarks and the released runtime. */
    static final String RELEASED_PATH = "bench.released";

    private static final String CLASS_PATH = "java.class.path";

    /** The two sides take turns, fork by fork, so that a machine whose speed drifts favours neither. */
    static Comparison measure(List<Row> rows, Options options) throws RunnerException {
        String releasedPath = System.getProperty(RELEASED_PATH), todaysPath = System.getProperty(CLASS_PATH);
        if (releasedPath == null)
            throw new IllegalArgumentException("--released needs the release's jars; use bench/run, which builds them");
        Options oneFork = new OptionsBuilder().parent(options).forks(1).build();
        List<RunResult> released = new ArrayList<>(), today = new ArrayList<>();
        for (Row row : rows) {
            List<BenchmarkResult> before = new ArrayList<>(), after = new ArrayList<>();
            for (int turn = 0; turn < 2 * options.getForkCount().get(); turn++) {
                // The order is released, today, today, released.
                boolean old = turn % 4 == 0 || turn % 4 == 3;
                System.err.printf(
                        "%n# %s, %s (row %d of %d)%n",
                        row.label(), old ? "released" : "today", today.size() + 1, rows.size());
                (old ? before : after).addAll(fork(row, oneFork, old ? releasedPath : todaysPath));
            }
            released.add(new RunResult(before.get(0).getParams(), before));
            today.add(new RunResult(after.get(0).getParams(), after));
        }
        return new Comparison(new Table(rows, released), new Table(rows, today));
    }

    /** JMH has no option for a fork's class path: it passes on whatever the property holds. */
    private static List<BenchmarkResult> fork(Row row, Options options, String classPath) throws RunnerException {
        String own = System.setProperty(CLASS_PATH, classPath);
        try {
            return Jmh.run(List.of(row), options).stream()
                    .flatMap(result -> result.getBenchmarkResults().stream())
                    .toList();
        } finally {
            System.setProperty(CLASS_PATH, own);
        }
    }

    /** Prints a Markdown table. The errors of the two sides are independent, so their shares add in quadrature. */
    void print(PrintStream out) {
        String format = "| %-50s | %20s | %20s | %13s | %16s | %13s |%n";
        out.printf("%n" + format, "work", "released, ns a joint", "today", "speed", "released garbage", "today's");
        out.println("|---|--:|--:|--:|--:|--:|");
        for (Row row : today.rows()) {
            double speed = released.nanos(row) / today.nanos(row);
            double error =
                    speed * Math.hypot(released.error(row) / released.nanos(row), today.error(row) / today.nanos(row));
            out.printf(
                    format,
                    row.label(),
                    released.cost(row),
                    today.cost(row),
                    String.format(Locale.ROOT, "%.2f×", speed)
                            + (Double.isNaN(error) ? "" : String.format(Locale.ROOT, " ± %.2f", error)),
                    String.format(Locale.ROOT, "%,.0f", released.garbage(row)),
                    String.format(Locale.ROOT, "%,.0f", today.garbage(row)));
        }
    }
}
