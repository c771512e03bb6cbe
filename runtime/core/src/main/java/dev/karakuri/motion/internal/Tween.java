package dev.karakuri.motion.internal;

import dev.karakuri.motion.Move;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.BoxRows;
import dev.karakuri.rig.internal.CompiledRig2D;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.joml.Vector2f;

/**
 * Adds an amount to each of some channels, spread over an envelope. The amounts are fixed when the move starts, so what
 * other moves do adds on top.
 */
public final class Tween extends Action {
    /** A unit that is the number 1, not a channel's value. */
    private static final int ONE = -2;

    /** How one channel's goal is found: {@code given} times the unit's value, less the origin's. */
    private record Goal(int channel, float given, int unit, int origin) {}

    private enum Effect {
        PLAIN,
        /** Opacity stays within 0 to 1. */
        CLAMPED,
        /** As that, and every channel takes the first one's amount. */
        CLAMPED_TOGETHER,
        /** The hitbox's pivot takes the character along, so that the box stays. */
        KEEPS_CORNER
    }

    private final Goal[] goals;
    private final int[] channels;
    private final Envelope envelope;
    private final Effect effect;
    private final boolean adds;
    private final boolean fromBaseline;
    private final boolean measuresPose;

    private Tween(Move move, List<Goal> goals, Effect effect, boolean fromBaseline) {
        this.goals = goals.toArray(Goal[]::new);
        this.effect = effect;
        this.fromBaseline = fromBaseline;
        channels = goals.stream().mapToInt(Goal::channel).toArray();
        envelope = new Envelope(move);
        adds = move.has("by");
        measuresPose = move.has("pulse");
    }

    private interface GoalsOfAxis {
        Stream<Goal> of(int axis, float given);
    }

    private static Tween ofLengths(Move move, Effect effect, GoalsOfAxis goals) {
        Vector2f given = move.pair(move.has("by") ? "by" : "to");
        List<Goal> all = Arrays.stream(axes(move))
                .boxed()
                .flatMap(axis -> goals.of(axis, given.get(axis)))
                .toList();
        return new Tween(move, all, effect, move.has("baseline"));
    }

    public static Action slide(Move move, CompiledRig2D rig, int joint) {
        int parent = rig.parents[joint];
        // A root hangs from the hitbox's pivot, and a pulse aims at a point of the box.
        boolean fromCorner =
                parent == Rig.NONE && move.has("pulse") && move.has("sizes") && move.has("to") && !move.has("baseline");
        return ofLengths(
                move,
                Effect.PLAIN,
                (axis, given) -> Stream.of(new Goal(
                        rig.position(axis) + joint,
                        given,
                        move.has("sizes") ? sizeChannel(rig, parent, axis) : ONE,
                        fromCorner ? rig.hitboxRows.pivot(axis) : Rig.NONE)));
    }

    public static Action pivot(Move move, CompiledRig2D rig, int joint) {
        return ofBoxes(move, rig, joint, joint == Rig.NONE ? Effect.KEEPS_CORNER : Effect.PLAIN, BoxRows::pivot);
    }

    public static Action grow(Move move, CompiledRig2D rig, int joint) {
        return ofBoxes(move, rig, joint, Effect.PLAIN, BoxRows::size);
    }

    private static Action ofBoxes(
            Move move, CompiledRig2D rig, int joint, Effect effect, BiFunction<BoxRows, Integer, Integer> row) {
        BoxRows rows = joint == Rig.NONE ? rig.hitboxRows : rig.parts.box;
        int[] owners = joint == Rig.NONE ? new int[] {0} : rig.parts.on(joint);
        return ofLengths(
                move,
                effect,
                (axis, given) -> Arrays.stream(owners)
                        .mapToObj(owner -> new Goal(
                                row.apply(rows, axis) + owner,
                                given,
                                move.has("sizes") ? rows.size(axis) + owner : ONE,
                                Rig.NONE)));
    }

    public static Action scale(Move move, CompiledRig2D rig, int joint) {
        return ofLengths(
                move,
                Effect.PLAIN,
                (axis, given) -> Arrays.stream(rig.lengths(reach(move, rig, joint), axis))
                        .mapToObj(channel -> new Goal(channel, given, channel, Rig.NONE)));
    }

    public static Action fade(Move move, CompiledRig2D rig, int joint) {
        List<Goal> goals = Arrays.stream(partChannels(rig, rig.parts.opacity, reach(move, rig, joint)))
                .mapToObj(channel ->
                        new Goal(channel, move.number("to", 0), move.has("baseline") ? channel : ONE, Rig.NONE))
                .sorted(Comparator.comparingInt(goal -> rig.layout.jointOf(goal.channel())))
                .toList();
        return new Tween(move, goals, move.has("together") ? Effect.CLAMPED_TOGETHER : Effect.CLAMPED, false);
    }

    @Override
    int[] slotChannels() {
        return channels;
    }

    /** After the amounts, a pulse keeps the share of it that a restore wiped out, which it must not take back again. */
    @Override
    public int slots() {
        return channels.length + (envelope.returns ? 1 : 0);
    }

    private float wiped(Stage stage) {
        return envelope.returns ? stage.slots[stage.at + channels.length] : 0;
    }

    @Override
    void begin(Stage stage) {
        float[] baseline = stage.poses.baseline();
        float[] measured = measuresPose ? stage.pose : baseline;
        for (int i = 0; i < goals.length; i++) {
            Goal goal = goals[effect == Effect.CLAMPED_TOGETHER ? 0 : i];
            float amount =
                    goal.given() * (goal.unit() == ONE ? 1 : goal.unit() == Rig.NONE ? 0 : measured[goal.unit()]);
            if (goal.origin() != Rig.NONE) amount -= measured[goal.origin()];
            if (fromBaseline) amount += baseline[goal.channel()];
            stage.slots[stage.at + i] = adds ? amount : amount - stage.pose[goal.channel()];
        }
        if (envelope.returns) stage.slots[stage.at + channels.length] = 0;
        if (envelope.atStart() != 0) add(stage, envelope.atStart());
    }

    @Override
    void advance(Stage stage, float ticks) {
        float wiped = wiped(stage);
        if (wiped == 0) add(stage, envelope.ofStep(stage, ticks));
        else add(stage, (float) (envelope.shareLeft(stage.elapsed, wiped) - envelope.shareLeft(stage.before, wiped)));
    }

    @Override
    void undo(Stage stage) {
        if (envelope.returns) add(stage, (float) -envelope.shareLeft(stage.elapsed, wiped(stage)));
    }

    @Override
    void restored(float[] slots, int at, float elapsed) {
        if (envelope.returns) slots[at + channels.length] = (float) envelope.share(elapsed);
    }

    private void add(Stage stage, float share) {
        for (int i = 0; i < channels.length; i++) {
            float change = stage.slots[stage.at + i] * share;
            float value = stage.pose[channels[i]] + change;
            if (effect == Effect.KEEPS_CORNER) {
                boolean across = channels[i] == stage.rig.hitboxRows.pivotX();
                stage.travelAlongHitbox(across ? change : 0, across ? 0 : change);
            } else if (effect != Effect.PLAIN) {
                value = Math.max(0, Math.min(1, value));
            }
            // Pulses that feed on each other could otherwise grow a length to infinity.
            if (Float.isFinite(value)) stage.pose[channels[i]] = value;
        }
    }
}
