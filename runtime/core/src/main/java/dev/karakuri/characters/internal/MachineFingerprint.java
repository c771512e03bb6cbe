package dev.karakuri.characters.internal;

import dev.karakuri.mix.machine.MachineParameter;
import dev.karakuri.mix.machine.State;
import dev.karakuri.mix.machine.StateMachine;
import dev.karakuri.mix.machine.Transition;
import java.util.stream.DoubleStream;

/** Adds a state machine to a {@link Fingerprint}: all of it but its clips, which go in as they are bound. */
final class MachineFingerprint {
    private final Fingerprint print;

    MachineFingerprint(Fingerprint print) {
        this.print = print;
    }

    void machine(StateMachine machine) {
        print.text(machine.name());
        print.each(machine.parameters(), this::parameter);
        print.each(machine.states().keySet(), print::text);
        machine.states().values().forEach(this::state);
        print.each(machine.transitions(), this::transition);
    }

    void parameter(MachineParameter parameter) {
        print.text(parameter.getClass().getSimpleName());
        print.text(parameter.name());
        print.number(parameter.initial());
        print.precise(parameter.smoothing());
    }

    private void state(State state) {
        print.flag(state.clip() != null || state.space() != null);
        print.flag(state.loops());
        print.flag(state.travels());
        print.precise(state.speed());
        print.each(state.numbers(), print::text);
        print.optional(state.machine(), this::machine);
    }

    private void transition(Transition transition) {
        print.text(transition.source());
        print.text(transition.target());
        print.text(transition.trigger());
        print.each(transition.conditions(), print::text);
        print.text(transition.easing().name());
        print.text(transition.interruption().name());
        DoubleStream.of(
                        transition.exitPhase(),
                        transition.exitTime(),
                        transition.fade(),
                        transition.inertialization(),
                        transition.priority())
                .forEach(print::precise);
        print.flag(transition.keepsPhase());
        print.flag(transition.reenters());
    }
}
