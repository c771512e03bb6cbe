package dev.karakuri.bench;

import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import picocli.CommandLine.Option;

/** The options that say how long each row is measured. */
final class Effort {
    @Option(names = "--quick", description = "One short fork of each: enough to show garbage, and rough ratios.")
    private boolean quick;

    @Option(
            names = "--forks",
            paramLabel = "N",
            description = "JVMs for each row (default: 3, or 2 of each side with --released).")
    private @Nullable Integer forks;

    @Option(names = "--warmups", paramLabel = "N", description = "Iterations before a fork measures (default: 5).")
    private @Nullable Integer warmups;

    @Option(names = "--iterations", paramLabel = "N", description = "Iterations that a fork measures (default: 4).")
    private @Nullable Integer iterations;

    @Option(
            names = "--millis",
            paramLabel = "N",
            description = "An iteration's length (default: 500, or 250 with --released).")
    private @Nullable Integer millis;

    /** A comparison runs every row twice, so it spends less on each. */
    Options options(boolean comparing) {
        TimeValue iteration = TimeValue.milliseconds(chosen("--millis", millis, quick ? 400 : comparing ? 250 : 500));
        return new OptionsBuilder()
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(chosen("--forks", forks, quick ? 1 : comparing ? 2 : 3))
                .warmupIterations(chosen("--warmups", warmups, quick ? 4 : 5))
                .warmupTime(iteration)
                .measurementIterations(chosen("--iterations", iterations, quick ? 2 : 4))
                .measurementTime(iteration)
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .build();
    }

    private static int chosen(String option, @Nullable Integer given, int otherwise) {
        int value = Objects.requireNonNullElse(given, otherwise);
        if (value < 1) throw new IllegalArgumentException(option + " must be at least 1, but is " + value);
        return value;
    }
}
