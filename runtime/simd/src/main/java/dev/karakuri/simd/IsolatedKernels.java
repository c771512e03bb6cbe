package dev.karakuri.simd;

import dev.karakuri.kernels.internal.LocalAxes;
import dev.karakuri.kernels.internal.PoseKernels;
import dev.karakuri.kernels.internal.Rows3D;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.stream.Stream;

/**
 * Calls kernels in a way that the JIT cannot inline.
 *
 * <p>Inlined into a large caller, a vector kernel runs out of C2's node budget halfway, and boxes the rest of its vectors.
 * Which callers are large depends on the game. A method handle that is not a constant is a call that C2 never sees
 * through, so each kernel is always compiled alone, at the price of a few nanoseconds a character.
 */
final class IsolatedKernels implements PoseKernels {

    // In an array, since a JVM may come to treat final fields as constants.
    private final MethodHandle[] handles;

    private static final int MIX = 0;
    private static final int AXES = 1;
    private static final int CHAIN = 2;
    private static final int CHAIN_SOME = 3;
    private static final int PALETTE = 4;
    private static final int TURN = 5;

    IsolatedKernels(VectorKernels kernels) {
        handles = Stream.of("mixRotations", "localAxes", "chain", "chainSome", "palette", "turnRotations")
                .map(method -> handle(kernels, method))
                .toArray(MethodHandle[]::new);
    }

    private static MethodHandle handle(VectorKernels kernels, String name) {
        try {
            return MethodHandles.lookup()
                    .unreflect(Stream.of(VectorKernels.class.getMethods())
                            .filter(method -> method.getName().equals(name))
                            .findFirst()
                            .orElseThrow())
                    .bindTo(kernels);
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("the kernels are not accessible", impossible);
        }
    }

    @Override
    public String name() {
        return "vector";
    }

    @Override
    public void mixRotations(float[] pose, float[] to, float[] weights, float weight, int stride) {
        try {
            handles[MIX].invokeExact(pose, to, weights, weight, stride);
        } catch (Throwable thrown) {
            throw unchecked(thrown);
        }
    }

    @Override
    public void turnRotations(float[] pose, float[] turns, int stride) {
        try {
            handles[TURN].invokeExact(pose, turns, stride);
        } catch (Throwable thrown) {
            throw unchecked(thrown);
        }
    }

    @Override
    public void chain(int[] parents, float[] pose, LocalAxes axes, float[] placement, float[] dest, int offset) {
        try {
            handles[CHAIN].invokeExact(parents, rows(pose, parents.length, axes), placement, dest, offset);
        } catch (Throwable thrown) {
            throw unchecked(thrown);
        }
    }

    @Override
    public void chainSome(int[] joints, int count, int[] parents, float[] pose, LocalAxes axes, float[] matrices) {
        try {
            handles[CHAIN_SOME].invokeExact(joints, count, parents, rows(pose, parents.length, axes), matrices);
        } catch (Throwable thrown) {
            throw unchecked(thrown);
        }
    }

    /** Brings the {@link AxisRows} of a pose up to date. */
    private float[] rows(float[] pose, int joints, LocalAxes axes) throws Throwable {
        if (axes.inScratch) {
            for (int i = 0; i < axes.freshCount; i++) AxisRows.putGiven(axes, axes.fresh[i]);
        } else {
            handles[AXES].invokeExact(pose, Rows3D.stride(joints), axes.scratch);
            for (int joint = 0; axes.anyGiven && joint < joints; joint++) {
                if (axes.given[joint]) AxisRows.putGiven(axes, joint);
            }
        }
        axes.inScratch = true;
        axes.freshCount = 0;
        return axes.scratch;
    }

    @Override
    public void palette(float[] world, int[] joints, float[] inverseBinds, int from, int to, float[] dest, int offset) {
        try {
            handles[PALETTE].invokeExact(world, joints, inverseBinds, from, to, dest, offset);
        } catch (Throwable thrown) {
            throw unchecked(thrown);
        }
    }

    /** The kernels declare no checked exceptions. */
    private static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) throw error;
        return (RuntimeException) thrown;
    }
}
