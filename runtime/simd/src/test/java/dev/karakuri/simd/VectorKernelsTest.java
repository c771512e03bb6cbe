package dev.karakuri.simd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.kernels.internal.PoseKernels;
import dev.karakuri.kernels.internal.Rows3D;
import dev.karakuri.kernels.internal.ScalarKernels;
import dev.karakuri.math.internal.Matrix3D;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class VectorKernelsTest {
    /** Signed zeros and ones are where two orders of the same sums are likeliest to differ. */
    private static final float[] AWKWARD = {0, -0f, 1, -1};

    @Test
    void everyBitEqualsTheScalarKernelsAtEveryJointCount() {
        for (int joints = 1; joints <= 70; joints++) {
            assertThat(run(new VectorKernels(), joints))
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
                .map(joint -> Math.floorMod(random.nextInt(joint + 1) - 1, joints) * Matrix3D.SIZE)
                .toArray();
        float[] both = Matrix3D.identities(2 * stride + Rows3D.LANES);
        float[] other = pose.clone();
        for (int i = 0; i < Rows3D.QW * stride; i++) other[i] = number(random);
        kernels.mixRotations(pose, other, binds, 0.3f, stride);
        float[] axes = new float[Rows3D.axesLength(joints)];
        kernels.localAxes(pose, stride, axes);
        kernels.chain(parents, axes, binds, both, Matrix3D.SIZE);
        kernels.palette(both, parents, binds, 0, joints, both, (joints + 1) * Matrix3D.SIZE);
        return IntStream.range(0, both.length)
                .map(i -> Float.floatToRawIntBits(both[i]))
                .toArray();
    }

    private static float number(Random random) {
        return random.nextBoolean() ? AWKWARD[random.nextInt(AWKWARD.length)] : 2 * random.nextFloat() - 1;
    }
}
