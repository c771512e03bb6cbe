package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.Feet;
import dev.karakuri.rig.FootPlanting;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig3D;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FootPlantingTest {
    private static final FootPlanting BIPED = legs(2);

    private static FootPlanting legs(int count) {
        FootPlanting planting = FootPlanting.of("feet", "pelvis");
        for (int leg = 0; leg < count; leg++) planting = planting.leg("hip" + leg, "knee" + leg, "ankle" + leg);
        return planting;
    }

    /** Straight legs of 0.9 in a row along x, with the ankles 0.1 above the soles, below an armature of some scale. */
    private static Character3D standing(FootPlanting planting, float scale) {
        float unit = 1 / scale;
        Rig3D.Builder rig = Rig3D.builder()
                .joint(Joint3D.named("armature").scale(scale, scale, scale))
                .joint(Joint3D.named("pelvis").under("armature").at(0, unit, 0));
        for (int leg = 0; leg < planting.legCount(); leg++) {
            rig.joint(Joint3D.named("hip" + leg).under("pelvis").at((0.2f * leg - 0.1f) * unit, 0, 0))
                    .joint(Joint3D.named("knee" + leg).under("hip" + leg).at(0, -0.45f * unit, 0))
                    .joint(Joint3D.named("ankle" + leg).under("knee" + leg).at(0, -0.45f * unit, 0))
                    .joint(Joint3D.named("heel" + leg).under("ankle" + leg).at(0, -0.1f * unit, -0.05f * unit))
                    .joint(Joint3D.named("toe" + leg).under("ankle" + leg).at(0, -0.1f * unit, 0.2f * unit));
        }
        return Character3D.of(rig.constraint(planting).build());
    }

    private static Vector3f at(Character3D character, String joint) {
        return character.worldPosition(character.rig().joint(joint), new Vector3f());
    }

    private static void assertHeight(Character3D character, String joint, double height) {
        assertThat((double) at(character, joint).y).as(joint).isCloseTo(height, within(1e-4));
    }

    private static void stand(Character3D character, double seconds, float... heights) {
        for (int leg = 0; leg < heights.length; leg++) character.feet(0).setGround(leg, 0, heights[leg], 0, 0, 1, 0);
        character.update(seconds);
    }

    private static void slope(Character3D character, double degrees) {
        Feet feet = character.feet(0);
        double angle = Math.toRadians(degrees);
        for (int leg = 0; leg < feet.count(); leg++) {
            Vector3f foot = feet.position(leg, new Vector3f());
            feet.setGround(leg, foot.x, (float) (foot.z * Math.tan(angle)), foot.z, 0, (float) Math.cos(angle), (float)
                    -Math.sin(angle));
        }
    }

    @Test
    void levelGroundChangesNothing() {
        Character3D planted = standing(BIPED, 1), plain = standing(BIPED.weight(0), 1);
        stand(planted, 1, 0, 0);
        for (String joint : planted.rig().jointNames())
            assertThat(at(planted, joint)).isEqualTo(at(plain, joint));
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 0.01f})
    void thePelvisDropsToTheLowerFootAndTheOtherKneeBendsForward(float armature) {
        Character3D character = standing(BIPED, armature);
        stand(character, 1, 0, 0);
        stand(character, 1, 0, -0.2f);
        assertHeight(character, "pelvis", 0.8);
        assertHeight(character, "ankle0", 0.1);
        assertHeight(character, "ankle1", -0.1);
        assertHeight(character, "toe0", 0);
        assertHeight(character, "heel0", 0);
        assertThat(at(character, "knee0").z).isCloseTo(0.2828f, within(1e-3f));
    }

    @Test
    void aFootOverALedgeDoesNotHoldTheBodyDown() {
        Character3D character = standing(BIPED, 1);
        stand(character, 1, 0, -0.2f);
        character.feet(0).clearGround(1);
        character.update(0.06);
        assertHeight(character, "pelvis", 1 - 0.2 / Math.E);
        character.update(1);
        assertHeight(character, "pelvis", 1);
        stand(character, 1, 0, -5);
        assertHeight(character, "pelvis", 1);
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 180, 70})
    void heelAndToeLieOnASlope(float heading) {
        Character3D character = standing(BIPED, 1);
        character.placement().rotate(heading, 0, 1, 0);
        character.update(0);
        slope(character, 20);
        character.update(1);
        for (String joint : List.of("heel0", "toe0", "heel1", "toe1"))
            assertHeight(character, joint, at(character, joint).z * Math.tan(Math.toRadians(20)));
    }

    @Test
    void walkingUpASlopeDoesNotLag() {
        Character3D character = standing(BIPED, 1);
        double tangent = Math.tan(Math.toRadians(20));
        for (int frame = 0; frame < 30; frame++) {
            character.placement().setPosition(0, frame * 0.03 * tangent, frame * 0.05);
            slope(character, 20);
            character.update(1 / 60.0);
            assertHeight(character, "toe0", at(character, "toe0").z * tangent);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 30, 240})
    void aStairIsEasedAlikeAtAnyFrameRate(int rate) {
        Character3D character = standing(BIPED, 1);
        stand(character, 0, 0, 0);
        for (int frame = 0; frame < rate / 10; frame++) stand(character, 1.0 / rate, 0.2f, 0);
        assertHeight(character, "ankle0", 0.3 - 0.2 * Math.exp(-0.1 / 0.06));
    }

    @Test
    void theBodyStaysWithItsFeetWhenThePlacementSnapsUpAStair() {
        Character3D character = standing(BIPED, 1);
        stand(character, 0, 0.2f, 0);
        character.placement().setPosition(0, 0.2, 0);
        character.update(1 / 60.0);
        assertHeight(character, "pelvis", 1);
        assertHeight(character, "ankle0", 0.3);
    }

    @Test
    void sixLegsEachFindTheirGroundAndAWeightGivesItsShare() {
        Character3D character = standing(legs(6), 1);
        float[] heights = {0.1f, -0.1f, 0, 0.2f, -0.3f, 0.05f};
        for (float weight : new float[] {1, 0.5f}) {
            character.constraints().setWeight(0, weight);
            stand(character, 1, heights);
            assertHeight(character, "pelvis", 1 - 0.3 * weight);
            for (int leg = 0; leg < 6; leg++) assertHeight(character, "toe" + leg, heights[leg] * weight);
        }
    }

    @Test
    void aLockedFootStaysUntilItIsLiftedAndThePelvisDropsToReachIt() {
        Character3D character = standing(BIPED.lockHeight(0.03f), 1);
        Feet feet = character.feet(0);
        stand(character, 0, 0, 0);
        character.placement().setPosition(0, 0, 0.2);
        assertThat(feet.position(0, new Vector3f()).distance(-0.1f, 0.1f, 0)).isLessThan(1e-5f);
        character.update(0.1);
        assertThat(feet.isLocked(0)).isTrue();
        assertThat(at(character, "ankle0").distance(-0.1f, 0.1f, 0)).isLessThan(1e-4f);
        assertHeight(character, "pelvis", 0.1 + Math.sqrt(0.9 * 0.9 - 0.2 * 0.2));

        character.base().setPosition(character.rig().joint("hip0"), -0.1f, 0.05f, 0);
        character.update(1);
        assertThat(feet.isLocked(0)).isFalse();
        assertThat(feet.isLocked(1)).isTrue();
        assertThat(at(character, "ankle0").distance(-0.1f, 0.15f, 0.2f)).isLessThan(1e-4f);
    }

    @Test
    void aLockIsDraggedAlongAndATeleportForgetsIt() {
        Character3D character = standing(BIPED.lockHeight(0.03f), 1);
        stand(character, 0, 0, 0);
        character.placement().setPosition(0, 0, 1);
        character.update(0.1);
        assertThat(at(character, "ankle0").z).isCloseTo(1 - 0.3f * 0.9f, within(1e-4f));
        character.placement().setPosition(0, 0, 50);
        character.update(0.01);
        assertThat(at(character, "ankle0").z).isCloseTo(50, within(1e-4f));
    }

    @Test
    void mistakesAreRefusedByName() {
        Feet feet = standing(BIPED, 1).feet(0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> feet.setGround(0, 0, 0, 0, 0, 0, 0))
                .withMessageContaining("normal");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> feet.setGround(0, 0, 0, 0, 0, Float.POSITIVE_INFINITY, 0))
                .withMessageContaining("normal");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> standing(legs(0), 1))
                .withMessageContaining("needs a leg");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> standing(legs(1).leg("hip1", "ankle1", "knee1"), 1))
                .withMessageContaining("\"knee1\" to hang from \"ankle1\"");
    }
}
