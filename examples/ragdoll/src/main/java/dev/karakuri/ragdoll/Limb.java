package dev.karakuri.ragdoll;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * What the physics engine needs to know of one body: a capsule along its joint's y axis, and how far the joint bends.
 *
 * @param parent the joint of the body that it hangs from, or null
 * @param centre where the capsule's middle is along that axis, in metres
 * @param length the distance between the centres of the capsule's two ends
 * @param least the lowest angles about x, y and z, in degrees from the rest pose
 */
record Limb(
        String joint,
        @Nullable String parent,
        float centre,
        float length,
        float radius,
        float kilograms,
        Vector3fc least,
        Vector3fc most) {
    /** The hero's bodies, each after the one that it hangs from. */
    static final List<Limb> HERO = Stream.of(trunk(), side(".L", 1), side(".R", -1))
            .flatMap(List::stream)
            .toList();

    private static List<Limb> trunk() {
        return List.of(
                new Limb("hips", null, 0.05f, 0.08f, 0.125f, 14, new Vector3f(), new Vector3f()),
                new Limb(
                        "spine", "hips", 0.07f, 0.1f, 0.13f, 20, new Vector3f(-15, -20, -15), new Vector3f(40, 20, 15)),
                new Limb(
                        "head", "spine", 0.05f, 0.03f, 0.1f, 5, new Vector3f(-35, -50, -20), new Vector3f(35, 50, 20)));
    }

    /** Lists an arm and a leg. The sign is that of x on their side. */
    private static List<Limb> side(String tag, int sign) {
        return List.of(
                new Limb(
                        "upperArm" + tag,
                        "spine",
                        -0.135f,
                        0.2f,
                        0.055f,
                        2.5f,
                        new Vector3f(-150, -30, sign * 35 - 45),
                        new Vector3f(50, 30, sign * 35 + 45)),
                new Limb(
                        "forearm" + tag,
                        "upperArm" + tag,
                        -0.19f,
                        0.32f,
                        0.04f,
                        2,
                        new Vector3f(-130, -5, -5),
                        new Vector3f(0, 5, 5)),
                new Limb(
                        "thigh" + tag,
                        "hips",
                        -0.21f,
                        0.3f,
                        0.075f,
                        8,
                        new Vector3f(-100, -15, sign * 15 - 20),
                        new Vector3f(35, 15, sign * 15 + 20)),
                new Limb(
                        "shin" + tag,
                        "thigh" + tag,
                        -0.22f,
                        0.37f,
                        0.06f,
                        5,
                        new Vector3f(0, -3, -3),
                        new Vector3f(130, 3, 3)));
    }
}
