package dev.karakuri.rig;

import dev.karakuri.internal.Require;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Pictures that stand in for those of the same keys in a 2D rig's parts, with joints and constraints that count only
 * while it is worn. Other tools call this a skin. A character can wear several at once. Immutable.
 */
public final class Outfit {
    private final String name;
    private final Map<String, Map<String, Picture>> pictures;
    private final List<String> joints;
    private final List<String> constraints;

    private Outfit(Builder builder) {
        name = builder.name;
        Map<String, Map<String, Picture>> copy = new LinkedHashMap<>();
        builder.pictures.forEach((part, own) -> copy.put(part, Collections.unmodifiableMap(new LinkedHashMap<>(own))));
        pictures = Collections.unmodifiableMap(copy);
        joints = List.copyOf(builder.joints);
        constraints = List.copyOf(builder.constraints);
    }

    /** Starts an empty outfit. */
    public static Builder builder(String name) {
        return new Builder(name);
    }

    /** Returns the name, which is unique among a rig's outfits. */
    public String name() {
        return name;
    }

    /** Returns the pictures, by the name of their part and then by their key. */
    public Map<String, Map<String, Picture>> pictures() {
        return pictures;
    }

    /** Names the joints whose parts show only while an outfit that lists them is worn. */
    public List<String> joints() {
        return joints;
    }

    /** Names the constraints that run only while an outfit that lists them is worn. */
    public List<String> constraints() {
        return constraints;
    }

    /** Gives each name a new one, or with null leaves out what bears it. */
    Outfit changed(BiFunction<Property.Owner, String, @Nullable String> names, Function<Mesh, @Nullable Mesh> meshes) {
        Builder changed = new Builder(name);
        pictures.forEach((part, own) -> Stream.ofNullable(names.apply(Property.Owner.PART, part))
                .forEach(kept -> changed.pictures.put(kept, Picture.changed(own, names, meshes))));
        joints.forEach(joint ->
                Stream.ofNullable(names.apply(Property.Owner.JOINT, joint)).forEach(changed::joint));
        constraints.forEach(each ->
                Stream.ofNullable(names.apply(Property.Owner.CONSTRAINT, each)).forEach(changed::constraint));
        return changed.build();
    }

    @Override
    public String toString() {
        return name;
    }

    /** Gathers an outfit's contents. For one thread at a time. */
    public static final class Builder {
        private final String name;
        private final Map<String, Map<String, Picture>> pictures = new LinkedHashMap<>();
        private final Set<String> joints = new LinkedHashSet<>();
        private final Set<String> constraints = new LinkedHashSet<>();

        private Builder(String name) {
            this.name = Require.name("outfit", name);
        }

        /** Gives a part a picture for a key, which the part itself need not have. */
        public Builder picture(String part, String key, Picture picture) {
            Objects.requireNonNull(part, "part");
            Objects.requireNonNull(key, "key");
            Objects.requireNonNull(picture, "picture");
            pictures.computeIfAbsent(part, unused -> new LinkedHashMap<>()).put(key, picture);
            return this;
        }

        /** Lists a joint. While no outfit that lists it is worn, its parts do not show, and no constraint aims at it. */
        public Builder joint(String joint) {
            joints.add(Objects.requireNonNull(joint, "joint"));
            return this;
        }

        /** Lists a constraint, which then runs only while an outfit that lists it is worn. */
        public Builder constraint(String constraint) {
            constraints.add(Objects.requireNonNull(constraint, "constraint"));
            return this;
        }

        /** Makes the outfit. */
        public Outfit build() {
            return new Outfit(this);
        }
    }
}
