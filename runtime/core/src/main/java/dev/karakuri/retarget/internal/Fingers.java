package dev.karakuri.retarget.internal;

import static dev.karakuri.retarget.HumanBone.LEFT_INDEX_DISTAL;
import static dev.karakuri.retarget.HumanBone.LEFT_INDEX_INTERMEDIATE;
import static dev.karakuri.retarget.HumanBone.LEFT_INDEX_PROXIMAL;
import static dev.karakuri.retarget.HumanBone.LEFT_LITTLE_DISTAL;
import static dev.karakuri.retarget.HumanBone.LEFT_LITTLE_INTERMEDIATE;
import static dev.karakuri.retarget.HumanBone.LEFT_LITTLE_PROXIMAL;
import static dev.karakuri.retarget.HumanBone.LEFT_MIDDLE_DISTAL;
import static dev.karakuri.retarget.HumanBone.LEFT_MIDDLE_INTERMEDIATE;
import static dev.karakuri.retarget.HumanBone.LEFT_MIDDLE_PROXIMAL;
import static dev.karakuri.retarget.HumanBone.LEFT_RING_DISTAL;
import static dev.karakuri.retarget.HumanBone.LEFT_RING_INTERMEDIATE;
import static dev.karakuri.retarget.HumanBone.LEFT_RING_PROXIMAL;
import static dev.karakuri.retarget.HumanBone.LEFT_THUMB_DISTAL;
import static dev.karakuri.retarget.HumanBone.LEFT_THUMB_METACARPAL;
import static dev.karakuri.retarget.HumanBone.LEFT_THUMB_PROXIMAL;

import dev.karakuri.retarget.HumanBone;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Finds the fingers of one hand: by name where they have one, and otherwise by their order from the thumb. */
final class Fingers {
    private static final List<List<HumanBone>> BONES = List.of(
            List.of(LEFT_THUMB_METACARPAL, LEFT_THUMB_PROXIMAL, LEFT_THUMB_DISTAL),
            List.of(LEFT_INDEX_PROXIMAL, LEFT_INDEX_INTERMEDIATE, LEFT_INDEX_DISTAL),
            List.of(LEFT_MIDDLE_PROXIMAL, LEFT_MIDDLE_INTERMEDIATE, LEFT_MIDDLE_DISTAL),
            List.of(LEFT_RING_PROXIMAL, LEFT_RING_INTERMEDIATE, LEFT_RING_DISTAL),
            List.of(LEFT_LITTLE_PROXIMAL, LEFT_LITTLE_INTERMEDIATE, LEFT_LITTLE_DISTAL));
    private static final int THUMB = 0, MOST_CHAINS = 16;

    private final JointGraph skeleton;
    private final int hand;
    private final List<List<Integer>> unnamed = new ArrayList<>();
    private final Map<Integer, List<Integer>> fingers = new TreeMap<>();

    Fingers(Body body, int hand) {
        skeleton = body.skeleton();
        this.hand = hand;
        for (List<Integer> chain : chains()) {
            JointName name = skeleton.name(chain.get(chain.size() - 1));
            OptionalInt finger = IntStream.range(0, BONES.size())
                    .filter(each -> name.meaning().contains(BONES.get(each).get(0)))
                    .findFirst();
            if (finger.isPresent())
                fingers.putIfAbsent(finger.getAsInt(), finger.getAsInt() == THUMB ? chain : fromKnuckle(chain));
            else if (chain.size() > 1) unnamed.add(chain);
        }
        if (fingers.isEmpty()) findThumb();
        if (fingers.keySet().stream().allMatch(finger -> finger == THUMB) && fingers.size() + unnamed.size() > 1)
            order(body.forward());
    }

    void addTo(Map<HumanBone, Integer> joints, UnaryOperator<HumanBone> side) {
        fingers.forEach((finger, chain) -> {
            List<HumanBone> bones = BONES.get(finger);
            for (int i = 0; i < Math.min(chain.size(), bones.size()); i++)
                joints.put(side.apply(bones.get(i)), chain.get(i));
        });
    }

    /** Lists the chains that leave the hand or a palm within it, without their tips. */
    private List<List<Integer>> chains() {
        List<List<Integer>> chains = new ArrayList<>();
        Deque<Integer> starts = new ArrayDeque<>(skeleton.children(hand));
        while (!starts.isEmpty() && chains.size() < MOST_CHAINS) {
            List<Integer> chain = new ArrayList<>();
            int joint = starts.remove();
            for (;
                    !skeleton.isLeaf(joint) && !skeleton.fansOut(joint);
                    joint = skeleton.children(joint).get(0)) chain.add(joint);
            starts.addAll(skeleton.children(joint));
            if (!skeleton.isTip(joint)) chain.add(joint);
            if (skeleton.isLeaf(joint) && !chain.isEmpty()) chains.add(chain);
        }
        return chains;
    }

    /** Drops a first bone that lies within the palm. */
    private List<Integer> fromKnuckle(List<Integer> chain) {
        if (chain.size() < 2) return chain;
        int first = chain.get(0);
        float fromWrist = skeleton.distance(hand, first), length = skeleton.length(chain.get(1));
        boolean inPalm = skeleton.name(first).has(Vocabulary.PALM)
                || fromWrist < length / 10
                || (chain.size() > 3 && fromWrist < length);
        return inPalm ? chain.subList(1, chain.size()) : chain;
    }

    /** The thumb starts much nearer to the wrist than the knuckles are, or points away from the fingers. */
    private void findThumb() {
        if (unnamed.size() < 2) return;
        ToDoubleFunction<List<Integer>> fromWrist =
                chain -> skeleton.distance(hand, fromKnuckle(chain).get(0));
        unnamed.sort(Comparator.comparingDouble(fromWrist));
        if (unnamed.size() >= BONES.size()
                || fromWrist.applyAsDouble(unnamed.get(0)) < 0.8 * fromWrist.applyAsDouble(unnamed.get(1))
                || direction(unnamed.get(0)).dot(direction(unnamed.get(1))) < 0.8f)
            fingers.put(THUMB, unnamed.remove(0));
    }

    private Vector3f direction(List<Integer> chain) {
        return skeleton.at(chain.get(chain.size() - 1))
                .sub(skeleton.at(chain.get(0)))
                .normalize();
    }

    private void order(Vector3f forward) {
        List<List<Integer>> row = new ArrayList<>(
                unnamed.stream().limit(BONES.size() - 1).map(this::fromKnuckle).toList());
        Vector3f along = new Vector3f();
        row.forEach(chain -> along.add(skeleton.at(chain.get(0)).sub(skeleton.at(hand))));
        List<Integer> thumb = fingers.get(THUMB);
        Vector3f thumbward = thumb == null
                ? forward
                : skeleton.at(thumb.get(thumb.size() - 1)).sub(skeleton.at(hand));
        Vector3f across = new Vector3f(along).cross(thumbward).cross(along);
        row.sort(Comparator.comparingDouble(chain -> -skeleton.at(chain.get(0)).dot(across)));

        for (int i = 0; i < row.size(); i++) fingers.put(THUMB + 1 + i, row.get(i));
    }
}
