package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Event;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.mix.Mask;
import dev.karakuri.mix.Mixer;
import dev.karakuri.mix.Playback;
import dev.karakuri.rig.Rig;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each step is heard once, whichever clip comes to fire it, in 2D and in 3D. */
@ParameterizedClass
@EnumSource(Space.class)
class FootstepTest {
    private final Space space;
    private final Rig rig;

    FootstepTest(Space space) {
        this.space = space;
        rig = space.chain("arm");
    }

    private Clip cycle(String name, double seconds, double left) {
        return Clip.of(
                rig,
                Animation.builder(name)
                        .track(space.xs("arm", 0, 0, seconds, 1))
                        .event(left * seconds, Event.named("left"))
                        .event((left + 0.5) % 1 * seconds, Event.named("right"))
                        .build());
    }

    /** Changes gait on each frame of a cycle in turn, for steps that lie together, apart and across the seam. */
    private void assertFeetAlternate(Gait gait) {
        for (double[] lefts :
                new double[][] {{0, 0}, {0.2, 0.3}, {0.3, 0.2}, {0.95, 0.05}, {0.05, 0.95}, {1, 0}, {0, 1}}) {
            Clip walk = cycle("walk", 1, lefts[0]), run = cycle("run", 0.6, lefts[1]);
            for (int speed : new int[] {1, -1}) {
                for (int change = 10; change < 32; change++) {
                    AnimatedCharacter hero = Space.character(rig);
                    List<String> feet = new ArrayList<>();
                    for (int frame = 0; frame < 80; frame++) {
                        gait.direct(hero.mixer(), walk, run, speed, frame, change);
                        hero.update(0.05);
                        hero.events().drain(event -> feet.add(event.name()));
                    }
                    assertThat(feet).hasSizeGreaterThan(6);
                    assertThat(String.join("", feet))
                            .as("%s at speed %s, frame %s", Arrays.toString(lefts), speed, change)
                            .doesNotContain("leftleft", "rightright");
                }
            }
        }
    }

    private interface Gait {
        void direct(Mixer mixer, Clip walk, Clip run, int speed, int frame, int change);
    }

    @Test
    void aSpaceHandsItsStepsToAndFro() {
        assertFeetAlternate((mixer, walk, run, speed, frame, change) -> {
            if (frame == 0)
                mixer.play(Playback.of(BlendSpace.of(walk, 0).and(run, 1)).speed(speed));
            mixer.setBlendPosition(frame < change || frame == change + 1 ? 0.4f : 0.6f);
        });
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.2})
    void aKeptPhaseTakesOverTheSteps(double delay) {
        assertFeetAlternate(
                (mixer, walk, run, speed, frame, change) -> mixer.play(Playback.of(frame < change ? walk : run)
                        .looping()
                        .speed(speed)
                        .delay(frame < change ? 0 : delay)
                        .fadeIn(0.2)
                        .keepingPhase()));
    }

    @Test
    void aQueuedKeptPhaseTakesOverTheSteps() {
        assertFeetAlternate((mixer, walk, run, speed, frame, change) -> {
            if (frame == 0) mixer.play(Playback.of(walk).looping().speed(speed));
            if (frame == change)
                mixer.queue(Playback.of(run).looping().speed(speed).keepingPhase());
        });
    }

    @Test
    void aStepThatWasHeardStaysHeardAfterARollback() {
        AnimatedCharacter hero = Space.playing(
                Playback.of(BlendSpace.of(cycle("walk", 1, 0.2), 0).and(cycle("run", 1, 0.3), 1)));
        hero.update(0.25);
        hero.mixer().setBlendPosition(1);
        Snapshot snapshot = new Snapshot();
        snapshot.save(hero);
        AnimatedCharacter copy = Space.character(rig);
        snapshot.restore(copy);
        copy.update(0.6);
        assertThat(Space.heard(copy)).containsExactly("right");
    }

    @Test
    void whatHasNoWeightFiresOnlyItsNotices() {
        Clip limp = cycle("limp", 1, 0.2);
        List<Consumer<Mixer>> ways = List.of(
                mixer -> mixer.setWeight(0),
                mixer -> mixer.setWeight(limp, 0),
                mixer -> mixer.setMask(Mask.below(rig, 0).inverse()));
        for (Consumer<Mixer> hide : ways) {
            AnimatedCharacter hero = Space.playing(Playback.of(limp));
            hide.accept(hero.mixer());
            hero.update(2);
            assertThat(Space.heard(hero)).containsExactly("start limp", "end limp");
        }
    }
}
