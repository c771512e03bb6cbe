package dev.karakuri.pose.internal;

import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.pose.Placement3D;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;

/** A 3D placement. */
public final class PlacementState3D extends PlacementState implements Placement3D {
    private final float[] rotation = {0, 0, 0, 1};

    @Override
    void writeMatrix(float[] inputs, float x, float y, float z) {
        float qx = rotation[0], qy = rotation[1], qz = rotation[2], qw = rotation[3];
        float xx = 2 * qx * qx, yy = 2 * qy * qy, zz = 2 * qz * qz;
        float xy = 2 * qx * qy, xz = 2 * qx * qz, yz = 2 * qy * qz;
        float wx = 2 * qw * qx, wy = 2 * qw * qy, wz = 2 * qw * qz;
        float across = facing() * scale;
        Matrix3D.setFour(inputs, Matrix3D.X_AXIS, (1 - yy - zz) * across, (xy + wz) * scale, (xz - wy) * scale, 0);
        Matrix3D.setFour(inputs, Matrix3D.Y_AXIS, (xy - wz) * across, (1 - xx - zz) * scale, (yz + wx) * scale, 0);
        Matrix3D.setFour(inputs, Matrix3D.Z_AXIS, (xz + wy) * across, (yz - wx) * scale, (1 - xx - yy) * scale, 0);
        Matrix3D.setFour(inputs, Matrix3D.ORIGIN, x, y, z, 1);
    }

    @Override
    void hangFrom(float[] hostWorld, float[] inputs) {
        Matrix3D.multiply(hostWorld, hostMatrix, inputs, 0, inputs, 0);
    }

    @Override
    double placed(int axis, double x, double y, double z) {
        double qx = rotation[0], qy = rotation[1], qz = rotation[2], qw = rotation[3];
        double tx = 2 * (qy * z - qz * y), ty = 2 * (qz * x - qx * z), tz = 2 * (qx * y - qy * x);
        if (axis == 0) return facing() * scale * (x + qw * tx + qy * tz - qz * ty);
        return scale * (axis == 1 ? y + qw * ty + qz * tx - qx * tz : z + qw * tz + qx * ty - qy * tx);
    }

    @Override
    void turn(double degrees) {
        Quaternions.turn(rotation, 0, 1, degrees, 0, 1, 0);
    }

    @Override
    public double heading() {
        return 2 * Trig.atan2(rotation[1], rotation[3]);
    }

    @Override
    public void declare(StateVisitor state) {
        super.declare(state);
        state.floats(rotation, rotation.length);
        Quaternions.setChecked(rotation, 0, 1, rotation[0], rotation[1], rotation[2], rotation[3]);
    }

    @Override
    public Quaternionf rotation(Quaternionf dest) {
        return dest.set(rotation[0], rotation[1], rotation[2], rotation[3]);
    }

    @Override
    public void setRotation(Quaternionfc rotation) {
        Quaternions.setChecked(this.rotation, 0, 1, rotation.x(), rotation.y(), rotation.z(), rotation.w());
    }

    @Override
    public void rotate(float degrees, float axisX, float axisY, float axisZ) {
        Quaternions.turn(rotation, 0, 1, degrees, axisX, axisY, axisZ);
    }
}
