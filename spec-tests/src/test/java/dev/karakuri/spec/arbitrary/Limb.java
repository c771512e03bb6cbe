package dev.karakuri.spec.arbitrary;

import static dev.karakuri.spec.arbitrary.Values.flags;
import static dev.karakuri.spec.arbitrary.Values.numbers;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.rig.Ik2D;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** The joints a, b and c on a turned and evenly scaled root, in 2D or 3D, and an IK constraint by which c reaches. */
public record Limb(
        boolean solid, float scale, boolean reflected, Point rootTurn, Bone a, Bone b, Bone c, boolean bendsPositive) {
    /** A joint that lies at least 1 from its parent. */
    record Bone(float along, Point aside, Point turn) {
        Joint3D solid(String name, String parent) {
            return Joint3D.named(name)
                    .under(parent)
                    .at(along, aside.y(), aside.z())
                    .rotation(turn.rotation());
        }
    }

    public static Arbitrary<Limb> any() {
        Arbitrary<Bone> bones = Combinators.combine(numbers(1, 3), Point.within(3), Point.within(180))
                .as(Bone::new);
        return Combinators.combine(flags(), numbers(0.5, 2), flags(), Point.within(180), bones, bones, bones, flags())
                .as(Limb::new);
    }

    public AnimatedCharacter character() {
        float signed = reflected ? -scale : scale;
        if (solid) {
            return Character3D.of(Rig3D.builder()
                    .joint(Joint3D.named("root").rotation(rootTurn.rotation()).scale(signed, signed, signed))
                    .joint(a.solid("a", "root"))
                    .joint(b.solid("b", "a"))
                    .joint(c.solid("c", "b"))
                    .constraint(Ik3D.of("reach", "a", "b", "c"))
                    .build());
        }
        float tipX = c.aside().x(), tipY = c.along();
        return Character2D.of(Rig2D.builder()
                .joint(Joint2D.named("root").angle(rootTurn.z()).scale(signed, scale))
                .joint(Joint2D.named("a").under("root").at(1, 2).angle(a.turn().z()))
                .joint(Joint2D.named("b")
                        .under("a")
                        .at(b.along(), b.aside().y())
                        .angle(b.turn().z()))
                .joint(Joint2D.named("c").under("b").at(tipX, tipY))
                .constraint(Ik2D.of("reach", "a", "b", tipX, tipY).bendsPositive(bendsPositive))
                .build());
    }
}
