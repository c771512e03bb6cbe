package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.characters.Catalog;
import dev.karakuri.characters.Snapshot;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.ClipLibrary;
import dev.karakuri.clip.Event;
import dev.karakuri.mix.Layer;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.machine.BoundMachine;
import dev.karakuri.mix.machine.ClipSpace;
import dev.karakuri.mix.machine.MachineListener;
import dev.karakuri.mix.machine.NumberParameter;
import dev.karakuri.mix.machine.State;
import dev.karakuri.mix.machine.StateMachine;
import dev.karakuri.mix.machine.Transition;
import dev.karakuri.mix.machine.Trigger;
import dev.karakuri.rig.Rig;
import dev.karakuri.spec.arbitrary.Readings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Space.class)
class StateMachineTest {
    @Parameter
    Space space;

    private ClipLibrary clips;
    private BoundMachine machine;
    private AnimatedCharacter hero;

    /** Each clip lasts a second. The arm's x says which plays, and the hand's x is its time. */
    @BeforeEach
    void makeClips() {
        Rig rig = space.chain("arm", "hand");
        Map<String, Clip> named = new HashMap<>();
        for (int i = 0; i < 3; i++) {
            String name = "abc".substring(i, i + 1);
            named.put(
                    name,
                    Clip.of(
                            rig,
                            Animation.builder(name)
                                    .track(space.xs("arm", 0, 10 * i))
                                    .track(space.xs("hand", 0, 0, 1, 1))
                                    .track(space.angles("arm", 0, 90))
                                    .event(0, Event.named(name + "0"))
                                    .build()));
        }
        clips = named::get;
        hero = Space.character(rig);
    }

    private static StateMachine.Builder abc(State a) {
        return StateMachine.builder("m")
                .flag("go", false)
                .number("speed", 0)
                .state("A", a)
                .state("B", State.playing("b"))
                .state("C", State.playing("c"));
    }

    private static StateMachine.Builder abc() {
        return abc(State.playing("a").looping());
    }

    private void play(StateMachine.Builder builder) {
        machine = builder.build().bind(clips);
        hero.mixer().run(machine);
    }

    private void assertShows(String state, double time) {
        assertThat(hero.mixer().state()).hasToString(state);
        assertThat(Space.x(hero, "hand")).isCloseTo(time, within(1e-4));
    }

    private void go() {
        hero.parameters().set(machine.flag("go"), true);
    }

    private List<String> run(int steps, double seconds) {
        return Readings.heardOver(hero, steps, seconds);
    }

    @Test
    void theVeryNextUpdateShowsATransition() {
        play(abc().transition(Transition.from("A").to("B").when("go")));
        assertThat(run(1, 0.1)).containsExactly("enter A", "start a", "a0");
        go();
        assertThat(run(1, 0.25)).containsExactly("interrupted a", "leave A", "enter B", "start b", "b0");
        assertShows("B", 0.25);
        assertThat(Space.x(hero, "arm")).isEqualTo(10);
        assertThat(hero.mixer().timeIn(machine.state("B"))).isEqualTo(0.25);
        assertThat(hero.mixer().isIn(machine.state("A"))).isFalse();
    }

    @Test
    void aLoopThatLeavesAtItsEndHandsOnTheRestOfTheStepAndNeverRestarts() {
        play(abc().transition(Transition.from("A").to("B").atEnd()));
        run(1, 0.875);
        assertThat(run(1, 0.25)).containsExactly("loop a", "leave A", "enter B", "start b", "b0");
        assertShows("B", 0.125);
    }

    @Test
    void aTriggerGoesOffOnce() {
        play(abc().transition(Transition.from("A").to("B").on("hit"))
                .transition(Transition.from("B").to("A").atEnd()));
        hero.parameters().fire(machine.trigger("hit"));
        assertThat(run(1, 5)).containsOnlyOnce("enter B");
    }

    @Test
    void aTriggerThatNothingUsesIsGoneUnlessItIsKept() {
        for (double kept : new double[] {0, 0.9, 1}) {
            play(abc().transition(Transition.from("A").to("B").on("hit"))
                    .transition(Transition.from("C").to("A").atEnd()));
            hero.mixer().goTo(machine.state("C"), 0);
            hero.parameters().fire(machine.trigger("hit"), kept);
            run(1, 1.5);
            assertShows(kept == 1 ? "B" : "A", 0.5);
        }
    }

    @Test
    void everyLayersMachineSeesATrigger() {
        play(abc().transition(Transition.from("A").to("B").on("hit")));
        Layer upper = hero.mixer().addLayer();
        upper.run(
                abc().transition(Transition.from("A").to("C").on("hit")).build().bind(clips));
        hero.parameters().fire(machine.trigger("hit"));
        hero.update(0);
        assertThat(hero.mixer().state() + " " + upper.state()).isEqualTo("B C");
    }

    @Test
    void anyStateDoesNotReenterUnlessItIsAllowedTo() {
        play(abc().transition(Transition.fromAny().to("C").when("go"))
                .transition(Transition.fromAny().to("B").on("hit").reentering()));
        hero.parameters().fire(machine.trigger("hit"));
        run(1, 0.5);
        hero.parameters().fire(machine.trigger("hit"));
        assertThat(run(16, 1 / 64.0)).containsOnlyOnce("enter B");
        assertShows("B", 0.25);
        go();
        assertThat(run(16, 1 / 64.0)).containsOnlyOnce("enter C");
        assertShows("C", 0.25);
    }

    @Test
    void anExitTimeIsNotSteppedOver() {
        for (int steps : new int[] {1, 32}) {
            play(abc().transition(Transition.from("A").to("B").atPhase(0.75)));
            run(1, 0.5);
            run(steps, 0.5 / steps);
            assertShows("B", 0.25);
        }
    }

    @Test
    void aLoopWaitsForItsNextExitAndAOneShotMayLeaveLongAfterItsEnd() {
        play(abc().transition(Transition.from("A").to("B").atPhase(0.75).when("speed >= 2"))
                .transition(Transition.from("B").to("C").atEnd().when("go")));
        run(1, 0.9);
        hero.parameters().set(machine.number("speed"), 2);
        run(1, 1);
        assertShows("B", 0.15);
        run(1, 2.85);
        go();
        run(1, 0.5);
        assertShows("C", 0.5);
    }

    @Test
    void aRingOfTransitionsSettlesAtAnyFrameRate() {
        for (int steps : new int[] {1, 7}) {
            play(abc().transition(Transition.from("A").to("B"))
                    .transition(Transition.from("B").to("C"))
                    .transition(Transition.from("C").to("A")));
            assertThat(run(steps, 0.5 / steps))
                    .filteredOn(word -> word.startsWith("enter"))
                    .hasSize(9);
            assertShows("C", 0.5);
        }
    }

    @Test
    void aHugeStepThroughACycleOfStatesReturns() {
        play(abc().transition(Transition.from("A").to("B").atEnd())
                .transition(Transition.from("B").to("A").atEnd()));
        hero.update(1e8);
        hero.update(2);
        assertThat(hero.mixer().timeIn(Objects.requireNonNull(hero.mixer().state())))
                .isLessThanOrEqualTo(1);
    }

    @Test
    void theHighestPriorityWinsAndAGuardedBlendMakesTheRestWait() {
        play(abc().transition(Transition.from("A").to("C").when("go"))
                .transition(Transition.from("A")
                        .to("B")
                        .when("go")
                        .priority(1)
                        .fade(0.5)
                        .interruption(Transition.Interruption.HIGHER_PRIORITY))
                .transition(Transition.from("B").to("C").priority(1))
                .transition(Transition.from("B").to("A").on("hit").priority(2)));
        go();
        run(1, 0.25);
        AnimatedCharacter other = hero.copy();
        run(1, 0.5);
        assertShows("C", 0.25);
        other.parameters().set(machine.flag("go"), false);
        other.parameters().fire(machine.trigger("hit"));
        other.update(0);
        assertThat(other.mixer().state()).hasToString("A");
    }

    private StateMachine.Builder nested() {
        StateMachine combo = StateMachine.builder("combo")
                .state("first", State.playing("a"))
                .state("last", State.playing("b"))
                .transition(Transition.from("first").to("last").atEnd().fade(0.25))
                .build();
        return abc(State.running(combo))
                .transition(Transition.from("A").to("C").atEnd().fade(0.25))
                .transition(Transition.from("C").to("A").on("again"));
    }

    @Test
    void aMachineWithinPlaysToItsEndWithNoDipAndStartsAfresh() {
        play(nested());
        assertThat(run(1, 1.99))
                .containsSubsequence("enter A", "enter first", "leave first", "enter last")
                .doesNotContain("leave A");
        assertThat(hero.mixer().isIn(machine.state("A", "last"))).isTrue();
        for (int step = 0; step < 20; step++) {
            hero.frame();
            assertThat(Space.angle(hero, "arm")).isCloseTo(90, within(1e-3));
        }
        hero.parameters().fire(machine.trigger("again"));
        assertThat(run(1, 0.25)).containsSubsequence("leave C", "enter A", "enter first");
        assertShows("first", 0.25);
    }

    @Test
    void aMachineIsSavedInMidTransitionWithItsTriggerAndRestoringSaysNothing() {
        play(nested());
        run(1, 1.125);
        hero.parameters().fire(machine.trigger("again"), 1.5);
        Snapshot saved = new Snapshot(), received = new Snapshot();
        saved.save(hero);
        Catalog catalog = Catalog.builder().add(machine).build();
        catalog.decode(catalog.encode(saved), received);
        List<String> first = run(60, 1 / 30.0);
        long checksum = hero.checksum();
        hero = Space.character(hero.rig());
        received.restore(hero);
        assertThat(Readings.heardWithStates(hero)).isEmpty();
        assertThat(run(60, 1 / 30.0)).isEqualTo(first).contains("enter first");
        assertThat(hero.checksum()).isEqualTo(checksum);
    }

    @Test
    void aSmoothedNumberDrivesABlendSpace() {
        play(StateMachine.builder("m")
                .number("speed", 0, 0.5)
                .state("A", State.blending(ClipSpace.of("a", 0).and("b", 1), "speed")));
        hero.parameters().set(machine.number("speed"), 1);
        run(30, 1 / 60.0);
        assertThat(Space.x(hero, "arm")).isCloseTo(10 * (1 - Math.exp(-1)), within(1e-3));
    }

    @Test
    void oneGraphServesOtherClipsAndPlayingAClipEndsIt() {
        hero.mixer().run(abc().build().bind(clips, Map.of("a", "c")));
        run(1, 0);
        assertThat(Space.x(hero, "arm")).isEqualTo(20);
        hero.mixer().play(Playback.of(Objects.requireNonNull(clips.findClip("b"))));
        assertThat(run(1, 0)).contains("leave A");
        assertThat(hero.mixer().state()).isNull();
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> abc().transition(Transition.from("A").to("b")).build())
                .hasMessageContainingAll("has no state \"b\"", "did you mean \"B\"");
        assertThatThrownBy(() -> abc().transition(Transition.from("A").to("B").when("sped > 1"))
                        .build())
                .hasMessageContainingAll("no number \"sped\"", "did you mean \"speed\"");
        assertThatThrownBy(() -> Transition.from("A").to("B").when("speed => 1"))
                .hasMessageContaining("must be like");
        assertThatThrownBy(() -> abc().build().bind(clips, Map.of("a", "x")))
                .hasMessageContaining("the clip \"x\", which is missing");
        assertThat(abc().transition(Transition.from("A").to("B")).build().warnings())
                .containsExactly("machine \"m\": nothing leads to the state \"C\"");
    }

    @Test
    void transitionsMakeNoGarbage() {
        play(nested().transition(Transition.fromAny().to("B").on("hit").inertialized(0.2))
                .transition(Transition.from("B").to("A").after(0.3).fade(0.1)));
        Trigger hit = machine.trigger("hit");
        NumberParameter speed = machine.number("speed");
        MachineListener listener = event -> {};
        IntConsumer frame = number -> {
            if (number % 200 == 0) hero.parameters().fire(hit);
            hero.parameters().set(speed, (float) number);
            hero.frame();
            hero.events().drain(listener);
        };
        Garbage.of(2000, frame);
        assertThat(Garbage.onceCompiled(400, frame)).isZero();
    }

    @Test
    void aSpeedOnAStateThatRunsAMachineIsWarnedOf() {
        StateMachine inner =
                StateMachine.builder("inner").state("a", State.playing("a")).build();
        assertThat(StateMachine.builder("outer")
                        .state("fast", State.running(inner).speed(2))
                        .build()
                        .warnings())
                .singleElement()
                .asString()
                .contains("\"fast\" runs a machine");
    }
}
