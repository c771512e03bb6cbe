package dev.karakuri.studio.cli;

import dev.karakuri.formats.Asset;
import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.Assets;
import dev.karakuri.formats.Library;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.Motion;
import dev.karakuri.rig.Rig2D;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

    abstract void run() throws IOException;

    @Override
    public final Integer call() throws IOException {
        run();
        return 0;
    }

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final void warn(String warning) {
        spec.commandLine().getErr().println("warning: " + warning);
    }

    final Asset readQuietly(Path file) throws AssetException {
        return root == null ? Assets.read(file) : Assets.read(file, root);
    }

    final Asset read(Path file) throws AssetException {
        Asset asset = readQuietly(file);
        asset.warnings().forEach(this::warn);
        return asset;
    }

    /** Reads the motions of some files, in order, and binds them to an asset's rig. */
    final List<BoundMotion> readMotions(Asset asset, List<Path> files) throws AssetException {
        List<BoundMotion> motions = new ArrayList<>();
        for (Path file : files) {
            if (!(asset.rig() instanceof Rig2D rig))
                throw new IllegalArgumentException(file + ": motions need a 2D rig, and this one is 3D");
            Library library = Assets.readLibrary(file);
            library.warnings().forEach(this::warn);
            if (library.motions().isEmpty()) throw new IllegalArgumentException(file + ": it holds no motion");
            for (Motion motion : library.motions()) {
                BoundMotion bound = lookUp(file, () -> motion.bind(rig));
                bound.warnings().forEach(warning -> warn(file + ": " + warning));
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
