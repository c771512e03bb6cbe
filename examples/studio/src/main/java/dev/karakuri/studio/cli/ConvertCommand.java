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
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Saves any file in Karakuri's own format, or a glTF model as one binary file. */
@Command(name = "convert", description = "Saves a file in Karakuri's own format, or a glTF model with more clips.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class ConvertCommand extends AssetCommand {
    private static final Pattern OTHER_FORMAT = Pattern.compile("(?s).*\\.(bvh|vrma|fbx|atlas|skel|png|gif)");

    @Parameters(paramLabel = "FILE")
    private Path file;

    @Option(
            names = "--motion",
            paramLabel = "FILE",
            description = "A file of motions, or a script, to add. It replaces one of the same name in FILE.")
    private List<Path> motionFiles = new ArrayList<>();

    @Mixin
    private RetargetOptions retargetOptions;

    @Option(
            names = "--clip",
            paramLabel = "NAME",
            description = "A clip for --from or --swap-sides to work on. Without one, all.")
    private List<String> clips = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            required = true,
            description = "The file to write: NAME.karakuri.json, or for a glTF model NAME.glb or NAME.vrm.")
    private Path output;

    @Override
    void run() throws IOException {
        String name = output.toString().toLowerCase(Locale.ROOT);
        boolean binary = name.endsWith(".glb") || name.endsWith(".vrm");
        for (Path input : Stream.concat(Stream.of(file), motionFiles.stream()).toList()) {
            if (!name.endsWith(".karakuri.json") && Export.isSameFile(input.toString(), output))
                throw new IllegalArgumentException(output + ": that would overwrite the original; "
                        + (binary ? "choose another name" : "name it NAME.karakuri.json"));
        }
        for (Path source : retargetOptions.files().toList()) {
            if (Export.isSameFile(source.toString(), output))
                throw new IllegalArgumentException(
                        output + ": that would overwrite the source of the clips; choose another name");
        }
        if (name.endsWith(".gltf"))
            throw new IllegalArgumentException(output + ": glTF is written as one binary file; name it NAME.glb");
        if (OTHER_FORMAT.matcher(name).matches())
            throw new IllegalArgumentException(
                    output
                            + ": convert does not write that format; name it NAME.karakuri.json or NAME.glb, or use render for a picture");
        if (!clips.isEmpty() && !retargetOptions.makesClips())
            throw new IllegalArgumentException("--clip needs --from or --swap-sides");
        if (binary) writeGlb();
        else writeOurs();
    }

    private void writeGlb() throws AssetException {
        if (!motionFiles.isEmpty())
            throw new IllegalArgumentException(output + ": glTF cannot hold motions; name it NAME.karakuri.json");
        reader().writeGlb(file, retargetOptions.clips(this, file, read(file), clips), output)
                .forEach(this::warn);
    }

    private void writeOurs() throws AssetException {
        Library own = reader().readLibrary(file);
        List<Motion> motions = withAdded(own.motions());
        if (!own.hasRig() && !retargetOptions.makesClips()) {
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
        Assets.write(retargetOptions.apply(this, file, asset, clips), output);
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
