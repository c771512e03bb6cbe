package dev.karakuri.formats.internal;

import dev.karakuri.mix.Mask;
import dev.karakuri.mix.machine.ClipSpace;
import dev.karakuri.mix.machine.StateMachine;
import dev.karakuri.rig.Rig;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The masks, blend spaces and machines of a file, each by its name and in the file's order. */
public record Controls(Map<String, Mask> masks, Map<String, ClipSpace> spaces, Map<String, StateMachine> machines) {
    public static final Controls NONE = new Controls(Map.of(), Map.of(), Map.of());

    /** Of each of the three. */
    public static final int MOST = 256;

    public Controls {
        if (Math.max(masks.size(), Math.max(spaces.size(), machines.size())) > MOST)
            throw new IllegalArgumentException("there may be at most " + MOST + " each of masks, spaces and machines");
    }

    /** These and some more, which replace any of the same name. */
    public Controls and(Controls more) {
        return new Controls(joined(masks, more.masks), joined(spaces, more.spaces), joined(machines, more.machines));
    }

    public Controls withMask(String name, Mask mask) {
        return and(new Controls(Map.of(name, mask), Map.of(), Map.of()));
    }

    public Controls withSpace(String name, ClipSpace space) {
        return and(new Controls(Map.of(), Map.of(name, space), Map.of()));
    }

    public Controls withMachine(StateMachine machine) {
        return and(new Controls(Map.of(), Map.of(), Map.of(machine.name(), machine)));
    }

    private static <T> Map<String, T> joined(Map<String, T> first, Map<String, T> second) {
        Map<String, T> both = new LinkedHashMap<>(first);
        both.putAll(second);
        return both;
    }

    /** The same for a derived rig. Joints are matched by name, and a new one has its parent's weight in each mask. */
    public Controls carriedTo(Rig rig) {
        Map<String, Mask> carried = new LinkedHashMap<>();
        masks.forEach((name, mask) -> {
            float[] weights = new float[rig.jointCount()];
            for (int joint = 0; joint < weights.length; joint++) {
                int was = mask.rig().findJoint(rig.jointNames().get(joint)), parent = rig.parent(joint);
                weights[joint] = was != Rig.NONE ? mask.weight(was) : parent == Rig.NONE ? 0 : weights[parent];
            }
            Mask plain = Mask.of(rig, weights);
            carried.put(name, mask.isInModelSpace() ? plain.inModelSpace() : plain);
        });
        return new Controls(carried, spaces, machines);
    }

    /** Names the clips that a blend space or a looping state plays. */
    public Set<String> cycles() {
        return Stream.concat(
                        spaces.values().stream().flatMap(space -> space.clips().stream()),
                        machines.values().stream().flatMap(Controls::cycles))
                .collect(Collectors.toSet());
    }

    private static Stream<String> cycles(StateMachine machine) {
        return machine.states().values().stream().flatMap(state -> {
            StateMachine inner = state.machine();
            ClipSpace space = state.space();
            if (inner != null) return cycles(inner);
            return space != null ? space.clips().stream() : Stream.ofNullable(state.loops() ? state.clip() : null);
        });
    }
}
