package dev.karakuri.retarget.internal;

import dev.karakuri.retarget.HumanBone;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Where a humanoid's up and forward point, as unit vectors at right angles. */
public record Facing(Vector3fc up, Vector3fc forward) {
    /** Takes up from the feet to the head and left from thigh to thigh. */
    public static Facing of(Stance stance, Map<HumanBone, Integer> joints) {
        Function<HumanBone, Vector3f> at = bone -> stance.position(Objects.requireNonNull(joints.get(bone)));
        Vector3f up = nearestAxis(
                at.apply(HumanBone.HEAD).sub(at.apply(HumanBone.LEFT_FOOT).lerp(at.apply(HumanBone.RIGHT_FOOT), 0.5f)));
        Vector3f forward = at.apply(HumanBone.LEFT_UPPER_LEG)
                .sub(at.apply(HumanBone.RIGHT_UPPER_LEG))
                .cross(up);
        return new Facing(up, nearestAxis(forward));
    }

    static Vector3f nearestAxis(Vector3fc direction) {
        int axis = direction.maxComponent();
        return new Vector3f().setComponent(axis, direction.get(axis) < 0 ? -1 : 1);
    }
}
