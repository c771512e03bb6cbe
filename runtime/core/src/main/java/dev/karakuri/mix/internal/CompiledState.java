package dev.karakuri.mix.internal;

import dev.karakuri.event.EventListener;
import dev.karakuri.event.internal.Notice;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.machine.BoundMachine;
import dev.karakuri.mix.machine.BoundState;
import dev.karakuri.mix.machine.MachineListener;
import dev.karakuri.mix.machine.State;
import dev.karakuri.mix.machine.Transition;
import dev.karakuri.rig.Rig;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A state in its place in a machine's tree. The machine fills it while it is being bound, and never after. */
public final class CompiledState implements BoundState {
    private static final Edge[] NO_EDGES = {};

    final CompiledMachine machine;
    final int index;
    final int depth;
    final State definition;
    final @Nullable CompiledState parent;

    /** What it plays, unless it is empty or runs a machine. */
    final @Nullable Playback playback;

    /** The numbers that drive its blend space, by their places in the machine. */
    final int[] numbers;

    /** The states of the machine that it runs, the first first. */
    final Map<String, CompiledState> children = new LinkedHashMap<>();

    final Notice entered = listener -> tell(listener, true), left = listener -> tell(listener, false);

    /** The state that is innermost when it has just been entered. */
    CompiledState entry = this;

    /** Its own transitions, and those from any state of its machine. */
    Edge[] own = NO_EDGES, any = NO_EDGES;

    private final String name;

    /** A transition with its names looked up. */
    static final class Edge {
        final Transition transition;
        final CompiledState target;
        final Condition[] conditions;

        /** The place in the machine of each condition's parameter, and of the trigger or {@link Rig#NONE}. */
        final int[] parameters;

        final int trigger;
        final int priority;
        final boolean reenters;
        final boolean waits;

        Edge(Transition transition, CompiledState target) {
            this.transition = transition;
            this.target = target;
            conditions = transition.conditions().stream().map(Condition::parse).toArray(Condition[]::new);
            parameters = Stream.of(conditions)
                    .map(Condition::parameter)
                    .mapToInt(target.machine.names::find)
                    .toArray();
            String name = transition.trigger();
            trigger = name == null ? Rig.NONE : target.machine.names.find(name);
            priority = transition.priority();
            reenters = transition.reenters();
            waits = transition.exitPhase() > 0 || transition.exitTime() > 0;
        }
    }

    CompiledState(
            CompiledMachine machine,
            int index,
            @Nullable CompiledState parent,
            String name,
            State definition,
            @Nullable Playback playback) {
        this.machine = machine;
        this.index = index;
        this.parent = parent;
        this.name = name;
        this.definition = definition;
        this.playback = playback;
        depth = parent == null ? 0 : parent.depth + 1;
        numbers = definition.numbers().stream().mapToInt(machine.names::find).toArray();
    }

    private boolean tell(EventListener listener, boolean entering) {
        if (!(listener instanceof MachineListener own)) return false;
        if (entering) own.onEnter(this);
        else own.onExit(this);
        return true;
    }

    /** Itself, or the state round it that lies at a depth. */
    CompiledState at(int level) {
        CompiledState state = this;
        while (state.depth > level && state.parent != null) state = state.parent;
        return state;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public @Nullable BoundState parent() {
        return parent;
    }

    @Override
    public BoundMachine machine() {
        return machine;
    }

    @Override
    public String toString() {
        return name;
    }
}
