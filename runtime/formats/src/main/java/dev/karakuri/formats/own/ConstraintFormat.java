package dev.karakuri.formats.own;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.JsonObject;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.ModifierKind;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one kind of constraint is saved. Each key is declared once, with its getter, its setter and its default, and both
 * reading and writing follow from that. Immutable; each method that adds a key returns a changed copy.
 *
 * @param kind what files call the kind
 * @param create makes a constraint for the keys to be set on
 * @param keys those beside the kind, the name and the joints, in the order in which they are written and set
 * @param version the version of the format that the next key came with
 * @param kindVersion the one that the kind itself came with
 */
record ConstraintFormat<C extends Constraint<C>>(
        String kind,
        Class<C> type,
        int fewestJoints,
        int mostJoints,
        Function<Header, C> create,
        List<Key<C>> keys,
        int version,
        int kindVersion) {

    /** What a constraint is made from, before its keys are set. */
    record Header(String name, List<String> joints, Json json, List<ModifierKind> gameKinds) {
        String joint(int index) {
            return joints.get(index);
        }

        String[] allJoints() {
            return joints.toArray(String[]::new);
        }
    }

    /** A key, which is left out where it has its usual value. Its reader is called even if it is missing. */
    record Key<C>(
            String name,
            Function<C, @Nullable Object> write,
            BiFunction<C, Json, C> read,
            @Nullable Object usual,
            int version) {}

    /** Starts a kind with the keys that every constraint has. */
    static <C extends Constraint<C>> ConstraintFormat<C> of(
            String kind, Class<C> type, int fewestJoints, int mostJoints, Function<Header, C> create) {
        return new ConstraintFormat<>(kind, type, fewestJoints, mostJoints, create, List.of(), 1, 1)
                .joint("target", Constraint::target, Constraint::target)
                .number("weight", Constraint::weight, Constraint::weight, 1);
    }

    /** Says that the keys which follow came with a version of the format. An older release would pass over them. */
    ConstraintFormat<C> since(int newer) {
        return new ConstraintFormat<>(kind, type, fewestJoints, mostJoints, create, keys, newer, kindVersion);
    }

    /** Says that the kind came with a version of the format. */
    ConstraintFormat<C> newIn(int newer) {
        return new ConstraintFormat<>(kind, type, fewestJoints, mostJoints, create, keys, version, newer);
    }

    ConstraintFormat<C> number(String key, Function<C, Float> get, BiFunction<C, Float, C> set, float usual) {
        return key(key, get::apply, (constraint, json) -> set.apply(constraint, json.number(usual)), usual);
    }

    ConstraintFormat<C> numbers(String key, Function<C, float[]> get, BiFunction<C, float[], C> set, float... usual) {
        return key(key, get::apply, (constraint, json) -> set.apply(constraint, json.floats(usual)), usual);
    }

    /** Adds a list with a number for each joint, which is left out if all have the usual one. */
    ConstraintFormat<C> forEachJoint(String key, Function<C, float[]> get, BiFunction<C, float[], C> set, float usual) {
        Function<C, float[]> usuals = constraint -> {
            float[] each = new float[constraint.joints().size()];
            Arrays.fill(each, usual);
            return each;
        };
        return key(
                key,
                constraint ->
                        Arrays.equals(get.apply(constraint), usuals.apply(constraint)) ? null : get.apply(constraint),
                (constraint, json) -> set.apply(constraint, json.floats(usuals.apply(constraint))),
                null);
    }

    <E extends Enum<E>> ConstraintFormat<C> choice(String key, Function<C, E> get, BiFunction<C, E, C> set, E usual) {
        return key(
                key,
                constraint -> JsonObject.nameOf(get.apply(constraint)),
                (constraint, json) -> set.apply(constraint, json.constant(usual)),
                JsonObject.nameOf(usual));
    }

    ConstraintFormat<C> flag(String key, Function<C, Boolean> get, BiFunction<C, Boolean, C> set, boolean usual) {
        return key(key, get::apply, (constraint, json) -> set.apply(constraint, json.bool(usual)), usual);
    }

    /** Adds the name of a joint that may be left out. */
    ConstraintFormat<C> joint(String key, Function<C, @Nullable Object> get, BiFunction<C, String, C> set) {
        return key(
                key,
                get,
                (constraint, json) -> json.exists() ? set.apply(constraint, json.string()) : constraint,
                null);
    }

    /** Adds a key of any other shape. */
    ConstraintFormat<C> key(
            String key, Function<C, @Nullable Object> write, BiFunction<C, Json, C> read, @Nullable Object usual) {
        List<Key<C>> more = Stream.concat(keys.stream(), Stream.of(new Key<C>(key, write, read, usual, version)))
                .toList();
        return new ConstraintFormat<>(kind, type, fewestJoints, mostJoints, create, more, version, kindVersion);
    }

    JsonObject write(Constraint<?> constraint) {
        JsonObject json = new JsonObject()
                .put("kind", kind)
                .since(kindVersion, "kind")
                .put("name", constraint.name())
                .put("joints", constraint.joints());
        for (Key<C> key : keys)
            json.put(key.name(), key.write().apply(type.cast(constraint)), key.usual())
                    .since(key.version(), key.name());
        return json;
    }

    C read(Json json, List<ModifierKind> gameKinds) {
        Header header = new Header(json.get("name").string(), json.get("joints").map(Json::string), json, gameKinds);
        Require.between("the number of its joints", header.joints().size(), fewestJoints, mostJoints);
        json.allowing(
                Stream.concat(Stream.of("kind", "name", "joints"), keys.stream().map(Key::name))
                        .toArray(String[]::new));
        C constraint = create.apply(header);
        for (Key<C> key : keys) constraint = key.read().apply(constraint, json.get(key.name()));
        return constraint;
    }
}
