package dev.karakuri.spec.arbitrary;

import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A rig that has its joints and is being given its pieces. Only the builder of its own dimension is used. */
final class RigDraft {
    final Rig2D.Builder flat = Rig2D.builder();
    final Rig3D.Builder solid = Rig3D.builder();
    private final List<JointSketch> joints;
    private int names;

    RigDraft(List<JointSketch> joints) {
        this.joints = joints;
    }

    String joint(int pick) {
        return "j" + pick % joints.size();
    }

    /** Names a target joint, or in half the cases none, which leaves the target to a call. */
    @Nullable
    String target(int pick) {
        return pick % 2 == 0 ? null : joint(pick / 2);
    }

    /** Picks a run of joints of which each hangs from the one before, if the rig has one so long. */
    Optional<List<String>> limb(int pick, int length) {
        List<List<String>> limbs = new ArrayList<>();
        for (int tip = 0; tip < joints.size(); tip++) {
            List<String> limb = new ArrayList<>();
            for (String joint = "j" + tip; joint != null && limb.size() < length; joint = parentOf(joint))
                limb.add(0, joint);
            if (limb.size() == length) limbs.add(limb);
        }
        return limbs.isEmpty() ? Optional.empty() : Optional.of(Values.picked(limbs, pick));
    }

    private @Nullable String parentOf(String joint) {
        int index = Integer.parseInt(joint.substring(1));
        return joints.get(index).parentName(index);
    }

    /** Names a piece: p0, p1 and so on. */
    String newName() {
        return "p" + names++;
    }
}
