package dev.karakuri.studio.cli;

import dev.karakuri.clip.Clip;
import dev.karakuri.formats.Asset;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.AssetException;
import dev.karakuri.formats.Library;
import dev.karakuri.formats.script.MotionScript;
import dev.karakuri.formats.script.ScriptException;
import dev.karakuri.java2d.Painter;
import dev.karakuri.mesh.BoundMesh;
import dev.karakuri.mesh.MeshImage;
import dev.karakuri.motion.Motion;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.HitShape3D;
import dev.karakuri.rig.Rig2D;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Finds what is wrong with files, for a game's own CI. */
@Command(name = "check", description = "Reports each file's errors and warnings. Exits with 1 if any has an error.")
final class CheckCommand extends AssetCommand {
    @Parameters(paramLabel = "FILE", arity = "1..*")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--strict", description = "Also exit with 1 for a warning.")
    private boolean strict;

    @Option(
            names = "--character",
            paramLabel = "FILE",
            description = "A 2D character whose joints and pictures the files of motions must name.")
    private @Nullable Path character;

    @Override
    void run() {
        int failed = 0;
        for (Path file : files) {
            try {
                List<String> warnings = warningsOf(file);
                warnings.forEach(warning -> out().println("warning: " + printable(warning)));
                if (warnings.isEmpty()) out().println(printable(file + ": ok"));
                else if (strict) failed++;
            } catch (AssetException bad) {
                String.valueOf(bad.getMessage()).lines().forEach(line -> out().println("error: " + printable(line)));
                failed++;
            }
        }
        if (failed > 0) throw new IllegalArgumentException(failed + " of " + files.size() + " files failed");
    }

    private List<String> warningsOf(Path file) throws AssetException {
        Library library = reader().readLibrary(file);
        List<String> warnings =
                new ArrayList<>(library.hasRig() ? warningsOf(file, reader().read(file)) : library.warnings());
        if (character != null && !library.hasRig()) {
            if (!(reader().read(character).rig() instanceof Rig2D rig))
                throw new IllegalArgumentException(character + ": motions need a 2D character");
            for (Motion motion : library.motions())
                motion.bind(rig).warnings().forEach(warning -> warnings.add(file + ": " + warning));
        }
        for (Motion motion : library.motions()) {
            disagreement(motion).ifPresent(problem -> warnings.add(file + ": motion \"" + motion + "\": " + problem));
        }
        return warnings;
    }

    private List<String> warningsOf(Path file, Asset asset) {
        List<String> warnings = new ArrayList<>(asset.warnings());
        for (Clip clip : asset.clips()) {
            if (!clip.unbound().isEmpty())
                warnings.add(
                        file + ": clip \"" + clip + "\" keys what the rig lacks: " + String.join(", ", clip.unbound()));
        }
        if (asset.rig() instanceof Rig2D rig) {
            Painter painter = Painter.ofFiles();
            rig.pictures().forEach(painter::load);
            painter.warnings().forEach(warning -> warnings.add(file + ": " + warning));
        }
        if (asset instanceof Asset3D model) {
            warnings.addAll(unopenedShapes(file, model));
            warnings.addAll(meshWarnings(file, model));
        }
        return warnings;
    }

    private static Optional<String> disagreement(Motion motion) {
        try {
            boolean agrees = motion.script().isEmpty()
                    || MotionScript.standard()
                            .compile(motion.name(), motion.script())
                            .playsLike(motion);
            return agrees
                    ? Optional.empty()
                    : Optional.of("its script says otherwise than its saved moves, which are what plays");
        } catch (ScriptException wrong) {
            return Optional.of("the saved moves play, but its script does not compile: "
                    + wrong.problems().get(0));
        }
    }

    private static List<String> unopenedShapes(Path file, Asset3D model) {
        Set<String> windows = model.animations().stream()
                .flatMap(clip -> clip.windows().stream())
                .map(window -> window.event().name())
                .collect(Collectors.toSet());
        List<String> warnings = new ArrayList<>();
        for (Constraint<?> each : model.rig().constraints()) {
            if (each instanceof HitShape3D shape && shape.window() != null && !windows.contains(shape.window()))
                warnings.add(file + ": the hit shape \"" + shape.name() + "\" waits for the window \"" + shape.window()
                        + "\", which no clip of this file has");
        }
        return warnings;
    }

    /** A server reads no meshes, so even meshes that cannot be read are only a warning. */
    private List<String> meshWarnings(Path file, Asset3D bare) {
        try {
            Asset3D model = reader().meshes(true).read3D(file);
            Set<String> warnings = new LinkedHashSet<>(model.warnings());
            bare.warnings().forEach(warnings::remove);
            for (BoundMesh mesh : model.meshes()) {
                MeshImage texture = mesh.material().texture();
                String path = texture == null ? null : texture.path();
                if (path != null && !new File(path).isFile())
                    warnings.add(file + ": the texture " + path + " is missing");
            }
            return List.copyOf(warnings);
        } catch (AssetException unreadable) {
            return List.of(unreadable.getMessage() + "; it can be animated, but not drawn");
        }
    }
}
