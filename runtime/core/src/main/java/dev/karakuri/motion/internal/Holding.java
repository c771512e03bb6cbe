package dev.karakuri.motion.internal;

import dev.karakuri.math.internal.Trig;
import dev.karakuri.motion.Motion;
import dev.karakuri.motion.Move;
import dev.karakuri.motion.Moves;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig2D;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The moves that keep some channels' values when they start, and overwrite those channels on every step. */
public final class Holding extends Action {
    /** Paper that is seen edge on has no size to recover. */
    private static final double EDGE_ON = 1e-6;

    private final int[] channels;
    private final float from;
    private final float to;
    private final @Nullable Envelope envelope;

    private Holding(int[] channels, float from, float to, @Nullable Envelope envelope) {
        this.channels = channels;
        this.from = from;
        this.to = to;
        this.envelope = envelope;
    }

    public static Action paper(Move move, CompiledRig2D rig, int joint) {
        int[] children = joint == Rig.NONE ? NO_CHANNELS : rig.children(joint);
        int[] channels = Arrays.stream(axes(move))
                .flatMap(axis -> IntStream.concat(
                        Arrays.stream(rig.lengths(reach(move, rig, joint), axis)),
                        Arrays.stream(children).map(child -> rig.position(axis) + child)))
                .distinct()
                .toArray();
        return new Holding(channels, move.number("from", 0), move.number("to", 0), new Envelope(move));
    }

    public static Action freeze(Move move, CompiledRig2D rig, int joint) {
        if (!move.has("overall"))
            return new Holding(IntStream.range(0, rig.anglesEnd()).toArray(), 0, 0, null);
        return new Spawn((Program) Motion.builder("freeze")
                .add(Moves.FREEZE.onCharacter().over(move.ticks()))
                .build()
                .bind(rig));
    }

    @Override
    int[] slotChannels() {
        return channels;
    }

    /** After the values, a paper turn keeps whether it shows: 1 until a restore wipes it out. */
    @Override
    public int slots() {
        return channels.length + (envelope == null ? 0 : 1);
    }

    @Override
    void begin(Stage stage) {
        float seen = (float) Trig.cos(from);
        float[] baseline = stage.poses.baseline();
        for (int i = 0; i < channels.length; i++) {
            stage.slots[stage.at + i] =
                    Math.abs(seen) < EDGE_ON ? baseline[channels[i]] : stage.pose[channels[i]] / seen;
        }
        if (envelope == null) return;
        stage.slots[stage.at + channels.length] = 0;
        if (envelope.atStart() != 0) advance(stage, 0);
    }

    @Override
    void advance(Stage stage, float ticks) {
        float seen = seen(stage.elapsed);
        for (int i = 0; i < channels.length; i++) stage.pose[channels[i]] = stage.slots[stage.at + i] * seen;
        if (envelope != null) stage.slots[stage.at + channels.length] = 1;
    }

    /** The share of the held values that shows after so many ticks. */
    private float seen(float elapsed) {
        return envelope == null ? 1 : (float) Trig.cos(from + ((double) to - from) * envelope.share(elapsed));
    }

    @Override
    void undo(Stage stage) {
        if (envelope == null || stage.slots[stage.at + channels.length] == 0) return;
        float found = (float) Trig.cos(from), seen = seen(stage.elapsed);
        for (int i = 0; i < channels.length; i++) {
            float held = stage.slots[stage.at + i], value = stage.pose[channels[i]];
            // What later moves did to a finished turn stays, and is turned back with it.
            boolean changed = value != held * seen && Math.abs(seen) >= EDGE_ON;
            float back = (changed ? value / seen : held) * found;
            if (Float.isFinite(back)) stage.pose[channels[i]] = back;
        }
    }

    @Override
    void restored(float[] slots, int at, float elapsed) {
        if (envelope != null) slots[at + channels.length] = 0;
    }

    /** Starts another motion, which being the newest has the last word. */
    static final class Spawn extends Action {
        final Program spawned;

        Spawn(Program spawned) {
            this.spawned = spawned;
        }

        @Override
        void begin(Stage stage) {
            stage.scheduler.spawn(spawned);
        }

        @Override
        void undo(Stage stage) {
            stage.scheduler.dismiss(spawned);
        }
    }
}
