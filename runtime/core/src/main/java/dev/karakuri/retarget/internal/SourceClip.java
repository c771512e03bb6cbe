package dev.karakuri.retarget.internal;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.clip.internal.Keys;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/** Poses a skeleton straight from an animation's keys, which therefore need not be compiled. */
final class SourceClip {
    static final Set<Property> TRANSFORM = Set.of(Property.TRANSLATION, Property.ROTATION, Property.SCALE);

    final Skeleton pose;

    /** The tracks that move the rig's joints. */
    final List<Track> tracks;

    private final int[] joints;
    private final BitSet turned = new BitSet(), moved = new BitSet();

    SourceClip(Rig3D rig, Animation animation) {
        pose = new Skeleton(rig);
        tracks = animation.tracks().stream()
                .filter(track -> TRANSFORM.contains(track.property()) && rig.findJoint(track.target()) != Rig.NONE)
                .toList();
        if (tracks.isEmpty() && animation.tracks().stream().anyMatch(track -> TRANSFORM.contains(track.property())))
            throw new IllegalArgumentException("animation \"" + animation
                    + "\" keys none of the source rig's joints; was it made for another rig?");
        joints = tracks.stream().mapToInt(track -> rig.joint(track.target())).toArray();
        for (int i = 0; i < joints.length; i++) {
            if (tracks.get(i).property() == Property.ROTATION) turned.set(joints[i]);
            if (tracks.get(i).property() == Property.TRANSLATION) moved.set(joints[i]);
        }
    }

    boolean turns(int joint) {
        return turned.get(joint);
    }

    boolean moves(int joint) {
        return moved.get(joint);
    }

    /** At a jump, this gives the pose before it or the one after it, as asked. */
    Skeleton at(double time, boolean beforeJump) {
        for (int i = 0; i < joints.length; i++) {
            Track track = tracks.get(i);
            double[] value = Keys.valueAt(track, time, beforeJump);
            if (track.property() == Property.ROTATION)
                pose.rotations[joints[i]].set(value[0], value[1], value[2], value[3]);
            else
                (track.property() == Property.SCALE ? pose.scales : pose.positions)
                        [joints[i]].set(value[0], value[1], value[2]);
        }
        pose.chainAll();
        return pose;
    }
}
