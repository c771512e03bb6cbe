package dev.karakuri.studio.cli;

import dev.karakuri.formats.Asset;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.AssetReader;
import dev.karakuri.formats.Assets;
import dev.karakuri.formats.Library;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.Motion;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A command that reads assets, and passes their warnings on. */
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
abstract class AssetCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(
            names = "--root",
            paramLabel = "FOLDER",
            description = "Let the file name others anywhere under this folder, not only under its own.")
    private @Nullable Path root;

    private final Set<String> warned = new HashSet<>();

    abstract void run() throws IOException;

    @Override
    public final Integer call() throws IOException {
        run();
        return 0;
    }

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    final void warn(String warning) {
        if (warned.add(warning)) err().println("warning: " + printable(warning));
    }

    /** A name must not be able to move the terminal's cursor. */
    static String printable(String line) {
        return line.replaceAll("\\p{Cc}", "?");
    }

    final AssetReader reader() {
        return root == null ? Assets.reader() : Assets.reader().root(root);
    }

    /** The reader for a further file, which need not lie under {@code --root}. */
    final AssetReader readerFor(Path file) {
        return root != null
                        && file.toAbsolutePath()
                                .normalize()
                                .startsWith(root.toAbsolutePath().normalize())
                ? reader()
                : Assets.reader();
    }

    final Asset read(Path file) throws AssetException {
        return read(reader(), file);
    }

    final Asset read(AssetReader reader, Path file) throws AssetException {
        Asset asset = reader.read(file);
        asset.warnings().forEach(this::warn);
        return asset;
    }

    final List<Motion> motionsIn(Path file) throws AssetException {
        Library library = Assets.readLibrary(file);
        library.warnings().forEach(this::warn);
        if (library.motions().isEmpty()) throw new IllegalArgumentException(file + ": it holds no motion");
        return library.motions();
    }

    /** Finds motions, in order: each is the name of one of an asset's own, or else a file of them. */
    final List<BoundMotion> findMotions(Object file, Asset asset, List<String> wanted) throws AssetException {
        List<BoundMotion> motions = new ArrayList<>();
        for (String each : wanted) {
            if (!(asset instanceof Asset2D figure))
                throw new IllegalArgumentException(each + ": motions need a 2D rig, and this one is 3D");
            boolean own = figure.motions().stream()
                    .anyMatch(motion -> motion.motion().name().equals(each));
            if (own || (each.matches("[^./\\\\]*") && !new File(each).exists())) {
                motions.add(lookUp(file, () -> figure.motion(each)));
                continue;
            }
            for (Motion motion : motionsIn(Path.of(each))) {
                BoundMotion bound = lookUp(each, () -> motion.bind(figure.rig()));
                bound.warnings().forEach(warning -> warn(each + ": " + warning));
                motions.add(bound);
            }
        }
        return motions;
    }

    /** Looks something up in a file's asset, and names the file if it is not there. */
    static <T> T lookUp(Object file, Supplier<T> lookup) {
        try {
            return lookup.get();
        } catch (IllegalArgumentException unknown) {
            throw new IllegalArgumentException(file + ": " + unknown.getMessage(), unknown);
        }
    }
}
