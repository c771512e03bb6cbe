package dev.karakuri.retarget.internal;

import dev.karakuri.retarget.internal.Legs.Leg;
import dev.karakuri.rig.Rig;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Gives a target the poses of one source clip. Local rotations do not carry over, since bones' axes are arbitrary; so each link takes its
 * source's turn away from the stance, as the world sees it. Places follow from the turns and the target's own bone lengths.
 */
final class Poser {
    /** How many moments of a clip are looked at to find its floor. */
    private static final int FLOOR_SAMPLES = 9;

    final Pairing pairing;
    final Skeleton target;

    /** Each link's turn away from its stance, and its place, in the target's world. */
    final Quaterniond[] turns;

    final Vector3d[] places;

    private final List<Link> links;
    private final Skeleton source;

    /** The same turns before the stances are aligned. */
    private final Quaterniond[] sourceTurns;

    /** What takes each link from the target's stance to the source's. */
    private final Quaterniond[] alignments;

    /** What raises the hips to stand on the target's floor. */
    private final Vector3d lift = new Vector3d();

    Poser(Pairing pairing, SourceClip clip, double duration) {
        this.pairing = pairing;
        links = pairing.links;
        source = clip.pose;
        target = new Skeleton(pairing.target.rig);
        turns = new Quaterniond[links.size()];
        sourceTurns = new Quaterniond[links.size()];
        places = new Vector3d[links.size()];
        alignments = new Quaterniond[links.size()];
        for (int link = 0; link < alignments.length; link++) {
            int anchor = links.get(link).anchor();
            alignments[link] = anchor == Rig.NONE ? new Quaterniond() : new Quaterniond(alignments[anchor]);
            Integer end = pairing.ends.get(link);
            if (end != null)
                aim(
                        alignments[link],
                        pairing.targetSpan(links.get(end)),
                        pairing.toTarget(pairing.sourceSpan(links.get(end))));
        }
        straightenJointsBetweenLinks();
        if (pairing.legs != null) findLift(pairing.legs, clip, duration);
    }

    /** Goes on from a turn, the shortest way, until it takes one vector along another. Both are used up. */
    static void aim(Quaterniond turn, Vector3d from, Vector3d to) {
        if (turn.transform(from).normalize().isFinite() && to.normalize().isFinite())
            turn.premul(new Quaterniond().rotationTo(from, to)).normalize();
    }

    /** A file may rest in any pose, so the joints that lie within a limb are put as the stance has them. */
    private void straightenJointsBetweenLinks() {
        Figure stance = pairing.target;
        BitSet aboveLink = new BitSet(), belowLink = new BitSet();
        for (int joint = stance.rig.jointCount() - 1; joint >= 0; joint--) {
            int parent = stance.rig.parent(joint);
            if (parent != Rig.NONE && (aboveLink.get(joint) || isLinked(joint))) aboveLink.set(parent);
        }
        for (int joint = 0; joint < stance.rig.jointCount(); joint++) {
            int parent = stance.rig.parent(joint);
            belowLink.set(joint, parent != Rig.NONE && (belowLink.get(parent) || isLinked(parent)));
            if (isLinked(joint) || (aboveLink.get(joint) && belowLink.get(joint))) {
                target.turnTo(joint, new Matrix3d(stance.axes[joint]));
                target.moveTo(joint, stance.positions[joint]);
            }
            target.chain(joint);
        }
    }

    private boolean isLinked(int joint) {
        return pairing.linkOf[joint] != Rig.NONE;
    }

    /** A capture's floor is at 0 though its stance hangs below that, but a model that stands off the floor may keep its clips there too. */
    private void findLift(Legs legs, SourceClip clip, double duration) {
        Vector3d sourceUp = pairing.source.up(), up = pairing.target.up();
        double sourceAnkle = legs.between(Leg::foot, this::sourceStance).dot(sourceUp);
        double[] lowest = IntStream.range(0, FLOOR_SAMPLES)
                .mapToDouble(sample -> {
                    clip.at(duration * sample / (FLOOR_SAMPLES - 1), false);
                    return Math.min(
                            sourcePlace(legs.left().foot()).dot(sourceUp),
                            sourcePlace(legs.right().foot()).dot(sourceUp));
                })
                .sorted()
                .toArray();
        double usual = lowest[FLOOR_SAMPLES / 2] - sourceAnkle;
        boolean onStanceFloor = Math.abs(usual) < Math.abs(usual + legs.sourceFloor());

        double sourceHeight = legs.between(Leg::thigh, this::sourceStance).dot(sourceUp) - sourceAnkle;
        double height = legs.between(Leg::thigh, this::targetStance)
                .sub(legs.between(Leg::foot, this::targetStance))
                .dot(up);
        double floors = onStanceFloor ? 0 : pairing.ratio * legs.sourceFloor() - legs.targetFloor();
        lift.set(up).mul(pairing.ratio * sourceHeight - height + floors);
    }

    private Vector3d sourceStance(int link) {
        return pairing.source.positions[links.get(link).from()];
    }

    private Vector3d targetStance(int link) {
        return pairing.target.positions[links.get(link).joint()];
    }

    Vector3d sourcePlace(int link) {
        return source.at(links.get(link).from());
    }

    /** Takes the turns and the places from the pose that the source is in. */
    void follow() {
        for (int index = 0; index < turns.length; index++) {
            Link link = links.get(index);
            sourceTurns[index] = turnOf(link.from());
            if (link.lowerShare() > 0) sourceTurns[index].nlerp(turnOf(link.lower()), link.lowerShare());
            turns[index] = sourceTurns[index].mul(alignments[index], new Quaterniond());
            // The source's bones may slide or hang from elsewhere, and then their turns do not tell where its limbs
            // point.
            Integer end = pairing.ends.get(index);
            if (end != null && !pairing.sameBuild)
                aim(
                        turns[index],
                        pairing.targetSpan(links.get(end)),
                        pairing.toTarget(sourcePlace(end).sub(sourcePlace(index))));
        }
        place(new Vector3d());
    }

    private Quaterniond turnOf(int joint) {
        Matrix3d turn = new Matrix3d(pairing.facing)
                .mul(source.axes[joint])
                .mul(pairing.facing
                        .mul(pairing.source.axes[joint], new Matrix3d())
                        .transpose());
        return new Quaterniond().setFromNormalized(turn).normalize();
    }

    /** Works out the places from the turns, with the hips moved by so much. */
    void place(Vector3d shift) {
        Legs legs = pairing.legs;
        for (int index = 0; index < places.length; index++) {
            Link link = links.get(index);
            if (link.anchor() != Rig.NONE) places[index] = carried(index, link);
            else if (legs != null && index == legs.hips())
                places[index] = hips(legs).add(shift);
            else
                places[index] = pairing.toTarget(sourcePlace(index).sub(sourceStance(index)))
                        .add(targetStance(index));
        }
    }

    private Vector3d carried(int index, Link link) {
        Vector3d place =
                turns[link.anchor()].transform(pairing.targetSpan(link)).add(places[link.anchor()]);
        if (!pairing.sameBuild) return place;
        Vector3d rigid = sourceTurns[link.anchor()].transform(pairing.toTarget(pairing.sourceSpan(link)));
        return place.add(pairing.toTarget(sourcePlace(index).sub(sourcePlace(link.anchor()))))
                .sub(rigid);
    }

    private Vector3d hips(Legs legs) {
        int hips = legs.hips();
        Vector3d sourceCentre = legs.between(Leg::thigh, this::sourceStance),
                centre = legs.between(Leg::thigh, this::targetStance);
        Vector3d travel;
        if (pairing.sameBuild) {
            // The thighs will slide as the source's do, so that must not move the hips as well.
            travel = turns[hips].transform(pairing.toTarget(new Vector3d(sourceCentre).sub(sourceStance(hips))));
            travel.add(pairing.toTarget(sourcePlace(hips).sub(sourceCentre)));
        } else {
            travel =
                    pairing.toTarget(legs.between(Leg::thigh, this::sourcePlace).sub(sourceCentre));
        }
        return turns[hips]
                .transform(new Vector3d(targetStance(hips)).sub(centre))
                .add(centre)
                .add(travel)
                .add(lift);
    }

    /** Turns all that into the target's local transforms. */
    void finish() {
        for (int joint = 0; joint < pairing.linkOf.length; joint++) {
            int link = pairing.linkOf[joint];
            if (link != Rig.NONE) {
                target.turnTo(joint, new Matrix3d().set(turns[link]).mul(pairing.target.axes[joint]));
                target.moveTo(joint, places[link]);
                if (pairing.sameBuild) stretch(joint, links.get(link).from());
            }
            target.chain(joint);
        }
    }

    /** Scales each of a joint's axes as the source scales the one that lies most nearly along it. */
    private void stretch(int joint, int from) {
        target.scales[joint].set(target.restScales[joint]);
        if (source.scales[from].equals(source.restScales[from])) return;
        Matrix3d within = pairing.facing
                .mul(pairing.source.axes[from], new Matrix3d())
                .transpose()
                .mul(pairing.target.axes[joint]);
        for (int axis = 0; axis < 3; axis++) {
            int along = within.getColumn(axis, new Vector3d()).maxComponent();
            double rest = source.restScales[from].get(along), scale = source.scales[from].get(along);
            target.scales[joint].setComponent(
                    axis, rest == 0 ? scale : target.restScales[joint].get(axis) * scale / rest);
        }
    }
}
