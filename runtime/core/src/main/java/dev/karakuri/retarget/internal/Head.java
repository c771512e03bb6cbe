package dev.karakuri.retarget.internal;

import static dev.karakuri.retarget.HumanBone.HEAD;
import static dev.karakuri.retarget.HumanBone.JAW;
import static dev.karakuri.retarget.HumanBone.LEFT_EYE;
import static dev.karakuri.retarget.HumanBone.RIGHT_EYE;

import dev.karakuri.retarget.HumanBone;
import dev.karakuri.rig.Rig;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;

/** Finds a body's head, and the eyes and jaw in it. */
final class Head {
    /** How many joints below the arms' own the neck may branch off. */
    private static final int MOST_STEPS_BACK = 2;

    private Head() {}

    /** Returns the head's joint, or {@link Rig#NONE}. */
    static int of(Body body) {
        JointGraph skeleton = body.skeleton();
        if (skeleton.joints().contains(skeleton.given(HEAD))) return skeleton.given(HEAD);
        int chest =
                skeleton.meeting(body.arms().left().upper(), body.arms().right().upper());
        boolean standing = body.posture() == Posture.STANDING;
        for (int step = 0; step <= MOST_STEPS_BACK; step++, chest = skeleton.parent(chest)) {
            int named = named(body, skeleton.below(chest), standing);
            if (named != Rig.NONE) return named;
            List<Integer> column = standing ? column(body, chest) : List.of();
            if (!column.isEmpty()) return inColumn(body, column);
        }
        return named(body, skeleton.joints(), standing);
    }

    private static int named(Body body, List<Integer> joints, boolean standing) {
        JointGraph skeleton = body.skeleton();
        return joints.stream()
                .filter(joint -> skeleton.name(joint).means(HEAD)
                        && skeleton.name(joint).side() == 0
                        && (!standing
                                || body.height(joint) > -0.1f * body.arms().length(skeleton)))
                .min(Comparator.comparing(joint -> !skeleton.isSkinned(joint)))
                .orElse(Rig.NONE);
    }

    /** Follows the middle of the body from the chest to its highest point, and returns the part above the shoulders. */
    private static List<Integer> column(Body body, int chest) {
        JointGraph skeleton = body.skeleton();
        Vector3f shoulders = body.shoulders(), up = body.up(), left = body.left();
        float halfWidth = body.arms().across(skeleton).length() / 2;
        BitSet central = new BitSet();
        central.set(chest);
        int highest = chest;
        float most = 0;
        for (int joint : skeleton.below(chest)) {
            Vector3f offset = skeleton.at(joint).sub(shoulders);
            if (!central.get(skeleton.parent(joint)) || Math.abs(offset.dot(left)) > 0.25f * halfWidth) continue;
            central.set(joint);
            if (offset.dot(up) > most) {
                most = offset.dot(up);
                highest = joint;
            }
        }
        List<Integer> path = skeleton.pathTo(highest);
        return path.subList(path.indexOf(chest) + 1, path.size()).stream()
                .dropWhile(joint -> body.height(joint) < -halfWidth / 2)
                .toList();
    }

    /** The head is where a face or hair branches off, or else the last joint that is not the crown. */
    private static int inColumn(Body body, List<Integer> column) {
        JointGraph skeleton = body.skeleton();
        for (int i = 0; i < column.size(); i++) {
            if (skeleton.children(column.get(i)).size() > (i == 0 ? 3 : 1)) return column.get(i);
        }
        int last = column.get(column.size() - 1), before = skeleton.parent(last);
        float ratio = skeleton.length(last) / skeleton.length(before);
        // A rig that marks where its toes end marks the crown too.
        boolean tipped = skeleton.below(body.legs().left().end()).size() > 1;
        boolean likeCrown = skeleton.name(last).meaning().isEmpty()
                && (column.size() > 2 ? tipped || ratio > 1.5f : tipped && ratio > 1.5f);
        return column.size() > 1 && (skeleton.isTip(last) || likeCrown) ? before : last;
    }

    /** Adds the eyes and the jaw, which only their names tell from the rest of a face. */
    static void addFace(JointGraph skeleton, int head, Map<HumanBone, Integer> joints) {
        List<Integer> face = skeleton.below(head);
        for (HumanBone bone : List.of(JAW, LEFT_EYE, RIGHT_EYE)) {
            JointName wanted = JointName.of(bone);
            face.stream()
                    .filter(joint -> wanted.meaning().stream().allMatch(skeleton.name(joint)::means)
                            && skeleton.name(joint).side() == wanted.side()
                            && !skeleton.name(joint).has(Vocabulary.BESIDE))
                    .min(Comparator.<Integer, Boolean>comparing(joint -> !skeleton.isSkinned(joint))
                            .thenComparing(joint -> skeleton.name(joint).words().size()))
                    .ifPresent(joint -> joints.put(bone, joint));
        }
    }
}
