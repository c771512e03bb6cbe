package dev.karakuri.spec;

import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import org.joml.Quaternionfc;

/** The same rig as another tool might have saved it. */
final class RigVariants {
    private RigVariants() {}

    static String scrubbed(Rig3D rig, String joint) {
        return "n" + rig.joint(joint);
    }

    static Rig3D nameless(Rig3D rig) {
        Rig3D.Builder builder = rig.toBuilder();
        rig.jointNames().forEach(name -> builder.rename(name, scrubbed(rig, name)));
        return builder.build();
    }

    /** Puts the rig under a node that turns and scales it. */
    static Rig3D under(Rig3D rig, Quaternionfc turn, float scale) {
        Rig3D.Builder builder =
                rig.toBuilder().joint(Joint3D.named("#").rotation(turn).scale(scale, scale, scale));
        for (int joint = 0; joint < rig.jointCount(); joint++) {
            if (rig.parent(joint) == Rig.NONE)
                builder.changeJoint(rig.jointNames().get(joint), root -> root.under("#"));
        }
        return builder.build();
    }
}
