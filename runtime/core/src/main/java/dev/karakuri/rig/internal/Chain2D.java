package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.math.internal.SineTable;
import dev.karakuri.rig.Inherit;
import dev.karakuri.rig.Rig;

/** Turns a local 2D pose into world matrices. */
public final class Chain2D {
    private Chain2D() {}

    /** Solves every joint of a rig that is not shearing. */
    public static void plain(CompiledRig2D rig, float[] pose, float[] world) {
        for (int joint = 0; joint < rig.parents.length; joint++) {
            float angle = pose[rig.angle + joint];
            float cos = SineTable.cos(angle), sin = SineTable.sin(angle);
            float scaleX = pose[rig.scaleX + joint], scaleY = pose[rig.scaleY + joint];
            Matrix2D.multiply(
                    world,
                    rig.parentMatrices[joint],
                    cos * scaleX,
                    sin * scaleX,
                    -sin * scaleY,
                    cos * scaleY,
                    x(rig, pose, joint),
                    y(rig, pose, joint),
                    world,
                    (joint + 1) * Matrix2D.SIZE);
        }
    }

    /** A joint's x in its parent's space, whether it is pinned or not. */
    private static float x(CompiledRig2D rig, float[] pose, int joint) {
        float x = pose[rig.x + joint];
        int pin = rig.pins[joint];
        if (pin == Rig.NONE) return x;
        return rig.parts.side(pose, pin)
                * (rig.parents[joint] == Rig.NONE ? x : x - pose[rig.parts.box.pivotX() + pin]);
    }

    private static float y(CompiledRig2D rig, float[] pose, int joint) {
        float y = pose[rig.y + joint];
        int pin = rig.pins[joint];
        if (pin == Rig.NONE) return y;
        return rig.down * (rig.parents[joint] == Rig.NONE ? y : y - pose[rig.parts.box.pivotY() + pin]);
    }

    /** Counts the channels that {@link #unpin} writes. */
    public static int localLength(CompiledRig2D rig) {
        return rig.shearY + rig.parents.length;
    }

    /** Copies a shearing rig's joint rows, with every position in its parent's space, for constraints to work on. */
    public static void unpin(CompiledRig2D rig, float[] pose, float[] local) {
        System.arraycopy(pose, 0, local, 0, localLength(rig));
        for (int joint : rig.pinned) {
            local[rig.x + joint] = x(rig, pose, joint);
            local[rig.y + joint] = y(rig, pose, joint);
        }
    }

    /** Solves some joints of a shearing rig, from the rows that {@link #unpin} copied. */
    public static void sheared(CompiledRig2D rig, float[] pose, float[] local, float[] world, int[] joints) {
        for (int joint : joints) {
            int at = (joint + 1) * Matrix2D.SIZE;
            int from = rig.parentMatrices[joint];
            float angle = local[rig.angle + joint], x = local[rig.x + joint], y = local[rig.y + joint];
            if (pose[rig.inherit + joint] != 0) {
                Inherit inherit = Inherit.of(pose[rig.inherit + joint]);
                Inheritance.write(inherit, world, from, angle, x, y, world, at);
                if (Inheritance.includesAngle(inherit)) angle = 0;
                from = at;
                x = 0;
                y = 0;
            }
            float shearX = local[rig.shearX + joint], shearY = local[rig.shearY + joint];
            float cosX = SineTable.cos(angle + shearX), sinX = SineTable.sin(angle + shearX);
            float cosY = cosX, sinY = sinX;
            if (shearX != shearY) {
                cosY = SineTable.cos(angle + shearY);
                sinY = SineTable.sin(angle + shearY);
            }
            float scaleX = local[rig.scaleX + joint], scaleY = local[rig.scaleY + joint];
            Matrix2D.multiply(
                    world, from, cosX * scaleX, sinX * scaleX, -sinY * scaleY, cosY * scaleY, x, y, world, at);
        }
    }
}
