package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Event;
import dev.karakuri.clip.Track;
import dev.karakuri.event.Events;
import dev.karakuri.mix.Mixer;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.RootMotion;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Time, events and root motion, in 2D and in 3D. A test's prefix names the fault of other runtimes that it guards against. */
@ParameterizedClass
@EnumSource(Space.class)
class TimeTest {
    private final Space space;
    private final Rig rig;
    private final AnimatedCharacter character;
    private final Mixer mixer;

    TimeTest(Space space) {
        this.space = space;
        rig = space.chain("root", "hand");
        character = Space.character(rig);
        mixer = character.mixer();
    }

    /** A clip whose root's x is twice its time, with an event named after each of some times. */
    private Clip clip(String name, double seconds, double... events) {
        Animation.Builder animation = Animation.builder(name).track(space.xs("root", 0, 0, seconds, 2 * seconds));
        for (double time : events) animation.event((float) time, Event.named(String.valueOf(time)));
        return Clip.of(rig, animation.build());
    }

    private List<String> heardIn(int steps, double seconds) {
        List<String> heard = new ArrayList<>();
        for (int step = 0; step < steps; step++) {
            character.update(seconds);
            heard.addAll(Space.heard(character));
        }
        return heard;
    }

    private double travelIn(double seconds) {
        character.update(seconds);
        return character.travel().x();
    }

    private void takeRootMotion() {
        mixer.setRootMotion(RootMotion.of(
                rig,
                0,
                RootMotion.Axis.X,
                space == Space.FLAT ? RootMotion.Axis.Y : RootMotion.Axis.Z,
                RootMotion.Axis.HEADING));
    }

    @Test
    void aLongStepFiresWhatManyShortOnesDo() {
        Playback loop = Playback.of(clip("a", 1, 0.5)).looping();
        mixer.play(loop);
        List<String> inOne = heardIn(1, 3);
        mixer.restart(loop);
        assertThat(inOne)
                .containsExactly("start a", "0.5", "loop a", "0.5", "loop a", "0.5", "loop a")
                .isEqualTo(heardIn(192, 1.0 / 64));
    }

    @Test
    void theLastEventFiresOnce() {
        for (double step : new double[] {1.0 / 60, 0.25, 5}) {
            mixer.restart(Playback.of(clip("a", 1.1, 1.1)));
            assertThat(heardIn(200, step)).containsExactly("start a", "1.1", "end a");
        }
    }

    @Test
    void pausingOnAnEventDoesNotRepeatItAndASeekFiresNone() {
        Clip clip = clip("a", 1, 0, 0.5, 0.75);
        mixer.play(Playback.of(clip));
        List<String> heard = new ArrayList<>();
        for (double step : new double[] {0, 0, 0.5, 0, 0}) {
            heard.addAll(heardIn(1, step));
            mixer.setPaused(clip, true);
            heard.addAll(heardIn(2, 1));
            mixer.setPaused(clip, false);
        }
        mixer.seek(clip, 0.75);
        heard.addAll(heardIn(1, 0.1));
        assertThat(heard).containsExactly("start a", "0.0", "0.5");
    }

    @Test
    void aQueuedClipTakesTheRestOfTheStepAndAHandlersClipStartsOnce() {
        Clip b = clip("b", 1);
        mixer.play(Playback.of(clip("a", 1)));
        mixer.queue(Playback.of(b));
        character.update(0.875);
        assertThat(heardIn(1, 0.25)).containsExactly("end a", "start b");
        assertThat(List.of(mixer.time(b), Space.x(character, "root"))).containsExactly(0.125, 0.25);
        mixer.play(Playback.of(clip("c", 1, 0)));
        character.update(0);
        character.events().drain(event -> mixer.play(Playback.of(b)));
        assertThat(heardIn(3, 0.1)).containsExactly("start b");
    }

    @Test
    void aLoopHandsOverToTheQueueWithoutStartingAnotherLap() {
        mixer.play(Playback.of(clip("a", 1, 0, 1)).looping());
        mixer.queue(Playback.of(clip("b", 1)));
        assertThat(heardIn(1, 5)).containsExactly("start a", "0.0", "1.0", "loop a", "start b", "end b");
    }

    @Test
    void reversePlayFiresInReverseAndHoldsAtTheStart() {
        mixer.play(Playback.of(clip("a", 1, 0.25, 0.75)).speed(-1));
        assertThat(heardIn(1, 2)).containsExactly("start a", "0.75", "0.25", "end a");
        assertThat(Space.x(character, "root")).isZero();
    }

    @Test
    void aPingPongOverARangeFiresItsEndsOnceEachWay() {
        mixer.play(Playback.of(clip("a", 4, 0, 1, 1.5, 2, 3)).range(1, 2).pingPong());
        assertThat(heardIn(9, 0.25)).containsExactly("start a", "1.0", "1.5", "2.0", "1.5", "1.0", "loop a");
        assertThat(Space.x(character, "root")).isEqualTo(2.5);
        Playback byKeys = Playback.of(
                        Space.clip(rig, "keyed", space.xs("root", 0, 0, 1, 0, 3, 0), space.xs("hand", 2, 0)))
                .keys(1, 2);
        assertThat(List.of(byKeys.from(), byKeys.to())).containsExactly(1.0, 2.0);
    }

    @Test
    void aClipThatIsFadingOutFiresNothingAndLayersInterleaveByTime() {
        mixer.play(Playback.of(clip("old", 1, 0.1, 0.5)));
        mixer.play(Playback.of(clip("new", 1, 0.4)).delay(0.2).fadeIn(5));
        mixer.addLayer().play(Playback.of(clip("top", 1, 0.3)));
        assertThat(heardIn(1, 0.9)).containsExactly("start old", "start top", "0.1", "start new", "0.3", "0.4");
    }

    @Test
    void whatIsPastTheCapacityOrIsNotDrainedIsCounted() {
        mixer.play(Playback.of(clip("a", 1, 0.5)).looping());
        assertThat(heardIn(1, 1e6)).hasSize(Events.CAPACITY);
        assertThat(character.events().missed()).isEqualTo(2_000_001 - Events.CAPACITY);
        character.update(1);
        character.update(0);
        assertThat(character.events().missed()).isEqualTo(2_000_003 - Events.CAPACITY);
    }

    @Test
    void rootMotionCrossesTheSeamAndLeavesThePose() {
        takeRootMotion();
        Clip walk = clip("walk", 1);
        mixer.play(Playback.of(walk).looping());
        assertThat(DoubleStream.of(0.75, 0.5, 2.5, 1e6).map(this::travelIn)).containsExactly(1.5, 1.0, 5.0, 2e6);
        assertThat(Space.x(character, "root")).isZero();
        mixer.play(Playback.of(walk).pingPong());
        assertThat(travelIn(2)).isZero();
    }

    @Test
    void aTurnSumsToItselfAndASeekAddsNone() {
        takeRootMotion();
        Clip turn = Space.clip(
                rig,
                "turn",
                space == Space.FLAT
                        ? space.angles("root", 0, 0, 1, 90)
                        : Track.of("root", Property.ROTATION)
                                .linear(0, 0, 0, 0, 1)
                                .linear(1, 0, 1, 0, 1)
                                .build());
        for (double step : new double[] {1.0 / 60, 0.3}) {
            mixer.restart(Playback.of(turn));
            double sum = 0;
            for (int i = 0; i < 70; i++) {
                character.update(step);
                sum += character.travel().turn();
            }
            assertThat(sum).isCloseTo(90, within(1e-4));
        }
        mixer.seek(turn, 0.5);
        character.update(0);
        assertThat(character.travel().turn()).isZero();
        assertThat(Space.world(character, 1).m30()).isCloseTo(-1, within(1e-4f));
    }

    @Test
    void rootMotionFollowsFadesAndMirroringAndCanBeLeftToTheGame() {
        takeRootMotion();
        character.placement().setMirrored(true);
        character.travel().setAutomatic(false);
        mixer.play(Playback.of(clip("walk", 1)).looping().fadeIn(1));
        mixer.addLayer().play(Playback.of(Space.clip(rig, "wave", space.angles("hand", 0, 0, 1, 9))));
        assertThat(travelIn(3)).isCloseTo(-5, within(1e-4));
        assertThat(character.placement().x()).isZero();
    }
}
