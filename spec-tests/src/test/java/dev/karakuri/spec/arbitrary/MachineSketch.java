package dev.karakuri.spec.arbitrary;

import static dev.karakuri.spec.arbitrary.Values.flags;
import static dev.karakuri.spec.arbitrary.Values.lists;
import static dev.karakuri.spec.arbitrary.Values.picks;

import dev.karakuri.mix.machine.ClipSpace;
import dev.karakuri.mix.machine.State;
import dev.karakuri.mix.machine.StateMachine;
import dev.karakuri.mix.machine.Transition;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** A machine of four states that fits any scene: a loop, a one-shot, a blend space, and a machine of two. */
public record MachineSketch(List<Way> ways) {
    private static final List<String> STATES = List.of("loop", "once", "space", "within");
    private static final List<String> CAUSES =
            List.of("trigger", "flag", "!flag", "number > 0.5", "end", "phase", "time");

    /** A transition. A source past the last state stands for any. */
    record Way(
            int from,
            int to,
            String cause,
            double blend,
            boolean inertial,
            boolean keepsPhase,
            int priority,
            Transition.Interruption interruption) {
        Transition build() {
            Transition plain = (from % 5 == STATES.size()
                            ? Transition.fromAny()
                            : Transition.from(STATES.get(from % 5)))
                    .to(Values.picked(STATES, to));
            Transition caused = switch (cause) {
                case "trigger" -> plain.on("trigger");
                case "end" -> plain.atEnd();
                case "phase" -> plain.atPhase(0.4375);
                case "time" -> plain.after(0.59375);
                default -> plain.reenters() ? plain.when(cause).atEnd() : plain.when(cause);
            };
            return (inertial ? kept(caused).inertialized(blend) : kept(caused).fade(blend))
                    .priority(priority % 3)
                    .interruption(interruption);
        }

        private Transition kept(Transition transition) {
            return keepsPhase ? transition.keepingPhase() : transition;
        }
    }

    public static Arbitrary<MachineSketch> any() {
        return lists(
                        Combinators.combine(
                                        picks(),
                                        picks(),
                                        Arbitraries.of(CAUSES),
                                        Arbitraries.of(0.0, 0.125, 0.3125),
                                        flags(),
                                        flags(),
                                        picks(),
                                        Arbitraries.of(Transition.Interruption.class))
                                .as(Way::new),
                        0,
                        14)
                .map(MachineSketch::new);
    }

    /** Names its clips as a scene of so many does. */
    public StateMachine build(int clips) {
        String second = "clip" + 1 % clips;
        StateMachine within = StateMachine.builder("within")
                .state("empty", State.empty())
                .state("last", State.playing(second))
                .transition(Transition.from("empty").to("last").after(0.25).fade(0.125))
                .build();
        StateMachine.Builder machine = parameters()
                .state("loop", State.playing("clip0").looping())
                .state("once", State.playing("clip" + 2 % clips).speed(2))
                .state(
                        "space",
                        State.blending(
                                clips == 1
                                        ? ClipSpace.of("clip0", 0)
                                        : ClipSpace.of("clip0", 0).and(second, 1),
                                "number"))
                .state("within", State.running(within));
        ways.forEach(way -> machine.transition(way.build()));
        // This declares the trigger, should no other transition.
        return machine.transition(Transition.from("once").to("loop").on("trigger"))
                .build();
    }

    private static StateMachine.Builder parameters() {
        return StateMachine.builder("machine").flag("flag", false).number("number", 0);
    }
}
