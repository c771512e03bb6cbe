package dev.karakuri.retarget.internal;

import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.Collection;
import java.util.List;

/** Reduces a rig's tree to the joints that may be its body. */
final class BodyTree {
    private static final String DEFORMING = "DEF-", ORIGINAL = "ORG-";
    private static final int FEWEST_BONES = 15;

    private BodyTree() {}

    /** Returns each joint's parent in the body: the joint count for a root, and {@link Rig#NONE} for a joint that is left out. */
    static int[] parents(Rig3D rig, List<JointName> names, Collection<Integer> given) {
        int count = rig.jointCount();
        boolean rigify = rig.jointNames().stream()
                        .filter(name -> name.startsWith(DEFORMING))
                        .count()
                >= FEWEST_BONES;
        int[] parents = new int[count], keptAbove = new int[count];
        for (int joint = 0; joint < count; joint++) {
            boolean kept = given.contains(joint)
                    || (!names.get(joint).has(Vocabulary.NOT_BODY)
                            && (!rigify || rig.jointNames().get(joint).startsWith(DEFORMING)));
            int parent = rig.parent(joint);
            keptAbove[joint] = parent == Rig.NONE ? count : parents[parent] != Rig.NONE ? parent : keptAbove[parent];
            parents[joint] = kept ? keptAbove[joint] : Rig.NONE;
        }
        if (rigify) joinBranches(rig, parents);
        return parents;
    }

    /** Rigify scatters its deforming bones over many branches, but each has an original, and those form one tree. */
    private static void joinBranches(Rig3D rig, int[] parents) {
        int count = rig.jointCount();
        int[] twinAbove = new int[count];
        for (int joint = 0; joint < count; joint++) {
            int parent = rig.parent(joint);
            int twin = parent == Rig.NONE ? count : twin(rig, parent, ORIGINAL, DEFORMING);
            twinAbove[joint] =
                    twin == count || (twin != Rig.NONE && parents[twin] != Rig.NONE) ? twin : twinAbove[parent];
        }
        for (int joint = 0; joint < count; joint++) {
            if (parents[joint] != count) continue;
            int original = twin(rig, joint, DEFORMING, ORIGINAL);
            parents[joint] = twinAbove[original == Rig.NONE ? joint : original];
        }
    }

    private static int twin(Rig3D rig, int joint, String prefix, String otherPrefix) {
        String name = rig.jointNames().get(joint);
        return name.startsWith(prefix) ? rig.findJoint(otherPrefix + name.substring(prefix.length())) : Rig.NONE;
    }
}
