package dev.karakuri.clip.internal;

import dev.karakuri.clip.Track;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector3f;

/**
 * Finds out whether a clip is bound to a rig with other axes or units than the one that it was made for. A few joints may differ, as they
 * do in a derived rig, and any may differ a little, as between two characters on one skeleton.
 */
final class RestMismatch {
    private static final double MOST_DEGREES = 60;
    private static final double MOST_RATIO = 3;

    /** It takes this many joints, and this share of those that are keyed, to warn. */
    private static final int FEWEST_JOINTS = 3;

    private static final double SMALLEST_SHARE = 0.2;

    private RestMismatch() {}

    static List<String> warnings(CompiledClip clip) {
        Rig3D source = clip.animation().madeFor().orElse(null);
        if (source == null || source == clip.rig() || !(clip.rig() instanceof Rig3D rig)) return List.of();
        BitSet keyed = new BitSet(), unlike = new BitSet();
        List<Track> tracks = clip.animation().tracks();
        for (int index = 0; index < tracks.size(); index++) {
            Track track = tracks.get(index);
            String target = clip.target(index);
            boolean moves = track.property() == Property.TRANSLATION;
            int from = source.findJoint(track.target()), joint = target == null ? Rig.NONE : rig.findJoint(target);
            if (from == Rig.NONE || joint == Rig.NONE || !(moves || track.property() == Property.ROTATION)) continue;
            keyed.set(joint);
            Joint3D theirs = source.restJoint(from), own = rig.restJoint(joint);
            if (moves ? differInLength(theirs, own) : differInAxes(theirs, own)) unlike.set(joint);
        }
        if (unlike.cardinality() < Math.max(FEWEST_JOINTS, SMALLEST_SHARE * keyed.cardinality())) return List.of();
        return List.of("clip \"" + clip + "\" was made for a rig that rests very differently: " + unlike.cardinality()
                + " of its "
                + keyed.cardinality() + " joints have other axes or sizes here, such as \""
                + rig.jointNames().get(unlike.nextSetBit(0))
                + "\"; retarget it, with a Retargeter or --from");
    }

    private static boolean differInLength(Joint3D one, Joint3D other) {
        float first = one.position().length(), second = other.position().length();
        return Math.min(first, second) > 0 && Math.max(first, second) > MOST_RATIO * Math.min(first, second);
    }

    /** Rigs may rest with the same rotations and yet have their bones along other axes, which shows in where each joint lies in its parent. */
    private static boolean differInAxes(Joint3D one, Joint3D other) {
        Vector3f first = one.position(), second = other.position();
        return Math.abs(one.rotation().dot(other.rotation())) < Trig.cos(MOST_DEGREES / 2)
                || first.dot(second) < Trig.cos(MOST_DEGREES) * first.length() * second.length();
    }
}
