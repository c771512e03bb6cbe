package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.Character3D;
import dev.karakuri.rig.Aim3D;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig3D;
import java.util.function.IntConsumer;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** 3D limbs and aims neither twist nor snap. */
class ReachingTest {
    private static Character3D leg(float kneeZ) {
        return Character3D.of(Rig3D.builder()
                .joint(Joint3D.named("hip").at(0, 1, 0))
                .joint(Joint3D.named("knee").under("hip").at(0, -0.5f, kneeZ))
                .joint(Joint3D.named("ankle").under("knee").at(0, -0.5f, -kneeZ))
                .constraint(Ik3D.of("plant", "hip", "knee", "ankle"))
                .build());
    }

    private static Character3D head(Aim3D aim) {
        return Character3D.of(
                Rig3D.builder().joint(Joint3D.named("head")).constraint(aim).build());
    }

    private static Vector3f direction(Character3D character, int joint, float x, float y, float z) {
        return Space.world(character, joint).transformDirection(new Vector3f(x, y, z));
    }

    private static double degrees(Vector3f one, Vector3f other) {
        return Math.toDegrees(one.angle(other));
    }

    /** The most degrees that any joint's x or y axis turns in one of so many steps. */
    private static double largestJump(Character3D character, int steps, IntConsumer step) {
        double largest = 0;
        for (int i = 0; i <= steps; i++) {
            Character3D before = character.copy();
            step.accept(i);
            character.update(0);
            for (int joint = 0; i > 0 && joint < character.rig().jointCount(); joint++) {
                for (int x = 0; x <= 1; x++)
                    largest = Math.max(
                            largest,
                            degrees(direction(before, joint, x, 1 - x, 0), direction(character, joint, x, 1 - x, 0)));
            }
        }
        return largest;
    }

    @ParameterizedTest
    @CsvSource({"0.2, 0", "0.5, 0.5", "1, 0.8", "0.5, -0.4"})
    void aStraightLegStepsInItsPlaneWithNoTwist(float y, float z) {
        Character3D hiker = leg(0);
        hiker.constraints().setTarget(0, 0, y, z);
        hiker.constraints().setPole(0, 0, 5, 9);
        assertThat(hiker.worldPosition(2, new Vector3f()).distance(0, y, z)).isLessThan(1e-5f);
        for (int joint = 0; joint < 3; joint++)
            assertThat(degrees(direction(hiker, joint, 1, 0, 0), new Vector3f(1, 0, 0)))
                    .isLessThan(0.1);
    }

    @ParameterizedTest
    @CsvSource({"0.1, 0", "-0.1, 0", "0.1, -0.001"})
    void aLegThatIsPosedStraightBendsAsItRests(float restZ, float posedZ) {
        Character3D hiker = leg(restZ);
        hiker.base().setPosition(1, 0, -0.5f, posedZ);
        hiker.base().setPosition(2, 0, -0.5f, -posedZ);
        hiker.constraints().setTarget(0, 0, 0.2f, 0);
        assertThat(hiker.worldPosition(1, new Vector3f()).distance(0, 0.6f, 3 * restZ))
                .isLessThan(1e-4f);
    }

    @Test
    void aLegThatComesToFullReachKeepsItsPole() {
        Character3D hiker = leg(0.1f);
        hiker.constraints().setPole(0, 5, 0.5f, 5);
        assertThat(largestJump(hiker, 150, mm -> hiker.constraints().setTarget(0, 0, 0.1f - mm / 1000f, 0)))
                .isLessThan(6);
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 0, 9", "0.1, 0.1, 0.6, -9", "0.1, 0, -5, 3"})
    void aLegWithAPoleFadesInEvenly(float kneeZ, float x, float y, float z) {
        Character3D hiker = leg(kneeZ);
        hiker.constraints().setTarget(0, 0, 1.2f, 0.7f);
        hiker.constraints().setPole(0, x, y, z);
        assertThat(largestJump(hiker, 100, percent -> hiker.constraints().setWeight(0, percent / 100f)))
                .isLessThan(3);
    }

    @Test
    void halfAWeightGivesHalfOfAnAimsLimit() {
        Character3D watcher = head(Aim3D.of("look", "head").limit(30).weight(0.5f));
        watcher.constraints().setTarget(0, 9, 0, 0);
        assertThat(degrees(direction(watcher, 0, 0, 0, 1), new Vector3f(0, 0, 1)))
                .isCloseTo(15, within(1e-3));
    }

    @Test
    void anUpDirectionKeepsAHeadLevelOrRollsItTowardItsPole() {
        Character3D watcher = head(Aim3D.of("look", "head").up(0, 1, 0));
        Space.setAngle(watcher, "head", 25);
        watcher.constraints().setTarget(0, 3, 3, 0);
        assertThat(degrees(direction(watcher, 0, 0, 0, 1), new Vector3f(1, 1, 0)))
                .isLessThan(0.1);
        assertThat(degrees(direction(watcher, 0, 0, 1, 0), new Vector3f(-1, 1, 0)))
                .isLessThan(0.1);
        watcher.constraints().setPole(0, 0, 0, 7);
        assertThat(degrees(direction(watcher, 0, 0, 1, 0), new Vector3f(0, 0, 1)))
                .isLessThan(0.1);
    }

    @Test
    void anUpDirectionAlongTheAimedOneIsRefused() {
        assertThatThrownBy(() -> head(Aim3D.of("look", "head").up(0, 0, 2))).hasMessageContaining("across its forward");
    }
}
