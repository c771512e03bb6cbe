package dev.karakuri.motion.internal;

import dev.karakuri.event.internal.EventQueue;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Time;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.Motions;
import dev.karakuri.motion.MoveKind;
import dev.karakuri.pose.internal.PlacementState2D;
import dev.karakuri.pose.internal.Poses;
import dev.karakuri.pose.internal.RigMapping;
import dev.karakuri.pose.internal.StateBuffer;
import dev.karakuri.pose.internal.StateReader;
import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.pose.internal.StateWriter;
import dev.karakuri.pose.internal.TravelState;
import dev.karakuri.rig.internal.CompiledRig2D;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers time into whole ticks, and runs a character's motions on each. */
public final class Scheduler implements Motions {
    /** A ten-thousandth of a tick is a little over a microsecond. */
    private static final double SLACK_IN_TICKS = 1e-4;

    /** The moment of what a game's own call does, which comes after all that the last update did. */
    private static final double BETWEEN_UPDATES = Double.POSITIVE_INFINITY;

    private static final double HOUR = 3600;
    /** A motion that starts others in a tight loop must not be able to fill the memory. */
    private static final int MOST_RUNS = 1024;

    private static final Run[] NO_RUNS = {};

    private final CompiledRig2D rig;
    private final Poses poses;
    private final PlacementState2D placement;
    private final TravelState travel;
    private final EventQueue events;
    private @Nullable Stage stage;
    private @Nullable Smoothing smoothing;
    private boolean smooths;
    /** Those that run, and after them some that have ended and wait to be reused. */
    private Run[] runs = NO_RUNS;

    private int count;
    /** The part of a tick that has passed since the last. */
    private double fraction;

    private double catchUpLimit = HOUR;
    /** Movement made between updates, where the game applies the travel: it has read the last, so the next reports it. */
    private double owedX;

    private double owedY;

    public Scheduler(
            CompiledRig2D rig, Poses poses, PlacementState2D placement, TravelState travel, EventQueue events) {
        this.travel = travel;
        this.rig = rig;
        this.poses = poses;
        this.placement = placement;
        this.events = events;
    }

    public void advance(double seconds) {
        if (owedX != 0 || owedY != 0) {
            travel.add(owedX, owedY, 0);
            owedX = 0;
            owedY = 0;
        }
        double earlier = fraction;
        fraction += (seconds < catchUpLimit ? seconds : catchUpLimit) * Time.TICKS_PER_SECOND;
        long ticks = (long) (fraction + SLACK_IN_TICKS);
        fraction -= (double) ticks;
        long tick = 1;
        for (; tick <= ticks && count > 0; tick++) tick(((double) tick - earlier) / Time.TICKS_PER_SECOND);
        if (tick <= ticks && smoothing != null) smoothing.settle();
    }

    private void tick(double moment) {
        Stage stage = stageAt(moment);
        if (smooths) smoothing().beforeTick();
        // One that starts during this tick first runs in the next.
        for (int index = 0, due = count; due > 0; due--) {
            if (runs[index].tick(stage)) index++;
            else move(index, --count);
        }
    }

    /** Moves the character, for a move. */
    void travel(double x, double y) {
        if (stage().moment != BETWEEN_UPDATES || travel.isAutomatic()) {
            travel.add(x, y, 0);
            if (smooths) smoothing().travelled(x, y);
        } else if (Double.isFinite(owedX + x + owedY + y)) {
            owedX += x;
            owedY += y;
        }
    }

    /** Returns the base pose to the baseline from a channel on, which is the first or the first after the angles. */
    public void restoreBaseFrom(int channel) {
        poses.restoreFrom(channel);
        for (int index = 0; index < count; index++) runs[index].restored();
    }

    /** The pose that clips play over: the base pose, or with smoothing a blend of its last two ticks. */
    public float[] shownBase() {
        return smooths ? smoothing().pose((float) Math.max(0, fraction)) : poses.base();
    }

    /** How far the shown position is from the placement's, along x (axis 0) or y (axis 1). */
    public double lag(int axis) {
        return smooths ? smoothing().lag(axis, (float) Math.max(0, fraction)) : 0;
    }

    private Stage stage() {
        if (stage == null) stage = new Stage(rig, poses, placement, events, this);
        return stage;
    }

    private Stage stageAt(double moment) {
        Stage stage = stage();
        stage.moment = moment;
        stage.pose = poses.editBase();
        return stage;
    }

    private Smoothing smoothing() {
        if (smoothing == null) smoothing = new Smoothing(rig, poses, placement);
        return smoothing;
    }

    void spawn(Program program) {
        if (count < MOST_RUNS) add(program).spawned = true;
    }

    /** Ends what a cancelled move started. */
    void dismiss(Program spawned) {
        for (int index; (index = lastIndexOf(spawned)) >= 0; ) move(index, --count);
    }

    private Run add(Program program) {
        program.checkRig(rig);
        if (count == MOST_RUNS)
            throw new IllegalStateException(MOST_RUNS + " motions already run, which is the limit; stop some");
        Run run = run(count++);
        run.reset(program);
        run.spawned = false;
        run.successors.clear();
        return run;
    }

    /** Returns the run at a place, which is made if it is the first to be needed there. */
    private Run run(int index) {
        if (index == runs.length) {
            stage();
            runs = Arrays.copyOf(runs, index + 1);
            runs[index] = new Run();
        }
        return runs[index];
    }

    /** Moves a run to another place, and keeps the order of the others. */
    private void move(int from, int to) {
        Run run = runs[from];
        if (from < to) System.arraycopy(runs, from + 1, runs, from, to - from);
        else System.arraycopy(runs, to, runs, to + 1, from - to);
        runs[to] = run;
    }

    @Override
    public void play(BoundMotion motion) {
        if (add((Program) motion).program.isInert()) count--;
    }

    @Override
    public void ensurePlaying(BoundMotion motion) {
        if (!isPlaying(motion)) play(motion);
    }

    @Override
    public void playFirst(BoundMotion motion) {
        int last = count;
        play(motion);
        if (count > last) move(last, 0);
    }

    @Override
    public void queue(BoundMotion motion) {
        int last = count - 1;
        while (last >= 0 && runs[last].spawned) last--;
        queueAt(last, (Program) motion);
    }

    @Override
    public void queueAfter(BoundMotion running, BoundMotion motion) {
        queueAt(lastIndexOf(((Program) running).checkRig(rig)), (Program) motion);
    }

    private void queueAt(int index, Program program) {
        if (index < 0 || runs[index].spawned) play(program);
        else if (!program.checkRig(rig).isInert()) runs[index].successors.add(program);
    }

    @Override
    public int queuedCount() {
        int queued = 0;
        for (int index = 0; index < count; index++) queued += runs[index].successors.count();
        return queued;
    }

    @Override
    public void stop(BoundMotion motion) {
        unqueue(motion);
        for (int index; (index = lastIndexOf(motion)) >= 0; ) stopAt(index);
    }

    @Override
    public void stopAll() {
        while (count > 0) stopAt(count - 1);
    }

    @Override
    public void cancel(BoundMotion motion) {
        unqueue(motion);
        for (int index; (index = lastIndexOf(motion)) >= 0; ) stopAt(index).undo(stage());
    }

    @Override
    public void cancelAll() {
        while (count > 0) stopAt(count - 1).undo(stage());
    }

    private Run stopAt(int index) {
        Run run = runs[index];
        move(index, --count);
        run.release(stageAt(BETWEEN_UPDATES));
        return run;
    }

    private void unqueue(BoundMotion motion) {
        for (int index = 0; index < count; index++) runs[index].successors.remove(motion);
    }

    /** The place of a motion's last copy in the order, or -1. */
    private int lastIndexOf(BoundMotion motion) {
        int index = count - 1;
        while (index >= 0 && runs[index].program != motion) index--;
        return index;
    }

    @Override
    public void setSpeed(BoundMotion motion, float speed) {
        Require.notNegative("speed", speed);
        for (int index = 0; index < count; index++) {
            if (runs[index].program == motion) runs[index].speed = speed;
        }
    }

    @Override
    public void drop(MoveKind kind) {
        for (int index = 0; index < count; index++) runs[index].drop(stageAt(BETWEEN_UPDATES), kind);
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public BoundMotion get(int index) {
        return runs[Require.index("running motion", index, count)].program;
    }

    @Override
    public boolean isPlaying(BoundMotion motion) {
        return lastIndexOf(motion) >= 0;
    }

    @Override
    public double ticksLeft(BoundMotion motion) {
        double left = 0;
        for (int index = 0; index < count; index++) {
            if (runs[index].program == motion) left = Math.max(left, runs[index].ticksLeft());
        }
        return left;
    }

    @Override
    public void copyFrom(Motions other) {
        if (other == this) return;
        Scheduler source = (Scheduler) other;
        StateBuffer buffer = new StateBuffer();
        source.declareRuns(new StateWriter(buffer));
        RigMapping mapping = source.rig == rig
                ? null
                : new RigMapping(source.rig, rig, Map.of()) {
                    @Override
                    protected Object convert(Object definition) {
                        return ((BoundMotion) definition).motion().bind(rig);
                    }
                };
        // A game's own move may refuse this rig, and must do so before anything has changed.
        for (int index = 0; mapping != null && index < source.count; index++) {
            mapping.definition(source.get(index));
            Successors queued = source.runs[index].successors;
            for (int place = 0; place < queued.count(); place++) mapping.definition(queued.get(place));
        }
        stopAll();
        declareRuns(new StateReader(buffer, mapping));
        for (int index = 0; index < count; index++) runs[index].copied();
    }

    @Override
    public void setSmoothing(boolean smoothing) {
        if (smoothing && !smooths) smoothing().settle();
        smooths = smoothing;
    }

    @Override
    public void setCatchUpLimit(double seconds) {
        catchUpLimit = Require.positive("the catch-up limit", seconds);
    }

    public void declare(StateVisitor state) {
        declareRuns(state);
        setCatchUpLimit(state.number(catchUpLimit));
        owedX = state.distance(owedX);
        owedY = state.distance(owedY);
        smooths = state.flag(smooths);
        if (smooths) smoothing().declare(state);
    }

    private void declareRuns(StateVisitor state) {
        fraction = state.number(fraction, -1, 1);
        count = state.count(count, MOST_RUNS);
        for (int index = 0; index < count; index++) run(index).declare(state, rig);
    }
}
