package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Spring2D;
import dev.karakuri.rig.Spring3D;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What springs do in 2D and 3D alike. The bone hangs from "root" along -y, and ends at "tip". */
class SpringTest {
    private static final int TIP = 2;

    private static Rig rig(Space space, boolean relative) {
        if (space == Space.FLAT) {
            Spring2D spring = Spring2D.of("hair", "bone", 0, -1);
            return Rig2D.builder()
                    .yUp(true)
                    .joint(Joint2D.named("root"))
                    .joint(Joint2D.named("bone").under("root"))
                    .joint(Joint2D.named("tip").under("bone").at(0, -1))
                    .constraint(relative ? spring.relativeToCharacter() : spring)
                    .build();
        }
        Spring3D spring = Spring3D.of("hair", "bone", "tip").changeBones(bone -> bone.drag(0.2f));
        return Rig3D.builder()
                .joint(Joint3D.named("root"))
                .joint(Joint3D.named("bone").under("root"))
                .joint(Joint3D.named("tip").under("bone").at(0, -1, 0))
                .constraint(relative ? spring.relativeToCharacter() : spring)
                .build();
    }

    private static AnimatedCharacter started(Space space) {
        AnimatedCharacter character = Space.character(rig(space, false));
        character.update(0);
        return character;
    }

    /** How far the tip is from hanging straight down, along x. */
    private static float sway(AnimatedCharacter character) {
        return Space.world(character, TIP).m30() - Space.world(character, 0).m30();
    }

    private static void move(AnimatedCharacter character, double speed, double seconds, int rate) {
        for (int step = 0; step < Math.round(seconds * rate); step++) {
            Space.setPosition(character, character.placement().x() + speed / rate, 0);
            character.update(1.0 / rate);
        }
    }

    @ParameterizedTest
    @EnumSource(Space.class)
    void theSwingIsTheSameAtEveryFrameRate(Space space) {
        AnimatedCharacter usual = started(space);
        Map<Integer, AnimatedCharacter> others = Map.of(30, started(space), 50, started(space), 240, started(space));
        float widest = 0;
        for (int tenth = 0; tenth < 20; tenth++) {
            double speed = tenth < 10 ? 1 : 0;
            move(usual, speed, 0.1, 60);
            widest = Math.min(widest, sway(usual));
            others.forEach((rate, other) -> {
                move(other, speed, 0.1, rate);
                assertThat(sway(other)).isCloseTo(sway(usual), within(1e-4f));
            });
        }
        assertThat(widest).isLessThan(-0.05f);
    }

    @ParameterizedTest
    @EnumSource(Space.class)
    void betweenTicksTheTipMovesEvenlyAndIsNotATickBehind(Space space) {
        AnimatedCharacter character = started(space);
        move(character, 1, 0.05, 60);
        float before = sway(character);
        float[] between = new float[4];
        for (int i = 0; i < 4; i++) {
            move(character, 1, 1 / 240.0, 240);
            between[i] = sway(character) - before;
        }
        assertThat(between[3]).isLessThan(-0.002f);
        for (int i = 0; i < 3; i++) assertThat(between[i] / between[3]).isCloseTo((i + 1) / 4f, within(0.05f));
    }

    @ParameterizedTest
    @EnumSource(Space.class)
    void anUpdateOfNoTimeChangesNoBit(Space space) {
        AnimatedCharacter character = started(space);
        for (int rate : new int[] {60, 144, 25, 30}) {
            move(character, 3, 1.0 / rate, rate);
            float[] before = Space.worlds(character);
            character.update(0);
            assertThat(Space.worlds(character)).containsExactly(before);
        }
    }

    @ParameterizedTest
    @EnumSource(Space.class)
    void neitherAFirstPlacementNorATeleportWithAResetKicks(Space space) {
        AnimatedCharacter placed = Space.character(rig(space, false)), teleported = started(space);
        move(teleported, 2, 0.1, 60);
        assertThat(sway(teleported)).isLessThan(-0.05f);
        teleported.constraints().reset();
        for (AnimatedCharacter character : List.of(placed, teleported)) {
            Space.setPosition(character, 100, 0);
            for (int step = 0; step < 60; step++) {
                character.frame();
                assertThat(sway(character)).isCloseTo(0, within(1e-5f));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Space.class)
    void aSpringThatIsRelativeToItsCharacterIgnoresThePlacement(Space space) {
        AnimatedCharacter character = Space.character(rig(space, true));
        for (int step = 0; step <= 60; step++) {
            move(character, step / 6.0, 1 / 60.0, 60);
            assertThat(sway(character)).isCloseTo(0, within(1e-5f));
        }
        Space.setAngle(character, "root", 30);
        character.frame();
        assertThat(sway(character)).isLessThan(0.2f);
    }

    @ParameterizedTest
    @CsvSource({"FLAT, 0.2", "FLAT, 8", "SOLID, 0.2", "SOLID, 8"})
    void aScaledCharacterSwingsByTheSameAngles(Space space, float scale) {
        AnimatedCharacter plain = started(space), scaled = Space.character(rig(space, false));
        scaled.placement().setScale(scale);
        scaled.update(0);
        for (int step = 0; step < 60; step++) {
            move(plain, step < 20 ? 2 : 0, 1 / 60.0, 60);
            move(scaled, step < 20 ? 2 * scale : 0, 1 / 60.0, 60);
            assertThat(sway(scaled) / scale).isCloseTo(sway(plain), within(1e-4f));
        }
    }

    @ParameterizedTest
    @EnumSource(Space.class)
    void farFromTheOriginTheSwingIsTheSame(Space space) {
        AnimatedCharacter near = started(space), far = Space.character(rig(space, false));
        Space.setPosition(far, 3e7, 0);
        far.update(0);
        move(near, 1, 0.2, 60);
        move(far, 1, 0.2, 60);
        assertThat(Space.world(far, TIP).m01())
                .isCloseTo(Space.world(near, TIP).m01(), within(1e-5f))
                .isNotZero();
    }

    @ParameterizedTest
    @EnumSource(Space.class)
    void mirroringInMidSwingTakesTheSwingOverWithNoJerk(Space space) {
        AnimatedCharacter plain = started(space), flipped = started(space);
        for (AnimatedCharacter character : List.of(plain, flipped)) move(character, 2, 0.1, 60);
        flipped.placement().setMirrored(true);
        for (int step = 0; step < 30; step++) {
            plain.frame();
            flipped.frame();
            assertThat(sway(flipped)).isCloseTo(-sway(plain), within(1e-5f));
        }
    }

    @ParameterizedTest
    @EnumSource(Space.class)
    void turningTheCharacterLeavesTheTipBehind(Space space) {
        AnimatedCharacter character = started(space);
        if (character instanceof Character3D solid) solid.placement().rotate(30, 0, 0, 1);
        else ((Character2D) character).placement().rotate(30);
        character.frame();
        assertThat(sway(character)).isCloseTo(0, within(0.05f));
        move(character, 0, 10, 60);
        assertThat(sway(character)).isCloseTo(0.5f, within(1e-3f));
    }

    @ParameterizedTest
    @CsvSource({"FLAT, 100, 0.6736", "SOLID, 1, 0.7071"})
    void windBlowsAlongTheWorldWhicheverWayTheCharacterFaces(Space space, float wind, float expected) {
        AnimatedCharacter character = started(space);
        character.placement().setMirrored(true);
        character.constraints().setWind(wind, 0, 0);
        move(character, 0, 10, 60);
        assertThat(sway(character)).isCloseTo(expected, within(1e-3f));
    }

    @ParameterizedTest
    @EnumSource(Space.class)
    void aHitchWhileWalkingIsNoJerk(Space space) {
        AnimatedCharacter steady = started(space), hitched = started(space);
        move(steady, 1, 5, 60);
        move(hitched, 1, 5, 60);
        Space.setPosition(hitched, 15, 0);
        hitched.update(10);
        assertThat(sway(hitched)).isCloseTo(sway(steady), within(1e-3f));
    }

    @ParameterizedTest
    @EnumSource(Space.class)
    void halfTheWeightShowsHalfTheAngle(Space space) {
        AnimatedCharacter whole = started(space), half = started(space);
        half.constraints().setWeight(0, 0.5f);
        move(whole, 3, 0.1, 60);
        move(half, 3, 0.1, 60);
        assertThat(Math.asin(sway(half))).isCloseTo(Math.asin(sway(whole)) / 2, within(1e-3));
    }
}
