package dev.karakuri.rig;

import dev.karakuri.rig.internal.CompiledRig;
import java.util.List;

/**
 * A named tree of joints, with its rest pose. It may have several roots.
 *
 * <p>Joints are numbered from 0, parents first, whatever order they were given in. Look a name up once and keep the
 * number. Immutable: build it once and share it between characters and threads.
 */
public sealed interface Rig permits Rig2D, Rig3D, CompiledRig {
    /** What stands in place of an index where there is no such thing. */
    int NONE = -1;

    /** The most joints that a rig may have. */
    int MAX_JOINTS = 65_536;

    /** The most constraints that a rig may have. */
    int MAX_CONSTRAINTS = 1024;

    /** Counts the joints. */
    int jointCount();

    /** Lists the joints' names, by index. */
    List<String> jointNames();

    /**
     * Finds a joint by name.
     *
     * @throws IllegalArgumentException if there is none; the message suggests the nearest names
     */
    int joint(String name);

    /** Finds a joint by name, or returns {@link #NONE}. */
    int findJoint(String name);

    /** Returns a joint's parent, or {@link #NONE} for a root. */
    int parent(int joint);

    /** Returns a new array of a joint's children, in the order in which they were given. */
    int[] children(int joint);

    /** Returns a new array of a joint and all its descendants, parents first. */
    int[] subtree(int joint);

    /** Lists the constraints by index, which is the order in which they run. */
    List<Constraint<?>> constraints();

    /**
     * Finds a constraint by name.
     *
     * @throws IllegalArgumentException if there is none; the message suggests the nearest names
     */
    int constraint(String name);

    /** Tells whether y points up in this rig's coordinates. */
    boolean yUp();
}
