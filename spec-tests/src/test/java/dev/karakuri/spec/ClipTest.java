package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Interpolation;
import dev.karakuri.clip.Track;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import java.util.Arrays;
import java.util.Map;
import net.jqwik.api.ForAll;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ClipTest {
    private final Rig flat = Space.FLAT.chain("arm");

    private static double xAt(Clip clip, double... steps) {
        AnimatedCharacter character = Space.playing(Playback.of(clip));
        for (double step : steps) character.update(step);
        return Space.x(character, "arm");
    }

    @Test
    void b7AFullTurnNeedsNoExtraKeys() {
        Character2D character = (Character2D)
                Space.playing(Playback.of(Space.clip(flat, "spin", Space.FLAT.angles("arm", 0, 0, 1, 360))));
        character.update(0.75);
        assertThat(character.pose().angle(0)).isEqualTo(270);
    }

    @ParameterizedTest
    @EnumSource
    void t6TheClockKeepsItsPrecision(Space space) {
        AnimatedCharacter character =
                Space.playing(Playback.of(Space.clip(space.chain("arm"), "loop", space.xs("arm", 0, 0, 1, 1)))
                        .looping());
        character.update(524_288);
        for (int i = 0; i < 16; i++) character.update(1.0 / 64);
        assertThat(Space.x(character, "arm")).isEqualTo(0.25);
    }

    @ParameterizedTest
    @EnumSource
    void e4AnAnimationBindsByNameAndReportsWhatItCouldNot(Space space) {
        Clip clip = Space.clip(space.chain("leg", "hip", "arm"), "wag", space.xs("arm", 0, 7), space.xs("tail", 0, 9));
        assertThat(clip.unbound()).containsExactly("tail");
        assertThat(xAt(clip, 0)).isEqualTo(7);
        Clip mapped = Clip.of(clip.rig(), clip.animation(), Map.of("tail", "arm", "arm", "leg"));
        assertThat(mapped.unbound()).isEmpty();
        assertThat(xAt(mapped, 0)).isEqualTo(9);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Clip.of(clip.rig(), clip.animation(), Map.of("tail", "arm")))
                .withMessageContaining("second track");
    }

    @Test
    void aStepIsReachedByTicksThatSumToJustUnderIt() {
        Clip clip = Space.clip(
                flat,
                "mixed",
                Track.of("arm", Property.X)
                        .step(0, 1)
                        .linear(0.1f, 5)
                        .linear(1.1f, 15)
                        .build());
        double[] ticks = new double[6];
        Arrays.fill(ticks, AnimatedCharacter.TICK);
        assertThat(xAt(clip, 0.09999)).isEqualTo(1);
        assertThat(xAt(clip, ticks)).isEqualTo(5);
        assertThat(xAt(clip, 0.6)).isCloseTo(10, within(1e-5));
        assertThat(xAt(clip, 99)).isEqualTo(15);
    }

    @ParameterizedTest
    @EnumSource
    void theTimeScaleSlowsAClipAndUnkeyedJointsShowTheBase(Space space) {
        AnimatedCharacter character =
                Space.playing(Playback.of(Space.clip(space.chain("arm"), "slide", space.xs("arm", 0, 0, 1, 8))));
        character.setTimeScale(0.5);
        character.frame(15);
        Space.setAngle(character, "arm", 30);
        character.frame(15);
        assertThat(Space.x(character, "arm")).isEqualTo(2);
        assertThat(Space.angle(character, "arm")).isCloseTo(30, within(1e-4));
    }

    @Seeded
    void aPoseDoesNotDependOnHowTimeWasSplit(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Playback playback = Playback.of(dice.clip(dice.rig(true), true)).looping();
        AnimatedCharacter split = Space.playing(playback);
        AnimatedCharacter whole = Space.playing(playback);
        double total = 0;
        for (int i = 0; i < 30; i++) {
            double step = dice.between(0, 0.3);
            split.update(step);
            total += step;
        }
        whole.update(total);
        assertThat(Space.worlds(split)).containsExactly(Space.worlds(whole), within(1e-4f));
    }

    @Seeded
    void rotationsStayWithinAHundredthOfADegree(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Rig3D rig = dice.rig3D(1 + dice.below(6), false);
        Animation.Builder animation = Animation.builder("wild");
        boolean sharedTimes = dice.coin();
        for (String joint : rig.jointNames()) {
            Track.Builder track = Track.of(joint, Property.ROTATION);
            boolean cubic = dice.below(3) == 0;
            for (int key = 0; key < 5; key++) {
                double time = key + (sharedTimes ? 0 : dice.between(0, 0.9));
                float[] value = dice.value(Property.ROTATION);
                if (cubic) track.cubic(time, dice.value(Property.ROTATION), value, dice.value(Property.ROTATION));
                else if (dice.below(5) == 0) track.step(time, value);
                else track.linear(time, value);
            }
            animation.track(track);
        }
        Clip clip = Clip.of(rig, animation.build());
        Character3D character = (Character3D) Space.playing(Playback.of(clip));
        for (int step = 1; step < 300; step++) {
            character.update(0.0171);
            for (Track track : clip.animation().tracks()) {
                Quaterniond actual =
                        new Quaterniond(character.pose().rotation(rig.joint(track.target()), new Quaternionf()));
                Quaterniond error = exact(track, step * 0.0171).conjugate().mul(actual);
                assertThat(Math.toDegrees(2 * Math.sqrt(error.x * error.x + error.y * error.y + error.z * error.z)))
                        .isLessThan(0.01);
            }
        }
    }

    /** A rotation track as glTF's specification evaluates it. */
    private static Quaterniond exact(Track track, double time) {
        int key = 0;
        while (key + 1 < track.keyCount() && track.time(key + 1) <= time) key++;
        int next = Math.min(key + 1, track.keyCount() - 1);
        double span = track.time(next) - track.time(key);
        double s = span == 0 || track.interpolation(key) == Interpolation.STEP
                ? 0
                : Math.max(0, (time - track.time(key)) / span);
        double dot = 0;
        for (int i = 0; i < 4; i++) dot += (double) track.value(key, i) * track.value(next, i);
        double arc = Math.max(1e-9, Math.acos(Math.min(1, Math.abs(dot))));
        double[] q = new double[4];
        for (int i = 0; i < 4; i++) {
            q[i] = track.interpolation(key) == Interpolation.CUBIC
                    ? (2 * s * s * s - 3 * s * s + 1) * track.value(key, i)
                            + span * (s * s * s - 2 * s * s + s) * track.outTangent(key, i)
                            + (3 * s * s - 2 * s * s * s) * track.value(next, i)
                            + span * (s * s * s - s * s) * track.inTangent(next, i)
                    : Math.sin((1 - s) * arc) * track.value(key, i)
                            + Math.signum(dot) * Math.sin(s * arc) * track.value(next, i);
        }
        return new Quaterniond(q[0], q[1], q[2], q[3]).normalize();
    }

    @Test
    void aCubicBetweenEqualKeysStillMoves() {
        float[] zero = {0};
        Clip clip = Space.clip(
                flat,
                "bump",
                Track.of("arm", Property.X)
                        .cubic(0, zero, zero, new float[] {4})
                        .cubic(1, new float[] {-4}, zero, zero)
                        .build());
        for (double t = 0; t < 1; t += 0.013) assertThat(xAt(clip, t)).isCloseTo(4 * t * (1 - t), within(2e-5));
    }

    @Seeded
    void tracksWithUnrelatedTimesJumpsAndCliffsKeepTheErrorBound(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Rig2D rig = dice.rig2D(12, false);
        Animation.Builder animation = Animation.builder("unrelated");
        for (String joint : rig.jointNames()) {
            Track.Builder track = Track.of(joint, Property.ANGLE);
            double time = dice.between(0, 0.2);
            for (int key = 0; key < 20; key++, time += dice.below(30) == 0 ? 1e-4 : dice.between(0.01, 0.1)) {
                if (dice.below(30) == 0) track.step(time, dice.between(-180, 180));
                else track.linear(time, dice.between(-180, 180));
            }
            animation.track(track);
        }
        Clip clip = Clip.of(rig, animation.build());
        Character2D character = (Character2D) Space.playing(Playback.of(clip));
        double time = dice.between(0, clip.duration());
        character.update(time);
        for (Track track : clip.animation().tracks()) {
            int key = 0;
            while (key + 1 < track.keyCount() && track.time(key + 1) <= time) key++;
            double expected = track.value(key, 0);
            if (key + 1 < track.keyCount()
                    && time > track.time(key)
                    && track.interpolation(key) == Interpolation.LINEAR) {
                expected += (track.value(key + 1, 0) - expected)
                        * (time - track.time(key))
                        / (track.time(key + 1) - track.time(key));
            }
            assertThat((double) character.pose().angle(rig.joint(track.target())))
                    .isCloseTo(expected, within(0.01));
        }
    }
}
