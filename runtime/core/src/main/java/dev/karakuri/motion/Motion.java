package dev.karakuri.motion;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import dev.karakuri.motion.internal.Program;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.internal.CompiledRig2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A list of moves, which run together up to and including each stop move. A motion is not a function of time: its moves
 * change the base pose and the placement from whatever they find, and what they leave stays.
 *
 * <p>Immutable plain data that knows no rig; {@link #bind} makes it ready to play.
 */
public final class Motion {
    /** The most moves that a motion may have. */
    public static final int MAX_MOVES = 100_000;

    private final String name;
    private final List<Move> moves;
    private final float speed;
    private final boolean loops;
    private final int gap;
    private final String script;

    private Motion(Builder builder) {
        name = builder.name;
        moves = List.copyOf(builder.moves);
        speed = builder.speed;
        loops = builder.loops;
        gap = builder.gap;
        script = builder.script;
    }

    /** Starts an empty motion of speed 1, which does not loop. */
    public static Builder builder(String name) {
        return new Builder(name);
    }

    /** Returns the name by which an asset lists it. */
    public String name() {
        return name;
    }

    /** Lists the moves. */
    public List<Move> moves() {
        return moves;
    }

    /** Returns how many of its moves' ticks pass in one tick. */
    public float speed() {
        return speed;
    }

    /** Tells whether it starts again when it ends. */
    public boolean loops() {
        return loops;
    }

    /** Counts the idle ticks between two passes of a loop. */
    public int gap() {
        return gap;
    }

    /** Returns the text that it was written as, or an empty string. It plays no part in playing. */
    public String script() {
        return script;
    }

    /** Returns the length of one pass at speed 1, in ticks. */
    public double ticks() {
        double start = 0;
        double end = 0;
        for (Move move : moves) {
            end = Math.max(end, start + move.ticks());
            if (move.isStop()) start += move.ticks();
        }
        return end;
    }

    /** Looks the moves' names up in a rig. A move for a joint that the rig lacks only waits, with a warning. */
    @CheckReturnValue
    public BoundMotion bind(Rig2D rig) {
        return new Program(
                this, (CompiledRig2D) rig, (move, joint) -> move.kind().binder.bind(move, rig, joint));
    }

    /** Derives a motion in which the moves of one kind only wait, so that the others keep their timing. */
    @CheckReturnValue
    public Motion without(MoveKind kind) {
        Builder builder = settings();
        for (Move move : moves) {
            Move wait = Moves.WAIT.onCharacter().over(move.ticks());
            if (move.kind() != kind) builder.add(move);
            else if (move.ticks() > 0) builder.add(move.isStop() ? wait.andWait() : wait);
        }
        return builder.build();
    }

    /** Derives a motion for a rig with other names. A name that the map lacks stands for itself. */
    @CheckReturnValue
    public Motion renamed(Map<String, String> names) {
        Builder builder = settings();
        moves.forEach(move -> builder.add(move.renamed(names)));
        return builder.build();
    }

    /** Tells whether another motion has the same moves, speed and loop, whatever its name and its script. */
    public boolean playsLike(Motion other) {
        return moves.equals(other.moves) && speed == other.speed && loops == other.loops && gap == other.gap;
    }

    /** Starts a new motion from this one's contents. */
    public Builder toBuilder() {
        return settings().append(this, 1).script(script);
    }

    private Builder settings() {
        return new Builder(name).speed(speed).looping(loops).gap(gap);
    }

    @Override
    public String toString() {
        return name;
    }

    /** Gathers a motion's moves in order. For one thread at a time. */
    public static final class Builder {
        private final String name;
        private final List<Move> moves = new ArrayList<>();
        private float speed = 1;
        private boolean loops;
        private int gap;
        private String script = "";

        private Builder(String name) {
            this.name = Objects.requireNonNull(name, "name");
        }

        /** Adds a move. One that lacks something that its kind needs is refused. */
        public Builder add(Move move) {
            Moves.problemOf(move).ifPresent(problem -> {
                throw new IllegalArgumentException(move + " " + problem);
            });
            checkRoom(1);
            moves.add(move);
            return this;
        }

        /** Adds another motion's moves so many times. Its speed and its looping do not come along. */
        public Builder append(Motion motion, int times) {
            checkRoom((long) Require.notNegative("times", times) * motion.moves.size());
            for (int i = 0; i < times && !motion.moves.isEmpty(); i++) moves.addAll(motion.moves);
            return this;
        }

        private void checkRoom(long more) {
            if (moves.size() + more > MAX_MOVES)
                throw new IllegalArgumentException(
                        "motion \"" + name + "\" has more than the limit of " + MAX_MOVES + " moves");
        }

        /** Sets how many of its moves' ticks pass in one tick. A motion of speed 0 ends with no effect. */
        public Builder speed(float speed) {
            this.speed = (float) Require.notNegative("speed", speed);
            return this;
        }

        /** Says whether it starts again, on the tick after its last step and from the pose that it left. */
        public Builder looping(boolean loops) {
            this.loops = loops;
            return this;
        }

        /** Sets the whole ticks that a loop idles between passes, whatever its speed. */
        public Builder gap(int ticks) {
            gap = Require.notNegative("gap", ticks);
            return this;
        }

        /** Keeps the text that it was written as. */
        public Builder script(String script) {
            this.script = Objects.requireNonNull(script, "script");
            return this;
        }

        /** Makes the motion. */
        public Motion build() {
            return new Motion(this);
        }
    }
}
