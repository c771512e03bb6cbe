package dev.karakuri.mix.internal;

import dev.karakuri.clip.Clip;
import dev.karakuri.clip.ClipLibrary;
import dev.karakuri.internal.Names;
import dev.karakuri.mix.BlendSpace;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.internal.CompiledState.Edge;
import dev.karakuri.mix.machine.BoundMachine;
import dev.karakuri.mix.machine.BoundState;
import dev.karakuri.mix.machine.ClipSpace;
import dev.karakuri.mix.machine.Flag;
import dev.karakuri.mix.machine.MachineParameter;
import dev.karakuri.mix.machine.NumberParameter;
import dev.karakuri.mix.machine.State;
import dev.karakuri.mix.machine.StateMachine;
import dev.karakuri.mix.machine.Trigger;
import dev.karakuri.pose.internal.RigMapping;
import dev.karakuri.rig.Rig;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A machine as one tree of states, with those of the machines within it, and with every name looked up. */
public final class CompiledMachine implements BoundMachine {
    /** Every state, outer ones first. */
    final List<CompiledState> states = new ArrayList<>();

    final CompiledState first;
    final MachineParameter[] parameters;
    final Names names;
    private final StateMachine definition;
    private final Map<String, CompiledState> outermost = new LinkedHashMap<>();
    private final Rig rig;

    /** Finds what a state plays, given its place among them all. */
    private interface Finder {
        @Nullable
        Playback find(int index, State state);
    }

    private CompiledMachine(StateMachine definition, Finder finder) {
        this.definition = definition;
        parameters = definition.parameters().toArray(MachineParameter[]::new);
        names = new Names(
                "parameter", Stream.of(parameters).map(MachineParameter::name).toList());
        add(definition, null, outermost, finder);
        first = states.get(0);
        rig = playbacks().stream()
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("machine \"" + definition + "\" plays no clip"))
                .clip()
                .rig();
        if (playbacks().stream().anyMatch(each -> each.clip().rig() != rig))
            throw new IllegalArgumentException("machine \"" + definition + "\" plays clips of two rigs");
    }

    public static CompiledMachine of(StateMachine definition, ClipLibrary library, Map<String, String> replacements) {
        Set<String> played = new LinkedHashSet<>();
        Function<String, Clip> clips = name -> {
            played.add(name);
            String replaced = replacements.getOrDefault(name, name);
            Clip clip = library.findClip(replaced);
            if (clip == null)
                throw new IllegalArgumentException("machine \"" + definition + "\" plays the clip \"" + replaced
                        + "\", which is missing" + Names.suggest(replaced, library.clipNames()));
            return clip;
        };
        Map<ClipSpace, BlendSpace> spaces = new HashMap<>();
        CompiledMachine machine = new CompiledMachine(definition, (index, state) -> {
            String clip = state.clip();
            ClipSpace space = state.space();
            return clip != null
                    ? Playback.of(clips.apply(clip))
                    : space != null
                            ? Playback.of(spaces.computeIfAbsent(space, each -> each.bind(clips::apply)))
                            : null;
        });
        for (String name : new TreeSet<>(replacements.keySet())) {
            if (!played.contains(name))
                throw new IllegalArgumentException("machine \"" + definition + "\" plays no clip \"" + name
                        + "\" to replace" + Names.suggest(name, List.copyOf(played)));
        }
        return machine;
    }

    /** The same machine for a derived rig. */
    public BoundMachine carriedBy(RigMapping mapping) {
        return new CompiledMachine(definition, (index, state) -> {
            Playback old = states.get(index).playback;
            if (old == null) return null;
            BlendSpace space = old.space();
            return space == null
                    ? Playback.of((Clip) mapping.definition(old.clip()))
                    : Playback.of((BlendSpace) mapping.definition(space));
        });
    }

    private void add(
            StateMachine machine, @Nullable CompiledState parent, Map<String, CompiledState> named, Finder finder) {
        machine.states().forEach((name, state) -> {
            Playback found = finder.find(states.size(), state);
            CompiledState own = new CompiledState(
                    this,
                    states.size(),
                    parent,
                    name,
                    state,
                    found == null
                            ? null
                            : found.speed(state.speed())
                                    .ending(state.loops() ? Playback.Ending.LOOP : Playback.Ending.HOLD));
            states.add(own);
            named.put(name, own);
            StateMachine inner = state.machine();
            if (inner == null) return;
            add(inner, own, own.children, finder);
            own.entry = own.children.values().iterator().next().entry;
        });
        Map<String, List<Edge>> bySource = machine.transitions().stream()
                .collect(Collectors.groupingBy(
                        each -> Objects.toString(each.source(), ""),
                        Collectors.mapping(
                                each -> new Edge(each, Objects.requireNonNull(named.get(each.target()))),
                                Collectors.toList())));
        Edge[] any = bySource.getOrDefault("", List.of()).toArray(Edge[]::new);
        named.forEach((name, state) -> {
            state.any = any;
            state.own = bySource.getOrDefault(name, List.of()).toArray(Edge[]::new);
        });
    }

    /** Lists what its states play. */
    public List<Playback> playbacks() {
        return states.stream()
                .map(state -> state.playback)
                .filter(Objects::nonNull)
                .toList();
    }

    @Override
    public StateMachine stateMachine() {
        return definition;
    }

    @Override
    public Rig rig() {
        return rig;
    }

    @Override
    public BoundState state(String name, String... within) {
        CompiledState state = find(outermost, name);
        for (String each : within) state = find(state.children, each);
        return state;
    }

    private CompiledState find(Map<String, CompiledState> named, String name) {
        CompiledState state = named.get(name);
        if (state == null)
            throw new IllegalArgumentException("machine \"" + this + "\" has no state \"" + name + '"'
                    + Names.suggest(name, List.copyOf(named.keySet())));
        return state;
    }

    @Override
    public NumberParameter number(String name) {
        return find(NumberParameter.class, "number", name);
    }

    @Override
    public Flag flag(String name) {
        return find(Flag.class, "flag", name);
    }

    @Override
    public Trigger trigger(String name) {
        return find(Trigger.class, "trigger", name);
    }

    private <P extends MachineParameter> P find(Class<P> kind, String word, String name) {
        int index = names.find(name);
        if (index >= 0 && kind.isInstance(parameters[index])) return kind.cast(parameters[index]);
        throw new IllegalArgumentException("machine \"" + this + "\" has no " + word + " \"" + name + '"'
                + Names.suggest(
                        name,
                        Stream.of(parameters)
                                .filter(kind::isInstance)
                                .map(MachineParameter::name)
                                .toList()));
    }

    @Override
    public String toString() {
        return definition.name();
    }
}
