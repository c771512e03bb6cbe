package dev.karakuri.studio.cli;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.clip.Clip;
import dev.karakuri.formats.Asset;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.AssetException;
import dev.karakuri.java2d.ModelPainter;
import dev.karakuri.java2d.Painter;
import dev.karakuri.mesh.BoundMesh;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.studio.render.Camera;
import dev.karakuri.studio.render.CutOutView;
import dev.karakuri.studio.render.Export;
import dev.karakuri.studio.render.FrameSequence;
import dev.karakuri.studio.render.ModelView;
import dev.karakuri.studio.render.ModifierView;
import dev.karakuri.studio.render.Steering;
import dev.karakuri.studio.render.StickView;
import dev.karakuri.studio.render.Take;
import dev.karakuri.studio.render.View;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes pictures, with no display. */
@Command(
        name = "render",
        description = "Draws a file as a PNG, an animated GIF, a contact sheet or a sprite sheet.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class RenderCommand extends AssetCommand {
    private static final long QUIET_NANOS = 2_000_000_000L;

    private enum Side {
        FRONT(0, 0),
        BACK(180, 0),
        LEFT(90, 0),
        RIGHT(-90, 0),
        TOP(0, 90),
        CORNER(40, 15);

        private final int yaw;
        private final int pitch;

        Side(int yaw, int pitch) {
            this.yaw = yaw;
            this.pitch = pitch;
        }
    }

    @Parameters(paramLabel = "FILE")
    private Path file;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            required = true,
            description = "A .png, a .gif, or a .json for a sprite sheet with its PNG beside it.")
    private Path output;

    @Option(names = "--clip", paramLabel = "NAME", description = "A clip to play.")
    private List<String> clips = new ArrayList<>();

    @Option(
            names = "--motion",
            paramLabel = "NAME|FILE",
            description = "One of the file's motions, or a file of motions or a script.")
    private List<String> motions = new ArrayList<>();

    @Option(names = "--in-turn", description = "Play the clips and then the motions one after another, not together.")
    private boolean inTurn;

    @Mixin
    private CharacterOptions characterOptions;

    @Mixin
    private RetargetOptions retargetOptions;

    @Mixin
    private MachineOptions machineOptions;

    @Option(
            names = "--time",
            paramLabel = "SECONDS",
            description = "The moment that a PNG shows, or at which the others start (default: 0).")
    private double time;

    @Option(names = "--contact", description = "Make the PNG a contact sheet of the whole movement.")
    private boolean contact;

    @Option(names = "--duration", paramLabel = "SECONDS", description = "How long to play (default: one pass).")
    private @Nullable Double duration;

    @Option(names = "--fps", paramLabel = "N", description = "Frames a second (default: 30 for a GIF, else 10).")
    private @Nullable Double framesPerSecond;

    @Option(
            names = "--size",
            paramLabel = "PIXELS",
            description = "A frame's longer side (default: 512 for a PNG, 400 for a GIF, else 200).")
    private @Nullable Integer size;

    @Option(names = "--scale", paramLabel = "N", description = "Pixels a unit, in place of --size.")
    private @Nullable Double scale;

    @Option(
            names = "--background",
            paramLabel = "RRGGBB|none",
            description = "Default: white for a GIF or a contact sheet, else none.")
    private @Nullable String background;

    @Option(names = "--sharp", description = "Keep pixels sharp.")
    private boolean sharp;

    @Option(names = "--joints", description = "Draw the joints over the character.")
    private boolean joints;

    @Option(names = "--hitbox", description = "Draw the hitbox.")
    private boolean hitbox;

    @Option(names = "--modifiers", description = "Draw IK, looks, springs, colliders, feet, hit shapes and bodies.")
    private boolean modifiers;

    @Option(
            names = "--view",
            paramLabel = "SIDE",
            description = "For 3D: front, back, left, right, top or corner (the default).")
    private Side side = Side.CORNER;

    private long lastReport = System.nanoTime();

    @Override
    void run() throws IOException {
        System.setProperty("java.awt.headless", "true");
        Export.Kind kind = kind();
        Asset asset = retargetOptions.apply(this, file, read(reader().meshes(true), file), clips);
        Export.checkOverwritesNoInput(
                kind,
                output,
                asset.rig(),
                Stream.concat(
                                Stream.concat(Stream.of(file), retargetOptions.files())
                                        .map(Path::toString),
                                motions.stream())
                        .toList());
        AnimatedCharacter character = characterOptions.startDressed(file, asset);
        FrameSequence sequence = kind == Export.Kind.PNG
                ? FrameSequence.still(character, takes(asset), time)
                : FrameSequence.of(
                                character,
                                takes(asset),
                                time,
                                duration == null ? OptionalDouble.empty() : OptionalDouble.of(duration),
                                Objects.requireNonNullElse(framesPerSecond, kind.usualFramesPerSecond()))
                        .seamlessAs(kind);

        Painter painter = Painter.ofFiles();
        painter.setSmooth(!sharp);
        ModelPainter modelPainter = ModelPainter.ofFiles();
        View view =
                asset instanceof Asset3D model ? viewOf(model, modelPainter) : new CutOutView(painter, joints, hitbox);
        if (modifiers) view = new ModifierView(view, side.yaw, side.pitch);
        Camera camera = scale != null
                ? Camera.scaled(sequence, view, scale)
                : Camera.fitting(sequence, view, Objects.requireNonNullElse(size, kind.usualPixels()));
        new Export(camera, Optional.ofNullable(background).map(RenderCommand::color), this::report).write(kind, output);
        painter.warnings().forEach(this::warn);
        modelPainter.warnings().forEach(this::warn);
    }

    private View viewOf(Asset3D model, ModelPainter painter) {
        List<BoundMesh> meshes = model.meshes().stream()
                .filter(mesh -> mesh.mesh().vertexCount() > 0)
                .toList();
        return meshes.isEmpty()
                ? new StickView(side.yaw, side.pitch)
                : new ModelView(painter, meshes, side.yaw, side.pitch, joints);
    }

    private Export.Kind kind() {
        String name = output.toString().toLowerCase(Locale.ROOT);
        Export.Kind kind = (contact ? Stream.of(Export.Kind.CONTACT) : Stream.of(Export.Kind.values()))
                .filter(each -> name.endsWith(each.extension()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        output + ": the name must end in " + (contact ? ".png" : ".png, .gif or .json")));
        if (kind == Export.Kind.PNG && (duration != null || framesPerSecond != null))
            throw new IllegalArgumentException("a PNG shows one moment; give --time, or --contact for many");

        if (size != null && scale != null) throw new IllegalArgumentException("give --size or --scale, not both");
        return kind;
    }

    private List<Take> takes(Asset asset) throws AssetException {
        List<Clip> played =
                clips.stream().map(name -> lookUp(file, () -> asset.clip(name))).toList();
        List<BoundMotion> run = findMotions(file, asset, motions);
        Steering steering = machineOptions.steering(file, asset, !played.isEmpty());
        if (inTurn && !steering.machines().isEmpty())
            throw new IllegalArgumentException("give --machine or --in-turn, not both");
        if (!inTurn || played.size() + run.size() == 0) return List.of(new Take(played, run, steering));
        return Stream.concat(
                        played.stream().map(clip -> new Take(List.of(clip), List.of())),
                        run.stream().map(motion -> new Take(List.of(), List.of(motion))))
                .toList();
    }

    private static Color color(String text) {
        if (text.equals("none")) return new Color(0, true);
        if (!text.matches("#?\\p{XDigit}{6}"))
            throw new IllegalArgumentException("--background must be like f4efe6, or none, but is " + text);
        return new Color(Integer.parseInt(text.replace("#", ""), 16));
    }

    private void report(double share) {
        if (System.nanoTime() - lastReport < QUIET_NANOS) return;
        lastReport = System.nanoTime();
        err().println("rendering: " + Math.round(100 * share) + "%");
    }
}
