package dev.karakuri.rig.internal;

import dev.karakuri.internal.Names;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** What 2D and 3D rigs share: the tree, and a layout for poses. */
public abstract sealed class FlatRig implements Rig permits FlatRig2D, FlatRig3D {
    public final Layout layout = new Layout();
    public final int[] parents;
    /** Where each joint's parent starts in an array of world matrices, which begins with the placement's. */
    public final int[] parentMatrices;

    private final Names joints;
    private final int[] firstChild;

    FlatRig(JointTree<?> tree, int matrixSize) {
        joints = tree.names;
        parents = tree.parents;
        firstChild = tree.firstChild;
        parentMatrices =
                Arrays.stream(parents).map(parent -> (parent + 1) * matrixSize).toArray();
    }

    /** The rest pose. */
    public abstract float[] rest();

    /** The names of one kind of thing. */
    public Names names(Property.Owner owner) {
        return joints;
    }

    /** Returns a joint's index, once it is known to be one. */
    public final int checked(int joint) {
        return Require.index("joint", joint, parents.length);
    }

    @Override
    public final int jointCount() {
        return parents.length;
    }

    @Override
    public final List<String> jointNames() {
        return joints.list();
    }

    @Override
    public final int joint(String name) {
        return joints.indexOf(name);
    }

    @Override
    public final int findJoint(String name) {
        return joints.find(name);
    }

    @Override
    public final int parent(int joint) {
        return parents[checked(joint)];
    }

    @Override
    public final int[] children(int joint) {
        return IntStream.range(firstChild[checked(joint)], firstChild[joint + 1])
                .toArray();
    }

    @Override
    public final int[] subtree(int joint) {
        IntStream.Builder subtree = IntStream.builder();
        // Each level of a subtree is one run of joints.
        for (int from = checked(joint), to = joint + 1; from < to; from = firstChild[from], to = firstChild[to]) {
            for (int member = from; member < to; member++) subtree.add(member);
        }
        return subtree.build().toArray();
    }

    final int[] allJoints() {
        return IntStream.range(0, parents.length).toArray();
    }
}
