package dev.karakuri.retarget.internal;

import dev.karakuri.retarget.HumanoidMap;
import dev.karakuri.rig.Rig3D;
import java.util.function.IntFunction;
import org.joml.Matrix3d;
import org.joml.Matrix4f;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3f;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A rig in the pose that its turns are measured from, and the way that it faces there. Immutable, though its JOML objects are not. */
public final class Figure {
    final Rig3D rig;

    /** Its columns are the figure's left, up and forward. */
    final Matrix3d frame;

    final Vector3d[] positions;

    /** Each joint's axes without their scale. They reflect where the joint does. */
    final Matrix3d[] axes;

    private Figure(Rig3D rig, Matrix3d frame, IntFunction<Matrix4x3d> worlds) {
        this.rig = rig;
        this.frame = frame;
        positions = new Vector3d[rig.jointCount()];
        axes = new Matrix3d[rig.jointCount()];
        for (int joint = 0; joint < axes.length; joint++) {
            Matrix4x3d world = worlds.apply(joint);
            positions[joint] = world.getTranslation(new Vector3d());
            axes[joint] = unscaled(world);
        }
    }

    public static Figure of(HumanoidMap map) {
        Vector3d up = new Vector3d(map.up(new Vector3f())), forward = new Vector3d(map.forward(new Vector3f()));
        return new Figure(
                map.rig(),
                new Matrix3d(up.cross(forward, new Vector3d()), up, forward),
                joint -> new Matrix4x3d().set(new Matrix4x3f().set(map.stance(joint, new Matrix4f()))));
    }

    /** Takes a rig as it rests, with its left along x. */
    public static Figure atRest(Rig3D rig) {
        Skeleton rest = new Skeleton(rig);
        return new Figure(rig, new Matrix3d(), joint -> rest.worlds[joint]);
    }

    private static Matrix3d unscaled(Matrix4x3d world) {
        Vector3d y = world.transformDirection(new Vector3d(0, 1, 0)).normalize(),
                z = world.transformDirection(new Vector3d(0, 0, 1));
        Vector3d x = y.cross(z, new Vector3d()).normalize();
        x.cross(y, z);
        return x.isFinite() ? new Matrix3d(world.determinant() < 0 ? x.negate() : x, y, z) : new Matrix3d();
    }

    Vector3d span(int from, int to) {
        return positions[to].sub(positions[from], new Vector3d());
    }

    Vector3d up() {
        return frame.getColumn(1, new Vector3d());
    }
}
