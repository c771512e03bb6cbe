package dev.karakuri.mix.machine;

/** A switch that steers machines, and stays as it is set. Immutable. */
public final class Flag extends MachineParameter {
    Flag(String name, boolean initial) {
        super(name, initial ? 1 : 0, 0);
    }
}
