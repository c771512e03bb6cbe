package dev.karakuri.rig.internal;

import dev.karakuri.internal.Names;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.Joint;
import dev.karakuri.rig.Rig;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Joints, checked and sorted level by level. That order keeps a joint far from its parent, so the processor can work on
 * several at once where a depth-first order would make each wait for the last.
 */
public final class JointTree<J extends Joint<J>> {
    final List<J> joints = new ArrayList<>();
    final Names names;
    final int[] parents;
    /** A joint's children are the joints from its entry here up to the next entry. */
    final int[] firstChild;

    public JointTree(List<J> given) {
        Require.between("the number of joints", given.size(), 1, Rig.MAX_JOINTS);
        Names givenNames = new Names("joint", given.stream().map(Joint::name).toList());
        Map<String, List<J>> children = new HashMap<>();
        for (J joint : given) {
            String parent = joint.parent();
            if (parent == null) {
                joints.add(joint);
            } else if (givenNames.find(parent) == Rig.NONE) {
                throw new IllegalArgumentException("joint \"%s\" hangs from \"%s\", which the rig lacks%s"
                        .formatted(joint.name(), parent, givenNames.hint(parent)));
            } else {
                children.computeIfAbsent(parent, name -> new ArrayList<>()).add(joint);
            }
        }
        parents = new int[given.size()];
        firstChild = new int[given.size() + 1];
        Arrays.fill(parents, Rig.NONE);
        for (int joint = 0; joint < joints.size(); joint++) {
            firstChild[joint] = joints.size();
            joints.addAll(children.getOrDefault(joints.get(joint).name(), List.of()));
            Arrays.fill(parents, firstChild[joint], joints.size(), joint);
        }
        firstChild[given.size()] = given.size();
        names = new Names("joint", joints.stream().map(Joint::name).toList());
        if (joints.size() < given.size()) throw cycle(given, givenNames);
    }

    /** A joint that no root leads to hangs from a cycle: climbing from it finds one. */
    private IllegalArgumentException cycle(List<J> given, Names givenNames) {
        J joint = given.stream()
                .filter(each -> names.find(each.name()) == Rig.NONE)
                .findFirst()
                .orElseThrow();
        Set<String> climbed = new HashSet<>();
        while (climbed.add(joint.name())) {
            joint = given.get(givenNames.indexOf(Objects.requireNonNull(joint.parent())));
        }
        return new IllegalArgumentException("the parents form a cycle: joint \"%s\" is its own ancestor, through \"%s\""
                .formatted(joint.name(), joint.parent()));
    }
}
