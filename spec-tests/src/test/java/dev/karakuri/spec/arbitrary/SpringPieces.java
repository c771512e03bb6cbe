package dev.karakuri.spec.arbitrary;

import static dev.karakuri.spec.arbitrary.Call.call;
import static dev.karakuri.spec.arbitrary.Settings.setting;
import static dev.karakuri.spec.arbitrary.Values.numbers;
import static dev.karakuri.spec.arbitrary.Values.picks;

import dev.karakuri.rig.Collider;
import dev.karakuri.rig.Spring2D;
import dev.karakuri.rig.Spring2D.Aspect;
import dev.karakuri.rig.Spring3D;
import dev.karakuri.rig.SpringBone;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.joml.Vector3f;

/** Springs for a rig. No force is sideways, since that would be the same in a mirror. */
final class SpringPieces {
    private SpringPieces() {}

    static Arbitrary<Call<RigDraft>> flat() {
        Arbitrary<Settings<Spring2D>> springs = Settings.allOf(List.of(
                setting("weight", 30, numbers(0, 1), (Spring2D spring, Float weight) -> spring.weight(weight)),
                setting(
                        "aspect",
                        70,
                        Arbitraries.of(Aspect.class),
                        (Spring2D spring, Aspect aspect) -> spring.weight(aspect, 0.5f)),
                setting("inertia", 30, numbers(0, 1), Spring2D::inertia),
                setting("stiffness", 30, numbers(20, 500), Spring2D::stiffness),
                setting("drag", 30, numbers(0.05, 1), Spring2D::drag),
                setting("mass", 30, numbers(0.5, 3), Spring2D::mass),
                setting("gravity", 30, numbers(0, 50), Spring2D::gravity),
                setting("speedLimit", 30, numbers(1, 50), Spring2D::speedLimit),
                setting("relative", 30, picks(), (Spring2D spring, Integer pick) -> spring.relativeToCharacter())));
        return call(
                "spring",
                picks(),
                springs,
                (rig, joint, settings) ->
                        rig.flat.constraint(settings.appliedTo(Spring2D.of(rig.newName(), rig.joint(joint), 2, 1))));
    }

    static Arbitrary<Call<RigDraft>> solid() {
        Arbitrary<Settings<SpringBone>> bones = Settings.allOf(List.of(
                setting("stiffness", 50, numbers(0, 4), SpringBone::stiffness),
                setting("drag", 50, numbers(0, 1), SpringBone::drag),
                setting("radius", 50, numbers(0, 0.3), SpringBone::radius),
                setting("gravity", 50, numbers(0, 2), (SpringBone bone, Float down) -> bone.gravity(0, -down, 0))));
        return call("spring", picks(), picks(), bones, SpringPieces::addSolid);
    }

    private static void addSolid(RigDraft rig, int pick, int other, Settings<SpringBone> settings) {
        Vector3f start = new Vector3f(0.5f, 0, 0), end = new Vector3f(0, 1, 1);
        List<Collider> colliders = List.of(
                Collider.sphere(rig.joint(other), start, 1),
                Collider.capsule(rig.joint(other + 1), start, end, 3).inside(),
                Collider.plane(rig.joint(other + 2), start, end));
        rig.limb(pick / 3, 1 + pick % 3).ifPresent(joints -> {
            Spring3D spring = Spring3D.of(rig.newName(), joints.toArray(String[]::new))
                    .changeBones(bone -> settings.appliedTo(
                            bone.joint().equals(joints.get(joints.size() - 1)) ? bone.tip(0, 0.5f, 1) : bone))
                    .colliders(colliders.subList(0, other % 4));
            rig.solid.constraint(List.of(spring, spring.relativeToCharacter(), spring.relativeTo(rig.joint(other)))
                    .get(other % 3));
        });
    }
}
