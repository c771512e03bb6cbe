package dev.karakuri.retarget.internal;

import dev.karakuri.retarget.HumanBone;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.joml.Vector3f;

/** A pair of legs and a pair of arms, taken together as one body. */
record Body(JointGraph skeleton, LimbPair legs, LimbPair arms) {
    /** The usual lengths of an arm and of the trunk, in legs. */
    private static final double ARM_LENGTH = 0.7, TRUNK_LENGTH = 0.6;

    /** Joins two pairs so that their left limbs are on one side. */
    static Body of(JointGraph skeleton, LimbPair legs, LimbPair arms) {
        int named = legs.sides(skeleton) * arms.sides(skeleton);
        boolean crossed = named != 0 ? named < 0 : legs.across(skeleton).dot(arms.across(skeleton)) < 0;
        return new Body(skeleton, legs, crossed ? arms.swapped() : arms);
    }

    Body swapped() {
        return new Body(skeleton, legs.swapped(), arms.swapped());
    }

    Vector3f pelvis() {
        return legs.middle(skeleton, Limb::upper);
    }

    Vector3f shoulders() {
        return arms.middle(skeleton, Limb::upper);
    }

    Vector3f up() {
        return shoulders().sub(legs.middle(skeleton, Limb::end)).normalize();
    }

    Vector3f left() {
        return legs.across(skeleton).normalize();
    }

    Vector3f forward() {
        return left().cross(up()).normalize();
    }

    /** Returns how far a joint is above the shoulders. */
    float height(int joint) {
        return skeleton.at(joint).sub(shoulders()).dot(up());
    }

    Map<HumanBone, Integer> limbs() {
        Map<HumanBone, Integer> joints = new EnumMap<>(HumanBone.class);
        legs.putInto(joints, Limb.LEG);
        arms.putInto(joints, Limb.ARM);
        return joints;
    }

    boolean hasFourLimbs() {
        return Set.copyOf(limbs().values()).size() == 4 * Limb.ARM.size();
    }

    Posture posture() {
        Map<HumanBone, Integer> joints = limbs();
        return Posture.of(bone -> skeleton.at(Objects.requireNonNull(joints.get(bone))));
    }

    /** Tells whether the names alone show these to be legs and arms, and which side is which. */
    boolean isNamed() {
        return legs.agreement(skeleton, Limb.LEG) >= 4
                && arms.agreement(skeleton, Limb.ARM) >= 4
                && legs.sides(skeleton) != 0;
    }

    /** Rates the body against others of the same skeleton. Legs outreach a skirt; wings and hair start behind or above the arms. */
    double score() {
        float leg = legs.length(skeleton), arm = arms.length(skeleton);
        double score = legs.merit()
                + arms.merit()
                + StrictMath.log(leg)
                - 0.7 * Math.abs(StrictMath.log(arm / (ARM_LENGTH * leg)));
        if (posture() != Posture.STANDING) return score - 1;
        Vector3f trunk = shoulders().sub(pelvis());
        float feetDown = pelvis().sub(legs.middle(skeleton, Limb::end)).dot(up()) / leg;
        float armsOffPlane =
                Math.abs(arms.middle(skeleton, Limb::lower).sub(pelvis()).dot(forward())) / trunk.length();
        return score + (feetDown - 1) - armsOffPlane - Math.abs(StrictMath.log(trunk.length() / (TRUNK_LENGTH * leg)));
    }

    /** Returns a number above 0 if the shape faces forward, and below 0 if it faces back: toes and knees lead, and elbows trail. */
    float facing() {
        Vector3f lead = bend(legs).sub(bend(arms).mul(0.5f));
        for (Limb leg : List.of(legs.left(), legs.right())) {
            int toe = leg.end();
            while (!skeleton.isLeaf(toe)) toe = skeleton.children(toe).get(0);
            lead.add(skeleton.at(toe).sub(skeleton.at(leg.end())).mul(2));
        }
        return lead.dot(forward()) / legs.length(skeleton);
    }

    private Vector3f bend(LimbPair pair) {
        Vector3f top = pair.middle(skeleton, Limb::upper), joint = pair.middle(skeleton, Limb::lower);
        return joint.sub(top.lerp(pair.middle(skeleton, Limb::end), 0.5f));
    }
}
