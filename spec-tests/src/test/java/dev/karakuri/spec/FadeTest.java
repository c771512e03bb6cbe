package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.clip.Track;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.mix.Mixer;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What shows while clips wait, come and go, in 2D and in 3D. */
@ParameterizedClass
@EnumSource(Space.class)
class FadeTest {
    private final Space space;
    private final Rig rig;

    FadeTest(Space space) {
        this.space = space;
        rig = space.chain("arm");
    }

    private Playback holding(String name, double x) {
        return Playback.of(Space.clip(rig, name, space.xs("arm", 0, x, 1, x)));
    }

    private static double xAfter(AnimatedCharacter hero, double seconds) {
        hero.update(seconds);
        return Space.x(hero, "arm");
    }

    @Test
    void queuedOneShotsDoNotDip() {
        AnimatedCharacter hero = Space.playing(holding("jab", 8).fadeOut(0.5));
        hero.mixer().queue(holding("hook", 8).fadeIn(0.5).fadeOut(0.5));
        assertThat(xAfter(hero, 1.25)).isEqualTo(8);
        assertThat(xAfter(hero, 1)).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource({"0.875, 8", "1, 8", "1.25, 6"})
    void aFadeOverAnEndingOneShotGoesStraightFromWhatShowed(double seconds, double halfway) {
        AnimatedCharacter hero = Space.playing(holding("jab", 8).fadeOut(0.5));
        hero.update(seconds);
        hero.mixer().play(holding("hook", 8).fadeIn(0.5));
        assertThat(xAfter(hero, 0.25)).isEqualTo(halfway);
    }

    @Test
    void theQuickerOfTwoStopsWins() {
        AnimatedCharacter hero = Space.playing(holding("guard", 8));
        hero.mixer().stop(2);
        assertThat(xAfter(hero, 0.5)).isEqualTo(6);
        hero.mixer().stop(0.5);
        hero.mixer().stop(9);
        assertThat(xAfter(hero, 0.25)).isCloseTo(3, within(1e-5));
        assertThat(xAfter(hero, 0.25)).isZero();
    }

    @Test
    void theClipThatShowsDuringADelayStillPlays() {
        Playback walk = holding("walk", 2),
                run = holding("run", 4),
                jump = holding("jump", 8).delay(1);
        Playback gait = Playback.of(BlendSpace.of(walk.clip(), 0).and(run.clip(), 1));
        AnimatedCharacter hero = Space.playing(gait);
        Mixer mixer = hero.mixer();
        mixer.play(jump);
        mixer.setBlendPosition(1);
        mixer.setSpeed(run.clip(), 2);
        assertThat(xAfter(hero, 0.25)).isEqualTo(4);
        mixer.play(gait);
        assertThat(mixer.time(run.clip())).isEqualTo(0.5);
        assertThat(mixer.isPlaying(jump.clip())).isFalse();
        mixer.play(jump);
        assertThat(mixer.isPlaying(run.clip())).isTrue();
        mixer.stop(run.clip());
        assertThat(xAfter(hero, 0.5)).isZero();
        assertThat(xAfter(hero, 0.5)).isEqualTo(8);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFlippedJointKeepsItsSize(boolean additive) {
        Track.Builder flip = space == Space.FLAT
                ? Track.of("arm", Property.SCALE_Y).linear(0, -3)
                : Track.of("arm", Property.SCALE).linear(0, 1, -3, 1);
        AnimatedCharacter hero = Space.character(rig);
        if (additive) hero.mixer().setAdditive();
        hero.mixer().play(Playback.of(Space.clip(rig, "flip", flip.build())).fadeIn(1));
        for (float expected : new float[] {1.5f, -2, -2.5f, -3}) {
            hero.update(0.25);
            assertThat(Space.world(hero, 0).m11()).isCloseTo(expected, within(1e-5f));
        }
    }
}
