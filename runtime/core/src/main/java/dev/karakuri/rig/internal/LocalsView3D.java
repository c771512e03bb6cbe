package dev.karakuri.rig.internal;

import dev.karakuri.kernels.internal.Rows3D;
import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.rig.Locals3D;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Reads 3D joints' local transforms from wherever their channels are kept. */
public interface LocalsView3D extends Locals3D {
    CompiledRig3D rig();

    float channel(int channel);

    @Override
    default Vector3f position(int joint, Vector3f dest) {
        return dest.set(row(Rows3D.TX, joint), row(Rows3D.TY, joint), row(Rows3D.TZ, joint));
    }

    @Override
    default Quaternionf rotation(int joint, Quaternionf dest) {
        return Quaternions.unit(
                row(Rows3D.QX, joint), row(Rows3D.QY, joint), row(Rows3D.QZ, joint), row(Rows3D.QW, joint), dest);
    }

    @Override
    default Vector3f scale(int joint, Vector3f dest) {
        return dest.set(row(Rows3D.SX, joint), row(Rows3D.SY, joint), row(Rows3D.SZ, joint));
    }

    private float row(int row, int joint) {
        return channel(row * rig().stride + rig().checked(joint));
    }
}
