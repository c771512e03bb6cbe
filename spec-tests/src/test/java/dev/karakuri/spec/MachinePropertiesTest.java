package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Event;
import dev.karakuri.formats.Asset2D;
import dev.karakuri.mix.machine.BoundMachine;
import dev.karakuri.mix.machine.State;
import dev.karakuri.mix.machine.StateMachine;
import dev.karakuri.mix.machine.Transition;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.spec.arbitrary.Actor;
import dev.karakuri.spec.arbitrary.Call;
import dev.karakuri.spec.arbitrary.Calls;
import dev.karakuri.spec.arbitrary.MachineSketch;
import dev.karakuri.spec.arbitrary.Readings;
import dev.karakuri.spec.arbitrary.Scene;
import dev.karakuri.spec.arbitrary.Sketches;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class MachinePropertiesTest implements Sketches {
    @Provide
    Arbitrary<MachineSketch> machines() {
        return MachineSketch.any();
    }

    @Provide
    Arbitrary<List<Call<Actor>>> inputs() {
        return Calls.inputs().list().ofMinSize(1).ofMaxSize(12);
    }

    /** Fades choose their way round as they are evaluated, so the clips here move joints and turn none. */
    @Provide
    Arbitrary<Scene> slidingScenes() {
        return scenes().map(Scene::sliding);
    }

    @Seeded
    void howTimeIsCutIntoStepsDoesNotMatter(
            @ForAll("slidingScenes") Scene scene,
            @ForAll("machines") MachineSketch sketch,
            @ForAll("inputs") List<Call<Actor>> inputs,
            @ForAll("picks") int pick) {
        Actor coarse = scene.build().newActor(), fine = coarse.repertoire().newActor();
        int steps = 2 + pick % 23;
        for (Actor actor : List.of(coarse, fine))
            actor.character().mixer().run(actor.repertoire().machine(sketch));
        for (Call<Actor> input : inputs) {
            assertThat(run(fine, input, steps)).isEqualTo(run(coarse, input, 1));
            assertThat(fine.character().mixer().state())
                    .isSameAs(coarse.character().mixer().state());
            for (String joint : fine.character().rig().jointNames())
                assertThat(Math.abs(Space.x(fine.character(), joint) - Space.x(coarse.character(), joint)))
                        .isLessThan(1e-4);
        }
    }

    private static List<String> run(Actor actor, Call<Actor> input, int steps) {
        List<String> heard = new ArrayList<>();
        input.on(actor);
        for (int step = 0; step < steps; step++) {
            actor.character().update(0.77 / steps);
            heard.addAll(Readings.heardWithStates(actor.character()));
        }
        return heard;
    }

    @Test
    void aLoopThatIsEnteredAtItsSeamIsHeardUntilItsExitHoweverTimeIsCut() {
        Rig rig = Space.FLAT.chain("a");
        Clip clip = Clip.of(
                rig,
                Animation.builder("clip")
                        .event(0.2, Event.named("step"))
                        .lastingAtLeast(1)
                        .build());
        BoundMachine machine = StateMachine.builder("machine")
                .state("once", State.playing("clip"))
                .state("loop", State.playing("clip").looping())
                .state("rest", State.empty())
                .transition(Transition.from("once").to("loop").on("go").keepingPhase())
                .transition(Transition.from("loop").to("rest").atPhase(0.4))
                .build()
                .bind(Asset2D.of((Rig2D) rig, List.of(clip.animation()), List.of()));
        List<List<String>> heard = new ArrayList<>();
        for (int steps : new int[] {1, 7}) {
            AnimatedCharacter character = Space.character(rig);
            character.mixer().run(machine);
            character.update(2);
            Space.heard(character);
            character.parameters().fire(machine.trigger("go"));
            List<String> own = new ArrayList<>();
            for (int step = 0; step < steps; step++) {
                character.update(0.7 / steps);
                own.addAll(Readings.heardWithStates(character));
            }
            heard.add(own);
        }
        assertThat(heard.get(0)).isEqualTo(heard.get(1)).contains("step", "interrupted clip");
    }
}
