package dev.karakuri.rig;

import dev.karakuri.internal.Names;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.JointTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** A tree of joints in the plane, with parts that show pictures, and perhaps a hitbox. Immutable. */
public sealed interface Rig2D extends Rig permits CompiledRig2D {
    /** Starts an empty rig, with y down. */
    static Builder builder() {
        return new Builder();
    }

    /** Returns a joint's name, parent and rest pose. */
    Joint2D restJoint(int joint);

    /** Lists the parts as they are at rest, by index, which is the order in which they were given. */
    List<Part> parts();

    /**
     * Finds a part by name.
     *
     * @throws IllegalArgumentException if there is none; the message suggests the nearest names
     */
    int part(String name);

    /**
     * Finds the index of one of a part's keys, by which it chooses a picture.
     *
     * @throws IllegalArgumentException if there is none; the message suggests the nearest keys
     */
    int pictureKey(int part, String key);

    /** Lists a part's keys by index: those of its own pictures, and then those that only outfits have. */
    List<String> pictureKeys(int part);

    /** Lists every picture that can be drawn, those of the outfits too, so that a loading screen can open their images. */
    List<Picture> pictures();

    /** Lists the outfits, by index. */
    List<Outfit> outfits();

    /**
     * Finds an outfit by name.
     *
     * @throws IllegalArgumentException if there is none; the message suggests the nearest names
     */
    int outfit(String name);

    /** Tells whether the joints' shear and inheritance can be keyed and set. Such a rig costs a little more. */
    boolean shearing();

    /** Returns the hitbox at rest, which is {@link Box#EMPTY} for a rig that has none. */
    Box hitbox();

    /** Returns the hitbox's angle at rest, in degrees. */
    float hitboxAngle();

    /** Copies out where a new character stands. */
    Vector2d start(Vector2d dest);

    /** Starts a new rig from this one's contents. */
    Builder toBuilder();

    /** Gathers a 2D rig's contents, in any order. For one thread at a time. */
    final class Builder extends RigBuilder<Joint2D, Builder> {
        private final List<Part> parts = new ArrayList<>();
        private final List<Outfit> outfits = new ArrayList<>();
        private boolean shearing;
        private boolean yUp;
        private Box hitbox = Box.EMPTY;
        private float hitboxAngle;
        private double startX;
        private double startY;

        private Builder() {}

        /** Says whether y points up. Either way, a positive angle turns the x axis toward the y axis. */
        public Builder yUp(boolean yUp) {
            this.yUp = yUp;
            return this;
        }

        /** Adds a part, in front of those of equal depth. A joint may have any number. */
        public Builder part(Part part) {
            parts.add(Objects.requireNonNull(part, "part"));
            return this;
        }

        /** Renames a part, in the outfits too. */
        public Builder renamePart(String part, String newName) {
            int index = partIndex(part);
            parts.set(index, parts.get(index).name(newName));
            constraints.replaceAll(each -> each.withPartRenamed(part, newName));
            change((kind, name) -> kind == Property.Owner.PART && name.equals(part) ? newName : name, mesh -> mesh);
            return this;
        }

        /** Removes a part, from the outfits too. */
        public Builder removePart(String part) {
            parts.remove(partIndex(part));
            removed(Set.of());
            return this;
        }

        private int partIndex(String part) {
            return new Names("part", parts.stream().map(Part::name).toList()).indexOf(part);
        }

        /** Removes an outfit. */
        public Builder removeOutfit(String outfit) {
            outfits.remove(
                    new Names("outfit", outfits.stream().map(Outfit::name).toList()).indexOf(outfit));
            return this;
        }

        /** Adds an outfit. */
        public Builder outfit(Outfit outfit) {
            outfits.add(Objects.requireNonNull(outfit, "outfit"));
            return this;
        }

        /**
         * Lets the joints' shear and inheritance be keyed and set. A rig with a constraint, or with a joint that has either at
         * rest, does so anyway.
         */
        public Builder shearing(boolean shearing) {
            this.shearing = shearing;
            return this;
        }

        /** Changes every part that was added. */
        public Builder changeParts(UnaryOperator<Part> change) {
            List<Part> changed = parts.stream()
                    .map(part -> Objects.requireNonNull(change.apply(part), "the changed part"))
                    .toList();
            parts.clear();
            parts.addAll(changed);
            return this;
        }

        /** Sets the hitbox. Its pivot is the character's position, from which the root joints hang. */
        public Builder hitbox(Box hitbox) {
            this.hitbox = Objects.requireNonNull(hitbox, "hitbox");
            return this;
        }

        /** Turns the hitbox, and the joints with it, by so many degrees. */
        public Builder hitboxAngle(float degrees) {
            hitboxAngle = Require.finite("angle", degrees);
            return this;
        }

        /** Says where a new character stands, which is otherwise the origin. */
        public Builder start(double x, double y) {
            Require.finite("x", x);
            startY = Require.finite("y", y);
            startX = x;
            return this;
        }

        /**
         * Adds a joint of another rig, with its descendants and their parts, under a parent here or as a root.
         * Constraints and outfits do not come along, and a weighted mesh needs all of its joints to be here.
         */
        public Builder graft(Rig2D donor, String joint, @Nullable String parent) {
            Set<String> grafted = graftJoints(donor, donor::restJoint, joint, parent);
            donor.parts().stream()
                    .filter(part -> grafted.contains(part.joint()))
                    .forEachOrdered(parts::add);
            return this;
        }

        /**
         * Checks the contents and makes the rig.
         *
         * @throws IllegalArgumentException for a duplicate name, an unknown joint or a cycle of parents
         */
        public Rig2D build() {
            return new CompiledRig2D(
                    new JointTree<>(joints),
                    parts,
                    outfits,
                    constraintSpecs(),
                    new CompiledRig2D.Frame(yUp, shearing, hitbox, hitboxAngle, startX, startY));
        }

        @Override
        void renamed(String from, String to) {
            boolean namesake = parts.stream()
                    .anyMatch(part -> part.joint().equals(from) && part.name().equals(from));
            parts.replaceAll(part -> part.joint().equals(from)
                    ? part.joint(to).name(part.name().equals(from) ? to : part.name())
                    : part);
            if (namesake) constraints.replaceAll(each -> each.withPartRenamed(from, to));
            change(
                    (kind, name) -> name.equals(from)
                                    && (kind == Property.Owner.JOINT || (kind == Property.Owner.PART && namesake))
                            ? to
                            : name,
                    mesh -> mesh.renamed(from, to));
        }

        @Override
        void removed(Set<String> joints) {
            parts.removeIf(part -> joints.contains(part.joint()));
            Set<String> partsLeft = parts.stream().map(Part::name).collect(Collectors.toSet());
            constraints.removeIf(each -> each.links.part() != null && !partsLeft.contains(each.links.part()));
            Set<String> constraintsLeft =
                    constraints.stream().map(Constraint::name).collect(Collectors.toSet());
            change(
                    (kind, name) -> (kind == Property.Owner.JOINT
                                    ? !joints.contains(name)
                                    : (kind == Property.Owner.PART ? partsLeft : constraintsLeft).contains(name))
                            ? name
                            : null,
                    mesh -> mesh.needsAny(joints) ? null : mesh);
        }

        private void change(
                BiFunction<Property.Owner, String, @Nullable String> names, Function<Mesh, @Nullable Mesh> meshes) {
            parts.replaceAll(part -> part.pictures(Picture.changed(part.pictures(), names, meshes)));
            outfits.replaceAll(outfit -> outfit.changed(names, meshes));
            constraints.replaceAll(each -> each instanceof DrivenPose driven
                    ? driven.withParts(part -> names.apply(Property.Owner.PART, part))
                    : each);
        }

        @Override
        Builder self() {
            return this;
        }
    }
}
