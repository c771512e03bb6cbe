package dev.karakuri.spec;

import static org.assertj.core.api.Assertions.assertThat;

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
            actor.character().mixer().play(actor.repertoire().machine(sketch));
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
}
