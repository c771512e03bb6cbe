package dev.karakuri.rig;

import dev.karakuri.internal.Names;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.internal.ConstraintSpec;
import java.util.ArrayList;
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
        constraints.remove(indexOfConstraint(name));
        removed(Set.of());
        return self();
    }

    /** Puts a constraint in the place of the one of its name, so that it runs at the same point and stays in its outfits. */
    public final B replaceConstraint(Constraint<?> constraint) {
        constraints.set(indexOfConstraint(constraint.name()), constraint);
        return self();
    }

    private int indexOfConstraint(String name) {
        return new Names(
                        "constraint", constraints.stream().map(Constraint::name).toList())
                .indexOf(name);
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
        Set<String> gone = subtree(joint).stream().map(Joint::name).collect(Collectors.toCollection(HashSet::new));
        joints.removeIf(each -> gone.contains(each.name()));
        indexJoints();
        constraints.removeIf(each -> each.needsAny(gone));
        removed(gone);
        return self();
    }

    /** Lists a joint and its descendants, parents first. */
    final List<J> subtree(String top) {
        Map<String, List<J>> children = joints.stream()
                .collect(Collectors.groupingBy(
                        each -> Objects.toString(each.parent(), ""), HashMap::new, Collectors.toList()));
        List<J> found = new ArrayList<>(List.of(joints.get(indexOf(top))));
        // Each list of children is taken once, so that a cycle of parents ends.
        for (int next = 0; next < found.size(); next++)
            found.addAll(
                    Objects.requireNonNullElse(children.remove(found.get(next).name()), List.of()));
        return found;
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

    final int indexOf(String joint) {
        Integer index = jointIndices.get(joint);
        if (index != null && jointIndices.size() == joints.size()) return index;
        // This words the refusal, of an unknown name or of a repeated one.
        return new Names("joint", joints.stream().map(Joint::name).toList()).indexOf(joint);
    }

    abstract void renamed(String from, String to);

    abstract void removed(Set<String> joints);

    abstract B self();
}
