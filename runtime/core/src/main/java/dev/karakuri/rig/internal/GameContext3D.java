package dev.karakuri.rig.internal;

import dev.karakuri.internal.Require;
import dev.karakuri.kernels.internal.Rows3D;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.math.internal.Rotation3;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.rig.ModifierContext3D;
import org.joml.Matrix4x3f;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A {@link ModelPose3D} as a game's modifier sees it, with every argument checked. */
public final class GameContext3D extends GameContext<CompiledRig3D, ModelPose3D>
        implements LocalsView3D, ModifierContext3D {

    private final Vector3 point = new Vector3();
    private final Rotation3 turn = new Rotation3();

    GameContext3D(ModelPose3D pose) {
        super(pose);
    }

    @Override
    public Vector3d origin(Vector3d dest) {
        return dest.set(originAlong(0), originAlong(1), originAlong(2));
    }

    private double originAlong(int axis) {
        return (double) running().inputs[Matrix3D.ORIGIN + axis] + pose.inputs[SolveInputs.POSITION_ROUNDING + axis];
    }

    @Override
    public Matrix4x3f model(int joint, Matrix4x3f dest) {
        return Matrix3D.get(pose.model, pose.matrix(rig().checked(joint)), dest);
    }

    @Override
    public boolean target(Vector3f dest) {
        boolean found = running().findTarget(point);
        if (found) dest.set(point.x, point.y, point.z);
        return found;
    }

    @Override
    public void setPosition(int joint, float x, float y, float z) {
        set(joint, Rows3D.TX, "position", x, y, z);
    }

    @Override
    public void setScale(int joint, float x, float y, float z) {
        set(joint, Rows3D.SX, "scale", x, y, z);
    }

    private void set(int joint, int row, String name, float x, float y, float z) {
        pose.requireNamed(joint);
        pose.setLocal(joint, row, Require.finite(name, x), Require.finite(name, y), Require.finite(name, z));
    }

    @Override
    public void setRotation(int joint, Quaternionfc rotation) {
        pose.requireNamed(joint);
        Quaternions.setChecked(
                pose.locals, joint, rig().stride, rotation.x(), rotation.y(), rotation.z(), rotation.w());
        pose.localChanged(joint);
    }

    @Override
    public void turn(int joint, Quaternionfc rotation) {
        pose.requireNamed(joint);
        Quaternions.checkedLength(rotation.x(), rotation.y(), rotation.z(), rotation.w());
        pose.turn(joint, turn.set(rotation.x(), rotation.y(), rotation.z(), rotation.w()));
    }
}
