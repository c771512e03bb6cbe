package dev.karakuri.retarget.internal;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Keys a target's joints from a source's animation. */
public final class Transfer {
    /** The most keys times joints that one clip may come to. */
    private static final long MOST_POSES = 20_000_000;

    /** A rotation's or a scale's numbers that change by less are constant, as is a position that changes by less than this share of the rig's size. */
    private static final double NOISE = 1e-5;

    /** A clip whose feet end within this share of a leg's length from where they start, as seen from the hips, is a loop. */
    private static final double LOOPING = 0.02;

    private final Pairing pairing;
    private final SourceClip source;
    private final KeyTimes keys;
    private final Poser poser;

    private record Recorded(int index, Recording position, Recording rotation, Recording scale) {}

    private Transfer(Pairing pairing, Animation animation) {
        this.pairing = pairing;
        source = new SourceClip(pairing.source.rig, animation);
        keys = new KeyTimes(source.tracks, pairing.hasLooseBones(), animation.name());
        if (keys.times.length > Track.MAX_KEYS
                || (long) keys.times.length * Math.max(pairing.source.rig.jointCount(), pairing.linkOf.length)
                        > MOST_POSES)
            throw new IllegalArgumentException("animation \"%s\" has too many keys to retarget: %s; split it"
                    .formatted(animation, keys.times.length));
        poser = new Poser(pairing, source, animation.duration());
    }

    /** Adds the tracks of the target's transforms. */
    public static void addTracks(Pairing pairing, Animation animation, boolean holdsFeet, Animation.Builder dest) {
        Transfer transfer = new Transfer(pairing, animation);
        if (!transfer.source.tracks.isEmpty())
            transfer.record(holdsFeet && pairing.legs != null ? transfer.startHolding(pairing.legs) : null, dest);
    }

    /** Tells whether a track is one of those that {@link #addTracks} replaces. */
    public static boolean replaces(Track track) {
        return SourceClip.TRANSFORM.contains(track.property());
    }

    private void follow(int key) {
        source.at(keys.times[key], keys.isBeforeJump(key));
        poser.follow();
    }

    /** A loop is gone through once beforehand, so that its feet start as they will end. */
    private FootHold startHolding(Legs legs) {
        FootHold hold = new FootHold(poser, legs);
        List<Vector3d> start = feetFromHips(legs, 0), end = feetFromHips(legs, keys.times.length - 1);
        if (IntStream.range(0, start.size())
                .allMatch(i -> start.get(i).distance(end.get(i)) < LOOPING * legs.length())) {
            for (int key = 0; key < keys.times.length; key++) {
                follow(key);
                hold.note(key == 0);
            }
        }
        return hold;
    }

    private List<Vector3d> feetFromHips(Legs legs, int key) {
        follow(key);
        return legs.both().stream()
                .map(leg -> poser.places[leg.foot()].sub(poser.places[legs.hips()], new Vector3d()))
                .toList();
    }

    private void record(@Nullable FootHold hold, Animation.Builder dest) {
        double size = pairing.links.stream()
                .filter(link -> link.anchor() != Rig.NONE)
                .mapToDouble(link -> pairing.targetSpan(link).length())
                .max()
                .orElse(0);
        List<Recorded> joints = IntStream.range(0, pairing.linkOf.length)
                .mapToObj(joint -> recorded(joint, size))
                .toList();
        for (int key = 0; key < keys.times.length; key++) {
            follow(key);
            if (hold != null) {
                hold.note(key == 0);
                hold.bendLegs();
            }
            poser.finish();
            for (Recorded joint : joints) {
                joint.position.add(key, poser.target.positions[joint.index]);
                joint.rotation.add(key, poser.target.rotations[joint.index]);
                joint.scale.add(key, poser.target.scales[joint.index]);
            }
        }
        // What the source keys is keyed even at rest, so that on a layer the clip covers the same joints.
        for (Recorded joint : joints) {
            Link link = pairing.linkOf[joint.index] == Rig.NONE ? null : pairing.links.get(pairing.linkOf[joint.index]);
            joint.position.moveTo(
                    dest,
                    link != null && (pairing.sameBuild || link.anchor() == Rig.NONE) && source.moves(link.from()));
            joint.rotation.moveTo(dest, link != null && source.turns(link.from()));
            joint.scale.moveTo(dest, false);
        }
    }

    private Recorded recorded(int joint, double size) {
        Joint3D rest = pairing.target.rig.restJoint(joint);
        int parent = pairing.target.rig.parent(joint);
        double unit = parent == Rig.NONE ? 1 : poser.target.worlds[parent].getScale(new Vector3d()).x;
        Vector3f position = rest.position(), scale = rest.scale();
        Quaternionf rotation = rest.rotation();
        return new Recorded(
                joint,
                new Recording(
                        rest.name(),
                        Property.TRANSLATION,
                        keys.times,
                        NOISE * size / unit,
                        position.x,
                        position.y,
                        position.z),
                new Recording(
                        rest.name(),
                        Property.ROTATION,
                        keys.times,
                        NOISE,
                        rotation.x,
                        rotation.y,
                        rotation.z,
                        rotation.w),
                new Recording(
                        rest.name(), Property.SCALE, keys.times, NOISE * scale.length(), scale.x, scale.y, scale.z));
    }
}
