package dev.karakuri.retarget.internal;

import dev.karakuri.retarget.HumanBone;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3f;

/** The joints that may be a rig's body, in one pose, under one root that stands for the rig's own space. */
final class JointGraph {
    final int root;
    private final Stance stance;
    private final List<JointName> names;
    private final Map<HumanBone, Integer> given;
    private final int[] parents;
    private final List<List<Integer>> children = new ArrayList<>();
    private final List<Integer> joints;
    private final float[] reach;
    private final BitSet skinned = new BitSet();

    JointGraph(Rig3D rig, Stance stance, Map<HumanBone, Integer> given) {
        this.stance = stance;
        this.given = given;
        root = rig.jointCount();
        names = new ArrayList<>(JointName.of(rig.jointNames()));
        given.forEach((bone, joint) -> names.set(joint, JointName.of(bone)));
        parents = BodyTree.parents(rig, names, given.values());
        names.add(new JointName(List.of(), 0, Set.of()));
        for (int joint = 0; joint <= root; joint++) children.add(new ArrayList<>());
        for (int joint = 0; joint < root; joint++) {
            if (parents[joint] != Rig.NONE) children.get(parents[joint]).add(joint);
        }
        joints = below(root);
        reach = new float[root + 1];
        for (int i = joints.size() - 1; i >= 0; i--) {
            int joint = joints.get(i);
            reach[parent(joint)] = Math.max(reach[parent(joint)], span(joint));
        }
        children.forEach(list -> list.sort(Comparator.comparingDouble(child -> -span(child))));
        rig.skins().forEach(skin -> skin.joints().forEach(name -> skinned.set(rig.joint(name))));
    }

    /** Lists every joint but the root, parents first. */
    List<Integer> joints() {
        return joints;
    }

    /** Lists a joint's descendants, the nearest first. */
    List<Integer> below(int joint) {
        List<Integer> found = new ArrayList<>(children(joint));
        for (int i = 0; i < found.size(); i++) found.addAll(children(found.get(i)));
        return found;
    }

    /** Lists the joints from the root to this one. */
    List<Integer> pathTo(int joint) {
        List<Integer> path = new ArrayList<>(List.of(joint));
        for (int at = joint; at != root; at = parent(at)) path.add(parent(at));
        Collections.reverse(path);
        return path;
    }

    /** Returns the last joint that the paths to these two share. */
    int meeting(int a, int b) {
        List<Integer> toA = pathTo(a), toB = pathTo(b);
        int shared = 1;
        while (shared < Math.min(toA.size(), toB.size()) && toA.get(shared).equals(toB.get(shared))) shared++;
        return toA.get(shared - 1);
    }

    int parent(int joint) {
        return joint == root ? root : parents[joint];
    }

    /** Lists a joint's children, first the one with the longest {@link #span}. */
    List<Integer> children(int joint) {
        return children.get(joint);
    }

    boolean isLeaf(int joint) {
        return children(joint).isEmpty();
    }

    JointName name(int joint) {
        return names.get(joint);
    }

    /** Returns the joint that the user gave for a bone, or {@link Rig#NONE}. */
    int given(HumanBone bone) {
        return given.getOrDefault(bone, Rig.NONE);
    }

    boolean isSkinned(int joint) {
        return skinned.get(joint);
    }

    Vector3f at(int joint) {
        return joint == root ? new Vector3f() : stance.position(joint);
    }

    float distance(int a, int b) {
        return at(a).distance(at(b));
    }

    /** Returns the distance from a joint's parent. */
    float length(int joint) {
        return distance(joint, parent(joint));
    }

    /** Returns the length of the longest way from a joint to a leaf. */
    float reach(int joint) {
        return reach[joint];
    }

    /** Returns the length of the longest way from a joint's parent, through the joint, to a leaf. */
    float span(int joint) {
        return length(joint) + reach[joint];
    }

    /** Tells whether a joint only marks where its parent ends. */
    boolean isTip(int joint) {
        return isLeaf(joint)
                && (name(joint).has(Vocabulary.TIP)
                        || (name(joint).meaning().isEmpty() && isSkinned(parent(joint)) && !isSkinned(joint)));
    }

    /** Tells whether chains of like length spread from a joint, as fingers do from a hand. */
    boolean fansOut(int joint) {
        List<Integer> chains = children(joint);
        return chains.size() > 1 && !isLeaf(chains.get(1)) && span(chains.get(1)) > 0.6f * span(chains.get(0));
    }
}
