package dev.karakuri.rig;

import dev.karakuri.rig.internal.CompiledRig3D;
import dev.karakuri.rig.internal.JointTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.joml.Matrix4f;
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
         * Removes a joint and its descendants, as {@link #remove} does, but keeps the skins. Their entries for those joints go to the
         * joint's parent, so palettes keep their layout, and the vertices move rigidly with that parent from where they rest.
         *
         * @throws IllegalArgumentException for a root, which has no parent to take them
         */
        public Builder collapse(String joint) {
            Joint3D top = joints.get(indexOf(joint));
            String parent = top.parent();
            if (parent == null)
                throw new IllegalArgumentException("\"" + joint + "\" is a root, so it has no parent to collapse into");
            Map<String, Matrix4f> withinParent = new HashMap<>();
            for (Joint3D each : subtree(joint)) {
                Matrix4f above = withinParent.getOrDefault(each.parent(), new Matrix4f());
                withinParent.put(
                        each.name(),
                        new Matrix4f(above)
                                .translate(each.position())
                                .rotate(each.rotation())
                                .scale(each.scale()));
            }
            List<Skin> rebound = skins.stream()
                    .map(skin -> skin.rebound(withinParent, parent))
                    .toList();
            skins.clear();
            skins.addAll(rebound);
            return remove(joint);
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
