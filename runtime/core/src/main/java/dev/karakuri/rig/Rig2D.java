package dev.karakuri.rig;

import dev.karakuri.rig.internal.FlatRig2D;
import dev.karakuri.rig.internal.JointTree;

/** A tree of joints in the plane. Immutable. */
public sealed interface Rig2D extends Rig permits FlatRig2D {
    /** Starts an empty rig, with y down. */
    static Builder builder() {
        return new Builder();
    }

    /** Returns a joint's name, parent and rest pose. */
    Joint2D restJoint(int joint);

    /** Starts a new rig from this one's contents. */
    Builder toBuilder();

    /** Gathers a 2D rig's contents, in any order. For one thread at a time. */
    final class Builder extends RigBuilder<Joint2D, Builder> {
        private boolean yUp;

        private Builder() {}

        /** Says whether y points up. Either way, a positive angle turns the x axis toward the y axis. */
        public Builder yUp(boolean yUp) {
            this.yUp = yUp;
            return this;
        }

        /**
         * Checks the contents and makes the rig.
         *
         * @throws IllegalArgumentException for a duplicate name, an unknown joint or a cycle of parents
         */
        public Rig2D build() {
            return new FlatRig2D(new JointTree<>(joints), yUp);
        }

        @Override
        Builder self() {
            return this;
        }
    }
}
