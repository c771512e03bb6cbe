package dev.karakuri.retarget.internal;

import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.internal.CompiledRig;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Which joints of one rig follow which of another, or of its own mirror image. It is filled in once, and then only read. */
public final class Pairing {
    /** Two rigs whose bones agree within this share of their size are of one build. */
    private static final double SAME_BUILD = 1e-3;

    final Figure source, target;
    final boolean mirrored;

    /** Takes the source's directions to the target's. */
    final Matrix3d facing;

    final List<Link> links = new ArrayList<>();

    /** For each link that is a bone of a limb, the link at its far end, at which it is aimed. */
    final Map<Integer, Integer> ends = new HashMap<>();

    /** Each target joint's link, or {@link Rig#NONE}. */
    final int[] linkOf;

    /** How many of the target's units stand for one of the source's. */
    double ratio = 1;

    /** Only humanoids have them. */
    @Nullable
    Legs legs;

    /** Whether the source's translations and scales suit the target too. */
    boolean sameBuild;

    Pairing(Figure source, Figure target, boolean mirrored) {
        this.source = source;
        this.target = target;
        this.mirrored = mirrored;
        facing = new Matrix3d(target.frame).scale(mirrored ? -1 : 1, 1, 1).mul(source.frame.transpose(new Matrix3d()));
        linkOf = new int[target.rig.jointCount()];
        Arrays.fill(linkOf, Rig.NONE);
    }

    /** Pairs the joints that are named, given for each of the target's the source's or {@link Rig#NONE}. Both rigs are taken to face one way. */
    public static Pairing of(Rig3D source, Rig3D target, int[] sources, boolean mirrored) {
        Pairing pairing = new Pairing(Figure.atRest(source), Figure.atRest(target), mirrored);
        pairing.linkOthers(sources, true);
        if (mirrored) pairing.reflectBetweenSides();
        Map<Integer, List<Integer>> carried = IntStream.range(0, pairing.links.size())
                .boxed()
                .collect(Collectors.groupingBy(link -> pairing.links.get(link).anchor()));
        double sourceLength = 0, targetLength = 0;
        for (int index = 0; index < pairing.links.size(); index++) {
            Link link = pairing.links.get(index);
            if (link.anchor() == Rig.NONE) continue;
            sourceLength += pairing.sourceSpan(link).length();
            targetLength += pairing.targetSpan(link).length();
            List<Integer> next = carried.getOrDefault(index, List.of());
            if (next.size() == 1) pairing.ends.put(index, next.get(0));
        }
        if (!mirrored && sourceLength > 0 && targetLength > 0) pairing.ratio = targetLength / sourceLength;
        pairing.compareBuilds();
        return pairing;
    }

    public double ratio() {
        return ratio;
    }

    int link(int joint, int from, int anchor) {
        return link(new Link(joint, from, from, 0, anchor));
    }

    int link(Link link) {
        linkOf[link.joint()] = links.size();
        links.add(link);
        return links.size() - 1;
    }

    /** Links the joints that have a source and no link yet, each to the nearest link above it. One with none above is linked only if asked. */
    void linkOthers(int[] sources, boolean loose) {
        int[] nearest = linkOf.clone();
        for (int joint = 0; joint < nearest.length; joint++) {
            if (nearest[joint] != Rig.NONE) continue;
            int parent = target.rig.parent(joint), above = parent == Rig.NONE ? Rig.NONE : nearest[parent];
            boolean carried = above != Rig.NONE && (loose || links.get(above).anchor() != Rig.NONE);
            nearest[joint] =
                    sources[joint] != Rig.NONE && (loose || carried) ? link(joint, sources[joint], above) : above;
        }
    }

    void compareBuilds() {
        List<Link> carried =
                links.stream().filter(link -> link.anchor() != Rig.NONE).toList();
        double longest = carried.stream()
                .mapToDouble(link -> targetSpan(link).length())
                .max()
                .orElse(0);
        sameBuild = mirrored
                || carried.stream()
                        .allMatch(
                                link -> toTarget(sourceSpan(link)).distance(targetSpan(link)) <= SAME_BUILD * longest);
    }

    /** Tells whether a bone of either rig hangs elsewhere than below the one that carries it, as a foot that was made for IK does. */
    boolean hasLooseBones() {
        return ends.entrySet().stream().anyMatch(limb -> {
            Link bone = links.get(limb.getKey()), end = links.get(limb.getValue());
            return !((CompiledRig) target.rig).inSubtree(bone.joint(), end.joint())
                    || !((CompiledRig) source.rig).inSubtree(bone.from(), end.from());
        });
    }

    /** From a link's anchor to it, in the source's stance. */
    Vector3d sourceSpan(Link link) {
        return source.span(links.get(link.anchor()).from(), link.from());
    }

    Vector3d targetSpan(Link link) {
        return target.span(links.get(link.anchor()).joint(), link.joint());
    }

    /** Changes a vector of the source into the target's axes and units, and returns it. */
    Vector3d toTarget(Vector3d vector) {
        return facing.transform(vector).mul(ratio);
    }

    /** A rig that is no humanoid tells no facing, so its left is the axis along which its pairs lie furthest apart. */
    private void reflectBetweenSides() {
        Vector3d apart = new Vector3d();
        for (Link link : links) apart.add(source.span(link.from(), link.joint()).absolute());
        int across = apart.x >= Math.max(apart.y, apart.z) ? 0 : apart.maxComponent();
        facing.identity().set(across, across, -1);
    }
}
