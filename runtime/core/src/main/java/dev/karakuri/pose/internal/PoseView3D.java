package dev.karakuri.pose.internal;

import dev.karakuri.internal.Require;
import dev.karakuri.kernels.internal.Rows3D;
import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.pose.Pose3D;
import dev.karakuri.rig.internal.CompiledRig3D;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;

/** Reads and writes a 3D pose's rows. */
public final class PoseView3D extends PoseView implements Pose3D {
    private final CompiledRig3D rig;

    public PoseView3D(CompiledRig3D rig, Poses poses, PoseLevel level) {
        super(poses, level);
        this.rig = rig;
    }

    @Override
    public Vector3f position(int joint, Vector3f dest) {
        return vector(channel(Rows3D.TX, joint), rig.stride, dest);
    }

    @Override
    public void setPosition(int joint, float x, float y, float z) {
        setVector(channel(Rows3D.TX, joint), rig.stride, "position", x, y, z);
    }

    @Override
    public Quaternionf rotation(int joint, Quaternionf dest) {
        return Quaternions.get(read(), channel(Rows3D.QX, joint), rig.stride, dest);
    }

    @Override
    public void setRotation(int joint, Quaternionfc rotation) {
        int channel = channel(Rows3D.QX, joint);
        float x = rotation.x(), y = rotation.y(), z = rotation.z(), w = rotation.w();
        Quaternions.checkedLength(x, y, z, w);
        Quaternions.setChecked(edit(), channel, rig.stride, x, y, z, w);
    }

    @Override
    public void rotate(int joint, float degrees, float axisX, float axisY, float axisZ) {
        int channel = channel(Rows3D.QX, joint);
        Quaternions.checkTurn(degrees, axisX, axisY, axisZ);
        Quaternions.turn(edit(), channel, rig.stride, degrees, axisX, axisY, axisZ);
    }

    @Override
    public Vector3f scale(int joint, Vector3f dest) {
        return vector(channel(Rows3D.SX, joint), rig.stride, dest);
    }

    @Override
    public void setScale(int joint, float x, float y, float z) {
        setVector(channel(Rows3D.SX, joint), rig.stride, "scale", x, y, z);
    }

    @Override
    public float morphWeight(int joint, int target) {
        return read()[morphChannel(joint, target)];
    }

    @Override
    public void setMorphWeight(int joint, int target, float weight) {
        set(morphChannel(joint, target), "weight", weight);
    }

    private int channel(int row, int joint) {
        return row * rig.stride + rig.checked(joint);
    }

    private int morphChannel(int joint, int target) {
        return Require.index("morph target", target, rig.morphCount(joint)) + rig.morphs[joint];
    }
}
