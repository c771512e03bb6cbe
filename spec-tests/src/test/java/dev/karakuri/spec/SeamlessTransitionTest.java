package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Event;
import dev.karakuri.clip.Track;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.Mixer;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.RootMotion;
import dev.karakuri.mix.RootMotion.Axis;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.spec.arbitrary.Readings;
import dev.karakuri.walk.Strides;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Inertialisation, markers, windows, warping, travel speeds, masks in model space, and characters that are posed now and then. */
@ParameterizedClass
@EnumSource(Space.class)
class SeamlessTransitionTest {
    private static final double STEP = 1 / 64.0;

    @Parameter
    Space space;

    private Rig rig;
    private AnimatedCharacter hero;
    private Mixer mixer;

    @BeforeEach
    void makeHero() {
        rig = space.chain("root", "arm", "hand");
        hero = Space.character(rig);
        mixer = hero.mixer();
    }

    private Playback of(Track... tracks) {
        return Playback.of(Space.clip(rig, "clip", tracks));
    }

    private Animation.Builder stride(String name, double seconds, double distance) {
        return Animation.builder(name).track(space.xs("root", 0, 0, seconds, distance));
    }

    private void travel() {
        mixer.setRootMotion(RootMotion.of(rig, 0, Axis.X));
    }

    private List<String> run(int steps, double seconds) {
        return Readings.heardOver(hero, steps, seconds);
    }

    @Test
    void aSwitchKeepsThePlaceAndTheSpeedAndThenDiesAway() {
        mixer.play(of(space.xs("arm", 0, 3, 2, -1)));
        hero.update(1);
        mixer.play(of(space.xs("arm", 0, 0)).inertialized(0.5));
        hero.update(0);
        assertThat(Space.x(hero, "arm")).isCloseTo(1, within(1e-4));
        hero.update(1 / 1024.0);
        assertThat((Space.x(hero, "arm") - 1) * 1024).isCloseTo(-2, within(0.2));
        hero.update(0.25);
        AnimatedCharacter again = hero.copy();
        again.mixer().play(of(space.xs("arm", 0, 7)).inertialized(0.5));
        again.update(0);
        assertThat(Space.x(again, "arm")).isCloseTo(Space.x(hero, "arm"), within(1e-4));
        hero.update(0.25);
        assertThat(Space.x(hero, "arm")).isZero();
    }

    @Test
    void aSwitchAtAClipsVeryEndKeepsItsTurningSpeed() {
        mixer.play(of(space.angles("arm", 0, 0, 1, 60)));
        mixer.queue(of(space.angles("arm", 0, 0)).inertialized(0.5));
        hero.update(1.001);
        assertThat((Space.angle(hero, "arm") - 60) * 1000).isCloseTo(60, within(4.0));
    }

    @Test
    void aSwitchGoesTheShortWayAndANegatedKeyIsNoSpeed() {
        Quaternionf q = Space.aboutZ(170);
        mixer.play(of(
                space == Space.FLAT
                        ? space.angles("arm", 0, 170)
                        : Track.of("arm", Property.ROTATION)
                                .linear(0, 0, 0, q.z, q.w)
                                .linear(0.1, 0, 0, -q.z, -q.w)
                                .linear(0.2, 0, 0, q.z, q.w)
                                .build()));
        hero.update(0.0995);
        mixer.play(of(space.angles("arm", 0, -170)).inertialized(0.5));
        for (int step = 0; step < 40; step++) {
            hero.update(STEP);
            assertThat(Math.abs(Space.angle(hero, "arm"))).isGreaterThan(169.99);
        }
    }

    @Test
    void theTravelEasesThroughASwitch() {
        travel();
        mixer.play(of(space.xs("root", 0, 0, 1, 1)).looping());
        hero.update(0.3);
        mixer.play(of(space.xs("root", 0, 0, 1, 3)).looping().inertialized(0.5));
        for (int step = 0; step < 40; step++) {
            hero.update(STEP);
            assertThat(hero.travel().x() / STEP).isBetween(0.999, step == 0 ? 1.5 : 3.001);
        }
        assertThat(hero.placement().x()).isCloseTo(0.3 + 3 * 40 * STEP - 0.5, within(1e-4));
    }

    private Clip marked(String name, double seconds, String first, String second, int strides) {
        Animation.Builder cycle = stride(name, seconds, 2 * strides);
        for (int step = 0; step < 2 * strides; step++) {
            double time = seconds * step / (2 * strides);
            cycle.marker(time, step % 2 == 0 ? first : second)
                    .event(time + 0.01, Event.named(step % 2 == 0 ? first : second));
        }
        return Clip.of(rig, cycle.build());
    }

    @Test
    void markersKeepTheFeetOfUnlikeCyclesTogether() {
        Clip walk = marked("walk", 1, "left", "right", 1),
                run = marked("run", 0.5, "right", "left", 1),
                two = marked("two", 2, "left", "right", 2);
        travel();
        mixer.play(Playback.of(BlendSpace.of(walk, 0).and(run, 1).and(two, 2)));
        for (float blend : new float[] {0, 0.3f, 1.8f}) {
            mixer.setBlendPosition(blend);
            mixer.seek(walk, 0.125);
            assertThat(mixer.time(run)).isCloseTo(0.3125, within(1e-9));
            assertThat(mixer.time(two)).isCloseTo(0.125, within(1e-9));
        }
        mixer.setBlendPosition(0.5f);
        hero.update(0.75);
        assertThat(mixer.time(walk)).isCloseTo(0.125, within(1e-6));
        assertThat(mixer.time(two)).isCloseTo(1.125, within(1e-6));
        assertThat(hero.placement().x()).isCloseTo(2, within(1e-5));
        List<String> steps = new ArrayList<>();
        for (int frame = 0; frame < 400; frame++) {
            mixer.setBlendPosition(frame % 21 / 10f);
            run(1, STEP).stream().filter(word -> !word.contains(" ")).forEach(steps::add);
        }
        assertThat(steps).hasSizeGreaterThan(10);
        for (int i = 0; i < steps.size(); i++) assertThat(steps.get(i)).isEqualTo(i % 2 == 0 ? "right" : "left");
    }

    @Test
    void aClipWithUnevenMarkersKeepsItsOwnPaceInASpace() {
        Clip limp = Clip.of(
                rig, stride("limp", 1, 1).marker(0, "left").marker(0.2, "right").build());
        mixer.play(Playback.of(BlendSpace.of(limp, 0).and(marked("walk", 1, "left", "right", 1), 1)));
        hero.update(1.7);
        assertThat(mixer.time(limp)).isCloseTo(0.7, within(1e-6));
        assertThatThrownBy(() -> BlendSpace.of(limp, 0).and(marked("hop", 1, "up", "down", 1), 1))
                .hasMessageContaining("cannot be kept in step");
    }

    @Test
    void aFadeStartsOnTheSameFootAndKeepsStep() {
        Clip run = marked("run", 0.5, "right", "left", 1);
        mixer.play(Playback.of(marked("walk", 1, "left", "right", 1)).looping());
        hero.update(0.125);
        mixer.play(Playback.of(run).looping().keepingPhase().fadeIn(1));
        assertThat(mixer.time(run)).isEqualTo(0.3125);
        // Both reach the right foot after the mean of their 0.375 and 0.1875 seconds, and then take the mean step.
        hero.update(0.28125 + 0.1875);
        assertThat(mixer.time(run)).isCloseTo(0.125, within(1e-6));
    }

    private Playback swing(double from, double to) {
        return Playback.of(Clip.of(
                rig, stride("swing", 1, 1).window(from, to, Event.named("hit")).build()));
    }

    @Test
    void aWindowThatIsCutShortClosesOnceAndOneThatIsPlayedThroughIsNotInterrupted() {
        Playback swing = swing(0.25, 0.75), other = of(space.xs("arm", 0, 1));
        for (Runnable end : List.<Runnable>of(
                () -> mixer.stop(),
                () -> mixer.stop(0.3),
                () -> mixer.stop(swing.clip()),
                () -> mixer.play(other),
                () -> mixer.play(other.fadeIn(0.3)),
                () -> mixer.play(other.inertialized(0.3)))) {
            mixer.restart(swing);
            List<String> heard = run(32, STEP);
            end.run();
            assertThat(mixer.isWindowOpen("hit")).isTrue();
            heard.addAll(run(1, STEP));
            assertThat(mixer.isWindowOpen("hit")).isFalse();
            heard.addAll(run(64, STEP));
            assertThat(heard).containsOnlyOnce("begin hit", "close hit", "interrupted swing");
        }
        mixer.restart(swing);
        List<String> heard = run(2, 1);
        mixer.stop();
        heard.addAll(run(1, 1));
        assertThat(heard).containsExactly("start swing", "begin hit", "close hit", "end swing");
    }

    @Test
    void aWindowStaysOpenOverTheSeamAndAShortOneIsNotSteppedOver() {
        mixer.play(swing(0, 1).looping());
        for (int step = 0; step < 192; step++) {
            assertThat(run(1, STEP)).doesNotContain("close hit");
            assertThat(mixer.isWindowOpen("hit")).isTrue();
        }
        mixer.stop();
        run(1, 0);
        mixer.play(swing(0.25, 0.3125).looping());
        assertThat(run(1, 0.5)).containsExactly("start swing", "begin hit", "close hit");
        mixer.play(swing(0.8, 0.1).looping().speed(-1));
        assertThat(run(1, 1.1))
                .containsSubsequence("begin hit", "close hit", "begin hit", "loop swing")
                .endsWith("loop swing");
    }

    @Test
    void aWarpedLungeEndsAtItsGoalAtAnyFrameRate() {
        Playback lunge = swing(0.25, 0.75);
        for (int steps : new int[] {1, 7, 96}) {
            makeHeroFor(lunge);
            hero.placement().setMirrored(steps == 7);
            mixer.warpTravel(lunge.clip(), "hit", 3, 2, 0, 40);
            run(steps, 0.75 / steps);
            assertThat(Math.hypot(hero.placement().x() - 3, hero.placement().y() - 2))
                    .isLessThan(1e-5);
            float heading = hero instanceof Character2D flat
                    ? flat.placement().angle()
                    : (float) Math.toDegrees(((Character3D) hero)
                            .placement()
                            .rotation(new Quaternionf())
                            .angle());
            assertThat(heading).isCloseTo(40, within(1e-2f));
            hero.update(0.25);
            assertThat(Math.hypot(
                            Math.hypot(hero.travel().x(), hero.travel().y()),
                            hero.travel().z()))
                    .isCloseTo(0.25, within(1e-5));
        }
    }

    private void makeHeroFor(Playback playback) {
        hero = Space.playing(playback);
        mixer = hero.mixer();
        travel();
    }

    @Test
    void aBlendSpaceGoesAtTheSpeedThatIsAskedFor() {
        Clip idle = Clip.of(rig, stride("idle", 3, 0).build()),
                walk = Clip.of(rig, stride("walk", 1, 1.5).build()),
                run = Clip.of(rig, stride("run", 0.5, 2).build());
        makeHeroFor(Playback.of(BlendSpace.of(idle, 0).and(walk, 1).and(run, 2)));
        for (float speed : new float[] {0, 0.4f, 1.5f, 3, 9}) {
            mixer.setTravelSpeed(speed);
            hero.update(0.7);
            assertThat(hero.travel().x()).isCloseTo(0.7 * speed, within(1e-4));
        }
    }

    @Test
    void aCycleInPlaceIsMeasuredByItsFeet() {
        Rig legs = rig instanceof Rig2D
                ? Rig2D.builder()
                        .yUp(true)
                        .joint(Joint2D.named("left"))
                        .joint(Joint2D.named("right"))
                        .build()
                : Rig3D.builder()
                        .joint(Joint3D.named("left"))
                        .joint(Joint3D.named("right"))
                        .build();
        Animation.Builder walk = Animation.builder("walk");
        float[][] left = {{0, 0.6f, 0}, {0.6f, -0.6f, 0}, {0.8f, 0, 0.2f}, {1, 0.6f, 0}},
                right = {{0, -0.4f, 0}, {0.1f, -0.6f, 0}, {0.3f, 0, 0.2f}, {0.5f, 0.6f, 0}, {1, -0.4f, 0}};
        Map.of("left", left, "right", right).forEach((foot, keys) -> {
            Track.Builder place = Track.of(foot, Property.TRANSLATION),
                    x = Track.of(foot, Property.X),
                    y = Track.of(foot, Property.Y);
            for (float[] key : keys) {
                place.linear(key[0], key[1], key[2], 0);
                x.linear(key[0], key[1]);
                y.linear(key[0], key[2]);
            }
            if (legs instanceof Rig2D) walk.track(x).track(y);
            else walk.track(place);
        });
        Animation measured =
                Strides.of(Clip.of(legs, walk.build()), "left", "right").animation();
        assertThat(measured.travelSpeed().orElseThrow()).isCloseTo(2, within(1e-3));
        assertThat(measured.markers().stream().map(marker -> marker + " " + marker.time()))
                .containsExactly("left 0.0", "right 0.5");
    }

    @Test
    void aFootThatHoversLongerThanItIsDownStillGivesTheSpeedOfASprint() {
        Rig3D leg = Rig3D.builder().joint(Joint3D.named("foot")).build();
        // It drifts back at 1 m/s for 0.2 s, pushes off at 8 m/s for 0.1 s, and swings forward high.
        Track.Builder foot = Track.of("foot", Property.TRANSLATION)
                .linear(0, 0, 0, 0.5f)
                .linear(0.2, 0, 0, 0.3f)
                .linear(0.3, 0, 0, -0.5f)
                .linear(0.45, 0, 0.5f, 0)
                .linear(0.6, 0, 0, 0.5f);
        Clip sprint = Clip.of(leg, Animation.builder("sprint").track(foot).build());
        assertThat(Strides.of(sprint, "foot").travelSpeed()).isCloseTo(8, within(1e-2));
    }

    @Test
    void aMaskInModelSpaceKeepsTheArmOnTargetWhileTheHipsSway() {
        mixer.play(of(space.angles("root", 0, -30, 1, 30)));
        mixer.addLayer(Mask.below(rig, 1).inModelSpace()).play(of(space.angles("arm", 0, 70)));
        for (int step = 0; step < 4; step++) {
            hero.update(0.2);
            Matrix4f arm = Space.world(hero, 1);
            assertThat(Math.toDegrees(Math.atan2(arm.m01(), arm.m00()))).isCloseTo(70, within(1e-3));
        }
        assertThat(Space.angle(hero, "root")).isCloseTo(18, within(0.02));
    }

    @Test
    void posingNowAndThenChangesNoEventAndNoTravel() {
        Playback walk = Playback.of(Clip.of(
                        rig,
                        stride("walk", 1, 2).event(0.5, Event.named("step")).build()))
                .looping();
        List<List<Object>> seen = new ArrayList<>();
        for (int interval : new int[] {1, 4, 0}) {
            makeHeroFor(walk);
            hero.setPoseInterval(interval, 2);
            seen.add(IntStream.range(0, 192)
                    .<Object>mapToObj(
                            step -> List.of(run(1, STEP), hero.placement().x()))
                    .toList());
            assertThat(hero.placement().x()).isCloseTo(6, within(1e-4));
        }
        assertThat(seen).containsOnly(seen.get(0));
    }

    @Test
    void aFarCharacterMovesEvenlyNeverBackwardAndKeepsItsBones() {
        for (int turn = 0; turn < 4; turn++) {
            hero = Space.playing(of(space.xs("root", 0, 0, 100, 100), space.angles("arm", 0, 0, 4, 90, 8, 180)));
            hero.setPoseInterval(4, turn);
            double last = 0;
            for (int frame = 1; frame <= 60; frame++) {
                if (frame > 30) hero.setPoseInterval(frame / 3 % 4 * 2 + frame % 2, turn);
                hero.update(1);
                double x = Space.x(hero, "root");
                if (frame >= 9 && frame <= 30) {
                    assertThat(x - last).isCloseTo(1, within(1e-4));
                    assertThat(frame - x).isLessThanOrEqualTo(4);
                }
                assertThat(x).isGreaterThanOrEqualTo(last);
                assertThat(Space.world(hero, 2)
                                .getTranslation(new Vector3f())
                                .distance(Space.world(hero, 1).getTranslation(new Vector3f())))
                        .isCloseTo(1, within(1e-4f));
                last = x;
            }
        }
    }
}
