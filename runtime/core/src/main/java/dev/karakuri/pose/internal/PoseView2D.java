package dev.karakuri.pose.internal;

import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.pose.Pose2D;
import dev.karakuri.rig.Inherit;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig2D;

/** Reads and writes a 2D pose's joint rows. */
public final class PoseView2D extends PoseView implements Pose2D {
    private final CompiledRig2D rig;

    public PoseView2D(CompiledRig2D rig, Poses poses, PoseLevel level) {
        super(poses, level);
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

    @Override
    public float shearX(int joint) {
        return optional(rig.shearX, joint);
    }

    @Override
    public float shearY(int joint) {
        return optional(rig.shearY, joint);
    }

    @Override
    public void setShear(int joint, float x, float y) {
        set(required(rig.shearX, joint), rig.shearY + joint, "shear", x, y);
    }

    @Override
    public Inherit inherit(int joint) {
        return Inherit.of(optional(rig.inherit, joint));
    }

    @Override
    public void setInherit(int joint, Inherit inherit) {
        set(required(rig.inherit, joint), "inheritance", (float) inherit.number());
    }

    private float optional(int row, int joint) {
        rig.checked(joint);
        return rig.shearing() ? read()[row + joint] : 0;
    }

    private int required(int row, int joint) {
        if (!rig.shearing())
            throw new IllegalStateException("the rig has no shear or inheritance; build it with shearing(true)");
        return row + rig.checked(joint);
    }

    @Override
    public void resize(float factor) {
        resizeBelow(Rig.NONE, factor);
    }

    @Override
    public void resize(int joint, float factor) {
        resizeBelow(rig.checked(joint), factor);
    }

    private void resizeBelow(int top, float factor) {
        Require.finite("factor", factor);
        float[] pose = edit();
        for (int axis = 0; axis < 2; axis++) {
            for (int channel : rig.lengths(rig.andDescendants(top), axis)) pose[channel] *= factor;
        }
    }

    @Override
    public void scaleDepths(float factor) {
        Require.finite("factor", factor);
        float[] pose = edit();
        for (int part = 0; part < rig.parts.count; part++) pose[rig.parts.depth + part] *= factor;
    }

    @Override
    public void copyAngles(Pose2D source) {
        PoseView2D other = (PoseView2D) source;
        float[] from = other.read();
        float[] pose = edit();
        pose[rig.angle + Rig.NONE] = from[other.rig.angle + Rig.NONE];
        for (int joint = 0; joint < rig.jointCount(); joint++) {
            int match = other.rig == rig
                    ? joint
                    : other.rig.findJoint(rig.jointNames().get(joint));
            if (match != Rig.NONE) pose[rig.angle + joint] = from[other.rig.angle + match];
        }
    }
}
