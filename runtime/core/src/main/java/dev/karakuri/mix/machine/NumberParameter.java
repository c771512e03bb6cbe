package dev.karakuri.mix.machine;

/** A number that steers machines, such as a speed. Immutable. */
public final class NumberParameter extends MachineParameter {
    NumberParameter(String name, float initial, double smoothing) {
        super(name, initial, smoothing);
    }
}
