package dev.karakuri.pose.internal;

import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.FlatRig2D;

/** Turns a local 2D pose into world matrices. */
public final class Solve2D {
    private Solve2D() {}

    public static void joints(FlatRig2D rig, float[] pose, float[] world) {
        for (int joint = 0; joint < rig.parents.length; joint++) {
            float cos = (float) Trig.cos(pose[rig.angle + joint]);
            float sin = (float) Trig.sin(pose[rig.angle + joint]);
            float scaleX = pose[rig.scaleX + joint];
            float scaleY = pose[rig.scaleY + joint];
            float x = pose[rig.x + joint];
            float y = pose[rig.y + joint];
            int pin = rig.pins[joint];
            if (pin != Rig.NONE) {
                boolean root = rig.parents[joint] == Rig.NONE;
                x = rig.parts.side(pose, pin) * (root ? x : x - pose[rig.parts.box.pivotX() + pin]);
                y = rig.down * (root ? y : y - pose[rig.parts.box.pivotY() + pin]);
            }
            Matrix2D.multiply(
                    world,
                    rig.parentMatrices[joint],
                    cos * scaleX,
                    sin * scaleX,
                    -sin * scaleY,
                    cos * scaleY,
                    x,
                    y,
                    world,
                    (joint + 1) * Matrix2D.SIZE);
        }
    }
}
