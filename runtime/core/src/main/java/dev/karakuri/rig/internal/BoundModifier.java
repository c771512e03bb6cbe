package dev.karakuri.rig.internal;

import java.util.stream.IntStream;

/**
 * What one constraint does to a pose, with its joints and channels looked up. All the characters of a rig share it, on any
 * thread, so it keeps no state.
 *
 * @param <P> the poses of 2D or of 3D rigs
 */
@FunctionalInterface
public interface BoundModifier<P extends ModelPose<?>> {
    /** Changes the joints that the constraint names and its {@link #channels}, and nothing else. It is not called at a weight of 0, unless it {@link #watches}. */
    void apply(P pose, float weight);

    /** Counts the floats that each character keeps for it. */
    default int slots() {
        return 0;
    }

    /** Counts the floats that the game sets for it, beside its target and its pole. They are 0 at first. */
    default int inputs() {
        return 0;
    }

    /** Tells whether it is called at a weight of 0 too, to follow the pose. */
    default boolean watches() {
        return false;
    }

    /** Lists channels that it changes. It need not list its joints' transforms, and writes any others in {@link ModelPose#mixed}. */
    default IntStream channels() {
        return IntStream.empty();
    }
}
