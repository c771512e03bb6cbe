package dev.karakuri.rig;

import dev.karakuri.internal.Names;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.internal.ConstraintSpec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the builders of 2D and 3D rigs share. To derive a rig from another, start from its {@code toBuilder()}. For one
 * thread at a time.
 *
 * <p>Adding or changing a joint takes constant time. Renaming or removing anything takes a pass over all the contents.
 *
 * @param <J> the kind of joint
 * @param <B> the builder itself
 */
public abstract sealed class RigBuilder<J extends Joint<J>, B extends RigBuilder<J, B>>
        permits Rig2D.Builder, Rig3D.Builder {
    final List<J> joints = new ArrayList<>();
    final List<Constraint<?>> constraints = new ArrayList<>();

    /** Where each joint is in the list. While two share a name, it has fewer entries than the list. */
    private final Map<String, Integer> jointIndices = new HashMap<>();

    RigBuilder() {}

    /** Adds a joint. Its parent may be added before or after it. */
    public final B joint(J joint) {
        jointIndices.put(joint.name(), joints.size());
        joints.add(joint);
        return self();
    }

    /** Adds a constraint for this kind of rig, which runs after those that were added before it. */
    public final B constraint(Constraint<?> constraint) {
        constraints.add(Objects.requireNonNull(constraint, "constraint"));
        return self();
    }

    /** Removes a constraint, from any outfit too. */
    public final B removeConstraint(String name) {
        constraints.remove(new Names(
                        "constraint", constraints.stream().map(Constraint::name).toList())
                .indexOf(name));
        removed(Set.of());
        return self();
    }

    /** Changes a joint that was added: to move it, or to hang it from another parent. */
    public final B changeJoint(String name, UnaryOperator<J> change) {
        int index = indexOf(name);
        J changed = Objects.requireNonNull(change.apply(joints.get(index)), "the changed joint");
        joints.set(index, changed);
        jointIndices.remove(name);
        jointIndices.put(changed.name(), index);
        return self();
    }

    /** Renames a joint, in all that refers to it. A part that is named after it is renamed too. */
    public final B rename(String joint, String newName) {
        indexOf(joint);
        Require.name("joint", newName);
        joints.replaceAll(each -> each.renamed(joint, newName));
        indexJoints();
        constraints.replaceAll(each -> each.renamed(joint, newName));
        renamed(joint, newName);
        return self();
    }

    /** Removes a joint, its descendants and their parts. A skin, mesh or constraint that needs one of them is removed too. */
    public final B remove(String joint) {
        indexOf(joint);
        Map<String, List<J>> children =
                joints.stream().collect(Collectors.groupingBy(each -> Objects.toString(each.parent(), "")));
        Set<String> gone = new HashSet<>();
        Deque<String> pending = new ArrayDeque<>(List.of(joint));
        while (!pending.isEmpty()) {
            String next = pending.pop();
            if (gone.add(next)) children.getOrDefault(next, List.of()).forEach(child -> pending.add(child.name()));
        }
        joints.removeIf(each -> gone.contains(each.name()));
        indexJoints();
        constraints.removeIf(each -> each.needsAny(gone));
        removed(gone);
        return self();
    }

    /** Adds a subtree of another rig, and returns its joints' names. */
    final Set<String> graftJoints(Rig donor, IntFunction<J> restJoint, String top, @Nullable String parent) {
        Set<String> grafted = new HashSet<>();
        for (int index : donor.subtree(donor.joint(top))) {
            J joint = restJoint.apply(index);
            joint(grafted.isEmpty() ? joint.under(parent) : joint);
            grafted.add(joint.name());
        }
        return grafted;
    }

    private void indexJoints() {
        jointIndices.clear();
        for (int index = 0; index < joints.size(); index++)
            jointIndices.put(joints.get(index).name(), index);
    }

    final List<ConstraintSpec> constraintSpecs() {
        return constraints.stream().map(Constraint::spec).toList();
    }

    private int indexOf(String joint) {
        Integer index = jointIndices.get(joint);
        if (index != null && jointIndices.size() == joints.size()) return index;
        // This words the refusal, of an unknown name or of a repeated one.
        return new Names("joint", joints.stream().map(Joint::name).toList()).indexOf(joint);
    }

    abstract void renamed(String from, String to);

    abstract void removed(Set<String> joints);

    abstract B self();
}
