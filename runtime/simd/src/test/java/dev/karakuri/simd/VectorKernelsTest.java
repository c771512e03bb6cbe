package dev.karakuri.simd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.kernels.internal.LocalAxes;
import dev.karakuri.kernels.internal.PoseKernels;
import dev.karakuri.kernels.internal.Rows3D;
import dev.karakuri.kernels.internal.ScalarKernels;
import dev.karakuri.math.internal.Matrix3D;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VectorKernelsTest {
    /** Signed zeros and ones are where two orders of the same sums are likeliest to differ. */
    private static final float[] AWKWARD = {0, -0f, 1, -1};

    @Test
    void everyBitEqualsTheScalarKernelsAtEveryJointCount() {
        for (int joints = 1; joints <= 70; joints++) {
            assertThat(run(new IsolatedKernels(new VectorKernels()), joints))
                    .as("%s joints", joints)
                    .isEqualTo(run(new ScalarKernels(), joints));
        }
    }

    private static int[] run(PoseKernels kernels, int joints) {
        Random random = new Random(joints);
        int stride = Rows3D.stride(joints);
        float[] pose = new float[Rows3D.COUNT * stride];
        for (int i = 0; i < pose.length; i++)
            pose[i] = i / stride == Rows3D.QW ? random.nextFloat() + 0.1f : number(random);
        float[] binds = Matrix3D.identities(joints);
        for (int i = 0; i < binds.length; i++) {
            if (i % 4 != 3) binds[i] = number(random);
        }
        int[] parents = IntStream.range(0, joints)
                .map(joint -> (joint < 2 ? joint : random.nextInt(joint)) * Matrix3D.SIZE)
                .toArray();
        float[] both = Matrix3D.identities(2 * stride + Rows3D.LANES);
        float[] other = pose.clone();
        for (int i = 0; i < Rows3D.QW * stride; i++) other[i] = number(random);
        kernels.mixRotations(pose, other, binds, 0.3f, stride);
        kernels.turnRotations(pose, other, stride);
        LocalAxes axes = new LocalAxes();
        axes.clear(stride);
        for (int joint = 2; joint < joints; joint += 3) {
            int at = axes.give(joint);
            for (int i = 0; i < LocalAxes.SIZE; i++) axes.values[at + i] = number(random);
        }
        kernels.chain(parents, pose, axes, binds, both, Matrix3D.SIZE);
        kernels.palette(both, parents, binds, 0, joints, both, (joints + 1) * Matrix3D.SIZE);
        float[] some = Matrix3D.identities(joints + 1);
        int[] backward = IntStream.range(0, joints).map(i -> joints - 1 - i).toArray();
        axes.values[axes.give(0)] = 2;
        kernels.chainSome(
                backward,
                joints,
                IntStream.range(0, joints)
                        .map(joint -> (joint / 2 - 1) * Matrix3D.SIZE)
                        .toArray(),
                pose,
                axes,
                some);
        return Stream.of(both, some)
                .flatMapToInt(floats -> IntStream.range(0, floats.length).map(i -> Float.floatToRawIntBits(floats[i])))
                .toArray();
    }

    private static float number(Random random) {
        return random.nextBoolean() ? AWKWARD[random.nextInt(AWKWARD.length)] : 2 * random.nextFloat() - 1;
    }
}
