package dev.karakuri.studio.document;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Move;
import dev.karakuri.motion.Moves;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig2D;
import java.util.HashSet;
import java.util.Set;

/** Lets a motion show through a clip, which would otherwise overrule it wherever the clip has keys. */
final class ClipUnderMotion {
    private ClipUnderMotion() {}

    /** The clip without its keys for the joints that the motion moves, and for the parts whose pictures it switches. */
    static Animation of(Animation clip, Motion motion, Rig2D rig) {
        Set<String> moved = new HashSet<>(), switched = new HashSet<>();
        for (Move move : motion.moves()) {
            String name = move.joint();
            if (name != null) (move.kind() == Moves.SHOW ? switched : moved).add(name);
        }
        Set<String> joints = new HashSet<>(switched);
        rig.parts().forEach(part -> joints.remove(part.name()));
        rig.parts().stream().filter(part -> joints.contains(part.joint())).forEach(part -> switched.add(part.name()));
        Animation.Builder rest = Animation.builder(clip.name()).lastingAtLeast(clip.duration());
        for (Track track : clip.tracks()) {
            boolean taken = track.property() == Property.PICTURE
                    ? switched.contains(track.target())
                    : track.property().owner() == Property.Owner.JOINT && moved.contains(track.target());
            if (!taken) rest.track(track);
        }
        for (int i = 0; i < clip.eventCount(); i++) rest.event(clip.eventTime(i), clip.event(i));
        return rest.build();
    }
}
