package dev.karakuri.studio.cli;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.formats.Asset;
import dev.karakuri.mix.Playback;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.studio.render.Pace;
import dev.karakuri.studio.render.Steering;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints poses for a program to compare. */
@Command(name = "trace", description = "Plays a file and prints its pose at each time, one JSON object a line.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class TraceCommand extends AssetCommand {
    private static final int MOST_STEPS = 100_000;

    @Parameters(paramLabel = "FILE")
    private Path file;

    @Option(names = "--clip", paramLabel = "NAME", description = "The clip to play. Without one, the rest pose.")
    private @Nullable String clip;

    @Option(names = "--loop", description = "Loop the clip, which otherwise holds its last pose.")
    private boolean loop;

    @Option(
            names = "--motion",
            paramLabel = "NAME|FILE",
            description = "A motion to start. Several run in the order given.")
    private List<String> motions = new ArrayList<>();

    @Mixin
    private CharacterOptions characterOptions;

    @Mixin
    private RetargetOptions retargetOptions;

    @Mixin
    private MachineOptions machineOptions;

    @Option(names = "--times", paramLabel = "SECONDS", split = ",", required = true, description = "Ascending.")
    private double[] times;

    @Override
    void run() throws IOException {
        checkTimes();
        String name = clip;
        Asset asset = retargetOptions.apply(this, file, read(file), name == null ? List.of() : List.of(name));
        AnimatedCharacter character = characterOptions.start(file, asset);
        for (BoundMotion motion : findMotions(file, asset, motions))
            ((Character2D) character).motions().play(motion);

        if (name != null) {
            Playback playback = Playback.of(lookUp(file, () -> asset.clip(name)));
            character.mixer().play(loop ? playback.looping() : playback);
        }
        Steering.Session session =
                machineOptions.steering(file, asset, name != null).start(character);
        for (double time : times) {
            List<String> events = new ArrayList<>();
            session.advanceTo(time, Pace.of(character.rig(), seconds -> events.addAll(advance(character, seconds))));
            JsonLine.print(out(), json -> new TraceLine(json).write(time, character, session.states(), events));
        }
    }

    /** Takes a long time in steps, so that no one update has more events than a character keeps, and lists them. */
    private List<String> advance(AnimatedCharacter character, double seconds) {
        List<String> names = new ArrayList<>();
        long missed = character.events().missed();
        int steps = (int) Math.max(1, Math.min(MOST_STEPS, seconds));
        for (int step = 0; step < steps; step++) {
            character.update(seconds / steps);
            character.events().drain(event -> names.add(event.name()));
        }
        if (character.events().missed() > missed)
            warn(character.events().missed() - missed + " events and notices came too fast to list");
        return names;
    }

    private void checkTimes() {
        double last = 0;
        for (double time : times) {
            if (!(time >= last && Double.isFinite(time))) {
                throw new IllegalArgumentException(
                        "--times must be finite and ascend from 0, but " + time + " follows " + last);
            }
            last = time;
        }
    }
}
