package dev.karakuri.retarget.internal;

import dev.karakuri.clip.Track;
import dev.karakuri.internal.Names;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.Layout;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Which joints, parts and constraints of a rig are each other's opposites. One that has none is its own. Immutable. */
public final class Partners {
    private final Rig rig;
    private final Map<String, String> joints = new LinkedHashMap<>(),
            parts = new HashMap<>(),
            constraints = new HashMap<>();

    private Partners(Rig rig) {
        this.rig = rig;
    }

    /** Takes pairs of joints, of parts or of constraints, and with {@code byName} adds those that the joints' names show. */
    public static Partners of(Rig rig, Map<String, String> pairs, boolean byName) {
        Partners partners = new Partners(rig);
        List<Part> parts = rig instanceof Rig2D flat ? flat.parts() : List.of();
        Set<String> partNames = parts.stream().map(Part::name).collect(Collectors.toSet());
        Set<String> constraintNames =
                rig.constraints().stream().map(Constraint::name).collect(Collectors.toSet());
        pairs.forEach((one, other) -> {
            List<String> both = List.of(one, other);
            if (rig.findJoint(one) == Rig.NONE && partNames.containsAll(both)) require(partners.parts, one, other);
            else if (rig.findJoint(one) == Rig.NONE && constraintNames.containsAll(both))
                require(partners.constraints, one, other);
            else
                require(
                        partners.joints,
                        rig.jointNames().get(rig.joint(one)),
                        rig.jointNames().get(rig.joint(other)));
        });
        if (byName) SidedNames.pairs(rig.jointNames()).forEach((one, other) -> offer(partners.joints, one, other));
        partners.pairUp(parts, Part::name, part -> List.of(part.joint()), partners.parts);
        partners.pairUp(rig.constraints(), Constraint::name, Constraint::joints, partners.constraints);
        return partners;
    }

    private static void require(Map<String, String> pairs, String one, String other) {
        offer(pairs, one, other);
        if (!other.equals(pairs.get(one)))
            throw new IllegalArgumentException("\"" + (pairs.containsKey(one) ? one : other) + "\" is paired twice");
    }

    private static void offer(Map<String, String> pairs, String one, String other) {
        if (pairs.containsKey(one) || pairs.containsKey(other)) return;
        pairs.put(one, other);
        pairs.put(other, one);
    }

    /** Pairs the things that lie on opposite joints, or on one in the middle: by their names, and then in their order. */
    private <T> void pairUp(
            List<T> things, Function<T, String> name, Function<T, List<String>> on, Map<String, String> pairs) {
        Map<String, List<String>> places = things.stream().collect(Collectors.toMap(name, on));
        SidedNames.pairs(things.stream().map(name).toList()).forEach((one, other) -> {
            if (opposites(Objects.requireNonNull(places.get(one))).equals(places.get(other))) offer(pairs, one, other);
        });
        Map<List<String>, List<String>> left = things.stream()
                .filter(thing -> !pairs.containsKey(name.apply(thing)))
                .collect(Collectors.groupingBy(on, Collectors.mapping(name, Collectors.toList())));
        left.forEach((place, own) -> {
            List<String> others = left.getOrDefault(opposites(place), List.of());
            for (int i = 0; i < Math.min(own.size(), others.size()); i++) offer(pairs, own.get(i), others.get(i));
        });
    }

    private List<String> opposites(List<String> names) {
        return names.stream().map(name -> joints.getOrDefault(name, name)).toList();
    }

    /** Gives the pairs of joints, both ways round. */
    public Map<String, String> joints() {
        return Collections.unmodifiableMap(joints);
    }

    /** Gives each joint's partner. */
    public int[] indices() {
        return opposites(rig.jointNames()).stream().mapToInt(rig::joint).toArray();
    }

    /** Names the thing that a track goes to. */
    String targetOf(Track track) {
        Map<String, String> pairs = switch (track.property().owner()) {
            case JOINT -> joints;
            case PART -> parts;
            case CONSTRAINT -> constraints;
            case HITBOX, MESH, SEQUENCE -> Map.of();
        };
        return pairs.getOrDefault(track.target(), track.target());
    }

    /** Hands a track to its partner as it is, unless that has no place for its numbers. */
    public Track handOver(Track track) {
        Layout layout = ((CompiledRig) rig).layout;
        Names names = ((CompiledRig) rig).names(track.property().owner());
        String target = targetOf(track);
        boolean fits = !target.equals(track.target())
                && layout.channels(track.property(), names.indexOf(target)).length
                        == layout.channels(track.property(), names.indexOf(track.target())).length;
        return fits ? track.target(target) : track;
    }

    /** Changes the side of an event's, a window's or a marker's name, which may be that of a joint. */
    public String cue(String name) {
        return joints.getOrDefault(name, SidedNames.opposite(name));
    }
}
