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
            String clips = result.getParams().getParam("clips");
            results.put(clips == null ? name : name + ":" + clips, result);
        }
        this.rows = rows.stream()
                .filter(row -> results.containsKey(row.benchmark()))
                .toList();
    }

    void print(PrintStream out) {
        out.printf("%n%-44s %18s %14s  %s%n", "work", "ns a joint", "bytes a frame", "speed");
        for (Row row : rows) {
            double error = resultOf(row).getPrimaryResult().getScoreError() / row.units();
            String cost = String.format(Locale.ROOT, "%.1f", nanos(row))
                    + (Double.isNaN(error) ? "" : String.format(Locale.ROOT, " +- %.1f", error));
            String speed = rows.stream()
                    .filter(peer -> row.peers().contains(peer.benchmark()))
                    .map(peer -> String.format(
                            Locale.ROOT,
                            "%.1fx %s",
                            nanos(peer) / nanos(row),
                            peer.label().replaceFirst(",.*", "")))
                    .collect(Collectors.joining(", "));
            out.printf(Locale.ROOT, "%-44s %18s %14.0f  %s%n", row.label(), cost, garbage(row), speed);
        }
    }

    /** The labels of our rows that made garbage. */
    List<String> littering() {
        return rows.stream()
                .filter(row -> row.isOurs() && garbage(row) > 0)
                .map(Row::label)
                .toList();
    }

    private double nanos(Row row) {
        return resultOf(row).getPrimaryResult().getScore() / row.units();
    }

    /** Bytes a frame, or 0 where no more was allocated than the harness accounts for. */
    private double garbage(Row row) {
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
