package dev.karakuri.mix.machine;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import dev.karakuri.mix.internal.Cursor;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one state of a {@link StateMachine} plays, by name. Immutable; each setter returns a changed copy. */
@CheckReturnValue
public final class State {
    private final @Nullable Object source;
    private final List<String> numbers;
    private final boolean travels;
    private final boolean loops;
    private final double speed;

    private State(@Nullable Object source, List<String> numbers, boolean travels, boolean loops, double speed) {
        this.source = source;
        this.numbers = numbers;
        this.travels = travels;
        this.loops = loops;
        this.speed = speed;
    }

    /** Plays a clip once, and then holds its last pose. */
    public static State playing(String clip) {
        return new State(Require.name("clip", clip), List.of(), false, false, 1);
    }

    /** Loops a blend space, at the position along x that a number gives. */
    public static State blending(ClipSpace space, String x) {
        return new State(Objects.requireNonNull(space, "space"), List.of(x), false, true, 1);
    }

    /** Loops a blend space, at the position that two numbers give. */
    public static State blending(ClipSpace space, String x, String y) {
        return new State(Objects.requireNonNull(space, "space"), List.of(x, y), false, true, 1);
    }

    /** Loops a blend space on a line, at the {@linkplain dev.karakuri.mix.Layer#setTravelSpeed travel speed} that a number gives. */
    public static State travelling(ClipSpace space, String speed) {
        return new State(Objects.requireNonNull(space, "space"), List.of(speed), true, true, 1);
    }

    /** Runs another machine, from its first state. That has ended when a state of it that no transition of its own leaves has. */
    public static State running(StateMachine machine) {
        return new State(Objects.requireNonNull(machine, "machine"), List.of(), false, false, 1);
    }

    /** Plays nothing, so that the layers beneath show. */
    public static State empty() {
        return new State(null, List.of(), false, false, 1);
    }

    /** Plays its clip round and round. */
    public State looping() {
        return looping(true);
    }

    /** Says whether its clip or blend space plays round and round. */
    public State looping(boolean loops) {
        return new State(source, numbers, travels, loops, speed);
    }

    /** Tells whether its clip or blend space plays round and round. */
    public boolean loops() {
        return loops;
    }

    /** Sets the speed of its clip or blend space, which may be negative. */
    public State speed(double speed) {
        return new State(source, numbers, travels, loops, Cursor.checkedSpeed(speed));
    }

    /** Returns the speed of its clip or blend space. */
    public double speed() {
        return speed;
    }

    /** Names the clip that it plays, or returns null. */
    public @Nullable String clip() {
        return source instanceof String clip ? clip : null;
    }

    /** Returns the blend space that it plays, or null. */
    public @Nullable ClipSpace space() {
        return source instanceof ClipSpace space ? space : null;
    }

    /** Returns the machine that it runs, or null. */
    public @Nullable StateMachine machine() {
        return source instanceof StateMachine machine ? machine : null;
    }

    /** Names the numbers that drive its blend space: x, and perhaps y; or the travel speed. */
    public List<String> numbers() {
        return numbers;
    }

    /** Tells whether its number is a travel speed. */
    public boolean travels() {
        return travels;
    }
}
