package dev.karakuri.rig.internal;

import dev.karakuri.kernels.internal.Rows3D;
import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.rig.Locals3D;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Reads 3D joints' local transforms from wherever their channels are kept. */
public abstract class LocalsView3D implements Locals3D {
    protected abstract CompiledRig3D rig();

    protected abstract float channel(int channel);

    @Override
    public final Vector3f position(int joint, Vector3f dest) {
        return dest.set(row(Rows3D.TX, joint), row(Rows3D.TY, joint), row(Rows3D.TZ, joint));
    }

    @Override
    public final Quaternionf rotation(int joint, Quaternionf dest) {
        return Quaternions.unit(
                row(Rows3D.QX, joint), row(Rows3D.QY, joint), row(Rows3D.QZ, joint), row(Rows3D.QW, joint), dest);
    }

    @Override
    public final Vector3f scale(int joint, Vector3f dest) {
        return dest.set(row(Rows3D.SX, joint), row(Rows3D.SY, joint), row(Rows3D.SZ, joint));
    }

    private float row(int row, int joint) {
        return channel(row * rig().stride + rig().checked(joint));
    }
}
