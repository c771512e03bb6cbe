package dev.karakuri.rig.internal;

import dev.karakuri.internal.Names;
import dev.karakuri.internal.Require;
import dev.karakuri.kernels.internal.PoseKernels;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** What 2D and 3D rigs share: the tree, and a layout for poses. */
public abstract sealed class CompiledRig implements Rig permits CompiledRig2D, CompiledRig3D {
    public final Layout layout = new Layout();
    public final ConstraintTable constraints;
    public final int[] parents;
    /** Where each joint's parent starts in an array of matrices that begins with the one above the roots. */
    public final int[] parentMatrices;

    /** The parents, as {@link PoseKernels#chain} takes them. */
    final int[] chainParents;

    /** The same, where the matrix above the roots lies just before the first joint's. */
    final int[] parentsAfterFirst;

    private final Names joints;
    /** A joint's children are the joints from its entry here up to the next entry. */
    final int[] firstChild;
    /** Each joint's place in a depth-first walk, and the size of its subtree. */
    private final int[] visits;

    private final int[] subtreeSizes;

    CompiledRig(JointTree<?> tree, List<ConstraintSpec> constraints, int matrixSize) {
        this.constraints = new ConstraintTable(constraints, tree.names);
        joints = tree.names;
        parents = tree.parents;
        firstChild = tree.firstChild;
        parentMatrices =
                Arrays.stream(parents).map(parent -> (parent + 1) * matrixSize).toArray();
        chainParents = IntStream.range(0, parents.length)
                .map(joint -> (parents[joint] == NONE ? joint : parents[joint]) * matrixSize)
                .toArray();
        parentsAfterFirst =
                Arrays.stream(parents).map(parent -> parent * matrixSize).toArray();
        subtreeSizes = new int[parents.length];
        for (int joint = parents.length - 1; joint >= 0; joint--) {
            subtreeSizes[joint]++;
            if (parents[joint] != NONE) subtreeSizes[parents[joint]] += subtreeSizes[joint];
        }
        visits = new int[parents.length];
        for (int joint = 1; joint < parents.length; joint++) {
            boolean eldest = parents[joint] != parents[joint - 1];
            visits[joint] = eldest ? visits[parents[joint]] + 1 : visits[joint - 1] + subtreeSizes[joint - 1];
        }
    }

    /** The rest pose. */
    public abstract float[] rest();

    /** How this rig's poses are mixed. */
    public abstract Blending blending();

    /** The channel after the joints' transforms, which come first in a pose. */
    public abstract int transformsEnd();

    /** Tells whether a channel is the position of a pinned joint. */
    boolean isPinned(int channel) {
        return false;
    }

    /** Returns a new array of the identity and then each joint's matrix at rest, with no constraint acting. */
    public abstract float[] restMatrices();

    /** The names of one kind of thing. */
    public Names names(Property.Owner owner) {
        if (owner == Property.Owner.CONSTRAINT) return constraints.names;
        return owner == Property.Owner.JOINT ? joints : new Names(owner.name().toLowerCase(Locale.ROOT), List.of());
    }

    /** Tells whether a joint is in a subtree. {@link Rig#NONE} stands above all roots. */
    public final boolean inSubtree(int top, int joint) {
        return top == NONE
                || (joint != NONE && visits[joint] >= visits[top] && visits[joint] < visits[top] + subtreeSizes[top]);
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
        // Joints are sorted level by level, so a subtree is one range in each level.
        IntStream.Builder members = IntStream.builder();
        for (int from = checked(joint), to = from + 1; from < to; from = firstChild[from], to = firstChild[to]) {
            for (int member = from; member < to; member++) members.add(member);
        }
        return members.build().toArray();
    }

    @Override
    public final List<Constraint<?>> constraints() {
        return constraints.list;
    }

    @Override
    public final int constraint(String name) {
        return constraints.names.indexOf(name);
    }

    final int[] allJoints() {
        return IntStream.range(0, parents.length).toArray();
    }
}
