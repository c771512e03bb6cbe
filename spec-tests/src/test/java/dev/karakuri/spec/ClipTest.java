package dev.karakuri.spec;

import static dev.karakuri.spec.arbitrary.Values.lists;
import static dev.karakuri.spec.arbitrary.Values.numbers;
import static dev.karakuri.spec.arbitrary.Values.sometimes;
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
import dev.karakuri.spec.arbitrary.ClipSketch;
import dev.karakuri.spec.arbitrary.Point;
import dev.karakuri.spec.arbitrary.RigSketch;
import dev.karakuri.spec.arbitrary.Sketches;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ClipTest implements Sketches {
    private final Rig flat = Space.FLAT.chain("arm");

    private static double xAt(Clip clip, double... steps) {
        AnimatedCharacter character = Space.playing(Playback.of(clip));
        for (double step : steps) character.update(step);
        return Space.x(character, "arm");
    }

    @Test
    void aFullTurnNeedsNoExtraKeys() {
        Character2D character = (Character2D)
                Space.playing(Playback.of(Space.clip(flat, "spin", Space.FLAT.angles("arm", 0, 0, 1, 360))));
        character.update(0.75);
        assertThat(character.pose().angle(0)).isEqualTo(270);
    }

    @ParameterizedTest
    @EnumSource
    void theClockKeepsItsPrecision(Space space) {
        AnimatedCharacter character =
                Space.playing(Playback.of(Space.clip(space.chain("arm"), "loop", space.xs("arm", 0, 0, 1, 1)))
                        .looping());
        character.update(524_288);
        for (int i = 0; i < 16; i++) character.update(1.0 / 64);
        assertThat(Space.x(character, "arm")).isEqualTo(0.25);
    }

    @ParameterizedTest
    @EnumSource
    void anAnimationBindsByNameAndReportsWhatItCouldNot(Space space) {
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

    @Provide
    Arbitrary<List<Float>> steps() {
        return lists(numbers(0, 0.3), 0, 60);
    }

    @Seeded
    void aPoseDoesNotDependOnHowTimeWasSplit(
            @ForAll("rigs") RigSketch rig, @ForAll("clips") ClipSketch clip, @ForAll("steps") List<Float> steps) {
        Playback playback = Playback.of(clip.build(rig.build())).looping();
        AnimatedCharacter split = Space.playing(playback);
        AnimatedCharacter whole = Space.playing(playback);
        double total = 0;
        for (double step : steps) {
            split.update(step);
            total += step;
        }
        whole.update(total);
        Space.assertClose(Space.worlds(split), Space.worlds(whole), 1e-4f);
    }

    /** A key that lies a little after a whole second. The tangents count only in a cubic track. */
    record RotationKey(float late, Point turn, boolean steps, Point in, Point out) {}

    record RotationTrack(boolean cubic, List<RotationKey> keys) {
        Track build(String joint, boolean sharedTimes) {
            Track.Builder track = Track.of(joint, Property.ROTATION);
            for (int second = 0; second < keys.size(); second++) {
                RotationKey key = keys.get(second);
                double time = second + (sharedTimes ? 0 : key.late());
                float[] value = key.turn().quaternion();
                if (cubic)
                    track.cubic(time, key.in().quaternion(), value, key.out().quaternion());
                else if (key.steps()) track.step(time, value);
                else track.linear(time, value);
            }
            return track.build();
        }
    }

    @Provide
    Arbitrary<List<RotationTrack>> rotationTracks() {
        Arbitrary<RotationKey> keys = Combinators.combine(numbers(0, 0.9), turns(), sometimes(5), turns(), turns())
                .as(RotationKey::new);
        return lists(Combinators.combine(sometimes(3), lists(keys, 2, 5)).as(RotationTrack::new), 1, 6);
    }

    /** Names so many joints j0, j1 and so on. */
    private static String[] joints(int count) {
        return IntStream.range(0, count).mapToObj(joint -> "j" + joint).toArray(String[]::new);
    }

    @Seeded
    void rotationsStayWithinAHundredthOfADegree(
            @ForAll("rotationTracks") List<RotationTrack> tracks, @ForAll boolean sharedTimes) {
        Rig rig = Space.SOLID.chain(joints(tracks.size()));
        Animation.Builder animation = Animation.builder("wild");
        for (int joint = 0; joint < tracks.size(); joint++)
            animation.track(tracks.get(joint).build("j" + joint, sharedTimes));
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

    /** A key, and the time until the next, which at a cliff is next to none. */
    record AngleKey(float degrees, boolean steps, float gap, boolean cliff) {}

    record AngleTrack(float start, List<AngleKey> keys) {
        Track build(String joint) {
            Track.Builder track = Track.of(joint, Property.ANGLE);
            double time = start;
            for (AngleKey key : keys) {
                if (key.steps()) track.step(time, key.degrees());
                else track.linear(time, key.degrees());
                time += key.cliff() ? 1e-4 : key.gap();
            }
            return track.build();
        }
    }

    @Provide
    Arbitrary<List<AngleTrack>> angleTracks() {
        Arbitrary<AngleKey> keys = Combinators.combine(
                        numbers(-180, 180), sometimes(30), numbers(0.01, 0.1), sometimes(30))
                .as(AngleKey::new);
        return lists(Combinators.combine(numbers(0, 0.2), lists(keys, 1, 40)).as(AngleTrack::new), 1, 24);
    }

    @Seeded
    void tracksWithUnrelatedTimesJumpsAndCliffsKeepTheErrorBound(
            @ForAll("angleTracks") List<AngleTrack> tracks, @ForAll("fractions") float phase) {
        Rig rig = Space.FLAT.chain(joints(tracks.size()));
        Animation.Builder animation = Animation.builder("unrelated");
        for (int joint = 0; joint < tracks.size(); joint++)
            animation.track(tracks.get(joint).build("j" + joint));
        Clip clip = Clip.of(rig, animation.build());
        Character2D character = (Character2D) Space.playing(Playback.of(clip));
        double time = phase * clip.duration();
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
