package dev.karakuri.retarget.internal;

import dev.karakuri.retarget.HumanBone;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.joml.Vector3f;

/**
 * Two limbs that may be a body's arms, or its legs.
 *
 * @param merit how well their shape and names suit that part, whatever their size
 */
record LimbPair(Limb left, Limb right, double merit) {
    /** The merit of one name that agrees with its bone. */
    static final double NAME = 0.3;

    LimbPair swapped() {
        return new LimbPair(right, left, merit);
    }

    float length(JointGraph skeleton) {
        return (left.length(skeleton) + right.length(skeleton)) / 2;
    }

    Vector3f middle(JointGraph skeleton, ToIntFunction<Limb> joint) {
        return skeleton.at(joint.applyAsInt(left)).lerp(skeleton.at(joint.applyAsInt(right)), 0.5f);
    }

    /** Returns the way from the right limb's top to the left one's. */
    Vector3f across(JointGraph skeleton) {
        return skeleton.at(left.upper()).sub(skeleton.at(right.upper()));
    }

    int agreement(JointGraph skeleton, List<HumanBone> bones) {
        return left.agreement(skeleton, bones) + right.agreement(skeleton, bones);
    }

    /** Returns a number above 0 if the names agree with the sides, and below 0 if they have them the other way round. */
    int sides(JointGraph skeleton) {
        return left.side(skeleton) - right.side(skeleton);
    }

    void putInto(Map<HumanBone, Integer> joints, List<HumanBone> bones) {
        for (int i = 0; i < bones.size(); i++) {
            joints.put(bones.get(i), left.joints().get(i));
            joints.put(bones.get(i).opposite(), right.joints().get(i));
        }
    }
}
