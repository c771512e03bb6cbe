package dev.karakuri.characters.internal;

import dev.karakuri.characters.MatrixLayout;
import dev.karakuri.internal.Require;
import dev.karakuri.kernels.internal.KernelChoice;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.rig.internal.CompiledRig3D;
import java.nio.FloatBuffer;

/** Writes skin palettes. The kernel makes 4×4 matrices in an array; anything else goes through scratch, in batches. */
public final class Palettes {
    private static final int BATCH_FLOATS = 16 * Matrix3D.SIZE;

    private Palettes() {}

    /** Counts the floats of a skin's palette. */
    public static int length(CompiledRig3D rig, int skin, MatrixLayout layout) {
        return rig.skinMatrices[Require.index("skin", skin, rig.skinMatrices.length)].length * layout.floats();
    }

    /** Returns the offset after the palette. */
    public static int write(
            CompiledRig3D rig,
            float[] world,
            int skin,
            MatrixLayout layout,
            Workspace workspace,
            float[] dest,
            int offset) {
        Require.room(dest.length, offset, length(rig, skin, layout));
        int[] joints = rig.skinMatrices[skin];
        if (layout == MatrixLayout.COLUMNS_4X4) {
            KernelChoice.KERNELS.palette(world, joints, rig.inverseBinds[skin], 0, joints.length, dest, offset);
            return offset + joints.length * Matrix3D.SIZE;
        }
        float[] scratch = workspace.floats(BATCH_FLOATS);
        int end = offset;
        for (int from = 0; from < joints.length; from += scratch.length / Matrix3D.SIZE) {
            end = Output.copy(scratch, 0, batch(rig, world, skin, layout, from, scratch), dest, end);
        }
        return end;
    }

    /** Leaves the buffer's position alone, so that threads may fill parts of one buffer. Returns the index after. */
    public static int write(
            CompiledRig3D rig,
            float[] world,
            int skin,
            MatrixLayout layout,
            Workspace workspace,
            FloatBuffer dest,
            int index) {
        Require.room(dest.limit(), index, length(rig, skin, layout));
        float[] scratch = workspace.floats(BATCH_FLOATS);
        int end = index;
        for (int from = 0; from < rig.skinMatrices[skin].length; from += scratch.length / Matrix3D.SIZE) {
            int count = batch(rig, world, skin, layout, from, scratch);
            dest.put(end, scratch, 0, count);
            end += count;
        }
        return end;
    }

    /** Fills the scratch with as many entries as fit, and counts the floats. */
    private static int batch(
            CompiledRig3D rig, float[] world, int skin, MatrixLayout layout, int from, float[] scratch) {
        int[] joints = rig.skinMatrices[skin];
        int count = Math.min(joints.length - from, scratch.length / Matrix3D.SIZE);
        KernelChoice.KERNELS.palette(world, joints, rig.inverseBinds[skin], from, from + count, scratch, 0);
        if (layout == MatrixLayout.ROWS_3X4) {
            for (int i = 0; i < count; i++) Matrix3D.toRows(scratch, i * Matrix3D.SIZE, scratch, i * layout.floats());
        }
        return count * layout.floats();
    }
}
