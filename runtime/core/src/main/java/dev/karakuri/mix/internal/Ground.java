package dev.karakuri.mix.internal;

import dev.karakuri.math.internal.InverseAxes;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Vector3;

/**
 * The ground's axes as they lie in the space of a root joint's parent: first, second and up, as {@link Movement} names them.
 * A root motion keeps one for the rest pose, which never changes, and a thread has one as scratch.
 */
final class Ground {
    /** The parent's matrix in the rig, with its rows in the ground's order. */
    private final float[] toGround = Matrix3D.identities(1);

    /** The inverse of its axes. */
    private final float[] fromGround = Matrix3D.identities(1);

    private final InverseAxes inverse = new InverseAxes();
    private final Vector3 spare = new Vector3();

    /** The rig's up, in the parent's space, reversed where that space is mirrored. */
    final Vector3 up = new Vector3();

    /**
     * Becomes the ground for a parent's matrix, in which a 2D one lies in the plane of x and y.
     *
     * @return false if the parent is scaled flat, and so has no ground
     */
    boolean set(float[] parent, int at, boolean solid) {
        for (int column = 0; column < Matrix3D.SIZE; column += Matrix3D.Y_AXIS) {
            float x = parent[at + column], y = parent[at + column + 1], z = parent[at + column + 2];
            Matrix3D.setFour(toGround, column, solid ? z : x, solid ? x : y, solid ? y : z, 0);
        }
        if (!inverse.set(toGround, 0)) return false;
        for (int axis = Movement.FIRST; axis <= Movement.UP; axis++) {
            inverse.direction(spare.set(
                    axis == Movement.FIRST ? 1 : 0, axis == Movement.SECOND ? 1 : 0, axis == Movement.UP ? 1 : 0));
            Matrix3D.setFour(fromGround, axis * Matrix3D.Y_AXIS, (float) spare.x, (float) spare.y, (float) spare.z, 0);
        }
        double length = inverse.axis(up.set(0, 0, 1)).length();
        up.set(up.x / length, up.y / length, up.z / length);
        return Double.isFinite(up.squared());
    }

    /** How far a direction of the parent's space goes along one of the ground's axes. */
    double along(int axis, Vector3 direction) {
        return toGround[Matrix3D.X_AXIS + axis] * direction.x
                + toGround[Matrix3D.Y_AXIS + axis] * direction.y
                + toGround[Matrix3D.Z_AXIS + axis] * direction.z;
    }

    /** Where a point of the parent's space lies along one of the ground's axes. */
    double place(int axis, Vector3 point) {
        return along(axis, point) + toGround[Matrix3D.ORIGIN + axis];
    }

    /** How far a direction over the ground goes along one of the parent's axes. */
    double inParent(int axis, double first, double second, double height) {
        return fromGround[Matrix3D.X_AXIS + axis] * first
                + fromGround[Matrix3D.Y_AXIS + axis] * second
                + fromGround[Matrix3D.Z_AXIS + axis] * height;
    }
}
