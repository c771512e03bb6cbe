package dev.karakuri.formats;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.ClipLibrary;
import dev.karakuri.formats.internal.Contents;
import dev.karakuri.formats.internal.Controls;
import dev.karakuri.internal.Names;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.machine.BoundMachine;
import dev.karakuri.mix.machine.ClipSpace;
import dev.karakuri.mix.machine.StateMachine;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a file held: a rig, with its animations compiled to clips. Immutable: load it once and share it. */
public abstract sealed class Asset implements ClipLibrary permits Asset2D, Asset3D {
    /** Every clip holds a whole pose, however little it keys. */
    private static final long MOST_CLIPS_TIMES_JOINTS = 1 << 21;

    private final List<Clip> clips;
    private final Names clipNames;
    private final List<String> warnings;
    private final Controls controls;
    private final Map<String, BlendSpace> spaces = new LinkedHashMap<>();
    private final Map<String, BoundMachine> machines = new LinkedHashMap<>();

    Asset(Rig rig, List<Animation> animations, Controls controls, List<String> warnings) {
        long things =
                rig.jointCount() + (rig instanceof Rig2D flat ? flat.parts().size() : 0L);
        if (things * animations.size() > MOST_CLIPS_TIMES_JOINTS) {
            throw new IllegalArgumentException(
                    animations.size() + " clips of " + things + " joints and parts are past the limit of "
                            + MOST_CLIPS_TIMES_JOINTS + " for the two multiplied; split the file");
        }
        this.clipNames =
                new Names("clip", animations.stream().map(Animation::name).toList());
        this.clips =
                animations.stream().map(animation -> Clip.of(rig, animation)).toList();
        this.warnings = List.copyOf(warnings);
        this.controls = controls.carriedTo(rig);
        ClipLibrary finder = name -> clips.get(clipNames.indexOf(name));
        controls.spaces().forEach((name, space) -> spaces.put(name, space.bind(finder)));
        controls.machines().forEach((name, machine) -> machines.put(name, machine.bind(finder)));
    }

    /** Returns the rig. */
    public abstract Rig rig();

    /** Lists the clips, in the file's order. */
    public final List<Clip> clips() {
        return clips;
    }

    /**
     * Finds a clip by name.
     *
     * @throws IllegalArgumentException if there is none; the message suggests the nearest names
     */
    public final Clip clip(String name) {
        if (clipNames.find(name) < 0 && hasMotion(name)) {
            throw new IllegalArgumentException(
                    "\"" + name + "\" is a motion, not a clip; find it with motion(), and bake it if you need a clip");
        }
        return clips.get(clipNames.indexOf(name));
    }

    @Override
    public final @Nullable Clip findClip(String name) {
        int index = clipNames.find(name);
        return index < 0 ? null : clips.get(index);
    }

    @Override
    public final List<String> clipNames() {
        return clips.stream().map(Clip::name).toList();
    }

    /** Returns the state machines by name, in the file's order. */
    public final Map<String, BoundMachine> machines() {
        return Collections.unmodifiableMap(machines);
    }

    /** Finds a state machine by name, or refuses as {@link #clip} does. */
    public final BoundMachine machine(String name) {
        return find("machine", machines, name);
    }

    /** Returns the blend spaces by name, in the file's order. */
    public final Map<String, BlendSpace> spaces() {
        return Collections.unmodifiableMap(spaces);
    }

    /** Finds a blend space by name, or refuses as {@link #clip} does. */
    public final BlendSpace space(String name) {
        return find("space", spaces, name);
    }

    /** Returns the masks by name, in the file's order. */
    public final Map<String, Mask> masks() {
        return Collections.unmodifiableMap(controls.masks());
    }

    /** Finds a mask by name, or refuses as {@link #clip} does. */
    public final Mask mask(String name) {
        return find("mask", controls.masks(), name);
    }

    private static <T> T find(String kind, Map<String, T> named, String name) {
        T found = named.get(name);
        if (found != null) return found;
        throw new IllegalArgumentException(
                "there is no " + kind + " \"" + name + '"' + new Names(kind, List.copyOf(named.keySet())).hint(name));
    }

    /** Returns a copy with more animations, each in place of one of its name. */
    @CheckReturnValue
    public abstract Asset withAnimationsAdded(List<Animation> more);

    final List<Animation> animationsWith(List<Animation> more) {
        Map<String, Animation> all = new LinkedHashMap<>();
        Stream.concat(animations().stream(), more.stream()).forEach(animation -> all.put(animation.name(), animation));
        return List.copyOf(all.values());
    }

    /** Returns a copy with one more state machine, or with this in place of one of its name. */
    @CheckReturnValue
    public abstract Asset withMachine(StateMachine machine);

    /** Returns a copy with one more blend space, or with this in place of one of that name. */
    @CheckReturnValue
    public abstract Asset withSpace(String name, ClipSpace space);

    /** Returns a copy with one more mask, or with this in place of one of that name. */
    @CheckReturnValue
    public abstract Asset withMask(String name, Mask mask);

    final Controls controls() {
        return controls;
    }

    /** Finds an animation by name, to compile it for another rig with {@link Clip#of}. */
    public final Animation animation(String name) {
        return clip(name).animation();
    }

    /** Lists what the reader skipped or doubted, each with the file and the place, and then the clips' {@linkplain Clip#warnings warnings}. */
    public final List<String> warnings() {
        return Stream.concat(warnings.stream(), clips.stream().flatMap(clip -> clip.warnings().stream()))
                .toList();
    }

    /** What an asset that is made from this one keeps of its warnings. */
    final List<String> readerWarnings() {
        return warnings;
    }

    /** Lists the animations that the clips were compiled from. */
    public final List<Animation> animations() {
        return clips.stream().map(Clip::animation).toList();
    }

    abstract Contents contents();

    boolean hasMotion(String name) {
        return false;
    }

    /** Makes a character of the rig. */
    public abstract AnimatedCharacter newCharacter();
}
