package dev.karakuri.retarget.internal;

import static dev.karakuri.retarget.HumanBone.CHEST;
import static dev.karakuri.retarget.HumanBone.HIPS;
import static dev.karakuri.retarget.HumanBone.NECK;
import static dev.karakuri.retarget.HumanBone.SPINE;
import static dev.karakuri.retarget.HumanBone.UPPER_CHEST;

import dev.karakuri.retarget.HumanBone;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** Finds the hips, the spine and the neck among the joints that lead to the head. */
final class Trunk {
    private final Body body;
    private final JointGraph skeleton;
    private final int head;
    private final List<Integer> path;

    Trunk(Body body, int head) {
        this.body = body;
        this.head = head;
        skeleton = body.skeleton();
        List<Integer> chain = skeleton.pathTo(head);
        // In a chain that runs through the body, some joint lies between the pelvis and the shoulders.
        float trunk = body.shoulders().distance(body.pelvis());
        boolean whole = body.posture() != Posture.STANDING
                || chain.stream()
                        .skip(2)
                        .map(body::height)
                        .anyMatch(height -> height > -trunk && height < -0.1f * trunk);
        List<Integer> stacked = whole ? chain : stacked(body, head, trunk);
        path = stacked.size() > 3 ? stacked : chain;
    }

    /** Makes a path of the joints that are named like a trunk's or lie at the pelvis, for a spine that is no chain. */
    private static List<Integer> stacked(Body body, int head, float trunk) {
        JointGraph skeleton = body.skeleton();
        Vector3f pelvis = body.pelvis();
        Stream<Integer> between = skeleton.joints().stream()
                .filter(joint -> joint != head
                        && skeleton.name(joint).side() == 0
                        && body.height(joint) > -1.25f * trunk
                        && body.height(joint) <= body.height(head))
                .filter(joint -> Stream.of(HIPS, SPINE, NECK).anyMatch(skeleton.name(joint)::means)
                        || skeleton.at(joint).distance(pelvis) < 0.2f * trunk)
                .sorted(Comparator.comparingDouble(body::height));
        return Stream.of(Stream.of(skeleton.root), between, Stream.of(head))
                .flatMap(joints -> joints)
                .toList();
    }

    /** Returns the place in the path where a limb's branch leaves it, or 0 if it does not. */
    private int placeOf(Limb limb) {
        return Math.max(0, path.indexOf(skeleton.meeting(limb.upper(), head)));
    }

    /** Adds the trunk's bones, unless there is no room for both hips and a spine. */
    void addTo(Map<HumanBone, Integer> joints) {
        int hips = hips(), last = path.size() - 1;
        if (hips < 1 || hips + 1 >= last) return;
        int top = top(hips), first = hips + 1;
        while (first < top && skeleton.name(path.get(first)).means(HIPS)) first++;
        if (path.subList(first, top + 1).contains(skeleton.given(SPINE))) first = path.indexOf(skeleton.given(SPINE));
        joints.put(HIPS, path.get(hips));
        joints.put(SPINE, path.get(first));
        if (top > first) joints.put(CHEST, path.get((first + top + 1) / 2));
        if (top > first + 1) joints.put(UPPER_CHEST, path.get(top));
        List<Integer> neck = path.subList(top + 1, last);
        if (!neck.isEmpty())
            joints.put(
                    NECK,
                    neck.stream()
                            .filter(joint -> skeleton.name(joint).means(NECK))
                            .findFirst()
                            .orElse(neck.get(0)));
    }

    /** Returns the hips' place in the path: where the legs and the spine meet, or a pelvis next to that. */
    private int hips() {
        if (path.contains(skeleton.given(HIPS))) return path.indexOf(skeleton.given(HIPS));
        int meeting = placeOf(body.legs().left());
        JointName name = skeleton.name(path.get(meeting));
        if (name.means(HIPS)) return meeting;
        if (meeting == 0 || fromPelvis(meeting) > 0.75f * body.legs().length(skeleton)) {
            // The legs are a branch of their own, under a root on the floor.
            int nearest = IntStream.range(Math.max(meeting, 1), path.size())
                    .boxed()
                    .min(Comparator.comparingDouble(this::fromPelvis))
                    .orElse(meeting);
            if (meeting == 0 || fromPelvis(nearest) < fromPelvis(meeting) / 2) return nearest;
        }
        // A Biped's thighs hang from its first spine joint.
        boolean pelvisAbove = meeting > 1
                && (fromPelvis(meeting - 1) < fromPelvis(meeting) / 2
                        || (name.means(SPINE)
                                && skeleton.name(path.get(meeting - 1)).means(HIPS)));
        return pelvisAbove ? meeting - 1 : meeting;
    }

    /** Returns the place in the path of the spine's last joint. */
    private int top(int hips) {
        int last = path.size() - 1;
        int top = Math.min(placeOf(body.arms().left()), last - 1);
        if (top <= hips) {
            top = hips + 1;
            while (top + 1 < last && body.height(path.get(top + 1)) < 0) top++;
        }
        // A Biped's collarbones hang from its neck.
        JointName name = skeleton.name(path.get(top));
        boolean likeNeck = name.meaning().isEmpty()
                && top == last - 1
                && body.height(path.get(top)) > 0.05f * body.arms().length(skeleton);
        return top > hips + 1 && (name.means(NECK) || likeNeck) ? top - 1 : top;
    }

    private float fromPelvis(int place) {
        return skeleton.at(path.get(place)).distance(body.pelvis());
    }
}
