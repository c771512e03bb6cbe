package dev.karakuri.retarget.internal;

import static dev.karakuri.retarget.HumanBone.*;

import dev.karakuri.retarget.HumanBone;
import dev.karakuri.retarget.HumanoidMap;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Pairs two humanoids bone by bone. Spines and necks are paired along their length, since they may have any number of joints. */
public final class HumanoidPairing {
    /** A joint above the hips that is within this share of a leg's length from the floor is the root, which may carry the travel. */
    private static final double NEAR_FLOOR = 0.25;

    private static final List<HumanBone> SPINE_BONES = List.of(SPINE, CHEST, UPPER_CHEST),
            NECK_BONES = List.of(NECK, HEAD);

    private static final Set<HumanBone> AIMED = Stream.of(HumanBone.values())
            .filter(bone -> bone.name().matches(".*_(ARM|LEG|(INDEX|MIDDLE|RING|LITTLE)_.*)"))
            .collect(Collectors.toSet());

    private final HumanoidMap source, target;
    private final Pairing pairing;
    private final Map<HumanBone, Integer> links = new EnumMap<>(HumanBone.class);

    private HumanoidPairing(HumanoidMap source, HumanoidMap target, boolean mirrored) {
        this.source = source;
        this.target = target;
        pairing = new Pairing(Figure.of(source), Figure.of(target), mirrored);
        double length = legLength(target, pairing.target);
        pairing.ratio = length / legLength(source, pairing.source);

        int root = root(target, pairing.target), sourceRoot = root(source, pairing.source);
        if (root != Rig.NONE && sourceRoot != Rig.NONE) pairing.link(root, sourceRoot, Rig.NONE);
        int hips = pairing.link(target.findJoint(HIPS), source.findJoint(HIPS), Rig.NONE);
        links.put(HIPS, hips);
        linkAlong(NECK_BONES, linkAlong(SPINE_BONES, hips));
        for (HumanBone bone : HumanBone.values()) linkOf(bone);
        for (HumanBone bone : HumanBone.values()) aimAt(bone);
        pairing.legs = new Legs(
                hips,
                leg(LEFT_UPPER_LEG, LEFT_LOWER_LEG, LEFT_FOOT, LEFT_TOES),
                leg(RIGHT_UPPER_LEG, RIGHT_LOWER_LEG, RIGHT_FOOT, RIGHT_TOES),
                length,
                source.floor(),
                target.floor());
        pairing.compareBuilds();
    }

    /** Joints that are no bones, such as a tail or a weapon's socket, follow those of the same name. */
    public static Pairing between(HumanoidMap source, HumanoidMap target) {
        Pairing pairing = new HumanoidPairing(source, target, false).pairing;
        Set<Integer> taken = pairing.links.stream().map(Link::from).collect(Collectors.toSet());
        int[] namesakes = target.rig().jointNames().stream()
                .mapToInt(source.rig()::findJoint)
                .map(joint -> taken.contains(joint) ? Rig.NONE : joint)
                .toArray();
        pairing.linkOthers(namesakes, pairing.sameBuild);
        return pairing;
    }

    /** Pairs a humanoid with its mirror image, given the joints that are each other's by name. */
    public static Pairing mirrored(HumanoidMap map, Map<String, String> named) {
        Pairing pairing = new HumanoidPairing(map, map, true).pairing;
        Rig3D rig = map.rig();
        int[] partners = new int[rig.jointCount()];
        Arrays.fill(partners, Rig.NONE);
        named.forEach((one, other) -> partners[rig.joint(one)] = rig.joint(other));
        for (Link link : pairing.links) partners[link.joint()] = link.from();
        // The others go by their place among the children of partners, and one with nothing opposite it is its own.
        for (int joint = 0; joint < partners.length; joint++) {
            if (partners[joint] == Rig.NONE) partners[joint] = joint;
            int[] own = unpaired(rig, joint, partners), opposite = unpaired(rig, partners[joint], partners);
            for (int i = 0; own.length == opposite.length && i < own.length; i++) {
                partners[own[i]] = opposite[i];
                partners[opposite[i]] = own[i];
            }
        }
        pairing.linkOthers(partners, true);
        return pairing;
    }

    private static int[] unpaired(Rig rig, int parent, int[] partners) {
        return Arrays.stream(rig.children(parent))
                .filter(child -> partners[child] == Rig.NONE)
                .toArray();
    }

    private static double legLength(HumanoidMap map, Figure stance) {
        return Stream.of(LEFT_LOWER_LEG, LEFT_FOOT, RIGHT_LOWER_LEG, RIGHT_FOOT)
                        .mapToDouble(bone -> stance.span(
                                        map.findJoint(Objects.requireNonNull(bone.parent())), map.findJoint(bone))
                                .length())
                        .sum()
                / 2;
    }

    /** In a skinned model it must be one of a skin's joints, since engines take only those for the skeleton. */
    private static int root(HumanoidMap map, Figure stance) {
        Rig3D rig = map.rig();
        for (int joint = rig.parent(map.findJoint(HIPS)); joint != Rig.NONE; joint = rig.parent(joint)) {
            String name = rig.jointNames().get(joint);
            boolean skinned = rig.skins().isEmpty()
                    || rig.skins().stream().anyMatch(skin -> skin.joints().contains(name));
            if (skinned
                    && Math.abs(stance.positions[joint].dot(stance.up()) - map.floor())
                            < NEAR_FLOOR * legLength(map, stance)) return joint;
        }
        return Rig.NONE;
    }

    /** Links a stretch of the trunk that rises from a link, and returns the link of its top. */
    private int linkAlong(List<HumanBone> bones, int base) {
        List<Integer> from = stretch(source, bones, pairing.links.get(base).from());
        List<Integer> joints = stretch(target, bones, pairing.links.get(base).joint());
        int link = base;
        for (int i = 1; i < joints.size(); i++) {
            double place = (double) i * (from.size() - 1) / (joints.size() - 1);
            int upper = (int) Math.ceil(place);
            link = pairing.link(new Link(joints.get(i), from.get(upper), from.get(upper - 1), upper - place, link));
        }
        for (HumanBone bone : bones) {
            if (target.findJoint(bone) != Rig.NONE) links.put(bone, pairing.linkOf[target.findJoint(bone)]);
        }
        return link;
    }

    /** Lists a base, and above it some bones with the joints that lie between them. */
    private static List<Integer> stretch(HumanoidMap map, List<HumanBone> bones, int base) {
        List<Integer> joints = new ArrayList<>(List.of(base));
        for (HumanBone bone : bones) {
            if (map.findJoint(bone) == Rig.NONE) continue;
            Deque<Integer> path = new ArrayDeque<>();
            int joint = map.findJoint(bone), below = joints.get(joints.size() - 1);
            for (; joint != Rig.NONE && joint != below; joint = map.rig().parent(joint)) path.push(joint);
            joints.addAll(joint == below ? path : List.of(map.findJoint(bone)));
        }
        return joints;
    }

    /** Links a bone if need be. For one that the target lacks, this gives the link of the next one up. */
    private int linkOf(HumanBone bone) {
        Integer known = links.get(bone);
        if (known != null) return known;
        int link = linkOf(Objects.requireNonNull(bone.parent())), joint = target.findJoint(bone);
        if (joint != Rig.NONE && pairing.linkOf[joint] == Rig.NONE)
            link = pairing.link(
                    joint, sourceOf(bone) == Rig.NONE ? pairing.links.get(link).from() : sourceOf(bone), link);
        links.put(bone, link);
        return link;
    }

    private int sourceOf(HumanBone bone) {
        return source.findJoint(pairing.mirrored ? bone.opposite() : bone);
    }

    /** Aims a bone's parent at it, if that is part of a limb or a finger. The slopes of other bones, thumbs too, are build and not pose. */
    private void aimAt(HumanBone end) {
        HumanBone bone = end.parent();
        if (bone == null
                || !AIMED.contains(bone)
                || Stream.of(bone, end)
                        .anyMatch(each -> target.findJoint(each) == Rig.NONE || sourceOf(each) == Rig.NONE)) return;
        pairing.ends.put(linkOf(bone), linkOf(end));
    }

    private Legs.Leg leg(HumanBone thigh, HumanBone shin, HumanBone foot, HumanBone toes) {
        return new Legs.Leg(linkOf(thigh), linkOf(shin), linkOf(foot), linkOf(toes));
    }
}
