package dev.karakuri.bench;

import java.io.PrintStream;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.openjdk.jmh.runner.RunnerException;

/**
 * Holds each row to half of its stated speed. Noise only ever adds time, so both a row and its peers count by their
 * fastest iteration, and measuring again can only bring their ratio nearer to the truth.
 */
final class SpeedGate {
    private static final double LEAST_SHARE = 0.5;
    private static final int RETRIES = 2;

    /** Measures rows, and returns each one's least nanoseconds for a unit, by its benchmark. */
    interface Stopwatch {
        Map<String, Double> fastest(List<Row> rows) throws RunnerException;
    }

    private final Map<String, Double> stated;
    private final List<Row> rows;
    private final List<Row> gated;
    private final Map<String, Double> fastest = new HashMap<>();

    SpeedGate(Map<String, Double> stated, List<Row> rows) {
        this.stated = stated;
        this.rows = rows;
        List<String> measured = rows.stream().map(Row::benchmark).toList();
        gated = rows.stream()
                .filter(row -> row.isOurs() && stated.containsKey(row.label()) && measured.containsAll(row.peers()))
                .toList();
        if (gated.isEmpty())
            throw new IllegalArgumentException("no row with a stated speed is measured along with its peers");
    }

    /** Judges a first measurement, repeats it for the rows that look slow, and returns those that stay so. */
    List<Row> slowRows(Map<String, Double> first, Stopwatch stopwatch) throws RunnerException {
        fastest.putAll(first);
        for (int retry = 0; retry < RETRIES && !slow().isEmpty(); retry++) {
            stopwatch.fastest(withPeers(slow())).forEach((name, nanos) -> fastest.merge(name, nanos, Math::min));
        }
        return slow();
    }

    /** Prints a Markdown table, which also shows the rows of ours that are not held to anything. */
    void print(PrintStream out) {
        out.printf("%n| %-50s | %10s | %9s |%n|---|--:|--:|%n", "work", "best speed", "least");
        for (Row row : rows) {
            if (gated.contains(row))
                out.printf(Locale.ROOT, "| %-50s | %9.2f× | %8.2f× |%n", row.label(), speed(row), least(row));
            else if (row.isOurs()) out.printf("| %-50s | %10s | %9s |%n", row.label(), "", "not gated");
        }
    }

    private List<Row> slow() {
        return gated.stream().filter(row -> speed(row) < least(row)).toList();
    }

    private List<Row> withPeers(List<Row> chosen) {
        return rows.stream()
                .filter(row -> chosen.contains(row)
                        || chosen.stream().anyMatch(other -> other.peers().contains(row.benchmark())))
                .toList();
    }

    private double speed(Row row) {
        return row.peers().stream().mapToDouble(this::nanos).min().orElseThrow() / nanos(row.benchmark());
    }

    private double least(Row row) {
        return LEAST_SHARE * Objects.requireNonNull(stated.get(row.label()));
    }

    private double nanos(String benchmark) {
        return Objects.requireNonNull(fastest.get(benchmark), benchmark);
    }
}
