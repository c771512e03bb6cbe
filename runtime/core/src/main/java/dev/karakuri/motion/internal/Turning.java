package dev.karakuri.motion.internal;

import dev.karakuri.math.internal.Trig;
import dev.karakuri.motion.Move;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig2D;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The moves that turn a joint or the hitbox: seeks, which chase a goal at a speed, and tweens. */
public abstract class Turning extends Action {
    /** A seek that is within this many steps of its goal lands on it. */
    private static final float SNAP = 1.1f;
    /** A goal this near to straight behind is a tie between the two ways round. */
    private static final float TIE = 179.999f;

    final int joint;
    /** 1 or -1 for a way round that was given, and 0 for the shortest. */
    final int way;
    /** The joints that turn back, so that the figure stays while its hitbox turns. */
    private final int[] countered;

    private Turning(Move move, int joint, int[] countered) {
        this.joint = joint;
        this.countered = countered;
        String word = move.has("way") ? move.text("way", "") : "shortest";
        way = word.equals("positive") ? 1 : word.equals("negative") ? -1 : 0;
    }

    public static Action turn(Move move, CompiledRig2D rig, int joint) {
        int[] roots = IntStream.range(0, joint == Rig.NONE ? rig.jointCount() : 0)
                .filter(each -> rig.parents[each] == Rig.NONE)
                .toArray();
        return toward(move, joint, roots, false);
    }

    public static Action aim(Move move, CompiledRig2D rig, int joint) {
        return toward(move, joint, NO_CHANNELS, true);
    }

    private static Action toward(Move move, int joint, int[] countered, boolean total) {
        if (move.has("at")) return new Seek(move, joint, countered, total);
        float goal = move.number("to", 0);
        return new Sweep(move, joint, countered, stage -> -error(stage, joint, goal, total));
    }

    public static Action spin(Move move, CompiledRig2D rig, int joint) {
        float amount = move.number("by", 0);
        return new Sweep(move, joint, NO_CHANNELS, stage -> amount);
    }

    public static Action swing(Move move, CompiledRig2D rig, int joint) {
        return new Sweep(
                move,
                joint,
                NO_CHANNELS,
                stage -> shortest(2 * (wrapped(rig, stage.poses.baseline(), joint) - wrapped(rig, stage.pose, joint))));
    }

    /** How far a joint's own angle, or its total one, is past a goal: from -180 to 180. */
    private static float error(Stage stage, int joint, float goal, boolean total) {
        CompiledRig2D rig = stage.rig;
        float error = (total ? rig.totalAngle(stage.pose, joint) : stage.pose[rig.angle + joint]) - goal;
        if (Math.abs(error) < TIE) return error;
        // Which way a tie goes depends on the total angles, each wrapped, and on the goal as it was written.
        double above = total || joint == Rig.NONE ? 0 : wrapped(rig, stage.pose, rig.parents[joint]);
        return shortest(wrapped(rig, stage.pose, joint) - above - goal);
    }

    private static double wrapped(CompiledRig2D rig, float[] pose, int joint) {
        return Trig.wrap(rig.totalAngle(pose, joint));
    }

    /** Wraps an angle. A half turn comes out with the opposite sign. */
    private static float shortest(double degrees) {
        float angle = (float) Trig.wrap(degrees);
        return Math.abs(angle) < TIE ? angle : degrees > 0 ? -180 : 180;
    }

    final void apply(Stage stage, float degrees) {
        stage.turn(joint, degrees);
        for (int root : countered) stage.turn(root, -degrees);
    }

    private static final class Seek extends Turning {
        private final float goal;
        private final float speed;
        private final boolean total;

        Seek(Move move, int joint, int[] countered, boolean total) {
            super(move, joint, countered);
            this.goal = move.number("to", 0);
            this.speed = move.number("at", 0);
            this.total = total;
        }

        @Override
        void advance(Stage stage, float ticks) {
            float error = error(stage, joint, goal, total);
            float step = speed * ticks;
            if (Math.abs(error) <= SNAP * step) apply(stage, -error);
            else apply(stage, way == 0 ? Math.copySign(step, -error) : way * step);
        }
    }

    private static final class Sweep extends Turning {
        private final Envelope envelope;
        private final ToDoubleFunction<Stage> amount;

        Sweep(Move move, int joint, int[] countered, ToDoubleFunction<Stage> amount) {
            super(move, joint, countered);
            this.envelope = new Envelope(move);
            this.amount = amount;
        }

        @Override
        public int slots() {
            return 1;
        }

        @Override
        void begin(Stage stage) {
            float degrees = (float) amount.applyAsDouble(stage);
            stage.slots[stage.at] = degrees * way < 0 ? degrees + 360 * way : degrees;
            apply(stage, stage.slots[stage.at] * envelope.atStart());
        }

        @Override
        void advance(Stage stage, float ticks) {
            apply(stage, stage.slots[stage.at] * envelope.ofStep(stage, ticks));
        }
    }
}
