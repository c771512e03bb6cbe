package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Track;
import dev.karakuri.mix.Layer;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.RootMotion;
import dev.karakuri.mix.RootMotion.Axis;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.List;
import java.util.function.IntConsumer;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Travel is what the blended pose would have moved, at any frame rate. */
class RootMotionTest {
    private static Playback walk(Space space, Rig rig, double seconds) {
        return Playback.of(Space.clip(rig, "walk", space.xs("root", 0, 0, seconds, 100 * seconds)))
                .looping();
    }

    private static AnimatedCharacter traveller(Rig rig, Axis first, Axis... more) {
        AnimatedCharacter character = Space.character(rig);
        character.mixer().setRootMotion(RootMotion.of(rig, rig.joint("root"), first, more));
        return character;
    }

    private static void run(AnimatedCharacter character, double seconds, int rate) {
        for (int frame = 0; frame < Math.round(seconds * rate); frame++) character.update(1.0 / rate);
    }

    private static Track turn(Space space, double seconds, double degrees) {
        Track.Builder track = Track.of("root", space == Space.FLAT ? Property.ANGLE : Property.ROTATION);
        for (int key = 0; key <= 24; key++) {
            Quaternionf q = new Quaternionf().rotationY((float) Math.toRadians(degrees * key / 24));
            if (space == Space.FLAT) track.linear(seconds * key / 24, (float) (degrees * key / 24));
            else track.linear(seconds * key / 24, q.x, q.y, q.z, q.w);
        }
        return track.build();
    }

    private static Track scales(Space space, float from, float to) {
        return space == Space.FLAT
                ? Track.of("armature", Property.SCALE_X)
                        .linear(0, from)
                        .linear(1, to)
                        .build()
                : Track.of("armature", Property.SCALE)
                        .linear(0, from, from, from)
                        .linear(1, to, to, to)
                        .build();
    }

    @ParameterizedTest
    @EnumSource
    void fadesThatAreFrozenGoOnTravelling(Space space) {
        Rig rig = space.chain("root");
        Playback[] walks = {
            walk(space, rig, 1).fadeIn(0.5), walk(space, rig, 0.5).fadeIn(0.5)
        };
        AnimatedCharacter hero = traveller(rig, Axis.X);
        hero.mixer().play(walks[1].fadeIn(0));
        for (int frame = 0; frame < 120; frame++) {
            hero.mixer().play(walks[frame / 3 % 2]);
            hero.update(0);
            hero.frame();
        }
        assertThat(hero.placement().x()).isCloseTo(200, within(0.01));
    }

    @ParameterizedTest
    @EnumSource
    void frozenFadesThatDoNotKeyTheRootLetTheTravelBeneathThrough(Space space) {
        Rig rig = space.chain("root", "arm");
        AnimatedCharacter hero = traveller(rig, Axis.X);
        hero.mixer().play(walk(space, rig, 1));
        Layer arms = hero.mixer().addLayer();
        Playback wave = Playback.of(Space.clip(rig, "wave", space.angles("arm", 0, 0, 1, 90)))
                .fadeIn(0.5);
        for (int frame = 0; frame < 60; frame++) {
            arms.restart(wave);
            hero.frame();
        }
        assertThat(hero.placement().x()).isCloseTo(100, within(0.01));
    }

    @ParameterizedTest
    @EnumSource
    void aBurstThatFadesInCoversTheSameGroundAtAnyFrameRate(Space space) {
        Rig rig = space.chain("root");
        for (int rate : new int[] {240, 60, 5, 1}) {
            AnimatedCharacter hero = traveller(rig, Axis.X);
            hero.mixer()
                    .play(Playback.of(Space.clip(rig, "lunge", space.xs("root", 0, 0, 0.1, 0, 0.2, 2, 1, 2)))
                            .fadeIn(0.4));
            run(hero, 1, rate);
            // The fade is at 0.15 / 0.4 halfway through the burst.
            assertThat(hero.placement().x()).as("at %s a second", rate).isCloseTo(0.75, within(1e-3));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aTurnOnALayerBendsTheWalkBeneathIntoACircleAtAnyFrameRate(Space space) {
        Rig rig = space.chain("root");
        for (int rate : new int[] {120, 7, 1}) {
            AnimatedCharacter hero = traveller(rig, Axis.X, Axis.HEADING);
            hero.mixer().play(walk(space, rig, 1));
            hero.mixer().addLayer().play(Playback.of(Space.clip(rig, "turn", turn(space, 1, 90))));
            run(hero, 1, rate);
            assertThat(hero.placement().x()).as("at %s a second", rate).isCloseTo(200 / Math.PI, within(0.5));
        }
    }

    @Test
    void aLayerThatKeysOnlyYLeavesTheTravelAlongX() {
        Rig rig = Space.FLAT.chain("root");
        AnimatedCharacter hero = traveller(rig, Axis.X, Axis.Y);
        hero.mixer().play(walk(Space.FLAT, rig, 1));
        hero.mixer()
                .addLayer()
                .play(Playback.of(Space.clip(
                        rig,
                        "hop",
                        Track.of("root", Property.Y).linear(0, 0).linear(1, -20).build())));
        run(hero, 0.5, 60);
        assertThat(hero.placement().x()).isCloseTo(50, within(1e-3));
        assertThat(hero.placement().y()).isCloseTo(-10, within(1e-3));
    }

    @ParameterizedTest
    @EnumSource
    void blendedClipsThatMoveDifferentAxesDoNotHalveEachOther(Space space) {
        Rig rig = space.chain("root");
        AnimatedCharacter hero = traveller(rig, Axis.X, Axis.HEADING);
        hero.mixer().blend(walk(space, rig, 1));
        hero.mixer().blend(Space.clip(rig, "turn", turn(space, 1, 90)));
        hero.update(1.0 / 120);
        assertThat(hero.travel().x()).isCloseTo(100.0 / 120, within(1e-3));
        assertThat(hero.travel().turn()).isCloseTo(0.75f, within(1e-3f));
    }

    @ParameterizedTest
    @EnumSource
    void aSpinOfSeveralTurnsInOneStepIsReportedWhole(Space space) {
        Rig rig = space.chain("root");
        AnimatedCharacter hero = traveller(rig, Axis.HEADING);
        hero.mixer().play(Playback.of(Space.clip(rig, "spin", turn(space, 1, 1000))));
        hero.update(1);
        assertThat(hero.travel().turn()).isCloseTo(1000, within(0.01f));
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 50, 90})
    void aFlipAboutAnyLevelAxisThatLeansKeepsItsHeadingAndItsLook(float axisDegrees) {
        Rig3D rig = (Rig3D) Space.SOLID.chain("root");
        Vector3f axis = new Vector3f(1, 0.035f, 0).rotateY((float) Math.toRadians(axisDegrees));
        Track.Builder roll = Track.of("root", Property.ROTATION);
        for (int key = 0; key <= 12; key++) {
            Quaternionf q = new Quaternionf().rotationAxis((float) Math.toRadians(30 * key), axis);
            roll.linear(key / 12.0, q.x, q.y, q.z, q.w);
        }
        Playback flip = Playback.of(Space.clip(rig, "flip", roll.build()));
        AnimatedCharacter hero = traveller(rig, Axis.HEADING), inPlace = Space.playing(flip);
        hero.mixer().play(flip);
        double heading = 0;
        for (int frame = 0; frame < 60; frame++) {
            hero.frame();
            inPlace.frame();
            heading += hero.travel().turn();
            assertThat(heading).isCloseTo(0, within(6.0));
            Space.assertClose(Space.world(hero, 0), Space.world(inPlace, 0), 1e-4f);
        }
        assertThat(heading).isCloseTo(0, within(1e-3));
    }

    @Test
    void aFlatHeadingDoesNotDriftInTenMinutes() {
        Rig rig = Space.FLAT.chain("root");
        Character2D beacon = (Character2D) traveller(rig, Axis.HEADING);
        beacon.mixer()
                .play(Playback.of(Space.clip(rig, "turn", Space.FLAT.angles("root", 0, 0, 1, 6)))
                        .looping());
        for (int frame = 0; frame < 600 * 144; frame++) beacon.advance(1.0 / 144);
        assertThat(beacon.placement().angle()).isCloseTo(0, within(1e-3f));
    }

    @ParameterizedTest
    @EnumSource
    void anArmatureScaledByItsClipScalesTheTravelFromTheStartOfAFade(Space space) {
        Rig rig = space.chain("armature", "root");
        AnimatedCharacter hero = traveller(rig, Axis.X);
        hero.mixer()
                .play(Playback.of(Space.clip(rig, "walk", space.xs("root", 0, 0, 1, 100), scales(space, 0.01f, 0.01f)))
                        .fadeIn(0.5));
        run(hero, 1, 60);
        assertThat(hero.placement().x()).isCloseTo(0.75, within(1e-4));
    }

    @ParameterizedTest
    @EnumSource
    void anArmatureThatALayerGrowsScalesTheTravelAsItGrows(Space space) {
        Rig rig = space.chain("armature", "root");
        AnimatedCharacter hero = traveller(rig, Axis.X);
        hero.mixer().play(walk(space, rig, 1));
        hero.mixer().addLayer().play(Playback.of(Space.clip(rig, "grow", scales(space, 1, 3))));
        run(hero, 1, 2);
        assertThat(hero.placement().x()).isCloseTo(200, within(0.01));
    }

    @ParameterizedTest
    @EnumSource
    void anArmatureScaledAndTurnedOnTheBasePoseTravelsAsItWouldShow(Space space) {
        Rig rig = space.chain("armature", "root");
        AnimatedCharacter hero = traveller(rig, Axis.Y), inPlace = Space.character(rig);
        for (AnimatedCharacter each : List.of(hero, inPlace)) {
            if (each instanceof Character2D flat) flat.base().setScale(0, 0.01f, 0.01f);
            else ((Character3D) each).base().setScale(0, 0.01f, 0.01f, 0.01f);
            Space.setAngle(each, "armature", 30);
            each.mixer().play(walk(space, rig, 1));
            run(each, 0.5, 60);
        }
        assertThat(hero.placement().y()).isCloseTo(0.25, within(1e-4));
        Space.assertClose(Space.world(hero, 1), Space.world(inPlace, 1), 1e-4f);
    }

    @ParameterizedTest
    @EnumSource
    void noneOfThisMakesGarbage(Space space) {
        Rig rig = space.chain("armature", "root");
        Playback curve = Playback.of(Space.clip(
                        rig,
                        "curve",
                        space.xs("root", 0, 0, 1, 100),
                        space.angles("root", 0, 0, 0.3, 120, 0.6, 240, 1, 360),
                        scales(space, 1, 2)))
                .looping()
                .fadeIn(2);
        AnimatedCharacter hero = traveller(rig, Axis.X, Axis.HEADING);
        IntConsumer frame = number -> {
            if (number % 20 == 0) hero.mixer().restart(curve);
            hero.frame();
        };
        Garbage.of(2000, frame);
        assertThat(Garbage.onceCompiled(200, frame)).isZero();
    }
}
