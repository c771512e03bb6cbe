package dev.karakuri.bench;

import dev.karakuri.clip.Clip;
import dev.karakuri.formats.AssetException;
import dev.karakuri.kernels.Kernels;
import dev.karakuri.mix.Mixer;
import dev.karakuri.mix.machine.BoundMachine;
import dev.karakuri.mix.machine.ClipSpace;
import dev.karakuri.mix.machine.NumberParameter;
import dev.karakuri.mix.machine.State;
import dev.karakuri.mix.machine.StateMachine;
import dev.karakuri.mix.machine.Transition;
import dev.karakuri.samples.GameScene;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Setup;

/**
 * The {@link GameScene}, with its blend space played by a machine of 20 states and 60 transitions. A parameter changes on every frame,
 * so every transition that could leave the state is tried each time.
 */
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class Steered extends Suite {
    private static final int STATES = 20, FROM_EACH = 3;

    private GameScene game;
    private NumberParameter speed;
    private float[] output;
    private int frame;

    private static StateMachine machine(String walk, String otherWalk) {
        StateMachine.Builder machine = StateMachine.builder("moves")
                .number("gait", 0.5f)
                .number("speed", 0)
                .flag("hurt", false);
        for (int i = 0; i < STATES; i++) {
            machine.state(
                    "s" + i,
                    i == 0 ? State.blending(ClipSpace.of(walk, 0).and(otherWalk, 1), "gait") : State.playing(walk));
            for (int way = 1; way <= FROM_EACH; way++) {
                Transition.From from = i == STATES - 1 ? Transition.fromAny() : Transition.from("s" + i);
                Transition plain = from.to("s" + (i + way + 1) % STATES).fade(0.2);
                machine.transition(
                        way == 1 ? plain.when("speed > 5") : way == 2 ? plain.when("hurt") : plain.on("jump"));
            }
        }
        return machine.build();
    }

    @Setup
    public void setUp() throws AssetException {
        Scene model = Game.model();
        Kernels.warmUp();
        game = new GameScene(model.asset(), Scene.CHARACTERS);
        Clip walk = game.walks().get(0), other = game.walks().get(1);
        BoundMachine machine = machine(walk.name(), other.name()).bind(name -> name.equals(walk.name()) ? walk : other);
        speed = machine.number("speed");
        for (int i = 0; i < Scene.CHARACTERS; i++) {
            Mixer mixer = game.crowd().get(i).mixer();
            double time = mixer.time(walk);
            mixer.run(machine);
            game.crowd().get(i).update(0);
            mixer.seek(walk, time);
        }
        output = model.newOutput();
        for (long start = System.nanoTime(); System.nanoTime() - start < Game.HEAD_START_NANOS; ) output = vector();
    }

    @Benchmark
    @Fork(jvmArgsPrepend = VECTOR)
    public float[] vector() {
        frame++;
        for (int i = 0; i < Scene.CHARACTERS; i++) {
            game.crowd().get(i).parameters().set(speed, frame % 2);
            game.moveTargets(i);
        }
        return frame(game.crowd(), output);
    }
}
