package dev.karakuri.rig;

import dev.karakuri.rig.internal.CompiledRig3D;
import dev.karakuri.rig.internal.JointTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A skeleton in 3D, with the skins that bind meshes to it. Immutable. */
public sealed interface Rig3D extends Rig permits CompiledRig3D {
    /** Starts an empty rig. */
    static Builder builder() {
        return new Builder();
    }

    /** Returns a joint's name, parent and rest pose. */
    Joint3D restJoint(int joint);

    /** Counts a joint's morph targets. */
    int morphCount(int joint);

    /** Lists the skins, in the order in which they were given. */
    List<Skin> skins();

    /** Starts a new rig from this one's contents. */
    Builder toBuilder();

    /** Gathers a 3D rig's contents, in any order. For one thread at a time. */
    final class Builder extends RigBuilder<Joint3D, Builder> {
        private final List<Skin> skins = new ArrayList<>();

        private Builder() {}

        /** Adds a skin. */
        public Builder skin(Skin skin) {
            skins.add(Objects.requireNonNull(skin, "skin"));
            return this;
        }

        /** Adds a joint of another rig, with its descendants, under a parent here or as a root. Skins do not come along. */
        public Builder graft(Rig3D donor, String joint, @Nullable String parent) {
            graftJoints(donor, donor::restJoint, joint, parent);
            return this;
        }

        /**
         * Checks the contents and makes the rig.
         *
         * @throws IllegalArgumentException for a duplicate name, an unknown joint or a cycle of parents
         */
        public Rig3D build() {
            return new CompiledRig3D(new JointTree<>(joints), skins, constraintSpecs());
        }

        @Override
        void renamed(String from, String to) {
            skins.replaceAll(skin -> skin.renamed(from, to));
        }

        @Override
        void removed(Set<String> joints) {
            skins.removeIf(skin -> skin.joints().stream().anyMatch(joints::contains));
        }

        @Override
        Builder self() {
            return this;
        }
    }
}
