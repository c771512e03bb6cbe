package dev.karakuri.bench;

import java.io.PrintStream;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/** The results of one JMH run, as costs for a joint and ratios to the peers. */
final class Table {
    /**
     * JMH's own bookkeeping allocates a few kilobytes an iteration, which shows as some bytes a frame. One object for
     * each character would be at least 16,000.
     */
    private static final double HARNESS_BYTES_AN_ITERATION = 16_000;

    private final List<Row> rows;
    private final Map<String, RunResult> results = new HashMap<>();

    Table(List<Row> rows, Collection<RunResult> measured) {
        for (RunResult result : measured) {
            String name = result.getParams()
                    .getBenchmark()
                    .substring(Table.class.getPackageName().length() + 1);
            results.put(
                    name
                            + result.getParams().getParamsKeys().stream()
                                    .sorted()
                                    .map(key -> ":" + result.getParams().getParam(key))
                                    .collect(Collectors.joining()),
                    result);
        }
        this.rows = rows.stream()
                .filter(row -> results.containsKey(row.benchmark()))
                .toList();
    }

    List<Row> rows() {
        return rows;
    }

    /** Prints a Markdown table. */
    void print(PrintStream out) {
        String format = "| %-50s | %20s | %7s | %6s |%n";
        out.printf("%n" + format, "work", "ns a joint", "garbage", "speed");
        out.println("|---|--:|--:|--:|");
        for (Row row : rows) {
            double speed = rows.stream()
                            .filter(peer -> row.peers().contains(peer.benchmark()))
                            .mapToDouble(this::nanos)
                            .min()
                            .orElse(Double.NaN)
                    / nanos(row);
            out.printf(format, row.label(), cost(row), String.format(Locale.ROOT, "%,.0f", garbage(row)), times(speed));
        }
    }

    /** The nanoseconds for a unit, with their error. */
    String cost(Row row) {
        return String.format(Locale.ROOT, "%,.1f", nanos(row))
                + (Double.isNaN(error(row)) ? "" : String.format(Locale.ROOT, " ± %,.1f", error(row)));
    }

    private static String times(double ratio) {
        return Double.isNaN(ratio) ? "" : String.format(Locale.ROOT, ratio < 2 ? "%.2f×" : "%.1f×", ratio);
    }

    /** Half the width of JMH's 99.9% confidence interval, or NaN for a short run. */
    double error(Row row) {
        return resultOf(row).getPrimaryResult().getScoreError() / row.units();
    }

    /** The labels of our rows that made garbage. */
    List<String> littering() {
        return rows.stream()
                .filter(row -> row.mustBeClean() && garbage(row) > 0)
                .map(Row::label)
                .toList();
    }

    double nanos(Row row) {
        return resultOf(row).getPrimaryResult().getScore() / row.units();
    }

    /** Each row's nanoseconds for a unit in its fastest iteration, by its benchmark. */
    Map<String, Double> fastest() {
        return rows.stream()
                .collect(Collectors.toMap(
                        Row::benchmark,
                        row -> resultOf(row).getPrimaryResult().getStatistics().getMin() / row.units()));
    }

    /** Bytes a frame, or 0 where no more was allocated than the harness accounts for. */
    double garbage(Row row) {
        RunResult result = resultOf(row);
        Result<?> bytes = Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"));
        double frames = result.getParams().getMeasurement().getTime().convertTo(TimeUnit.NANOSECONDS)
                / result.getPrimaryResult().getScore();
        return bytes.getScore() * frames <= HARNESS_BYTES_AN_ITERATION ? 0 : bytes.getScore();
    }

    private RunResult resultOf(Row row) {
        return Objects.requireNonNull(results.get(row.benchmark()));
    }
}
