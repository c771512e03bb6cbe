package dev.karakuri.studio.document;

import dev.karakuri.clip.Animation;
import dev.karakuri.formats.Asset;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.motion.Motion;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One state of what is being edited. Immutable, so that undoing is going back to an earlier one.
 *
 * @param rig the character, whose rest pose is its baseline
 * @param motions each with its script as typed, and the moves of the last script that compiled
 * @param origin the asset that it came from, which holds what cannot be edited: a model's meshes, and any masks, spaces and machines
 * @param posed the rig in a pose that is being tried out, which is not saved
 */
public record Document(
        Rig rig,
        List<Animation> animations,
        List<Motion> motions,
        Asset origin,
        @Nullable Rig2D posed) {
    public static Document of(Asset asset) {
        List<Motion> motions = asset instanceof Asset2D figure
                ? figure.motions().stream()
                        .map(bound -> MotionEdits.scripted(bound.motion()))
                        .toList()
                : List.of();
        return new Document(asset.rig(), asset.animations(), motions, asset, null);
    }

    public static Document empty() {
        return of(Asset2D.of(Rig2D.builder().joint(Joint2D.named("root")).build(), List.of(), List.of()));
    }

    /** The rig, which must be one that can be edited. */
    public Rig2D flat() {
        if (!(rig instanceof Rig2D flat))
            throw new IllegalArgumentException("a model's joints and meshes are edited in the program that made it");
        return flat;
    }

    /** The rig in the pose that is being tried out, if any. */
    public Rig shown() {
        return posed == null ? rig : posed;
    }

    public Optional<Motion> motion(@Nullable String name) {
        return motions.stream().filter(motion -> motion.name().equals(name)).findFirst();
    }

    public Document withRig(Rig2D changed) {
        return new Document(changed, animations, motions, origin, null);
    }

    /** Gives a 3D character other constraints. Its joints are the model's, and must stay as they are. */
    public Document withRig(Rig3D changed) {
        return new Document(changed, animations, motions, origin, null);
    }

    public Document changeRig(UnaryOperator<Rig2D.Builder> change) {
        return withRig(change.apply(flat().toBuilder()).build());
    }

    public Document withPose(@Nullable Rig2D pose) {
        return new Document(rig, animations, motions, origin, pose);
    }

    Document withMotions(List<Motion> changed) {
        return new Document(flat(), animations, List.copyOf(changed), origin, posed);
    }

    public Document withAnimations(List<Animation> changed) {
        return new Document(rig, List.copyOf(changed), motions, origin, posed);
    }

    /** Tells whether saving this would give the same file as saving another. */
    public boolean savesLike(Document other) {
        return withPose(null).equals(other.withPose(null));
    }

    /** Compiles every clip, which can take a while. */
    public Asset toAsset() {
        if (origin instanceof Asset2D figure) return figure.withContents(flat(), animations, motions);
        Asset3D solid = ((Asset3D) origin).withAnimations(animations);
        return rig.equals(solid.rig()) ? solid : solid.withRig((Rig3D) rig);
    }
}
