package dev.karakuri.mix.machine;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import dev.karakuri.math.Easing;
import dev.karakuri.mix.internal.Condition;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A way from one state of a {@link StateMachine} to another. It is taken at the first moment at which all that it asks for holds. With
 * no way to blend it cuts. Immutable; each setter returns a changed copy.
 */
@CheckReturnValue
public final class Transition {
    /** What may leave the new state while a transition still blends into it. */
    public enum Interruption {
        /** Any transition may. */
        ANY,
        /** Only one of a higher priority. */
        HIGHER_PRIORITY,
        /** None. */
        NONE
    }

    /** The highest priority. The lowest is its negative. */
    public static final int MAX_PRIORITY = 1000;

    /** The most conditions that one transition may have. */
    public static final int MAX_CONDITIONS = 64;

    private static final int FADE = 0,
            INERTIA = 1,
            KEEPS_PHASE = 2,
            AFTER = 3,
            PHASE = 4,
            PRIORITY = 5,
            REENTERS = 6,
            VALUES = 7;

    private final @Nullable String from;
    private final String to;
    private final @Nullable String trigger;
    private final List<String> conditions;
    private final Easing easing;
    private final Interruption interruption;
    private final double[] values;

    /** The start of a transition, which still needs its end. Immutable. */
    @CheckReturnValue
    public static final class From {
        private final @Nullable String state;

        private From(@Nullable String state) {
            this.state = state;
        }

        /** Names the state that it leads to. */
        public Transition to(String target) {
            return new Transition(
                    state,
                    Require.name("state", target),
                    null,
                    List.of(),
                    Easing.LINEAR,
                    Interruption.ANY,
                    new double[VALUES]);
        }
    }

    private Transition(
            @Nullable String from,
            String to,
            @Nullable String trigger,
            List<String> conditions,
            Easing easing,
            Interruption interruption,
            double[] values) {
        this.from = from;
        this.to = to;
        this.trigger = trigger;
        this.conditions = conditions;
        this.easing = Objects.requireNonNull(easing, "easing");
        this.interruption = Objects.requireNonNull(interruption, "interruption");
        this.values = values;
    }

    /** Starts a transition from one state. */
    public static From from(String state) {
        return new From(Require.name("state", state));
    }

    /** Starts a transition from any of its machine's states but the one that it leads to. */
    public static From fromAny() {
        return new From(null);
    }

    /** Names the state that it leaves, or returns null for any. */
    public @Nullable String source() {
        return from;
    }

    /** Names the state that it leads to. */
    public String target() {
        return to;
    }

    /** Makes it wait for a trigger, which it uses up. Naming a trigger here is what declares it. */
    public Transition on(String trigger) {
        return new Transition(from, to, Require.name("trigger", trigger), conditions, easing, interruption, values);
    }

    /** Names its trigger, or returns null. */
    public @Nullable String trigger() {
        return trigger;
    }

    /**
     * Adds a condition: a flag such as {@code "grounded"} or {@code "!grounded"}, or a comparison of a number such as {@code "speed > 0.1"},
     * with {@code <}, {@code <=}, {@code ==}, {@code !=}, {@code >=} or {@code >}.
     */
    public Transition when(String condition) {
        Condition unused = Condition.parse(condition);
        Require.between("the number of conditions", conditions.size() + 1, 1, MAX_CONDITIONS);
        return new Transition(
                from,
                to,
                trigger,
                Stream.concat(conditions.stream(), Stream.of(condition)).toList(),
                easing,
                interruption,
                values);
    }

    /** Lists its conditions, which must all hold. */
    public List<String> conditions() {
        return conditions;
    }

    /** Makes it wait for the end of the state's clip, blend space or machine. */
    public Transition atEnd() {
        return atPhase(1);
    }

    /**
     * Makes it wait until the state's clip is a share of its way through, above 0 and up to 1. A loop is left just there, in the first cycle
     * in which all else holds. A clip that plays once may be left at any time from there on.
     */
    public Transition atPhase(double phase) {
        if (!(phase > 0 && phase <= 1))
            throw new IllegalArgumentException("the phase must be above 0 and at most 1, but is " + phase);
        return with(PHASE, phase);
    }

    /** Returns the phase that it waits for, or 0. */
    public double exitPhase() {
        return values[PHASE];
    }

    /** Makes it wait until the state has been on for some seconds. */
    public Transition after(double seconds) {
        return with(AFTER, Require.notNegative("the time", seconds));
    }

    /** Returns the seconds that the state must have been on. */
    public double exitTime() {
        return values[AFTER];
    }

    /** Blends by a crossfade. */
    public Transition fade(double seconds) {
        return with(FADE, Require.notNegative("fade", seconds)).with(INERTIA, 0);
    }

    /** Returns the length of its crossfade. */
    public double fade() {
        return values[FADE];
    }

    /** Blends by {@linkplain dev.karakuri.mix.Playback#inertialized inertialisation}, in place of a crossfade. */
    public Transition inertialized(double seconds) {
        return with(INERTIA, Require.notNegative("inertialization", seconds)).with(FADE, 0);
    }

    /** Returns the length of its inertialisation. */
    public double inertialization() {
        return values[INERTIA];
    }

    /** Sets the easing of its crossfade, which is otherwise linear. */
    public Transition easing(Easing easing) {
        return new Transition(from, to, trigger, conditions, easing, interruption, values);
    }

    /** Returns the easing of its crossfade. */
    public Easing easing() {
        return easing;
    }

    /** Starts the new state {@linkplain dev.karakuri.mix.Playback#keepingPhase at the old one's phase or marker}. */
    public Transition keepingPhase() {
        return with(KEEPS_PHASE, 1);
    }

    /** Tells whether the new state starts at the old one's phase. */
    public boolean keepsPhase() {
        return values[KEEPS_PHASE] != 0;
    }

    /**
     * Sets its priority, which is otherwise 0. Of several that could be taken, the highest is; among equals an outer machine's, then one from
     * any state, and then the one that was added first.
     */
    public Transition priority(int priority) {
        return with(PRIORITY, Require.between("priority", priority, -MAX_PRIORITY, MAX_PRIORITY));
    }

    /** Returns its priority. */
    public int priority() {
        return (int) values[PRIORITY];
    }

    /** Says what may leave the new state while it blends; at first any transition. The others wait. */
    public Transition interruption(Interruption interruption) {
        return new Transition(from, to, trigger, conditions, easing, interruption, values);
    }

    /** Tells what may leave the new state while it blends. */
    public Interruption interruption() {
        return interruption;
    }

    /** Lets one from any state restart the state that it leads to, too. It then needs a trigger or something to wait for. */
    public Transition reentering() {
        return with(REENTERS, 1);
    }

    /** Tells whether it may restart the state that it leads to. */
    public boolean reenters() {
        return values[REENTERS] != 0 || to.equals(from);
    }

    private Transition with(int index, double value) {
        double[] copy = values.clone();
        copy[index] = value;
        return new Transition(from, to, trigger, conditions, easing, interruption, copy);
    }

    @Override
    public String toString() {
        return (from == null ? "any state" : '"' + from + '"') + " to \"" + to + '"';
    }
}
