package dev.karakuri.clip;

import dev.karakuri.internal.Require;

/** A named moment of a cycle, such as the left foot coming down, by which unlike cycles are kept in step. Immutable. */
public final class Marker {
    private final String name;
    private final double time;

    Marker(String name, double time) {
        this.name = Require.name("marker", name);
        this.time = Require.notNegative("a marker's time", time);
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns the time, in seconds. */
    public double time() {
        return time;
    }

    @Override
    public String toString() {
        return name;
    }
}
