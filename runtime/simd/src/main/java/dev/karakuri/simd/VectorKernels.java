package dev.karakuri.simd;

import static dev.karakuri.math.internal.Matrix3D.ORIGIN;
import static dev.karakuri.math.internal.Matrix3D.X_AXIS;
import static dev.karakuri.math.internal.Matrix3D.Y_AXIS;
import static dev.karakuri.math.internal.Matrix3D.Z_AXIS;

import dev.karakuri.kernels.internal.Rows3D;
import dev.karakuri.math.internal.Matrix3D;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernels on vectors: several joints at a time along a pose's rows, and one matrix column at a time after that.
 *
 * <p>Two things make C2 box vectors, which costs megabytes a frame: a kernel too large to inline all its operations,
 * and, on JDK 17, a second species anywhere in the JVM. So each kernel is small, and older JDKs get one species.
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

    /** Takes a place among matrices to one among single columns. */
    private static final int COLUMNS_SHIFT = 2;

    static boolean fitHardware() {
        return VectorSpecies.ofPreferred(float.class).length() >= FOUR.length();
    }

    public void mixRotations(float[] pose, float[] to, float[] weights, float weight, int stride) {
        for (int joint = 0; joint < stride; joint += WIDE.length()) {
            int atX = Rows3D.QX * stride + joint, atY = Rows3D.QY * stride + joint;
            int atZ = Rows3D.QZ * stride + joint, atW = Rows3D.QW * stride + joint;
            FloatVector a = row(pose, atX), b = row(pose, atY), c = row(pose, atZ), d = row(pose, atW);
            FloatVector x = row(to, atX), y = row(to, atY), z = row(to, atZ), w = row(to, atW);
            FloatVector dot = a.mul(x).add(b.mul(y)).add(c.mul(z).add(d.mul(w)));
            FloatVector wanted = a.mul(a).add(b.mul(b)).add(c.mul(c).add(d.mul(d)));
            FloatVector size = wanted.div(x.mul(x).add(y.mul(y)).add(z.mul(z).add(w.mul(w))))
                    .sqrt();
            FloatVector factor = size.blend(size.neg(), dot.lt(each(0)));
            FloatVector share = row(weights, joint).mul(each(weight));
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
            FloatVector a = row(turns, atX),
                    b = row(turns, atY),
                    c = row(turns, atZ),
                    d = row(turns, atW).add(each(1));
            FloatVector x = row(pose, atX), y = row(pose, atY), z = row(pose, atZ), w = row(pose, atW);
            d.mul(x).add(a.mul(w)).add(b.mul(z).sub(c.mul(y))).intoArray(pose, atX);
            d.mul(y).add(b.mul(w)).add(c.mul(x).sub(a.mul(z))).intoArray(pose, atY);
            d.mul(z).add(c.mul(w)).add(a.mul(y).sub(b.mul(x))).intoArray(pose, atZ);
            d.mul(w).sub(a.mul(x)).sub(b.mul(y).add(c.mul(z))).intoArray(pose, atW);
        }
    }

    public void localAxes(float[] pose, int stride, float[] axes) {
        for (int joint = 0; joint < stride; joint += WIDE.length()) {
            FloatVector x = row(pose, Rows3D.QX * stride + joint), y = row(pose, Rows3D.QY * stride + joint);
            FloatVector z = row(pose, Rows3D.QZ * stride + joint), w = row(pose, Rows3D.QW * stride + joint);
            FloatVector twice = each(2).div(x.mul(x).add(y.mul(y)).add(z.mul(z).add(w.mul(w))));
            FloatVector x2 = x.mul(twice), y2 = y.mul(twice), z2 = z.mul(twice);
            FloatVector xx = x.mul(x2), yy = y.mul(y2), zz = z.mul(z2);
            FloatVector xy = x.mul(y2), xz = x.mul(z2), yz = y.mul(z2);
            FloatVector wx = w.mul(x2), wy = w.mul(y2), wz = w.mul(z2);
            FloatVector sx = row(pose, Rows3D.SX * stride + joint);
            FloatVector sy = row(pose, Rows3D.SY * stride + joint);
            FloatVector sz = row(pose, Rows3D.SZ * stride + joint);
            FloatVector one = each(1);
            int at = AxisRows.of(joint);
            row(pose, Rows3D.TZ * stride + joint).intoArray(axes, at + AxisRows.OZ);
            one.sub(yy.add(zz)).mul(sx).intoArray(axes, at + AxisRows.XX);
            row(pose, Rows3D.TX * stride + joint).intoArray(axes, at + AxisRows.OX);
            row(pose, Rows3D.TY * stride + joint).intoArray(axes, at + AxisRows.OY);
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
        // Children need each origin without the position, so those are kept in the scratch.
        int origins = AxisRows.end(parents.length);
        FloatVector zero = load(AXIS_ZERO, 0),
                none = load(NO_POSITION, 0),
                position = load(placement, ORIGIN).sub(none);
        for (int root = 0; root < parents.length && parents[root] == root * Matrix3D.SIZE; root++) {
            System.arraycopy(placement, 0, dest, offset + parents[root], ORIGIN);
            none.intoArray(axes, origins + (parents[root] >> COLUMNS_SHIFT));
        }
        // Within a block every index but the parent's rises evenly, which lets the JIT check them once.
        for (int first = 0; first < parents.length; first += AxisRows.BLOCK) {
            int end = Math.min(parents.length, first + AxisRows.BLOCK), rows = AxisRows.of(first) - first;
            for (int joint = first; joint < end; joint++) {
                int parent = offset + parents[joint];
                int at = offset + joint * Matrix3D.SIZE;
                int local = rows + joint;
                // Touching each block's two ends first lets the JIT drop the range checks between them.
                FloatVector z = load(dest, parent + Z_AXIS),
                        x = load(dest, parent + X_AXIS),
                        y = load(dest, parent + Y_AXIS);
                FloatVector above = load(axes, origins + (parents[joint] >> COLUMNS_SHIFT));
                FloatVector origin = column(x, y, z, above, axes, local + AxisRows.OX, AxisRows.BLOCK);
                origin.intoArray(axes, origins + joint * FOUR.length());
                origin.add(position).intoArray(dest, at + ORIGIN);
                column(x, y, z, zero, axes, local + AxisRows.XX, AxisRows.BLOCK).intoArray(dest, at + X_AXIS);
                column(x, y, z, zero, axes, local + AxisRows.YX, AxisRows.BLOCK).intoArray(dest, at + Y_AXIS);
                column(x, y, z, zero, axes, local + AxisRows.ZX, AxisRows.BLOCK).intoArray(dest, at + Z_AXIS);
            }
        }
    }

    public void chainSome(int[] joints, int count, int[] parents, float[] axes, float[] matrices) {
        FloatVector zero = load(AXIS_ZERO, 0);
        for (int i = count - 1; i >= 0; i--) {
            int joint = joints[i],
                    parent = Matrix3D.SIZE + parents[joint],
                    at = (joint + 1) * Matrix3D.SIZE,
                    local = AxisRows.of(joint);
            FloatVector origin = load(matrices, parent + ORIGIN), x = load(matrices, parent + X_AXIS);
            FloatVector y = load(matrices, parent + Y_AXIS), z = load(matrices, parent + Z_AXIS);
            column(x, y, z, origin, axes, local + AxisRows.OX, AxisRows.BLOCK).intoArray(matrices, at + ORIGIN);
            column(x, y, z, zero, axes, local + AxisRows.XX, AxisRows.BLOCK).intoArray(matrices, at + X_AXIS);
            column(x, y, z, zero, axes, local + AxisRows.YX, AxisRows.BLOCK).intoArray(matrices, at + Y_AXIS);
            column(x, y, z, zero, axes, local + AxisRows.ZX, AxisRows.BLOCK).intoArray(matrices, at + Z_AXIS);
        }
    }

    public void palette(float[] world, int[] joints, float[] inverseBinds, int from, int to, float[] dest, int offset) {
        FloatVector zero = load(AXIS_ZERO, 0);
        for (int entry = from; entry < to; entry++) {
            int joint = joints[entry];
            int bind = entry * Matrix3D.SIZE;
            int at = offset + (entry - from) * Matrix3D.SIZE;
            FloatVector x = load(world, joint + X_AXIS), y = load(world, joint + Y_AXIS);
            FloatVector z = load(world, joint + Z_AXIS), origin = load(world, joint + ORIGIN);
            column(x, y, z, origin, inverseBinds, bind + ORIGIN, 1).intoArray(dest, at + ORIGIN);
            column(x, y, z, zero, inverseBinds, bind + X_AXIS, 1).intoArray(dest, at + X_AXIS);
            column(x, y, z, zero, inverseBinds, bind + Y_AXIS, 1).intoArray(dest, at + Y_AXIS);
            column(x, y, z, zero, inverseBinds, bind + Z_AXIS, 1).intoArray(dest, at + Z_AXIS);
        }
    }

    /** Sums three axes, weighted by three numbers that lie a step apart, and an offset. */
    private static FloatVector column(
            FloatVector x, FloatVector y, FloatVector z, FloatVector offset, float[] weights, int at, int step) {
        return x.mul(all(weights[at]))
                .add(y.mul(all(weights[at + step])))
                .add(z.mul(all(weights[at + 2 * step])).add(offset));
    }

    private static FloatVector row(float[] array, int at) {
        return FloatVector.fromArray(WIDE, array, at);
    }

    private static FloatVector each(float value) {
        return FloatVector.broadcast(WIDE, value);
    }

    private static FloatVector load(float[] array, int at) {
        return FloatVector.fromArray(FOUR, array, at);
    }

    private static FloatVector all(float value) {
        return FloatVector.broadcast(FOUR, value);
    }
}
