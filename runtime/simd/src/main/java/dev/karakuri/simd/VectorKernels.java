package dev.karakuri.simd;

import static dev.karakuri.math.internal.Matrix3D.ORIGIN;
import static dev.karakuri.math.internal.Matrix3D.X_AXIS;
import static dev.karakuri.math.internal.Matrix3D.Y_AXIS;
import static dev.karakuri.math.internal.Matrix3D.Z_AXIS;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;

import dev.karakuri.kernels.internal.Rows3D;
import dev.karakuri.math.internal.Matrix3D;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernels on vectors: several joints at a time along a pose's rows, and one matrix column at a time after that.
 *
 * <p>A call that C2 does not inline boxes its vectors, which costs megabytes a frame. Once a method has grown large, C2 inlines
 * only the Vector API's own methods, so no kernel passes a vector to a method of ours. On JDK 17 a second species anywhere in the
 * JVM also makes it box, so older JDKs get one.
 */
final class VectorKernels {
    private static final VectorSpecies<Float> FOUR = FloatVector.SPECIES_128;

    private static final VectorSpecies<Float> WIDE = Runtime.version().feature() >= 25
                    && VectorSpecies.ofPreferred(float.class).length() >= Rows3D.LANES
            ? FloatVector.SPECIES_256
            : FOUR;

    /** Adding this changes nothing but a -0 in an axis' fourth element, where the scalar kernels leave +0. */
    private static final float[] AXIS_ZERO = {-0f, -0f, -0f, 0f};

    private static final float[] NO_POSITION = {0, 0, 0, 1};

    static boolean fitHardware() {
        return VectorSpecies.ofPreferred(float.class).length() >= FOUR.length();
    }

    public void mixRotations(float[] pose, float[] to, float[] weights, float weight, int stride) {
        for (int joint = 0; joint < stride; joint += WIDE.length()) {
            int atX = Rows3D.QX * stride + joint, atY = Rows3D.QY * stride + joint;
            int atZ = Rows3D.QZ * stride + joint, atW = Rows3D.QW * stride + joint;
            FloatVector a = fromArray(WIDE, pose, atX),
                    b = fromArray(WIDE, pose, atY),
                    c = fromArray(WIDE, pose, atZ),
                    d = fromArray(WIDE, pose, atW);
            FloatVector x = fromArray(WIDE, to, atX),
                    y = fromArray(WIDE, to, atY),
                    z = fromArray(WIDE, to, atZ),
                    w = fromArray(WIDE, to, atW);
            FloatVector dot = a.mul(x).add(b.mul(y)).add(c.mul(z).add(d.mul(w)));
            FloatVector wanted = a.mul(a).add(b.mul(b)).add(c.mul(c).add(d.mul(d)));
            FloatVector size = wanted.div(x.mul(x).add(y.mul(y)).add(z.mul(z).add(w.mul(w))))
                    .sqrt();
            FloatVector factor = size.blend(size.neg(), dot.lt(0));
            FloatVector share = fromArray(WIDE, weights, joint).mul(weight);
            a.add(x.mul(factor).sub(a).mul(share)).intoArray(pose, atX);
            b.add(y.mul(factor).sub(b).mul(share)).intoArray(pose, atY);
            c.add(z.mul(factor).sub(c).mul(share)).intoArray(pose, atZ);
            d.add(w.mul(factor).sub(d).mul(share)).intoArray(pose, atW);
        }
    }

    public void turnRotations(float[] pose, float[] turns, int stride) {
        for (int joint = 0; joint < stride; joint += WIDE.length()) {
            int atX = Rows3D.QX * stride + joint, atY = Rows3D.QY * stride + joint;
            int atZ = Rows3D.QZ * stride + joint, atW = Rows3D.QW * stride + joint;
            FloatVector a = fromArray(WIDE, turns, atX),
                    b = fromArray(WIDE, turns, atY),
                    c = fromArray(WIDE, turns, atZ),
                    d = fromArray(WIDE, turns, atW).add(1);
            FloatVector x = fromArray(WIDE, pose, atX),
                    y = fromArray(WIDE, pose, atY),
                    z = fromArray(WIDE, pose, atZ),
                    w = fromArray(WIDE, pose, atW);
            d.mul(x).add(a.mul(w)).add(b.mul(z).sub(c.mul(y))).intoArray(pose, atX);
            d.mul(y).add(b.mul(w)).add(c.mul(x).sub(a.mul(z))).intoArray(pose, atY);
            d.mul(z).add(c.mul(w)).add(a.mul(y).sub(b.mul(x))).intoArray(pose, atZ);
            d.mul(w).sub(a.mul(x)).sub(b.mul(y).add(c.mul(z))).intoArray(pose, atW);
        }
    }

    public void localAxes(float[] pose, int stride, float[] axes) {
        for (int joint = 0; joint < stride; joint += WIDE.length()) {
            FloatVector x = fromArray(WIDE, pose, Rows3D.QX * stride + joint),
                    y = fromArray(WIDE, pose, Rows3D.QY * stride + joint);
            FloatVector z = fromArray(WIDE, pose, Rows3D.QZ * stride + joint),
                    w = fromArray(WIDE, pose, Rows3D.QW * stride + joint);
            FloatVector twice =
                    broadcast(WIDE, 2).div(x.mul(x).add(y.mul(y)).add(z.mul(z).add(w.mul(w))));
            FloatVector x2 = x.mul(twice), y2 = y.mul(twice), z2 = z.mul(twice);
            FloatVector xx = x.mul(x2), yy = y.mul(y2), zz = z.mul(z2);
            FloatVector xy = x.mul(y2), xz = x.mul(z2), yz = y.mul(z2);
            FloatVector wx = w.mul(x2), wy = w.mul(y2), wz = w.mul(z2);
            FloatVector sx = fromArray(WIDE, pose, Rows3D.SX * stride + joint);
            FloatVector sy = fromArray(WIDE, pose, Rows3D.SY * stride + joint);
            FloatVector sz = fromArray(WIDE, pose, Rows3D.SZ * stride + joint);
            FloatVector one = broadcast(WIDE, 1);
            int at = AxisRows.of(joint);
            fromArray(WIDE, pose, Rows3D.TZ * stride + joint).intoArray(axes, at + AxisRows.OZ);
            one.sub(yy.add(zz)).mul(sx).intoArray(axes, at + AxisRows.XX);
            fromArray(WIDE, pose, Rows3D.TX * stride + joint).intoArray(axes, at + AxisRows.OX);
            fromArray(WIDE, pose, Rows3D.TY * stride + joint).intoArray(axes, at + AxisRows.OY);
            xy.add(wz).mul(sx).intoArray(axes, at + AxisRows.XY);
            xz.sub(wy).mul(sx).intoArray(axes, at + AxisRows.XZ);
            xy.sub(wz).mul(sy).intoArray(axes, at + AxisRows.YX);
            one.sub(xx.add(zz)).mul(sy).intoArray(axes, at + AxisRows.YY);
            yz.add(wx).mul(sy).intoArray(axes, at + AxisRows.YZ);
            xz.add(wy).mul(sz).intoArray(axes, at + AxisRows.ZX);
            yz.sub(wx).mul(sz).intoArray(axes, at + AxisRows.ZY);
            one.sub(xx.add(yy)).mul(sz).intoArray(axes, at + AxisRows.ZZ);
        }
    }

    public void chain(int[] parents, float[] axes, float[] placement, float[] dest, int offset) {
        FloatVector zero = fromArray(FOUR, AXIS_ZERO, 0);
        for (int root = 0; root < parents.length && parents[root] == root * Matrix3D.SIZE; root++) {
            System.arraycopy(placement, 0, dest, offset + parents[root], ORIGIN);
            Matrix3D.setFour(dest, offset + parents[root] + ORIGIN, 0, 0, 0, 1);
        }
        // Within a block every index but the parent's rises evenly, which lets the JIT check them once.
        for (int first = 0; first < parents.length; first += AxisRows.BLOCK) {
            int end = Math.min(parents.length, first + AxisRows.BLOCK), rows = AxisRows.of(first) - first;
            for (int joint = first; joint < end; joint++) {
                int parent = offset + parents[joint];
                int at = offset + joint * Matrix3D.SIZE;
                int local = rows + joint;
                // Touching each matrix's two ends first lets the JIT drop the range checks between them.
                FloatVector above = fromArray(FOUR, dest, parent + ORIGIN), x = fromArray(FOUR, dest, parent + X_AXIS);
                FloatVector y = fromArray(FOUR, dest, parent + Y_AXIS), z = fromArray(FOUR, dest, parent + Z_AXIS);
                x.mul(axes[local + AxisRows.OX])
                        .add(y.mul(axes[local + AxisRows.OY]))
                        .add(z.mul(axes[local + AxisRows.OZ]).add(above))
                        .intoArray(dest, at + ORIGIN);
                x.mul(axes[local + AxisRows.XX])
                        .add(y.mul(axes[local + AxisRows.XY]))
                        .add(z.mul(axes[local + AxisRows.XZ]).add(zero))
                        .intoArray(dest, at + X_AXIS);
                x.mul(axes[local + AxisRows.YX])
                        .add(y.mul(axes[local + AxisRows.YY]))
                        .add(z.mul(axes[local + AxisRows.YZ]).add(zero))
                        .intoArray(dest, at + Y_AXIS);
                x.mul(axes[local + AxisRows.ZX])
                        .add(y.mul(axes[local + AxisRows.ZY]))
                        .add(z.mul(axes[local + AxisRows.ZZ]).add(zero))
                        .intoArray(dest, at + Z_AXIS);
            }
        }
        FloatVector position = fromArray(FOUR, placement, ORIGIN).sub(fromArray(FOUR, NO_POSITION, 0));
        for (int joint = 0; joint < parents.length; joint++) {
            int at = offset + joint * Matrix3D.SIZE + ORIGIN;
            fromArray(FOUR, dest, at).add(position).intoArray(dest, at);
        }
    }

    public void chainSome(int[] joints, int count, int[] parents, float[] axes, float[] matrices) {
        FloatVector zero = fromArray(FOUR, AXIS_ZERO, 0);
        for (int i = count - 1; i >= 0; i--) {
            int joint = joints[i],
                    parent = Matrix3D.SIZE + parents[joint],
                    at = (joint + 1) * Matrix3D.SIZE,
                    local = AxisRows.of(joint);
            FloatVector origin = fromArray(FOUR, matrices, parent + ORIGIN),
                    x = fromArray(FOUR, matrices, parent + X_AXIS);
            FloatVector y = fromArray(FOUR, matrices, parent + Y_AXIS), z = fromArray(FOUR, matrices, parent + Z_AXIS);
            x.mul(axes[local + AxisRows.OX])
                    .add(y.mul(axes[local + AxisRows.OY]))
                    .add(z.mul(axes[local + AxisRows.OZ]).add(origin))
                    .intoArray(matrices, at + ORIGIN);
            x.mul(axes[local + AxisRows.XX])
                    .add(y.mul(axes[local + AxisRows.XY]))
                    .add(z.mul(axes[local + AxisRows.XZ]).add(zero))
                    .intoArray(matrices, at + X_AXIS);
            x.mul(axes[local + AxisRows.YX])
                    .add(y.mul(axes[local + AxisRows.YY]))
                    .add(z.mul(axes[local + AxisRows.YZ]).add(zero))
                    .intoArray(matrices, at + Y_AXIS);
            x.mul(axes[local + AxisRows.ZX])
                    .add(y.mul(axes[local + AxisRows.ZY]))
                    .add(z.mul(axes[local + AxisRows.ZZ]).add(zero))
                    .intoArray(matrices, at + Z_AXIS);
        }
    }

    public void palette(float[] world, int[] joints, float[] inverseBinds, int from, int to, float[] dest, int offset) {
        FloatVector zero = fromArray(FOUR, AXIS_ZERO, 0);
        for (int entry = from; entry < to; entry++) {
            int joint = joints[entry];
            int bind = entry * Matrix3D.SIZE;
            int at = offset + (entry - from) * Matrix3D.SIZE;
            FloatVector x = fromArray(FOUR, world, joint + X_AXIS), y = fromArray(FOUR, world, joint + Y_AXIS);
            FloatVector z = fromArray(FOUR, world, joint + Z_AXIS), origin = fromArray(FOUR, world, joint + ORIGIN);
            x.mul(inverseBinds[bind + ORIGIN])
                    .add(y.mul(inverseBinds[bind + ORIGIN + 1]))
                    .add(z.mul(inverseBinds[bind + ORIGIN + 2]).add(origin))
                    .intoArray(dest, at + ORIGIN);
            x.mul(inverseBinds[bind + X_AXIS])
                    .add(y.mul(inverseBinds[bind + X_AXIS + 1]))
                    .add(z.mul(inverseBinds[bind + X_AXIS + 2]).add(zero))
                    .intoArray(dest, at + X_AXIS);
            x.mul(inverseBinds[bind + Y_AXIS])
                    .add(y.mul(inverseBinds[bind + Y_AXIS + 1]))
                    .add(z.mul(inverseBinds[bind + Y_AXIS + 2]).add(zero))
                    .intoArray(dest, at + Y_AXIS);
            x.mul(inverseBinds[bind + Z_AXIS])
                    .add(y.mul(inverseBinds[bind + Z_AXIS + 1]))
                    .add(z.mul(inverseBinds[bind + Z_AXIS + 2]).add(zero))
                    .intoArray(dest, at + Z_AXIS);
        }
    }
}
