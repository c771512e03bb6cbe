package dev.karakuri.retarget.internal;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.joml.Vector3d;

/**
 * What places a humanoid over its floor. The point between the thighs is what travels, since rigs put their hips joint at any height.
 *
 * @param hips its link
 * @param length of the target's thigh and shin together
 */
record Legs(int hips, Leg left, Leg right, double length, double sourceFloor, double targetFloor) {
    /** The links of one leg. Where there are no toes, they are the foot's. */
    record Leg(int thigh, int shin, int foot, int toes) {}

    List<Leg> both() {
        return List.of(left, right);
    }

    /** The point between the same part of both legs, given where each link is. */
    Vector3d between(ToIntFunction<Leg> part, IntFunction<Vector3d> place) {
        return place.apply(part.applyAsInt(left))
                .add(place.apply(part.applyAsInt(right)), new Vector3d())
                .mul(0.5);
    }
}
