package dev.karakuri.retarget.internal;

import static dev.karakuri.retarget.HumanBone.LEFT_FOOT;
import static dev.karakuri.retarget.HumanBone.LEFT_HAND;
import static dev.karakuri.retarget.HumanBone.LEFT_LOWER_ARM;
import static dev.karakuri.retarget.HumanBone.LEFT_LOWER_LEG;
import static dev.karakuri.retarget.HumanBone.LEFT_UPPER_ARM;
import static dev.karakuri.retarget.HumanBone.LEFT_UPPER_LEG;

import dev.karakuri.retarget.HumanBone;
import java.util.List;

/** The three joints of an arm or a leg: shoulder, elbow and wrist, or hip, knee and ankle. */
record Limb(int upper, int lower, int end) {
    static final List<HumanBone> ARM = List.of(LEFT_UPPER_ARM, LEFT_LOWER_ARM, LEFT_HAND);
    static final List<HumanBone> LEG = List.of(LEFT_UPPER_LEG, LEFT_LOWER_LEG, LEFT_FOOT);

    List<Integer> joints() {
        return List.of(upper, lower, end);
    }

    float length(JointGraph skeleton) {
        return skeleton.distance(upper, lower) + skeleton.distance(lower, end);
    }

    /** Counts the names that agree with the bones, less those that say something else. */
    int agreement(JointGraph skeleton, List<HumanBone> bones) {
        int sum = 0;
        for (int i = 0; i < bones.size(); i++) {
            JointName name = skeleton.name(joints().get(i));
            if (name.means(bones.get(i))) sum++;
            else if (!name.meaning().isEmpty() || name.has(Vocabulary.TWIST)) sum--;
        }
        return sum;
    }

    /** Returns a number above 0 if the names say left, and below 0 if they say right. */
    int side(JointGraph skeleton) {
        return joints().stream().mapToInt(joint -> skeleton.name(joint).side()).sum();
    }
}
