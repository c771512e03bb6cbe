package dev.karakuri.formats.spine;

import dev.karakuri.clip.Animation;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.rig.Rig2D;
import java.util.Collection;
import java.util.List;

/** Reads the constraints of one kind, and their keys. */
interface ConstraintKind {
    /**
     * A constraint as the file lists it.
     *
     * @param name its name in the rig, which has one set of names where Spine has one for each kind
     */
    record Listed(String kind, String name, Json json) {}

    /** Adds a constraint to the rig, once all the clips have been read. */
    void add(Listed constraint, Rig2D.Builder rig, List<Animation> clips);

    /** Adds to a clip the tracks for what it holds under a constraint's name, which is not empty. */
    void key(Listed constraint, Json timelines, TimelineReader clip);

    /** Reads what a clip holds under the empty name. Only some kinds give that a meaning. */
    default void keyAll(Collection<Listed> constraints, Json timelines, TimelineReader clip) {
        throw timelines.error("must be the name of a constraint");
    }
}
