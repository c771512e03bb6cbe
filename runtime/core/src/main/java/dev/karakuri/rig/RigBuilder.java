package dev.karakuri.rig;

import dev.karakuri.internal.Names;
import dev.karakuri.internal.Require;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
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
 * @param <J> the kind of joint
 * @param <B> the builder itself
 */
public abstract sealed class RigBuilder<J extends Joint<J>, B extends RigBuilder<J, B>>
        permits Rig2D.Builder, Rig3D.Builder {
    final List<J> joints = new ArrayList<>();
    final List<Constraint<?>> constraints = new ArrayList<>();

    RigBuilder() {}

    /** Adds a joint. Its parent may be added before or after it. */
    public final B joint(J joint) {
        joints.add(joint);
        return self();
    }

    /** Adds a constraint for this kind of rig, which runs after those that were added before it. */
    public final B constraint(Constraint<?> constraint) {
        constraints.add(constraint);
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
        joints.set(index, change.apply(joints.get(index)));
        return self();
    }

    /** Renames a joint, in all that refers to it. A part that is named after it is renamed too. */
    public final B rename(String joint, String newName) {
        indexOf(joint);
        Require.name("joint", newName);
        joints.replaceAll(each -> each.renamed(joint, newName));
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
        constraints.removeIf(each -> each.needsAny(gone));
        removed(gone);
        return self();
    }

    /** Adds a subtree of another rig, and returns its joints' names. */
    final Set<String> graftJoints(Rig donor, IntFunction<J> restJoint, String top, @Nullable String parent) {
        Set<String> grafted = new HashSet<>();
        for (int index : donor.subtree(donor.joint(top))) {
            J joint = restJoint.apply(index);
            joints.add(grafted.isEmpty() ? joint.under(parent) : joint);
            grafted.add(joint.name());
        }
        return grafted;
    }

    private int indexOf(String joint) {
        return new Names("joint", joints.stream().map(Joint::name).toList()).indexOf(joint);
    }

    abstract void renamed(String from, String to);

    abstract void removed(Set<String> joints);

    abstract B self();
}
