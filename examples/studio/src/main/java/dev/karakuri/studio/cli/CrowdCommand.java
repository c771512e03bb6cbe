package dev.karakuri.studio.cli;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.clip.Clip;
import dev.karakuri.crowd.Crowd;
import dev.karakuri.formats.Asset;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.AssetException;
import dev.karakuri.kernels.Kernels;
import dev.karakuri.mix.Playback;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.samples.GameScene;
import dev.karakuri.samples.Humanoid;
import dev.karakuri.samples.Rehearsal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Shows what a crowd of a given file costs on this machine. */
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
@Command(name = "crowd", description = "Animates a crowd, copies out every world matrix, and reports the median frame.")
final class CrowdCommand extends AssetCommand {
    private enum Choice {
        AUTO,
        SCALAR,
        VECTOR
    }

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", arity = "0..1", description = "Without one, the sample humanoid.")
    private @Nullable Path file;

    @Option(
            names = "--clip",
            paramLabel = "NAME",
            description = "A clip to play; several are blended in equal shares. Without one, the first.")
    private List<String> clipNames = new ArrayList<>();

    @Option(names = "--motion", paramLabel = "NAME|FILE", description = "A motion to run in a loop, on a 2D file.")
    private List<String> motionNames = new ArrayList<>();

    @Option(
            names = "--game",
            description =
                    "Time a game's characters: a blend space, an upper-body layer, root motion, leg IK and an aim. A FILE must have the joints and clips of the sample or of Mannequin.glb.")
    private boolean game;

    @Option(names = "--count", paramLabel = "N", description = "Characters (default: ${DEFAULT-VALUE}).")
    private int count = 1000;

    @Option(names = "--threads", paramLabel = "N", description = "Threads (default: ${DEFAULT-VALUE}).")
    private int threads = 1;

    @Option(names = "--kernels", paramLabel = "auto|scalar|vector", description = "The inner loops (default: auto).")
    private @Nullable Choice kernels;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Override
    void run() throws IOException {
        if (game && !(clipNames.isEmpty() && motionNames.isEmpty()))
            throw new ParameterException(
                    spec.commandLine(), "--game chooses what plays; leave out --clip and --motion");
        chooseKernels();
        Asset asset = file == null ? Humanoid.create() : read(file);
        long joints = (long) count * asset.rig().jointCount();
        CrowdTimer.checkFits(count, joints);
        CrowdTimer timer = game ? gameTimer(asset) : new CrowdTimer(crowdOf(asset), member -> {});
        CrowdTimer.Result result = timer.measure(threads);
        double millis = result.nanos() / 1e6;
        double nanosAJoint = (double) result.nanos() / joints;
        if (json) {
            JsonLine.print(out(), line -> {
                line.writeNumberField("joints", joints);
                line.writeNumberField("msPerFrame", millis);
                line.writeNumberField("nsPerJoint", nanosAJoint);
                line.writeNumberField("bytesPerFrame", result.bytes());
                line.writeStringField("kernels", Kernels.name());
            });
            return;
        }
        out().printf(
                        Locale.ROOT,
                        "%,d characters, %,d joints, %d thread%s%n",
                        count,
                        joints,
                        threads,
                        threads == 1 ? "" : "s");
        out().printf(
                        Locale.ROOT,
                        "%.3f ms a frame, %.1f ns a joint, %,d bytes of garbage a frame%n",
                        millis,
                        nanosAJoint,
                        result.bytes());
        out().printf("%s kernels: %s%n", Kernels.name(), Kernels.reason());
    }

    private void chooseKernels() {
        if (kernels != null)
            System.setProperty("karakuri.kernels", kernels.name().toLowerCase(Locale.ROOT));
        try {
            Kernels.warmUp();
        } catch (ExceptionInInitializerError unavailable) {
            throw new IllegalArgumentException(
                    Objects.requireNonNull(unavailable.getCause()).getMessage(), unavailable);
        }
    }

    private CrowdTimer gameTimer(Asset asset) {
        if (!(asset instanceof Asset3D model && GameScene.fits(model))) {
            throw new IllegalArgumentException(
                    file + ": --game needs the joints and clips of the sample or of Mannequin.glb;"
                            + " leave out the file to time the sample, or --game to time this file's clips");
        }
        GameScene scene = lookUp(file == null ? "the sample" : file, () -> {
            Rehearsal.check(model);
            return new GameScene(model, count);
        });
        return new CrowdTimer(scene.crowd(), scene::moveTargets);
    }

    private Crowd<AnimatedCharacter> crowdOf(Asset asset) throws AssetException {
        List<BoundMotion> motions = findMotions(file == null ? "the sample" : file, asset, motionNames).stream()
                .map(motion -> motion.motion().toBuilder().looping(true).build().bind(motion.rig()))
                .toList();
        List<Clip> clips = clipNames.isEmpty() && motions.isEmpty()
                ? asset.clips().stream().limit(1).toList()
                : clipNames.stream()
                        .map(name -> lookUp(file == null ? "the sample" : file, () -> asset.clip(name)))
                        .toList();
        Crowd<AnimatedCharacter> crowd = new Crowd<>();
        for (int i = 0; i < count; i++) {
            AnimatedCharacter character = asset.newCharacter();
            if (!clips.isEmpty()) character.mixer().setBlendLimit(clips.size());
            for (Clip clip : clips) {
                character.mixer().blend(Playback.of(clip).looping());
                character.mixer().seek(clip, clip.duration() * i / count);
            }
            for (BoundMotion motion : motions)
                ((Character2D) character).motions().play(motion);
            if (!motions.isEmpty()) character.frame(i % AnimatedCharacter.TICKS_PER_SECOND);
            crowd.add(character);
        }
        return crowd;
    }
}
