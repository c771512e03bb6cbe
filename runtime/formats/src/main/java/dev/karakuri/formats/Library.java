package dev.karakuri.formats;

import dev.karakuri.clip.Animation;
import dev.karakuri.motion.Motion;
import java.util.List;

/** The animations and motions of a file, bound to no rig, for use with another file's. Immutable. */
public final class Library {
    private final List<Animation> animations;
    private final List<Motion> motions;
    private final List<String> warnings;

    private final boolean hadRig;

    Library(List<Animation> animations, List<Motion> motions, List<String> warnings, boolean hadRig) {
        this.animations = List.copyOf(animations);
        this.motions = List.copyOf(motions);
        this.warnings = List.copyOf(warnings);
        this.hadRig = hadRig;
    }

    /** Bundles animations and motions, to save them. */
    public static Library of(List<Animation> animations, List<Motion> motions) {
        return new Library(animations, motions, List.of(), false);
    }

    /** Tells whether its file also holds a rig, and so can be read as an {@link Asset}. */
    public boolean hasRig() {
        return hadRig;
    }

    /** Lists the animations, in the file's order. */
    public List<Animation> animations() {
        return animations;
    }

    /** Lists the motions, in the file's order. A file of one motion names it after itself. */
    public List<Motion> motions() {
        return motions;
    }

    /** Lists what the reader skipped or doubted. Each names the file and the place. */
    public List<String> warnings() {
        return warnings;
    }
}
