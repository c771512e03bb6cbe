package dev.karakuri.motion.internal;

import dev.karakuri.motion.Move;
import dev.karakuri.motion.MoveKind;
import dev.karakuri.pose.internal.RigMapping;
import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.rig.internal.CompiledRig2D;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How far one motion has got on one character. It is reused for one motion after another. */
final class Run {
    @SuppressWarnings("NullAway.Init") // A run is reset or declared before it is used.
    Program program;

    float speed;
    /** Whether a move started it. The game did not, so it hears nothing of it and queues nothing behind it. */
    boolean spawned;

    final Successors successors = new Successors();

    private float[] memory = new float[0];
    /** The first move that has not finished, and the first that has not started. */
    private int first;

    private int started;
    private int idleTicks;
    private boolean announced;

    private void setProgram(Program program) {
        this.program = program;
        if (memory.length < program.memorySize()) memory = new float[program.memorySize()];
    }

    void reset(Program program) {
        setProgram(program);
        Arrays.fill(memory, 0, program.memorySize(), 0);
        speed = program.motion().speed();
        first = 0;
        started = 0;
        idleTicks = 0;
        announced = false;
    }

    /** Runs one tick, and tells whether the motion goes on. The arithmetic is in floats, as Charamaker's is. */
    boolean tick(Stage stage) {
        if (speed == 0) return true;
        if (idleTicks > 0) {
            idleTicks--;
            return true;
        }
        if (!announced && !spawned) stage.report(program.startNotice);
        announced = true;
        stage.slots = memory;
        int count = program.actions.length;
        float budget = 1;
        boolean stepped = false;
        if (started == 0) start(stage);
        for (int move = first; move < started; move++) {
            int at = program.memory[move];
            float length = program.lengths[move];
            float elapsed = memory[at + Program.ELAPSED];
            if (elapsed < length) {
                float left = length - elapsed;
                float ticks = speed * budget;
                stage.before = elapsed;
                elapsed += ticks;
                memory[at + Program.ELAPSED] = elapsed;
                stage.elapsed = elapsed < length ? elapsed : length;
                stage.at = at + Program.SLOTS;
                if (memory[at + Program.DROPPED] == 0)
                    program.actions[move].advance(stage, ticks < left ? ticks : left);
                // What a stop move leaves of the tick goes to the moves after it, whatever the speed.
                if (program.stops[move]) budget = budget > left ? budget - left : 0;
                stepped = true;
            }
            boolean finished = elapsed >= length;
            if (finished && move == first) first++;
            if (move == started - 1 && started < count && (finished || !program.stops[move])) start(stage);
        }
        if (first < count) return true;
        first = 0;
        started = 0;
        // A pass in which nothing steps takes no ticks, so the one that it ran in was already idle.
        idleTicks = Math.max(0, program.motion().gap() - (stepped ? 0 : 1));
        boolean loops = program.motion().loops();
        if (!spawned) stage.report(loops ? program.loopNotice : program.endNotice);
        if (successors.count() == 0) return loops;
        reset(successors.takeFirst());
        return true;
    }

    private void start(Stage stage) {
        int move = started++;
        int at = program.memory[move];
        memory[at + Program.ELAPSED] = 0;
        stage.aim(at + Program.SLOTS, 0);
        if (memory[at + Program.DROPPED] == 0) program.actions[move].begin(stage);
    }

    void drop(Stage stage, MoveKind kind) {
        List<Move> moves = program.motion().moves();
        for (int move = 0; move < moves.size(); move++) {
            if (moves.get(move).kind() != kind) continue;
            if (move >= first && move < started) aim(stage, move).release(stage);
            memory[program.memory[move] + Program.DROPPED] = 1;
        }
    }

    /** Takes back what must not outlive the motion. */
    void release(Stage stage) {
        for (int move = started - 1; move >= first; move--) aim(stage, move).release(stage);
    }

    /** Undoes what the motion borrowed, latest first: in this pass, and then in the rest of the one before. */
    void undo(Stage stage) {
        for (int move = started - 1; move >= 0; move--) {
            boolean dropped = memory[program.memory[move] + Program.DROPPED] != 0;
            if (!dropped || program.actions[move].borrowsAcrossPasses())
                aim(stage, move).undo(stage);
        }
        for (int move = program.actions.length - 1; move >= started; move--) {
            if (program.actions[move].borrowsAcrossPasses()) aim(stage, move).undo(stage);
        }
    }

    private Action aim(Stage stage, int move) {
        stage.slots = memory;
        stage.aim(program.memory[move] + Program.SLOTS, elapsed(move));
        return program.actions[move];
    }

    private float elapsed(int move) {
        return Math.min(memory[program.memory[move] + Program.ELAPSED], program.lengths[move]);
    }

    void restored() {
        for (int move = 0; move < started; move++)
            program.actions[move].restored(memory, program.memory[move] + Program.SLOTS, elapsed(move));
    }

    void copied() {
        for (int move = first; move < started; move++)
            program.actions[move].copied(memory, program.memory[move] + Program.SLOTS);
    }

    double ticksLeft() {
        if (speed == 0) return Double.POSITIVE_INFINITY;
        double left = program.tails[started];
        for (int move = first; move < started; move++) {
            double own = program.lengths[move] - memory[program.memory[move] + Program.ELAPSED];
            left = Math.max(left, move == started - 1 ? own + program.tails[started] : own);
        }
        return idleTicks + left / speed;
    }

    void declare(StateVisitor state, CompiledRig2D rig) {
        Program original = state.original(Program.class, program);
        if (original == null) throw new IllegalArgumentException("a motion is missing");
        RigMapping mapping = state.mapping();
        setProgram((mapping == null ? original : (Program) mapping.definition(original)).checkRig(rig));
        speed = (float) state.number(speed, 0, Float.MAX_VALUE);
        started = state.count(started, program.actions.length);
        first = state.count(first, started);
        idleTicks = state.count(idleTicks, Integer.MAX_VALUE);
        announced = state.flag(announced);
        spawned = state.flag(spawned);
        successors.declare(state, rig);
        float[] old = mapping == null ? memory : new float[original.memorySize()];
        state.floats(old, original.memorySize());
        for (int move = 0; mapping != null && move < program.actions.length; move++)
            carry(mapping, original, old, move);
    }

    private void carry(RigMapping carry, Program saved, float[] old, int move) {
        Action oldAction = saved.actions[move], action = program.actions[move];
        int[] oldChannels = oldAction.slotChannels(), channels = action.slotChannels();
        Arrays.fill(memory, program.memory[move], program.memory[move + 1], 0);
        System.arraycopy(old, saved.memory[move], memory, program.memory[move], Program.SLOTS);
        int from = saved.memory[move] + Program.SLOTS, to = program.memory[move] + Program.SLOTS;
        int shared = Math.min(oldAction.slots() - oldChannels.length, action.slots() - channels.length);
        System.arraycopy(old, from + oldChannels.length, memory, to + channels.length, shared);
        Map<Integer, Integer> oldSlots = new HashMap<>();
        for (int i = 0; i < oldChannels.length; i++) oldSlots.put(carry.channel(oldChannels[i]), i);
        for (int i = 0; i < channels.length; i++) {
            Integer oldSlot = oldSlots.get(channels[i]);
            // A channel that is new to a running move is left as it rests: nothing is added, and that value is held.
            if (oldSlot != null) memory[to + i] = action.carried(i, oldAction, oldSlot, old[from + oldSlot]);
            else if (action instanceof Holding) memory[to + i] = carry.to.rest()[channels[i]];
        }
    }
}
