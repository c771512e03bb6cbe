package dev.karakuri.studio.cli;

import dev.karakuri.formats.Asset;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.Assets;
import dev.karakuri.formats.Library;
import dev.karakuri.motion.Motion;
import dev.karakuri.studio.render.Export;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Saves any file in Karakuri's own format. */
@Command(name = "convert", description = "Saves a file in Karakuri's own format.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class ConvertCommand extends AssetCommand {
    @Parameters(paramLabel = "FILE")
    private Path file;

    @Option(
            names = "--motion",
            paramLabel = "FILE",
            description = "A file of motions, or a script, to add. It replaces one of the same name in FILE.")
    private List<Path> motionFiles = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            required = true,
            description = "The file to write: NAME.karakuri.json.")
    private Path output;

    @Override
    void run() throws IOException {
        boolean ours = output.toString().toLowerCase(Locale.ROOT).endsWith(".karakuri.json");
        for (Path input : Stream.concat(Stream.of(file), motionFiles.stream()).toList()) {
            if (!ours && Export.isSameFile(input.toString(), output))
                throw new IllegalArgumentException(
                        output + ": that would overwrite the original; name it NAME.karakuri.json");
        }
        Library own = reader().readLibrary(file);
        List<Motion> motions = withAdded(own.motions());
        if (!own.hasRig()) {
            own.warnings().forEach(this::warn);
            Assets.write(Library.of(own.animations(), motions), output);
            return;
        }
        Asset asset = read(file);
        if (!motionFiles.isEmpty()) {
            if (!(asset instanceof Asset2D figure))
                throw new IllegalArgumentException(file + ": motions need a 2D rig, and this one is 3D");
            asset = figure.withContents(figure.rig(), own.animations(), motions);
            asset.warnings().forEach(this::warn);
        }
        Assets.write(asset, output);
    }

    private List<Motion> withAdded(List<Motion> own) throws AssetException {
        Map<String, Motion> motions = new LinkedHashMap<>();
        own.forEach(motion -> motions.put(motion.name(), motion));
        Set<String> added = new HashSet<>();
        for (Path motionFile : motionFiles) {
            for (Motion motion : motionsIn(motionFile)) {
                if (!added.add(motion.name()))
                    throw new IllegalArgumentException(
                            motionFile + ": an earlier --motion is also named \"" + motion + "\"; rename one");
                motions.put(motion.name(), motion);
            }
        }
        return List.copyOf(motions.values());
    }
}
