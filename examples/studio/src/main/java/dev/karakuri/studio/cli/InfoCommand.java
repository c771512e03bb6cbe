package dev.karakuri.studio.cli;

import dev.karakuri.clip.Clip;
import dev.karakuri.formats.Asset;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.mix.machine.BoundMachine;
import dev.karakuri.mix.machine.StateMachine;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.Motion;
import dev.karakuri.retarget.HumanoidMap;
import dev.karakuri.rig.Outfit;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.studio.render.MachineText;
import dev.karakuri.studio.render.Take;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Describes a file for a person. */
@Command(
        name = "info",
        description = "Shows a file's joint tree, its humanoid map, its clips, its machines and its warnings.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class InfoCommand extends AssetCommand {
    /** A longer chain stops moving right, so that the output grows in step with the rig. */
    private static final int DEEPEST_INDENT = 40;

    @Parameters(paramLabel = "FILE")
    private Path file;

    @Option(names = "--mermaid", description = "Print only a Mermaid diagram of the state machines.")
    private boolean mermaid;

    @Override
    void run() throws IOException {
        Asset asset = reader().read(file);
        List<StateMachine> machines = asset.machines().values().stream()
                .map(BoundMachine::stateMachine)
                .toList();
        if (mermaid) {
            if (machines.isEmpty()) throw new IllegalArgumentException(file + ": it has no state machine");
            MachineText.mermaid(machines).forEach(out()::println);
            return;
        }
        Rig rig = asset.rig();
        section("joints", tree(rig));
        if (rig instanceof Rig3D skeleton) {
            section(
                    "skins",
                    skeleton.skins().stream()
                            .map(skin -> (skin.name() + "  " + skin.joints().size() + " joints").strip())
                            .toList());
        }
        if (asset instanceof Asset3D model) humanoid(model);
        if (asset instanceof Asset2D figure) {
            section(
                    "parts",
                    figure.rig().parts().stream()
                            .map(part -> part.name() + "  "
                                    + String.join(", ", part.pictures().keySet()))
                            .toList());
        }
        if (asset instanceof Asset2D figure && !figure.rig().outfits().isEmpty())
            section("outfits", figure.rig().outfits().stream().map(Outfit::name).toList());
        if (!rig.constraints().isEmpty())
            section(
                    "constraints",
                    rig.constraints().stream()
                            .map(each -> each.name() + "  " + String.join(", ", each.joints()))
                            .toList());
        section("clips", asset.clips().stream().map(InfoCommand::describe).toList());
        if (asset instanceof Asset2D figure)
            section(
                    "motions",
                    figure.motions().stream().map(InfoCommand::describe).toList());
        if (!asset.masks().isEmpty()) section("masks", List.copyOf(asset.masks().keySet()));
        if (!asset.spaces().isEmpty())
            section("spaces", List.copyOf(asset.spaces().keySet()));
        if (!machines.isEmpty())
            section(
                    "machines",
                    machines.size(),
                    machines.stream()
                            .flatMap(machine -> MachineText.outline(machine).stream())
                            .toList());
        section("warnings", asset.warnings());
    }

    private void humanoid(Asset3D model) {
        try {
            HumanoidMap map = model.humanoid();
            section("humanoid", map.bones().size(), HumanoidText.of(map));
        } catch (IllegalArgumentException refusal) {
            section("humanoid", 0, List.of(Objects.requireNonNull(refusal.getMessage())));
        }
    }

    private void section(String title, List<String> lines) {
        section(title, lines.size(), lines);
    }

    private void section(String title, int count, List<String> lines) {
        out().println(title + " (" + count + ")");
        lines.forEach(line -> out().println("  " + printable(line)));
    }

    private static List<String> tree(Rig rig) {
        List<String> lines = new ArrayList<>();
        int[] depths = new int[rig.jointCount()];
        Deque<Integer> pending = new ArrayDeque<>();
        IntStream.range(0, depths.length)
                .filter(joint -> rig.parent(joint) == Rig.NONE)
                .forEach(pending::add);
        while (!pending.isEmpty()) {
            int joint = pending.pop();
            lines.add("  ".repeat(Math.min(depths[joint], DEEPEST_INDENT))
                    + rig.jointNames().get(joint));
            int[] children = rig.children(joint);
            for (int i = children.length - 1; i >= 0; i--) {
                depths[children[i]] = depths[joint] + 1;
                pending.push(children[i]);
            }
        }
        return lines;
    }

    private static String describe(Clip clip) {
        return String.format(
                Locale.ROOT,
                "%-28s %7.3f s %5d tracks",
                clip.name(),
                clip.duration(),
                clip.animation().tracks().size());
    }

    private static String describe(BoundMotion bound) {
        Motion motion = bound.motion();
        return String.format(
                Locale.ROOT,
                "%-28s %7.3f s %5d moves%s",
                motion.name(),
                Take.seconds(motion),
                motion.moves().size(),
                motion.loops() ? ", loops" : "");
    }
}
