package dev.karakuri.formats;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.ClipLibrary;
import dev.karakuri.formats.internal.Contents;
import dev.karakuri.internal.Names;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a file held: a rig, with its animations compiled to clips. Immutable: load it once and share it. */
public abstract sealed class Asset implements ClipLibrary permits Asset2D, Asset3D {
    /** Every clip holds a whole pose, however little it keys. */
    private static final long MOST_CLIPS_TIMES_JOINTS = 1 << 21;

    private final List<Clip> clips;
    private final Names clipNames;
    private final List<String> warnings;

    Asset(Rig rig, List<Animation> animations, List<String> warnings) {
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

    /** Finds an animation by name, to compile it for another rig with {@link Clip#of}. */
    public final Animation animation(String name) {
        return clip(name).animation();
    }

    /** Lists what the reader skipped or doubted. Each names the file and the place. */
    public final List<String> warnings() {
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
