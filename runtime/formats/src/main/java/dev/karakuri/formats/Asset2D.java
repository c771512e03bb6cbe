package dev.karakuri.formats;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.characters.Character2D;
import dev.karakuri.clip.Animation;
import dev.karakuri.formats.internal.Contents;
import dev.karakuri.formats.internal.Controls;
import dev.karakuri.internal.Names;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.machine.ClipSpace;
import dev.karakuri.mix.machine.StateMachine;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.Motion;
import dev.karakuri.rig.Rig2D;
import java.util.List;

/** A 2D rig, with its clips and its motions. Immutable. */
public final class Asset2D extends Asset {
    private final Rig2D rig;
    private final List<BoundMotion> motions;
    private final Names motionNames;

    Asset2D(
            Rig2D rig,
            List<Animation> animations,
            List<BoundMotion> motions,
            Controls controls,
            List<String> warnings) {
        super(rig, animations, controls, warnings);
        this.rig = rig;
        this.motions = List.copyOf(motions);
        motionNames = new Names(
                "motion", motions.stream().map(motion -> motion.motion().name()).toList());
    }

    /** Bundles a rig with animations and motions that were made in code, or read from other files. */
    public static Asset2D of(Rig2D rig, List<Animation> animations, List<Motion> motions) {
        return of(rig, animations, motions, Controls.NONE);
    }

    private static Asset2D of(Rig2D rig, List<Animation> animations, List<Motion> motions, Controls controls) {
        List<BoundMotion> bound =
                motions.stream().map(motion -> motion.bind(rig)).toList();
        return new Asset2D(
                rig,
                animations,
                bound,
                controls,
                bound.stream().flatMap(motion -> motion.warnings().stream()).toList());
    }

    /** Returns an asset of a rig that was derived from this one's, with the clips compiled and the motions bound for it. */
    @CheckReturnValue
    public Asset2D withRig(Rig2D derived) {
        return of(derived, animations(), contents().motions(), controls());
    }

    /** Returns an asset of other contents, with this one's masks, blend spaces and machines carried over by name. */
    @CheckReturnValue
    public Asset2D withContents(Rig2D otherRig, List<Animation> animations, List<Motion> otherMotions) {
        return of(otherRig, animations, otherMotions, controls());
    }

    /** Returns an asset of the same rig and motions, with other animations. */
    @CheckReturnValue
    public Asset2D withAnimations(List<Animation> animations) {
        return new Asset2D(rig, animations, motions, controls(), readerWarnings());
    }

    @Override
    @CheckReturnValue
    public Asset2D withAnimationsAdded(List<Animation> more) {
        return withAnimations(animationsWith(more));
    }

    @Override
    @CheckReturnValue
    public Asset2D withMachine(StateMachine machine) {
        return with(controls().withMachine(machine));
    }

    @Override
    @CheckReturnValue
    public Asset2D withSpace(String name, ClipSpace space) {
        return with(controls().withSpace(name, space));
    }

    @Override
    @CheckReturnValue
    public Asset2D withMask(String name, Mask mask) {
        return with(controls().withMask(name, mask));
    }

    private Asset2D with(Controls controls) {
        return new Asset2D(rig, animations(), motions, controls, readerWarnings());
    }

    @Override
    boolean hasMotion(String name) {
        return motionNames.find(name) >= 0;
    }

    @Override
    public Rig2D rig() {
        return rig;
    }

    @Override
    public Character2D newCharacter() {
        return Character2D.of(rig);
    }

    /** Lists the motions, in the file's order. */
    public List<BoundMotion> motions() {
        return motions;
    }

    /**
     * Finds a motion by name.
     *
     * @throws IllegalArgumentException if there is none; the message suggests the nearest names
     */
    public BoundMotion motion(String name) {
        return motions.get(motionNames.indexOf(name));
    }

    @Override
    Contents contents() {
        return new Contents(
                        rig,
                        animations(),
                        motions.stream().map(BoundMotion::motion).toList(),
                        List.of())
                .with(controls());
    }
}
