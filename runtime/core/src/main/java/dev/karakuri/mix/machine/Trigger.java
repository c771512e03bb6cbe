package dev.karakuri.mix.machine;

/** Something that happens once and steers machines, such as a press of a button. Immutable. */
public final class Trigger extends MachineParameter {
    Trigger(String name) {
        super(name, 0, 0);
    }
}
