package dev.karakuri.retarget.internal;

import static dev.karakuri.retarget.HumanBone.HEAD;
import static dev.karakuri.retarget.HumanBone.LEFT_FOOT;
import static dev.karakuri.retarget.HumanBone.LEFT_LOWER_LEG;
import static dev.karakuri.retarget.HumanBone.LEFT_TOES;
import static dev.karakuri.retarget.HumanBone.LEFT_UPPER_LEG;
import static dev.karakuri.retarget.HumanBone.RIGHT_FOOT;
import static dev.karakuri.retarget.HumanBone.RIGHT_TOES;
import static dev.karakuri.retarget.HumanBone.RIGHT_UPPER_LEG;

import dev.karakuri.retarget.HumanBone;
import dev.karakuri.rig.Rig3D;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A humanoid's bones in one pose, and what follows from them: its facing and its floor. */
public record PosedBones(Rig3D rig, Map<HumanBone, Integer> joints, Stance stance) {
    // How far the feet's lowest joint may be above or below 0, in leg lengths, in a rig that stands on 0.
    private static final float THICKEST_SOLE = 0.35f, DEEPEST_TOE = 0.08f;

    /** Takes the first of the rig's own poses in which it stands, or else its rest pose. */
    public static PosedBones of(Rig3D rig, Map<HumanBone, Integer> joints) {
        List<PosedBones> figures = Stance.candidates(rig).stream()
                .map(stance -> new PosedBones(rig, joints, stance))
                .toList();
        return figures.stream().filter(PosedBones::stands).findFirst().orElse(figures.get(figures.size() - 1));
    }

    public boolean stands() {
        return Posture.of(this::at) == Posture.STANDING;
    }

    /** Returns the axis nearest to the way from the feet to the head. */
    public Vector3f up() {
        return nearestAxis(at(HEAD).sub(middle(LEFT_FOOT)));
    }

    /** Returns the axis nearest to the way that the pelvis faces. It is square to {@link #up} even in a jumbled pose. */
    public Vector3f forward() {
        Vector3f up = up(), forward = left().cross(up);
        return forward.lengthSquared() > 0 ? nearestAxis(forward) : new Vector3f(up.z, up.x, up.y);
    }

    /** Returns 0 if the feet are just above it, and otherwise the height of their lowest joint. */
    public float floor() {
        Vector3f up = up();
        float lowest = Float.MAX_VALUE;
        for (HumanBone bone : List.of(LEFT_FOOT, RIGHT_FOOT, LEFT_TOES, RIGHT_TOES)) {
            if (joints.containsKey(bone)) lowest = Math.min(lowest, at(bone).dot(up));
        }
        return lowest <= THICKEST_SOLE * leg() && lowest >= -DEEPEST_TOE * leg() ? 0 : lowest;
    }

    Vector3f at(HumanBone bone) {
        return stance.position(Objects.requireNonNull(joints.get(bone)));
    }

    Vector3f middle(HumanBone bone) {
        return Posture.middle(this::at, bone);
    }

    Vector3f left() {
        return at(LEFT_UPPER_LEG).sub(at(RIGHT_UPPER_LEG));
    }

    float leg() {
        return at(LEFT_UPPER_LEG).distance(at(LEFT_LOWER_LEG))
                + at(LEFT_LOWER_LEG).distance(at(LEFT_FOOT));
    }

    private static Vector3f nearestAxis(Vector3fc direction) {
        int axis = direction.maxComponent();
        return new Vector3f().setComponent(axis, direction.get(axis) < 0 ? -1 : 1);
    }
}
