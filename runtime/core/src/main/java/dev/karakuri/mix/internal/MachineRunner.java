package dev.karakuri.mix.internal;

import dev.karakuri.math.Easing;
import dev.karakuri.math.internal.Time;
import dev.karakuri.mix.internal.CompiledState.Edge;
import dev.karakuri.mix.machine.StateMachine;
import dev.karakuri.mix.machine.Transition;
import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.rig.Rig;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where one layer is in its machine. It starts the clips of the states that it enters. */
final class MachineRunner {
    /** The innermost state that is on, if a machine runs. */
    @Nullable
    CompiledState leaf;

    /** Whether something has happened that may set a transition off. */
    boolean due;

    private final LayerState layer;
    private final MixerState mixer;
    private final Machines shared;

    /** The seconds for which the state at each depth has been on. */
    private final double[] ages = new double[StateMachine.MAX_DEPTH];

    /** Where the character keeps each of the machine's parameters. */
    private int[] slots = {};

    /** For so many seconds more, only a transition of a higher priority than this may be taken. */
    private double guardSeconds;

    private int guardPriority;

    /** The innermost state that the game was last told of, and how many of the outer ones have been on ever since. */
    private @Nullable CompiledState announced;

    private int unchanged;

    /** The seconds that were left until an exit time when this stretch began. */
    private double secondsToExit;

    MachineRunner(LayerState layer, MixerState mixer) {
        this.layer = layer;
        this.mixer = mixer;
        shared = mixer.machines();
    }

    boolean isIdle() {
        return leaf == null && announced == null;
    }

    double prefetch() {
        return ages[0] + slots.length;
    }

    void stop() {
        leaf = null;
        unchanged = 0;
    }

    /** Stops, and tells no one. */
    void forget() {
        stop();
        announced = null;
    }

    double timeIn(CompiledState state) {
        return leaf != null && leaf.at(state.depth) == state ? ages[state.depth] : Double.NaN;
    }

    void goTo(CompiledState state, double fadeSeconds) {
        if (leaf == null || leaf.machine != state.machine) findSlots(state.machine);
        int kept = 0;
        while (leaf != null && kept < state.depth && leaf.at(kept) == state.at(kept)) kept++;
        guardSeconds = 0;
        enter(state.entry, kept, fadeSeconds, null);
    }

    private void findSlots(CompiledMachine machine) {
        shared.checkRoomFor(machine.parameters);
        if (slots.length < machine.parameters.length) slots = new int[machine.parameters.length];
        for (int i = 0; i < machine.parameters.length; i++) slots[i] = shared.slotOf(machine.parameters[i]);
    }

    private void enter(CompiledState state, int kept, double fadeSeconds, @Nullable Transition how) {
        leaf = state;
        due = true;
        unchanged = Math.min(unchanged, kept);
        Arrays.fill(ages, kept, ages.length, 0);
        double inertia = how == null ? 0 : how.inertialization();
        Easing easing = how == null ? Easing.LINEAR : how.easing();
        layer.stack.emptyQueue();
        if (state.playback == null) {
            layer.stack.push(0, fadeSeconds, inertia, easing);
            return;
        }
        PlayingClip playing = layer.start(state.playback.clip(), state.playback);
        playing.fadeIn = fadeSeconds;
        playing.inertia = inertia;
        playing.easing = easing;
        playing.keepsPhase = how != null && how.keepsPhase();
        steer(state, playing);
        layer.stack.push(playing);
    }

    /** Moves the blend space that is on to where its numbers say. */
    void steer() {
        PlayingClip playing = leaf == null || leaf.numbers.length == 0 ? null : layer.stack.find(null);
        if (leaf != null && playing != null) steer(leaf, playing);
    }

    private void steer(CompiledState state, PlayingClip playing) {
        if (state.numbers.length == 0) return;
        float x = shared.value(slots[state.numbers[0]]),
                y = state.numbers.length > 1 ? shared.value(slots[state.numbers[1]]) : 0;
        if (state.definition.travels()) playing.setBlend(0, 0, Math.max(0, x));
        else if (!playing.isAt(x, y)) playing.setBlend(x, y, ClipSource.ANY_SPEED);
    }

    /** Takes the best transition that can be taken now, and tells whether there was one. */
    boolean decide() {
        CompiledState innermost = leaf;
        if (!due || innermost == null) return false;
        due = false;
        Edge best = null;
        for (int depth = 0; depth <= innermost.depth; depth++) {
            CompiledState state = innermost.at(depth);
            best = best(best(best, state.any, state), state.own, state);
        }
        if (best == null) return false;
        if (best.trigger != Rig.NONE) shared.use(slots[best.trigger]);
        Transition how = best.transition;
        guardSeconds = how.interruption() == Transition.Interruption.ANY ? 0 : how.fade() + how.inertialization();
        guardPriority = how.interruption() == Transition.Interruption.NONE ? Transition.MAX_PRIORITY : best.priority;
        enter(best.target.entry, best.target.depth, how.fade(), how);
        return true;
    }

    private @Nullable Edge best(@Nullable Edge earlier, Edge[] edges, CompiledState state) {
        Edge best = earlier;
        for (Edge edge : edges) {
            if ((best == null || edge.priority > best.priority)
                    && isOpen(edge, state)
                    && (!edge.waits || secondsUntil(edge, state) == 0)) best = edge;
        }
        return best;
    }

    /** Tells whether all that a transition asks for holds, but for its exit time. */
    private boolean isOpen(Edge edge, CompiledState state) {
        if (edge.trigger != Rig.NONE && shared.value(slots[edge.trigger]) == 0) return false;
        for (int i = 0; i < edge.conditions.length; i++) {
            if (!edge.conditions[i].holds(shared.value(slots[edge.parameters[i]]))) return false;
        }
        return (edge.target != state || edge.reenters) && (guardSeconds == 0 || edge.priority > guardPriority);
    }

    /** The seconds until the next thing that a transition waits for; exactly 0 if it waits no longer. */
    private double secondsUntil(Edge edge, CompiledState state) {
        double left = edge.transition.exitTime() - ages[state.depth], phase = edge.transition.exitPhase();
        if (left > Time.slack(ages[state.depth])) return left;
        if (phase == 0) return 0;
        CompiledState innermost = Objects.requireNonNull(leaf);
        for (int depth = state.depth + 1; depth <= innermost.depth; depth++) {
            if (innermost.at(depth).own.length > 0) return Double.POSITIVE_INFINITY;
        }
        PlayingClip playing = layer.stack.find(null);
        if (playing == null) return 0;
        double seconds = playing.secondsToShare(phase);
        // A loop's start is its end too.
        return seconds == 0 && playing.repeats() && !playing.isPoint() && ages[innermost.depth] <= Time.slack(0)
                ? playing.secondsAPass()
                : seconds;
    }

    /** The seconds until time alone may set a transition off. */
    double secondsToChange() {
        CompiledState innermost = leaf;
        secondsToExit = Double.POSITIVE_INFINITY;
        for (CompiledState state = innermost; state != null; state = state.parent)
            secondsToExit = soonest(soonest(secondsToExit, state.any, state), state.own, state);
        double seconds = secondsToExit;
        // A loop gives way in silence only at a seam that the exit falls on, so no earlier one may lie in the same
        // stretch.
        PlayingClip playing = seconds < Double.POSITIVE_INFINITY && mixer.mayCut() ? layer.stack.find(null) : null;
        if (playing != null)
            seconds = Time.sooner(seconds, playing.isAtSeam() && !playing.waits() ? 0 : playing.secondsToSeam());
        return innermost != null && guardSeconds > 0 ? Time.sooner(guardSeconds, seconds) : seconds;
    }

    private double soonest(double earlier, Edge[] edges, CompiledState state) {
        double soonest = earlier;
        for (Edge edge : edges) {
            double seconds = edge.waits && isOpen(edge, state) ? secondsUntil(edge, state) : 0;
            if (seconds > 0) soonest = Time.sooner(soonest, seconds);
        }
        return soonest;
    }

    /** Tells whether a stretch of time ends at an exit time. */
    boolean exitsAfter(double seconds) {
        return secondsToExit <= seconds + Time.slack(0);
    }

    void pass(double seconds) {
        if (leaf == null) return;
        for (int depth = 0; depth <= leaf.depth; depth++) ages[depth] += seconds;
        due |= exitsAfter(seconds);
        if (guardSeconds == 0) return;
        guardSeconds = guardSeconds > seconds + Time.slack(0) ? guardSeconds - seconds : 0;
        due |= guardSeconds == 0;
    }

    /** Tells the game of the states that have been left and entered. */
    void announce(double moment) {
        if (announced == leaf && (leaf == null || unchanged > leaf.depth)) return;
        mixer.tellFarewells(moment);
        for (CompiledState state = announced; state != null && state.depth >= unchanged; state = state.parent)
            mixer.events.add(moment, state.left);
        for (int depth = unchanged; leaf != null && depth <= leaf.depth; depth++)
            mixer.events.add(moment, leaf.at(depth).entered);
        announced = leaf;
        unchanged = leaf == null ? 0 : leaf.depth + 1;
    }

    void declare(StateVisitor state) {
        leaf = declare(leaf, state);
        announced = declare(announced, state);
        unchanged = state.count(unchanged, StateMachine.MAX_DEPTH);
        if (leaf == null) return;
        findSlots(leaf.machine);
        for (int depth = 0; depth <= leaf.depth; depth++) ages[depth] = state.notNegative(ages[depth]);
        due = state.flag(due);
        guardSeconds = state.notNegative(guardSeconds);
        if (guardSeconds > 0)
            guardPriority = state.count(guardPriority + Transition.MAX_PRIORITY, 2 * Transition.MAX_PRIORITY)
                    - Transition.MAX_PRIORITY;
    }

    private @Nullable CompiledState declare(@Nullable CompiledState own, StateVisitor state) {
        CompiledMachine machine = state.optional(CompiledMachine.class, own == null ? null : own.machine);
        if (machine == null) return null;
        mixer.checkRig("the machine", machine.rig());
        return machine.states.get(state.count(own == null ? 0 : own.index, machine.states.size() - 1)).entry;
    }
}
