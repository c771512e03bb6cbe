package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.math.internal.SineTable;
import dev.karakuri.rig.Inherit;
import dev.karakuri.rig.Rig;

/** Multiplies the local values of 2D joints by their parents' matrices. */
public final class Chain2D {
    private Chain2D() {}

    /** Writes every world matrix of a rig that is not shearing. The placement's position is added last, as in 3D. */
    static void plain(CompiledRig2D rig, float[] pose, float[] placement, float[] dest, int offset) {
        // A root's own place holds what it hangs from, until its turn comes.
        for (int root = 0; root < rig.parents.length && rig.parents[root] == Rig.NONE; root++) {
            Matrix2D.set(
                    dest,
                    offset + root * Matrix2D.SIZE,
                    placement[Matrix2D.XX],
                    placement[Matrix2D.XY],
                    placement[Matrix2D.YX],
                    placement[Matrix2D.YY],
                    0,
                    0);
        }
        for (int joint = 0; joint < rig.parents.length; joint++) {
            float angle = pose[rig.angle + joint];
            float cos = SineTable.cos(angle), sin = SineTable.sin(angle);
            float scaleX = pose[rig.scaleX + joint], scaleY = pose[rig.scaleY + joint];
            Matrix2D.multiply(
                    dest,
                    offset + rig.chainParents[joint],
                    cos * scaleX,
                    sin * scaleX,
                    -sin * scaleY,
                    cos * scaleY,
                    x(rig, pose, joint),
                    y(rig, pose, joint),
                    dest,
                    offset + joint * Matrix2D.SIZE);
        }
        float x = placement[Matrix2D.OX], y = placement[Matrix2D.OY];
        for (int at = offset; at < offset + rig.parents.length * Matrix2D.SIZE; at += Matrix2D.SIZE) {
            dest[at + Matrix2D.OY] += y;
            dest[at + Matrix2D.OX] += x;
        }
    }

    /** A joint's x in its parent's space, whether it is pinned or not. */
    public static float x(CompiledRig2D rig, float[] pose, int joint) {
        float x = pose[rig.x + joint];
        int pin = rig.pins[joint];
        if (pin == Rig.NONE) return x;
        return rig.parts.side(pose, pin)
                * (rig.parents[joint] == Rig.NONE ? x : x - pose[rig.parts.box.pivotX() + pin]);
    }

    public static float y(CompiledRig2D rig, float[] pose, int joint) {
        float y = pose[rig.y + joint];
        int pin = rig.pins[joint];
        if (pin == Rig.NONE) return y;
        return rig.down * (rig.parents[joint] == Rig.NONE ? y : y - pose[rig.parts.box.pivotY() + pin]);
    }

    /** Copies a shearing rig's joint rows, with every position in its parent's space, for constraints to work on. */
    static void unpin(CompiledRig2D rig, float[] pose, float[] local) {
        System.arraycopy(pose, 0, local, 0, rig.transformsEnd());
        for (int joint : rig.pinned) {
            local[rig.x + joint] = x(rig, pose, joint);
            local[rig.y + joint] = y(rig, pose, joint);
        }
    }

    /** Writes the model matrix of one joint of a shearing rig, from the rows that {@link #unpin} copied. */
    static void sheared(CompiledRig2D rig, float[] pose, float[] local, float[] model, int joint) {
        int at = (joint + 1) * Matrix2D.SIZE;
        int from = rig.parentMatrices[joint];
        float angle = local[rig.angle + joint], x = local[rig.x + joint], y = local[rig.y + joint];
        if (pose[rig.inherit + joint] != 0) {
            Inherit inherit = Inherit.of(pose[rig.inherit + joint]);
            Inheritance.write(inherit, model, from, angle, x, y, model, at);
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
        Matrix2D.multiply(model, from, cosX * scaleX, sinX * scaleX, -sinY * scaleY, cosY * scaleY, x, y, model, at);
    }

    /** Writes the world matrices of model matrices, which follow the identity in their array. */
    static void place(float[] placement, float[] model, int joints, float[] dest, int offset) {
        float a = placement[Matrix2D.XX],
                b = placement[Matrix2D.XY],
                c = placement[Matrix2D.YX],
                d = placement[Matrix2D.YY];
        float x = placement[Matrix2D.OX], y = placement[Matrix2D.OY];
        for (int joint = 0; joint < joints; joint++) {
            int at = (joint + 1) * Matrix2D.SIZE;
            float ox = model[at + Matrix2D.OX], oy = model[at + Matrix2D.OY];
            float xx = model[at + Matrix2D.XX],
                    xy = model[at + Matrix2D.XY],
                    yx = model[at + Matrix2D.YX],
                    yy = model[at + Matrix2D.YY];
            Matrix2D.set(
                    dest,
                    offset + joint * Matrix2D.SIZE,
                    a * xx + c * xy,
                    b * xx + d * xy,
                    a * yx + c * yy,
                    b * yx + d * yy,
                    (a * ox + c * oy) + x,
                    (b * ox + d * oy) + y);
        }
    }
}
