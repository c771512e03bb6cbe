package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.Vector3;
import dev.karakuri.rig.Collider;
import org.joml.Vector3f;

/** A collider with its joint looked up. Once placed it is two points: a capsule's ends, or a plane's point and one a unit in front of that. */
final class BoundCollider {
    private final int joint;
    private final boolean flat;
    private final double radius;

    /** This is 1 where tails are kept out, and -1 where they are kept in. */
    private final int side;

    /** Its start, and its end or its normal. */
    private final float[] local;

    BoundCollider(Collider collider, int joint) {
        this.joint = joint;
        flat = collider.isPlane();
        radius = collider.radius();
        side = collider.isInside() ? -1 : 1;
        Vector3f a = collider.from(new Vector3f()),
                b = flat ? collider.normal(new Vector3f()) : collider.to(new Vector3f());
        local = new float[] {a.x, a.y, a.z, b.x, b.y, b.z};
    }

    /** Writes its two points, in model space. */
    void place(ModelPose3D pose, SpringScratch work, int at) {
        int matrix = pose.matrix(joint);
        Vector3 start = work.near.set(local, 0).placedBy(pose.model, matrix),
                end = work.along.set(local, SpringScratch.SECOND);
        if (flat) {
            work.inverse.set(pose.model, matrix);
            work.inverse.normal(end).normalize().add(start, 1);
        } else {
            end.placedBy(pose.model, matrix);
        }
        start.copyTo(work.now, at);
        end.copyTo(work.now, at + SpringScratch.SECOND);
    }

    /** Moves a tail to the surface, if it is on the wrong side, and tells whether it was. */
    boolean push(Vector3 tail, double tailRadius, double unit, SpringScratch work, int at) {
        Vector3 start = work.near.set(work.points, at);
        Vector3 along = work.along.set(work.points, at + SpringScratch.SECOND).subtract(start);
        Vector3 away = start.scale(-1).add(tail, 1);
        if (flat) {
            double depth = tailRadius * unit - side * away.dot(along.normalize());
            if (depth > 0) tail.add(along, side * depth);
            return depth > 0;
        }
        double reach = away.dot(along);
        if (reach > 0) away.add(along, -Math.min(1, reach / along.squared()));
        double wanted = Math.max(0, radius + side * tailRadius) * unit, squared = away.squared();
        if (squared == 0 || side * (squared - wanted * wanted) >= 0) return false;
        tail.add(away, wanted / Math.sqrt(squared) - 1);
        return true;
    }
}
