package dev.karakuri.studio.cli;

import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The {@code karakuri} command. Results go to standard output, and all else to standard error. */
@Command(
        name = "karakuri",
        description = "Edits, inspects, converts, draws and times animated characters.",
        versionProvider = Main.Version.class,
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        subcommands = {
            InfoCommand.class,
            CheckCommand.class,
            ConvertCommand.class,
            RenderCommand.class,
            TraceCommand.class,
            CrowdCommand.class,
            StudioCommand.class
        })
public final class Main {
    private Main() {}

    /** The version that the build wrote into the jar's manifest. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"Karakuri " + Objects.requireNonNullElse(version, "(not run from its jar)")};
        }
    }

    /** Runs a command, and exits with 0 if it worked, 1 for bad input or a failure to write, and 2 for bad usage. */
    public static void main(String[] args) {
        System.exit(run(utf8(System.out), utf8(System.err), args));
    }

    static int run(PrintWriter out, PrintWriter err, String... args) {
        int status = new CommandLine(new Main())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((problem, command, parsed) -> {
                    if (!(problem instanceof IOException || problem instanceof IllegalArgumentException)) throw problem;
                    String.valueOf(problem.getMessage())
                            .lines()
                            .forEach(line -> err.println("error: " + AssetCommand.printable(line)));
                    return 1;
                })
                .execute(args);
        boolean lost = out.checkError();
        if (lost) err.println("error: standard output cannot be written, so the result is not whole");
        err.flush();
        return lost && status == 0 ? 1 : status;
    }

    private static PrintWriter utf8(PrintStream stream) {
        return new PrintWriter(stream, true, StandardCharsets.UTF_8);
    }
}
