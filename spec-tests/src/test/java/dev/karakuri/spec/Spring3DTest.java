package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character3D;
import dev.karakuri.rig.Collider;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Spring3D;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Chains, colliders and spaces. The joints lie along x. */
class Spring3DTest {
    private static final Spring3D LIMP =
            Spring3D.of("hair", "a", "b").changeBones(bone -> bone.stiffness(0).gravity(0, -1, 0));

    private static Character3D chain(Spring3D spring, float... lengths) {
        Rig3D.Builder rig = Rig3D.builder()
                .joint(Joint3D.named("root"))
                .joint(Joint3D.named("a").under("root"));
        for (int i = 0; i < lengths.length; i++)
            rig.joint(Joint3D.named(String.valueOf((char) ('b' + i)))
                    .under(String.valueOf((char) ('a' + i)))
                    .at(lengths[i], 0, 0));
        return Character3D.of(rig.constraint(spring).build());
    }

    private static Vector3f at(Character3D character, String joint) {
        return character.worldPosition(character.rig().joint(joint), new Vector3f());
    }

    private static Vector3f settled(Character3D character, String joint) {
        for (int step = 0; step < 600; step++) character.frame();
        return at(character, joint);
    }

    @Test
    void neitherAHitchNorJointsThatCoincideBlowAChainUp() {
        Character3D hair = chain(
                Spring3D.of("hair", "a", "b", "c", "d", "e").changeBones(bone -> bone.drag(0.05f)), 1, 0, 0.00001f, 1);
        for (int step = 0; step < 1020; step++) {
            hair.placement().setPosition(0, Math.sin(step / 3.0), 0);
            hair.update(step == 19 ? 10 : 1 / 60.0);
            assertThat(at(hair, "a").distance(at(hair, "b"))).isCloseTo(1, within(1e-5f));
            assertThat(at(hair, "d").distance(at(hair, "e"))).isCloseTo(1, within(1e-5f));
        }
        assertThat(at(hair, "e").x).isLessThan(1.999f);
    }

    @Test
    void eachBoneOfAChainIsPulledTowardItsParentsDirection() {
        Character3D hair = chain(Spring3D.of("hair", "a", "b", "c").changeBones(bone -> bone.gravity(0, -1, 0)), 1, 1);
        Vector3f end = settled(hair, "c").sub(at(hair, "b"));
        assertThat(at(hair, "b").y).isCloseTo(-0.7071f, within(1e-3f));
        assertThat(Math.toDegrees(Math.atan2(end.y, end.x))).isCloseTo(-67.5, within(0.1));
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 0.2f, 8})
    void aColliderGrowsWithItsCharacter(float scale) {
        Character3D hair = chain(LIMP.colliders(List.of(Collider.sphere("root", new Vector3f(0, -1, 0), 0.5f))), 1);
        hair.placement().setScale(scale);
        assertThat(settled(hair, "b").distance(0, -scale, 0) / scale).isCloseTo(0.5f, within(0.002f));
    }

    static Stream<Collider> floorsAtAHalfBelow() {
        return Stream.of(
                Collider.plane("root", new Vector3f(0, -0.6f, 0), new Vector3f(0, 3, 0)),
                Collider.plane("root", new Vector3f(0, -0.6f, 0), new Vector3f(0, -1, 0))
                        .inside(),
                Collider.capsule("root", new Vector3f(-5, -1, 0), new Vector3f(5, -1, 0), 0.4f),
                Collider.sphere("root", new Vector3f(1, 0, 0), 0.6176f).inside());
    }

    @ParameterizedTest
    @MethodSource("floorsAtAHalfBelow")
    void aTailRestsItsRadiusAwayFromACollider(Collider collider) {
        Character3D hair = chain(LIMP.changeBones(bone -> bone.radius(0.1f)).colliders(List.of(collider)), 1);
        assertThat(settled(hair, "b").y).isCloseTo(-0.5f, within(0.01f));
    }

    @Test
    void aSpringThatIsRelativeToAJointIgnoresThatJointsMovement() {
        Character3D hair = chain(Spring3D.of("hair", "a", "b").relativeTo("root"), 1);
        for (int step = 0; step < 30; step++) {
            Space.setAngle(hair, "root", 3f * step);
            hair.placement().translate(0, step, 0);
            hair.update(0.013);
            assertThat(Space.world(hair, 1).m01())
                    .isCloseTo(Space.world(hair, 0).m01(), within(1e-4f));
        }
    }

    @Test
    void aLoneJointSwingsOnlyWithATip() {
        Spring3D lone = Spring3D.of("ear", "a").changeBones(bone -> bone.gravity(0, -1, 0));
        assertThatThrownBy(() -> chain(lone, 1)).hasMessageContaining("\"ear\" has nothing to swing");
        assertThat(settled(chain(lone.changeBones(bone -> bone.tip(0.3f, 0, 0)), 1), "b").y)
                .isCloseTo(-0.7071f, within(1e-3f));
    }

    @Test
    void jointsOutOfOrderAreRefused() {
        assertThatThrownBy(() -> chain(Spring3D.of("hair", "b", "a"), 1))
                .hasMessageContaining("\"a\" must be listed before \"b\"");
    }
}
