package dev.karakuri.pose.internal;

import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.pose.Pose2D;
import dev.karakuri.rig.internal.FlatRig2D;

/** Reads and writes a 2D pose's joint rows. */
public final class FlatPose2D extends PoseView implements Pose2D {
    private final FlatRig2D rig;

    public FlatPose2D(FlatRig2D rig, Poses poses, boolean ofBase) {
        super(poses, ofBase);
        this.rig = rig;
    }

    @Override
    public float x(int joint) {
        return read()[rig.x + rig.checked(joint)];
    }

    @Override
    public float y(int joint) {
        return read()[rig.y + rig.checked(joint)];
    }

    @Override
    public void setPosition(int joint, float x, float y) {
        set(rig.x + rig.checked(joint), rig.y + joint, "position", x, y);
    }

    @Override
    public float angle(int joint) {
        return read()[rig.angle + rig.checked(joint)];
    }

    @Override
    public void setAngle(int joint, float degrees) {
        set(rig.angle + rig.checked(joint), "angle", degrees);
    }

    @Override
    public void rotate(int joint, float degrees) {
        setAngle(joint, (float) Trig.wrap((double) angle(joint) + Require.finite("angle", degrees)));
    }

    @Override
    public float scaleX(int joint) {
        return read()[rig.scaleX + rig.checked(joint)];
    }

    @Override
    public float scaleY(int joint) {
        return read()[rig.scaleY + rig.checked(joint)];
    }

    @Override
    public void setScale(int joint, float x, float y) {
        set(rig.scaleX + rig.checked(joint), rig.scaleY + joint, "scale", x, y);
    }
}
