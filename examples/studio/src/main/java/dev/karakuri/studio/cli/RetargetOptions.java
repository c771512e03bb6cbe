package dev.karakuri.studio.cli;

import dev.karakuri.clip.Animation;
import dev.karakuri.formats.Asset;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.formats.AssetException;
import dev.karakuri.retarget.HumanoidMap;
import dev.karakuri.retarget.Retargeter;
import dev.karakuri.retarget.SideSwap;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that take clips from another rig, or exchange their sides. */
final class RetargetOptions {
    @Option(
            names = "--from",
            paramLabel = "SOURCE",
            description = "Take the clips from this file, retargeted onto FILE.")
    private @Nullable Path source;

    @Option(
            names = "--pair",
            paramLabel = "FROM=TO",
            description = "For rigs that are no humanoids: a joint of SOURCE, and the joint of FILE that follows it.")
    private Map<String, String> pairs = new LinkedHashMap<>();

    @Option(names = "--plant-feet", description = "Keep a foot still on FILE while it stands still in SOURCE.")
    private boolean plantFeet;

    @Option(names = "--swap-sides", description = "Exchange the clips' left and right.")
    private boolean swapSides;

    @Option(
            names = "--side-view",
            description =
                    "With --swap-sides, for a 2D figure drawn from the side: exchange near and far limbs, and reflect nothing.")
    private boolean sideView;

    boolean makesClips() {
        return source != null || swapSides;
    }

    Stream<Path> files() {
        return Stream.ofNullable(source);
    }

    /** Returns a file's asset with the clips that {@link #clips} makes. */
    Asset apply(AssetCommand command, Path file, Asset asset, List<String> names) throws AssetException {
        List<Animation> clips = clips(command, file, asset, names);
        return clips.isEmpty() ? asset : AssetCommand.lookUp(file, () -> asset.withAnimationsAdded(clips));
    }

    /** Makes the named clips for a file's asset, or all where none is named. Without these options it makes none. */
    List<Animation> clips(AssetCommand command, Path file, Asset asset, List<String> names) throws AssetException {
        checkUsage();
        Path from = source;
        if (from == null) return swapSides ? swapped(command, file, asset, named(file, asset, names)) : List.of();
        Asset3D target = requireModel(file, asset);
        Asset3D donor = requireModel(from, command.read(command.readerFor(from), from));
        List<Animation> clips = named(from, donor, names);
        Retargeter between = pairs.isEmpty()
                ? Retargeter.between(humanoid(command, from, donor), humanoid(command, file, target))
                : AssetCommand.lookUp("--pair", () -> Retargeter.between(donor.rig(), target.rig(), pairs));
        Retargeter retargeter = plantFeet ? between.keepingFeetPlanted() : between;
        List<Animation> given = swapSides ? swapped(command, from, donor, clips) : clips;
        return AssetCommand.lookUp(
                from, () -> given.stream().map(retargeter::apply).toList());
    }

    private void checkUsage() {
        if (source == null && (plantFeet || !pairs.isEmpty()))
            throw new IllegalArgumentException((plantFeet ? "--plant-feet" : "--pair") + " needs --from");
        if (plantFeet && !pairs.isEmpty())
            throw new IllegalArgumentException("--plant-feet is for humanoids; give it or --pair, not both");
        if (sideView && !swapSides) throw new IllegalArgumentException("--side-view needs --swap-sides");
    }

    private static List<Animation> named(Path file, Asset asset, List<String> names) {
        if (asset.clips().isEmpty()) throw new IllegalArgumentException(file + ": it holds no clip");
        return names.isEmpty()
                ? asset.animations()
                : AssetCommand.lookUp(
                        file,
                        () -> names.stream().distinct().map(asset::animation).toList());
    }

    private static Asset3D requireModel(Path file, Asset asset) {
        if (asset instanceof Asset3D model) return model;
        throw new IllegalArgumentException(file + ": --from needs 3D rigs, and this one is 2D");
    }

    private static HumanoidMap humanoid(AssetCommand command, Path file, Asset3D model) {
        try {
            return warned(command, file, model.humanoid());
        } catch (IllegalArgumentException noHumanoid) {
            throw new IllegalArgumentException(
                    file + ": " + noHumanoid.getMessage()
                            + " (for rigs of other shapes, pair the joints with --pair FROM=TO)",
                    noHumanoid);
        }
    }

    private static HumanoidMap warned(AssetCommand command, Path file, HumanoidMap map) {
        map.warnings().forEach(warning -> command.warn(file + ": " + warning));
        return map;
    }

    private List<Animation> swapped(AssetCommand command, Path file, Asset asset, List<Animation> clips) {
        if (sideView && asset instanceof Asset3D)
            throw new IllegalArgumentException(file + ": --side-view needs a 2D rig, and this one is 3D");
        return AssetCommand.lookUp(file, () -> {
            SideSwap swap = findHumanoid(asset)
                    .map(map -> SideSwap.of(warned(command, file, map)))
                    .orElseGet(() -> SideSwap.byName(asset.rig()));
            return clips.stream()
                    .map((sideView ? swap.inSideView() : swap)::apply)
                    .toList();
        });
    }

    private static Optional<HumanoidMap> findHumanoid(Asset asset) {
        try {
            return asset instanceof Asset3D model ? Optional.of(model.humanoid()) : Optional.empty();
        } catch (IllegalArgumentException noHumanoid) {
            return Optional.empty();
        }
    }
}
