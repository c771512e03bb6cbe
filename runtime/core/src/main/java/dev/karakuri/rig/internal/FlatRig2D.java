package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig2D;
import java.util.List;

/** A 2D rig. Each public int is the first channel of a row, which has a place for every joint. */
public final class FlatRig2D extends FlatRig implements Rig2D {
    public final int angle;
    public final int x;
    public final int y;
    public final int scaleX;
    public final int scaleY;

    private final List<Joint2D> joints;
    private final boolean yUp;
    private final float[] rest;

    public FlatRig2D(JointTree<Joint2D> tree, boolean yUp) {
        super(tree, Matrix2D.SIZE);
        this.joints = List.copyOf(tree.joints);
        this.yUp = yUp;
        int[] all = allJoints();
        angle = layout.add(Property.ANGLE, all, all.length);
        x = layout.add(Property.X, all, all.length);
        y = layout.add(Property.Y, all, all.length);
        scaleX = layout.add(Property.SCALE_X, all, all.length);
        scaleY = layout.add(Property.SCALE_Y, all, all.length);
        rest = new float[layout.size()];
        for (int index : all) {
            Joint2D joint = joints.get(index);
            rest[angle + index] = joint.angle();
            rest[x + index] = joint.x();
            rest[y + index] = joint.y();
            rest[scaleX + index] = joint.scaleX();
            rest[scaleY + index] = joint.scaleY();
        }
    }

    @Override
    public float[] rest() {
        return rest;
    }

    @Override
    public boolean yUp() {
        return yUp;
    }

    @Override
    public Joint2D restJoint(int joint) {
        return joints.get(checked(joint));
    }

    @Override
    public Builder toBuilder() {
        Builder builder = Rig2D.builder().yUp(yUp);
        joints.forEach(builder::joint);
        return builder;
    }
}
