package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Runs a program of the tests' in a JVM of its own, for flags that cannot change once one has started. */
final class Jvm {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    static final String VECTOR = "--add-modules=jdk.incubator.vector -Dkarakuri.kernels=vector";
    static final String SCALAR = "-Dkarakuri.kernels=scalar";

    /** Leaves out the optimizing compiler, which costs a short program more than it saves. */
    static final String BRIEF = "-XX:TieredStopAtLevel=1";

    /** The slowest program needs about a minute of one core, and may get only a tenth of it on a loaded machine. */
    private static final Duration PATIENCE = Duration.ofMinutes(30);

    private Jvm() {}

    /** Returns what the program printed. */
    static String run(String flags, Class<?> program, String... args) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(List.of(flags.split(" ", -1)));
        arguments.addAll(List.of("-cp", System.getProperty("java.class.path"), program.getName()));
        arguments.addAll(List.of(args));
        return run(Path.of("."), arguments);
    }

    static String run(Path folder, List<String> arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(arguments);
        command.add(0, JAVA);
        return outputOf(new ProcessBuilder(command).directory(folder.toFile()))
                .lines()
                .filter(line -> !line.startsWith("WARNING: Using incubator"))
                .collect(Collectors.joining("\n"));
    }

    /** Returns what a command printed. It must succeed, and is ended if it hangs. */
    static String outputOf(ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.redirectErrorStream(true).start();
        try {
            byte[] printed = assertTimeoutPreemptively(
                    PATIENCE, process.getInputStream()::readAllBytes, () -> String.join(" ", command.command()));
            String output = new String(printed, StandardCharsets.UTF_8);
            assertThat(process.waitFor()).as(output).isZero();
            return output;
        } finally {
            process.destroyForcibly();
        }
    }
}
