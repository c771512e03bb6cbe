package dev.karakuri.mix.machine;

import dev.karakuri.clip.ClipLibrary;
import dev.karakuri.internal.Names;
import dev.karakuri.internal.Require;
import dev.karakuri.mix.internal.CompiledMachine;
import dev.karakuri.mix.internal.Condition;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * States, and transitions between them that parameters and time set off. It holds only names, so one serves every rig and weapon;
 * {@link #bind} finds the clips. Immutable.
 *
 * <p>A transition is taken at its exact moment, and the rest of the step goes to the new state, so the frame rate makes no difference.
 * At one moment a machine takes at most eight. A ring that would go on then rests until a parameter changes or an exit time comes.
 */
public final class StateMachine {
    /** The most states, and the most transitions, that a machine may have, with those of the machines within it. */
    public static final int MAX_SIZE = 4096;

    /** The most machines that may lie within each other. */
    public static final int MAX_DEPTH = 8;

    private final String name;
    private final Map<String, State> states;
    private final List<Transition> transitions;
    private final Map<String, MachineParameter> parameters;
    private final int depth, stateCount, transitionCount;

    private StateMachine(Builder builder) {
        name = builder.name;
        states = Collections.unmodifiableMap(new LinkedHashMap<>(builder.states));
        transitions = List.copyOf(builder.transitions);
        if (states.isEmpty()) throw refusal("has no states");
        depth = Require.between(
                "the number of machines within each other",
                1 + inner().mapToInt(each -> each.depth).max().orElse(0),
                1,
                MAX_DEPTH);
        stateCount = Require.between(
                "the number of states",
                states.size() + inner().mapToInt(each -> each.stateCount).sum(),
                1,
                MAX_SIZE);
        transitionCount = Require.between(
                "the number of transitions",
                transitions.size()
                        + inner().mapToInt(each -> each.transitionCount).sum(),
                0,
                MAX_SIZE);
        parameters = new LinkedHashMap<>(builder.parameters);
        inner().flatMap(each -> each.parameters().stream()).forEach(this::declare);
        transitions.stream()
                .map(Transition::trigger)
                .filter(Objects::nonNull)
                .map(Trigger::new)
                .forEach(this::declare);
        Require.between("the number of parameters", parameters.size(), 0, Parameters.MAX_PARAMETERS);
        states.forEach((state, plays) -> plays.numbers()
                .forEach(number -> require("the state \"" + state + '"', number, NumberParameter.class)));
        transitions.forEach(this::check);
    }

    /** Starts an empty machine. */
    public static Builder builder(String name) {
        return new Builder(name);
    }

    private Stream<StateMachine> inner() {
        return states.values().stream().map(State::machine).filter(Objects::nonNull);
    }

    private void declare(MachineParameter parameter) {
        MachineParameter earlier = parameters.putIfAbsent(parameter.name(), parameter);
        if (earlier != null && !earlier.getClass().isInstance(parameter))
            throw refusal("has parameters of two kinds named \"" + parameter + '"');
    }

    private void check(Transition transition) {
        String user = "the transition from " + transition;
        for (String state : Stream.of(transition.source(), transition.target())
                .filter(Objects::nonNull)
                .toList()) {
            if (!states.containsKey(state))
                throw refusal("has no state \"" + state + "\" for " + user
                        + Names.suggest(state, List.copyOf(states.keySet())));
        }
        transition.conditions().stream()
                .map(Condition::parse)
                .forEach(condition -> require(
                        user, condition.parameter(), condition.isOnFlag() ? Flag.class : NumberParameter.class));
        if (transition.reenters()
                && transition.trigger() == null
                && transition.exitPhase() == 0
                && transition.exitTime() == 0)
            throw refusal("would restart a state without end by " + user + "; give that a trigger or an exit time");
    }

    private void require(String user, String parameter, Class<? extends MachineParameter> kind) {
        if (kind.isInstance(parameters.get(parameter))) return;
        List<String> known = parameters.values().stream()
                .filter(kind::isInstance)
                .map(MachineParameter::name)
                .toList();
        throw refusal("declares no " + (kind == Flag.class ? "flag" : "number") + " \"" + parameter + "\" for " + user
                + Names.suggest(parameter, known));
    }

    private IllegalArgumentException refusal(String problem) {
        return new IllegalArgumentException("machine \"" + name + "\" " + problem);
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns the states by name, in the order in which they were added. It starts in the first. */
    public Map<String, State> states() {
        return states;
    }

    /** Lists the transitions, in the order in which they were added. */
    public List<Transition> transitions() {
        return transitions;
    }

    /** Lists its parameters, with those of the machines within it. */
    public List<MachineParameter> parameters() {
        return List.copyOf(parameters.values());
    }

    /** Says which states, here or in a machine within, no transition leads to from the first. The game can still go to them. It also names settings that do nothing. */
    public List<String> warnings() {
        Map<String, List<String>> targets = transitions.stream()
                .collect(Collectors.groupingBy(
                        each -> Objects.toString(each.source(), ""),
                        Collectors.mapping(Transition::target, Collectors.toList())));
        Set<String> reached = new HashSet<>();
        Deque<String> pending =
                new ArrayDeque<>(List.of("", states.keySet().iterator().next()));
        while (!pending.isEmpty()) {
            String next = pending.pop();
            if (reached.add(next)) pending.addAll(targets.getOrDefault(next, List.of()));
        }
        Stream<String> unreached = states.keySet().stream()
                .filter(state -> !reached.contains(state))
                .map(state -> "nothing leads to the state \"" + state + '"');
        Stream<String> unheeded = states.entrySet().stream()
                .filter(each -> each.getValue().machine() != null
                        && (each.getValue().loops() || each.getValue().speed() != 1))
                .map(
                        each -> "the state \"" + each.getKey()
                                + "\" runs a machine, so its own speed and looping do nothing; give them to that machine's states");
        return Stream.concat(
                        Stream.concat(unreached, unheeded).map(problem -> "machine \"" + name + "\": " + problem),
                        inner().distinct().flatMap(each -> each.warnings().stream()))
                .toList();
    }

    /**
     * Finds its clips in a library, such as an asset.
     *
     * @throws IllegalArgumentException if one is missing, or it names none
     */
    public BoundMachine bind(ClipLibrary clips) {
        return bind(clips, Map.of());
    }

    /** Does the same, with other names for some of its clips: {@code Map.of("Idle", "Idle_Sword")}. One that it does not play is refused. */
    public BoundMachine bind(ClipLibrary clips, Map<String, String> replacements) {
        return CompiledMachine.of(this, clips, Map.copyOf(replacements));
    }

    @Override
    public String toString() {
        return name;
    }

    /** Gathers a machine's contents, in any order. For one thread at a time. */
    public static final class Builder {
        private final String name;
        private final Map<String, State> states = new LinkedHashMap<>();
        private final List<Transition> transitions = new ArrayList<>();
        private final Map<String, MachineParameter> parameters = new LinkedHashMap<>();

        private Builder(String name) {
            this.name = Require.name("machine", name);
        }

        /** Adds a state, whose name must be new. The machine starts in the first. */
        public Builder state(String name, State state) {
            if (states.putIfAbsent(Require.name("state", name), Objects.requireNonNull(state, "state")) != null)
                throw new IllegalArgumentException(
                        "machine \"" + this.name + "\" has two states named \"" + name + '"');
            return this;
        }

        /** Adds a transition. */
        public Builder transition(Transition transition) {
            transitions.add(Objects.requireNonNull(transition, "transition"));
            return this;
        }

        /** Declares a number, with the value that it starts with. */
        public Builder number(String name, float initial) {
            return number(name, initial, 0);
        }

        /** Declares a number that covers about two thirds of the way to a new value in so many seconds. */
        public Builder number(String name, float initial, double smoothing) {
            return declare(new NumberParameter(name, initial, smoothing));
        }

        /** Declares a flag, with the value that it starts with. */
        public Builder flag(String name, boolean initial) {
            return declare(new Flag(name, initial));
        }

        private Builder declare(MachineParameter parameter) {
            if (parameters.putIfAbsent(parameter.name(), parameter) != null)
                throw new IllegalArgumentException("machine \"" + name + "\" declares \"" + parameter + "\" twice");
            return this;
        }

        /**
         * Checks the contents and makes the machine.
         *
         * @throws IllegalArgumentException for an unknown state or parameter; the message suggests the nearest names
         */
        public StateMachine build() {
            return new StateMachine(this);
        }
    }
}
