package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Spring3D;
import java.util.Arrays;

/** The space that a 3D spring swings in. As that space moves through model space, it carries along the points that the spring remembers. */
final class SwingSpace {
    /** The space's last matrix. */
    static final int SLOTS = Matrix3D.SIZE;

    private final boolean isWorld;

    /** {@link Rig#NONE} stands for the character. */
    private final int joint;

    SwingSpace(Spring3D spring, int[] anchors) {
        joint = spring.relativeTo() == null ? Rig.NONE : anchors[anchors.length - 1];
        isWorld = joint == Rig.NONE && !spring.isRelativeToCharacter();
    }

    /** Brings the points that follow its own slots up to date. */
    void carry(ModelPose3D pose, SpringScratch work, int at, int end) {
        float[] slots = pose.inputs;
        int matrix = pose.matrix(joint);
        // Mirroring is no movement, so the hair goes over with the head.
        boolean carried = isWorld
                ? Matrix3D.isReflection(slots, at) != pose.isReflected()
                : !Arrays.equals(slots, at, at + SLOTS, pose.model, matrix, matrix + SLOTS);
        if (carried && work.inverse.set(slots, at)) {
            Vector3 origin = work.along.set(slots, at + Matrix3D.ORIGIN);
            for (int point = at + SLOTS; point < end; point += SpringScratch.SECOND)
                work.inverse
                        .direction(work.near.set(slots, point).subtract(origin))
                        .placedBy(pose.model, matrix)
                        .copyTo(slots, point);
        }
        if (isWorld && work.clock.moved.squared() > 0) {
            for (int point = at + SLOTS; point < end; point += SpringScratch.SECOND)
                work.near.set(slots, point).subtract(work.clock.moved).copyTo(slots, point);
        }
        System.arraycopy(pose.model, matrix, slots, at, SLOTS);
    }
}
