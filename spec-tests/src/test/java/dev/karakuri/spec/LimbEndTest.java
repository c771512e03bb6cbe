package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character3D;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig3D;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The softness of a 3D limb, and the rotation of its tip. */
class LimbEndTest {
    private static final Ik3D ARM = Ik3D.of("arm", "shoulder", "elbow", "hand");
    private static final Quaternionf GRIP = new Quaternionf().rotationXYZ(0.4f, -1, 2);

    private static Character3D with(Ik3D ik) {
        return Character3D.of(Rig3D.builder()
                .joint(Joint3D.named("shoulder"))
                .joint(Joint3D.named("elbow").under("shoulder").at(1, 0, 0))
                .joint(Joint3D.named("hand").under("elbow").at(1, 0, 0))
                .joint(Joint3D.named("handle").at(0.5f, 1, 0.5f).rotation(GRIP))
                .constraint(ik)
                .build());
    }

    private static Matrix4f hand(Character3D character) {
        character.update(0);
        return character.world(character.rig().joint("hand"), new Matrix4f());
    }

    private static void assertHand(Character3D character, Quaternionf rotation) {
        Matrix4f expected = new Matrix4f().translation(0.5f, 1, 0.5f).rotate(rotation);
        assertThat(hand(character).get(new float[16])).containsExactly(expected.get(new float[16]), within(1e-5f));
    }

    @ParameterizedTest
    @CsvSource({"1.5, 1.5", "1.8, 1.8", "2, 1.95", "2.2, 2", "5, 2"})
    void aSoftLimbStraightensGentlyAtAnyScale(float target, float reached) {
        Character3D character = with(ARM.softness(0.2f));
        character.placement().setScale(3);
        character.constraints().setTarget(0, 0, 3 * target, 0);
        assertThat(hand(character).m31()).isCloseTo(3 * reached, within(1e-4f));
        character.constraints().setValue(0, Property.SOFTNESS, 0);
        assertThat(hand(character).m31()).isCloseTo(3 * Math.min(target, 2), within(1e-4f));
    }

    @Test
    void theTipTakesTheGamesRotationOrElseTheTargetJoints() {
        Character3D character = with(ARM.turnsTip(true).target("handle"));
        Quaternionf given = new Quaternionf().rotationY(2);
        character.constraints().setTargetRotation(0, given);
        assertHand(character, given);
        character.constraints().clearTargetRotation(0);
        assertHand(character, GRIP);
    }

    @Test
    void withNoRotationToTakeTheTipStaysTurnedAsItWasPosed() {
        Character3D character = with(ARM.turnsTip(true));
        character.constraints().setTarget(0, 0.5f, 1, 0.5f);
        assertHand(character, new Quaternionf());
    }

    @Test
    void aLimbThatDoesNotTurnItsTipRefusesARotation() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> with(ARM).constraints().setTargetRotation(0, GRIP))
                .withMessageContaining("\"arm\" is not an Ik3D that turns its tip");
    }
}
