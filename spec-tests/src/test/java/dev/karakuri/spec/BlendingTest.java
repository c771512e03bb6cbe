package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.math.Easing;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.mix.Layer;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.Mixer;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import org.assertj.core.data.Offset;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Fades, layers and blends, in 2D and in 3D. A test's prefix names the fault of other runtimes that it guards against. */
@ParameterizedClass
@EnumSource(Space.class)
class BlendingTest {
    private static final double STEP = 1.0 / 64;
    private static final Offset<Double> CLOSE = within(1e-4);

    private final Space space;
    private final Rig rig;
    private final AnimatedCharacter character;
    private final Mixer mixer;

    BlendingTest(Space space) {
        this.space = space;
        rig = space.chain("arm", "hand", "leg");
        character = Space.character(rig);
        mixer = character.mixer();
    }

    private Playback of(Track... tracks) {
        return Playback.of(Space.clip(rig, "clip", tracks));
    }

    private Playback holdingAngle(double degrees) {
        return of(space.angles("arm", 0, degrees));
    }

    private Playback holdingX(double x) {
        return of(space.xs("arm", 0, x));
    }

    private double angleAfter(double seconds) {
        character.update(seconds);
        return Space.angle(character, "arm");
    }

    private double xAfter(double seconds) {
        character.update(seconds);
        return Space.x(character, "arm");
    }

    private void assertTurnsSmoothly(int steps, double most) {
        for (double last = angleAfter(0), left = steps; left > 0; left--, last = Space.angle(character, "arm")) {
            assertThat(Math.IEEEremainder(angleAfter(STEP) - last, 360)).isBetween(-most, most);
        }
    }

    @Test
    void crossfadeBetweenEqualPosesDoesNotDip() {
        Playback a = holdingAngle(90), b = holdingAngle(90);
        mixer.play(a);
        for (int step = 0; step < 128; step++) {
            mixer.play((step < 32 ? b : a).fadeIn(1));
            assertThat(angleAfter(STEP)).isCloseTo(90, CLOSE);
        }
    }

    @Test
    void anInterruptedFadeDoesNotPop() {
        mixer.play(holdingX(0));
        mixer.play(holdingX(10).fadeIn(1));
        character.update(0.5);
        mixer.play(holdingX(20).fadeIn(1));
        assertThat(xAfter(0)).isCloseTo(5, CLOSE);
        for (int step = 0; step < 64; step++)
            assertThat(Space.x(character, "arm") - xAfter(STEP)).isBetween(-0.5, 0.5);
        assertThat(xAfter(0)).isEqualTo(20);
    }

    @Test
    void aNewFadeOnEveryFrameNeitherPopsNorFreezesWhatItDoesNotKey() {
        mixer.play(of(space.xs("leg", 0, 0, 2, 128)));
        Layer layer = mixer.addLayer();
        layer.play(holdingX(0));
        for (int step = 1; step <= 100; step++) {
            double before = xAfter(0);
            layer.play(holdingX(step % 3 * 10).fadeIn(1));
            assertThat(xAfter(0)).isCloseTo(before, CLOSE);
            assertThat(xAfter(STEP)).isCloseTo(before, within(1.0));
            assertThat(Space.x(character, "leg")).isCloseTo(step, CLOSE);
        }
        assertThat(xAfter(1)).isEqualTo(10);
    }

    @Test
    void askingEveryFrameEndsAsOneCallDoesAndRestartingIsItsOwnCall() {
        Playback b = of(space.xs("arm", 0, 0, 1, 8)).fadeIn(0.25);
        mixer.play(holdingX(50));
        for (int step = 0; step < 16; step++) {
            mixer.play(b);
            character.update(STEP);
        }
        assertThat(xAfter(0)).isEqualTo(2);
        mixer.restart(b.fadeIn(0));
        assertThat(xAfter(0)).isZero();
    }

    @Test
    void aJointThatTheNewClipDoesNotKeyReturnsToRest() {
        mixer.play(holdingAngle(40));
        mixer.play(holdingX(1).fadeIn(1));
        assertThat(angleAfter(0.5)).isCloseTo(20, CLOSE);
        assertThat(angleAfter(0.5)).isZero();
    }

    @Test
    void aBlendGoesTheShortWayWhateverAQuaternionsSign() {
        for (double other : new double[] {-170, 190}) {
            mixer.play(holdingAngle(170));
            mixer.blend(holdingAngle(other));
            assertThat(Math.abs(angleAfter(0))).isCloseTo(180, CLOSE);
        }
    }

    @Test
    void theWayRoundDoesNotFlipInMidFade() {
        mixer.play(holdingAngle(0));
        mixer.play(of(space.angles("arm", 0, 170, 1, 190)).fadeIn(1));
        assertTurnsSmoothly(70, 5);
    }

    @Test
    void theWayRoundDoesNotFlipWhenASpinningClipFadesOutAcrossItsSeam() {
        Playback spin = of(space.angles("arm", 0, 100, 0.5, 220, 1, 340, 1.5, 460))
                .looping()
                .fadeOut(1);
        mixer.play(spin.range(0, 1.5));
        mixer.seek(spin.clip(), 1.4);
        mixer.stop(spin.clip());
        assertTurnsSmoothly(70, 6);
        assertThat(angleAfter(0)).isZero();
    }

    @Test
    void unrelatedClipsDoNotHalveEachOtherEvenIfTheyKeyEverything() {
        for (boolean exported : new boolean[] {false, true}) {
            Track arm = space.angles("arm", 0, 30), hand = space.angles("hand", 0, 60);
            mixer.play(exported ? of(arm, space.angles("hand", 0, 0)) : of(arm));
            mixer.blend(exported ? of(hand, space.angles("arm", 0, 0)) : of(hand));
            assertThat(angleAfter(0)).isCloseTo(30, CLOSE);
            assertThat(Space.angle(character, "hand")).isCloseTo(60, CLOSE);
        }
    }

    @Test
    void aClipThatMovesBeatsOneThatHoldsAndTwoThatMoveShareByWeight() {
        mixer.setBlendLimit(3);
        mixer.blend(of(space.xs("arm", 0, 0, 1, 8)).weight(0.75f));
        mixer.blend(holdingX(100).weight(0.75f));
        assertThat(xAfter(0.5)).isCloseTo(4, CLOSE);
        mixer.blend(of(space.xs("arm", 0, 20, 1, 0)).weight(0.25f));
        assertThat(xAfter(0)).isCloseTo(8, CLOSE);
    }

    @Test
    void pastTheLimitTheOldestFadesOutAndTheOthersPlayOn() {
        Clip oldest = holdingX(10).clip(),
                middle = of(space.xs("leg", 0, 0, 1, 8)).clip();
        mixer.blend(oldest);
        mixer.blend(middle);
        character.update(0.4);
        mixer.blend(holdingAngle(5).clip());
        assertThat(xAfter(0.1)).isCloseTo(5, CLOSE);
        assertThat(Space.x(character, "leg")).isCloseTo(4, CLOSE);
        assertThat(List.of(mixer.isPlaying(oldest), mixer.isPlaying(middle))).containsExactly(false, true);
        character.update(1);
        assertThat(mixer.blend(name -> name.equals("slide") ? middle : null, "slid"))
                .isFalse();
        assertThat(mixer.isFinished(middle)).isTrue();
        assertThat(mixer.blend(name -> middle, "slide")).isTrue();
        assertThat(mixer.time(middle)).isZero();
    }

    @Test
    void aMaskWeighsALayerJointByJoint() {
        mixer.play(holdingAngle(10));
        Layer overlay = mixer.addLayer();
        overlay.play(holdingAngle(50));
        for (float weight : new float[] {0, 0.5f, 1}) {
            overlay.setMask(Mask.none(rig).with(0, weight));
            assertThat(angleAfter(0)).isCloseTo(10 + 40 * weight, CLOSE);
        }
    }

    @Test
    void anAdditiveLayerMultipliesScale() {
        IntFunction<Playback> scaled = tenths -> of(
                space == Space.FLAT
                        ? Track.of("arm", Property.SCALE_X)
                                .linear(0, tenths / 10f)
                                .build()
                        : Track.of("arm", Property.SCALE)
                                .linear(0, tenths / 10f, 1, 1)
                                .build());
        mixer.play(scaled.apply(20));
        Layer layer = mixer.addLayer();
        layer.setWeight(0.5f);
        layer.play(scaled.apply(15));
        layer.setAdditive(scaled.apply(15).clip(), 0);
        character.update(0);
        assertThat(Space.world(character, 0).m00()).isEqualTo(2);
        layer.setAdditive();
        character.update(0);
        assertThat(Space.world(character, 0).m00()).isEqualTo(2.5f);
    }

    @Test
    void anAdditiveRotationIsInTheJointsOwnFrame() {
        Layer layer = mixer.addLayer();
        layer.setAdditive();
        if (character instanceof Character3D solid) {
            mixer.play(
                    of(Track.of("arm", Property.ROTATION).linear(0, 0, 1, 0, 1).build()));
            layer.play(
                    of(Track.of("arm", Property.ROTATION).linear(0, 1, 0, 0, 1).build()));
            character.update(0);
            assertThat(solid.toWorld(0, 0, 1, 0, new Vector3f()).distance(1, 0, 0))
                    .isLessThan(1e-4f);
        }
        mixer.play(holdingAngle(90));
        layer.play(holdingAngle(30));
        assertThat(angleAfter(0)).isCloseTo(120, CLOSE);
    }

    @Test
    void aBlendSpacesClipsShareOnePhaseAndAFadeCanCarryIt() {
        Clip walk = of(space.xs("arm", 0, 0, 1, 8)).clip(),
                run = of(space.xs("arm", 0, 0, 0.5, 16)).clip();
        mixer.setBlendPosition(2);
        mixer.play(Playback.of(BlendSpace.of(walk, 1).and(run, 3)));
        assertThat(xAfter(0.375)).isCloseTo(6, CLOSE);
        assertThat(List.of(mixer.phase(walk), mixer.phase(run), mixer.time(run)))
                .containsExactly(0.5, 0.5, 0.25);
        mixer.play(Playback.of(run).fadeIn(1).keepingPhase());
        assertThat(mixer.time(run)).isEqualTo(0.25);
    }

    @Test
    void aPlaneOfClipsShowsEachAtItsPointAndMixesBetween() {
        mixer.play(Playback.of(BlendSpace.of(holdingX(10).clip(), 1, 0)
                .and(holdingX(20).clip(), 0, 1)
                .and(holdingX(30).clip(), -1, 0)
                .and(holdingX(40).clip(), 0, -1)));
        for (float[] probe : new float[][] {{1, 0, 10}, {0, -9, 40}, {0.5f, 0.5f, 15}, {0, 0, 25}}) {
            mixer.setBlendPosition(probe[0], probe[1]);
            assertThat(xAfter(0.1)).isCloseTo(probe[2], CLOSE);
        }
    }

    @Test
    void aDelayedClipFadesInWithItsEasingAndAwayAfterItsEnd() {
        mixer.play(of(space.xs("arm", 0, 8, 2, 8)).delay(1).fadeIn(1).fadeOut(2).easing(Easing.IN));
        assertThat(DoubleStream.of(1, 0.5, 1.5, 1, 1).map(this::xAfter)).containsExactly(0.0, 2.0, 8.0, 2.0, 0.0);
        assertThat(mixer.current()).isNull();
    }

    @Test
    void aBadCallIsRefusedAndChangesNothing() {
        Playback playing = holdingX(3);
        Rig other = space.chain("arm");
        mixer.play(playing);
        List<Runnable> calls = List.of(
                () -> mixer.play(Playback.of(Space.clip(other, "foreign"))),
                () -> mixer.blend(Space.clip(other, "foreign")),
                () -> mixer.addLayer(Mask.none(other)),
                () -> mixer.setWeight(Float.NaN),
                () -> mixer.setWeight(playing.clip(), Float.POSITIVE_INFINITY),
                () -> mixer.stop(-1),
                () -> mixer.play(holdingX(9).fadeIn(-1)),
                () -> mixer.play(of(space.xs("arm", 0, 0, 1, 1)).range(0.5, 0.5)));
        calls.forEach(call -> assertThatIllegalArgumentException().isThrownBy(call::run));
        assertThat(xAfter(1)).isEqualTo(3);
        assertThat(mixer.layerCount()).isEqualTo(1);
    }
}
