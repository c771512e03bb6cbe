package dev.karakuri.rig.internal;

import dev.karakuri.kernels.internal.Rows3D;
import dev.karakuri.math.internal.InverseAxes;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Rotation3;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.rig.Rig;
import java.util.Arrays;

/** Takes single points and directions through a 3D joint's ancestors, with no matrices and no modifiers. */
public final class Ancestry {
    private Ancestry() {}

    /** Takes a point from a joint's space to that of an ancestor, or with {@link Rig#NONE} the rig's, and returns it. */
    public static Vector3 point(CompiledRig3D rig, float[] pose, int joint, int within, Vector3 point) {
        int stride = rig.stride;
        double x = point.x, y = point.y, z = point.z;
        for (int each = joint; each != within; each = rig.parents[each]) {
            int scale = Rows3D.SX * stride + each, position = Rows3D.TX * stride + each;
            double qx = pose[each],
                    qy = pose[each + stride],
                    qz = pose[each + 2 * stride],
                    qw = pose[each + 3 * stride];
            x *= pose[scale];
            y *= pose[scale + stride];
            z *= pose[scale + 2 * stride];
            // Dividing by the squared length spares normalising the quaternion.
            double twice = 2 / (qx * qx + qy * qy + qz * qz + qw * qw);
            double tx = twice * (qy * z - qz * y), ty = twice * (qz * x - qx * z), tz = twice * (qx * y - qy * x);
            x += qw * tx + (qy * tz - qz * ty) + pose[position];
            y += qw * ty + (qz * tx - qx * tz) + pose[position + stride];
            z += qw * tz + (qx * ty - qy * tx) + pose[position + 2 * stride];
        }
        return point.set(x, y, z);
    }

    /** Takes a direction from the rig's space to a joint's at rest, and returns it at unit length; or zero if the joint is scaled flat. */
    public static Vector3 directionInto(CompiledRig3D rig, int joint, Vector3 direction) {
        float[] axes = new float[Matrix3D.SIZE];
        Vector3 origin = point(rig, rig.rest(), joint, Rig.NONE, new Vector3());
        point(rig, rig.rest(), joint, Rig.NONE, new Vector3().set(1, 0, 0))
                .subtract(origin)
                .copyTo(axes, Matrix3D.X_AXIS);
        point(rig, rig.rest(), joint, Rig.NONE, new Vector3().set(0, 1, 0))
                .subtract(origin)
                .copyTo(axes, Matrix3D.Y_AXIS);
        point(rig, rig.rest(), joint, Rig.NONE, new Vector3().set(0, 0, 1))
                .subtract(origin)
                .copyTo(axes, Matrix3D.Z_AXIS);
        InverseAxes inverse = new InverseAxes();
        inverse.set(axes, 0);
        return inverse.direction(direction).normalize();
    }

    /** For each of some joints, the place in their list of the nearest one above it, or {@link Rig#NONE}. */
    static int[] nearestAbove(CompiledRig rig, int[] joints) {
        int[] nearest = new int[rig.jointCount()];
        Arrays.fill(nearest, Rig.NONE);
        for (int i = 0; i < joints.length; i++) nearest[joints[i]] = i;
        for (int joint = 0; joint < nearest.length; joint++) {
            if (nearest[joint] == Rig.NONE && rig.parents[joint] != Rig.NONE)
                nearest[joint] = nearest[rig.parents[joint]];
        }
        int[] above = Arrays.stream(joints)
                .map(joint -> rig.parents[joint] == Rig.NONE ? Rig.NONE : nearest[rig.parents[joint]])
                .toArray();
        for (int i = 0; i < joints.length; i++) {
            if (above[i] > i)
                throw new IllegalArgumentException("\"%s\" must be listed before \"%s\", which hangs from it"
                        .formatted(
                                rig.jointNames().get(joints[above[i]]),
                                rig.jointNames().get(joints[i])));
        }
        return above;
    }

    /** Copies out a joint's local rotation. */
    public static Rotation3 rotation(float[] pose, int joint, int stride, Rotation3 dest) {
        return dest.set(pose[joint], pose[joint + stride], pose[joint + 2 * stride], pose[joint + 3 * stride]);
    }
}
