package dev.karakuri.retarget.internal;

import static dev.karakuri.retarget.HumanBone.LEFT_FOOT;
import static dev.karakuri.retarget.HumanBone.LEFT_LOWER_ARM;
import static dev.karakuri.retarget.HumanBone.LEFT_UPPER_ARM;
import static dev.karakuri.retarget.HumanBone.LEFT_UPPER_LEG;

import dev.karakuri.retarget.HumanBone;
import java.util.function.Function;
import org.joml.Vector3f;

/** How a body's limbs lie against its trunk. */
public enum Posture {
    /** The legs are under the trunk, and each arm is on its own side. */
    STANDING,
    /** The trunk lies forward from the legs, as an animal's does. */
    LEVEL,
    /** Anything else, such as every bone along one axis. */
    JUMBLED;

    /** The cosine of the most that a trunk may lean, about 50 degrees. */
    private static final float UPRIGHT = 0.65f;

    public static Posture of(Function<HumanBone, Vector3f> at) {
        Vector3f pelvis = middle(at, LEFT_UPPER_LEG);
        Vector3f trunk = middle(at, LEFT_UPPER_ARM).sub(pelvis).normalize();
        Vector3f legs = pelvis.sub(middle(at, LEFT_FOOT)).normalize();
        Vector3f left = across(at, LEFT_UPPER_LEG);
        boolean sided = Math.abs(left.dot(trunk)) < 0.5f
                && Math.abs(left.dot(legs)) < 0.5f
                && left.dot(across(at, LEFT_UPPER_ARM)) > 0.5f
                && left.dot(across(at, LEFT_LOWER_ARM)) > 0.3f;
        if (!sided || !(trunk.dot(legs) > -UPRIGHT)) return JUMBLED;
        return trunk.dot(legs) > UPRIGHT ? STANDING : LEVEL;
    }

    /** Returns the point between a bone and its opposite. */
    static Vector3f middle(Function<HumanBone, Vector3f> at, HumanBone bone) {
        return at.apply(bone).lerp(at.apply(bone.opposite()), 0.5f);
    }

    private static Vector3f across(Function<HumanBone, Vector3f> at, HumanBone bone) {
        return at.apply(bone).sub(at.apply(bone.opposite())).normalize();
    }
}
