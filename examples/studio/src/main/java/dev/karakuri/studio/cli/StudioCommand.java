package dev.karakuri.studio.cli;

import dev.karakuri.studio.editor.Studio;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Opens the editor. */
@Command(name = "studio", description = "Opens the editor, on a file or on the sample figure.")
final class StudioCommand extends AssetCommand {
    @Parameters(paramLabel = "FILE", arity = "0..1")
    private @Nullable Path file;

    @Option(
            names = "--home",
            paramLabel = "FOLDER",
            description = "Where to keep recent files and recovery copies (default: .karakuri in your home folder).")
    private Path home = Path.of(System.getProperty("user.home"), ".karakuri");

    @Override
    void run() throws IOException {
        if (!hasDisplay())
            throw new IOException(
                    "the studio needs a display, and there is none; \"render\" draws pictures without one");
        try {
            Studio.open(file, reader(), home.toAbsolutePath()).awaitClosing();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException failed) {
            throw new IllegalStateException("the studio could not start", failed);
        }
    }

    private static boolean hasDisplay() {
        try {
            return !GraphicsEnvironment.isHeadless()
                    && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
        } catch (AWTError | UnsatisfiedLinkError unreachable) {
            return false;
        }
    }
}
