package dev.karakuri.motion;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Names;
import dev.karakuri.internal.Require;
import dev.karakuri.math.Easing;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * One small step of a motion, such as "turn the arm to 90° at 5° a tick, for 20 ticks". Start from {@link Moves}.
 *
 * <p>Immutable plain data; each setter returns a changed copy, and refuses what the move's kind does not take.
 */
@CheckReturnValue
public final class Move {
    private final MoveKind kind;
    private final @Nullable String joint;
    private final float ticks;
    private final boolean stop;
    private final Map<String, Object> arguments;

    private record Pair(float x, float y) {}

    Move(MoveKind kind, @Nullable String joint) {
        this(kind, joint, 0, false, Map.of());
    }

    private Move(MoveKind kind, @Nullable String joint, float ticks, boolean stop, Map<String, Object> arguments) {
        this.kind = kind;
        this.joint = joint;
        this.ticks = ticks;
        this.stop = stop;
        this.arguments = arguments;
    }

    /** Returns the kind. */
    public MoveKind kind() {
        return kind;
    }

    /** Returns the joint's name, or null for the whole character. */
    public @Nullable String joint() {
        return joint;
    }

    /** Returns the length in ticks. A move of no length does all its work at once. */
    public float ticks() {
        return ticks;
    }

    /** Tells whether the moves after this one wait for it to end. */
    public boolean isStop() {
        return stop;
    }

    /** Sets the length in ticks, which need not be whole. */
    public Move over(float ticks) {
        return new Move(kind, joint, (float) Require.notNegative("ticks", ticks), stop, arguments);
    }

    /** Makes this a stop move: the moves after it wait for it to end. Otherwise they start with it. */
    public Move andWait() {
        return new Move(kind, joint, ticks, true, arguments);
    }

    /** Sets the goal. */
    public Move to(float goal) {
        return with("to", goal);
    }

    /** Sets the goal along x and y. */
    public Move to(float x, float y) {
        return with("to", x, y);
    }

    /** Sets the change. */
    public Move by(float change) {
        return with("by", change);
    }

    /** Sets the change along x and y. */
    public Move by(float x, float y) {
        return with("by", x, y);
    }

    /** Sets the speed, in degrees a tick. */
    public Move at(float speed) {
        return with("at", speed);
    }

    /** Sets how the change spreads over the move's length, which is otherwise evenly. */
    public Move ease(Easing easing) {
        return with("ease", easing.name().toLowerCase(Locale.ROOT));
    }

    /** Limits the move to its joint, or to the hitbox, where it would otherwise reach all beneath. */
    public Move alone() {
        return with("alone");
    }

    /** Makes the change a pulse: it takes this many ticks to go out, holds, and takes as many to come back. */
    public Move pulse(float ticks) {
        return with("pulse", ticks);
    }

    /** Gives a flag. */
    public Move with(String flag) {
        return with(flag, Parameter.Type.FLAG, true);
    }

    /** Gives a parameter a number. Where it takes a pair, the number serves for both. */
    public Move with(String parameter, float number) {
        if (kind.parameter(parameter).type() == Parameter.Type.PAIR) return with(parameter, number, number);
        return with(parameter, Parameter.Type.NUMBER, (Object) Require.finite(parameter, number));
    }

    /** Gives a parameter a pair of numbers. */
    public Move with(String parameter, float x, float y) {
        return with(
                parameter, Parameter.Type.PAIR, new Pair(Require.finite(parameter, x), Require.finite(parameter, y)));
    }

    /** Gives a parameter text, or one of its words. */
    public Move with(String parameter, String text) {
        List<String> choices = kind.parameter(parameter).choices();
        if (!choices.isEmpty() && !choices.contains(text)) {
            throw new IllegalArgumentException(
                    "\"" + parameter + "\" cannot be \"" + text + "\"" + new Names("choice", choices).hint(text));
        }
        return with(parameter, Parameter.Type.TEXT, text);
    }

    private Move with(String parameter, Parameter.Type type, Object value) {
        check(parameter, type);
        Map<String, Object> more = new HashMap<>(arguments);
        more.put(parameter, value);
        return new Move(kind, joint, ticks, stop, Map.copyOf(more));
    }

    /** Tells whether a parameter or a flag was given. */
    public boolean has(String parameter) {
        return arguments.containsKey(parameter);
    }

    /** Returns a parameter's number, or a fallback if it was not given. */
    public float number(String parameter, float fallback) {
        check(parameter, Parameter.Type.NUMBER);
        return arguments.get(parameter) instanceof Float number ? number : fallback;
    }

    /** Returns a parameter's pair as a new vector, which is zero if it was not given. */
    public Vector2f pair(String parameter) {
        check(parameter, Parameter.Type.PAIR);
        return arguments.get(parameter) instanceof Pair pair ? new Vector2f(pair.x(), pair.y()) : new Vector2f();
    }

    /** Returns a parameter's text, or a fallback if it was not given. */
    public String text(String parameter, String fallback) {
        check(parameter, Parameter.Type.TEXT);
        return arguments.get(parameter) instanceof String text ? text : fallback;
    }

    private void check(String parameter, Parameter.Type type) {
        Parameter.Type wanted = kind.parameter(parameter).type();
        if (wanted != type) {
            throw new IllegalArgumentException("\"%s\" of %s is a %s, not a %s"
                    .formatted(
                            parameter,
                            kind,
                            wanted.name().toLowerCase(Locale.ROOT),
                            type.name().toLowerCase(Locale.ROOT)));
        }
    }

    Move renamed(Map<String, String> names) {
        Move move = new Move(kind, joint == null ? null : names.getOrDefault(joint, joint), ticks, stop, arguments);
        if (kind != Moves.DEPTH || !has("from")) return move;
        return move.with("from", names.getOrDefault(text("from", ""), text("from", "")));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Move move
                && kind == move.kind
                && Objects.equals(joint, move.joint)
                && Float.compare(ticks, move.ticks) == 0
                && stop == move.stop
                && arguments.equals(move.arguments);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind.name(), joint, ticks, stop, arguments);
    }

    @Override
    public String toString() {
        return joint == null ? kind.name() : kind + " \"" + joint + "\"";
    }
}
