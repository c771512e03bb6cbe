package dev.karakuri.kernels;

import dev.karakuri.kernels.internal.LocalAxes;
import dev.karakuri.kernels.internal.PoseKernels;
import dev.karakuri.kernels.internal.Rows3D;
import dev.karakuri.kernels.internal.ScalarKernels;
import dev.karakuri.math.internal.Matrix3D;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Races kernels against the scalar ones until they keep up, which they do only once the JVM has compiled them. */
final class WarmUp {
    /** It is long, since a busy machine delays the compiler many times over. Only a JVM without C2 should use it up. */
    private static final long PATIENCE_NANOS = 20_000_000_000L;

    /** A kernel that still boxes its vectors takes ten times as long or more, and on small rigs a compiled one only just wins. */
    private static final int LEEWAY = 2;

    private static final int WINS_IN_A_ROW = 40;
    private static final int LAPS_A_RACE = 10;
    private static final int MOST_JOINTS = 64;

    /**
     * Small rigs and large, with one root and with several. The compiler leaves out any case that it has not seen, and a kernel
     * that meets one later makes garbage until it is compiled again.
     */
    private final int[][] rigs = {chains(1, 1), chains(3, 3), chains(7, 2), chains(21, 1), chains(MOST_JOINTS, 1)};

    private final int[] joints = IntStream.range(0, MOST_JOINTS).toArray();
    private final float[] pose = new float[Rows3D.COUNT * MOST_JOINTS];
    private final float[] none = new float[pose.length];
    private final LocalAxes axes = new LocalAxes();
    private final float[] world = Matrix3D.identities(MOST_JOINTS + 1);
    private final float[] binds = Matrix3D.identities(MOST_JOINTS);
    private final float[] palette = Matrix3D.identities(MOST_JOINTS);

    /** Gives each joint the place of its parent's matrix, as the kernels take it. */
    private static int[] chains(int joints, int roots) {
        return IntStream.range(0, joints)
                .map(joint -> (joint < roots ? joint : joint - roots) * Matrix3D.SIZE)
                .toArray();
    }

    void run(PoseKernels kernels) {
        Arrays.fill(pose, 1);
        PoseKernels scalar = new ScalarKernels();
        long start = System.nanoTime();
        for (int wins = 0; wins < WINS_IN_A_ROW && System.nanoTime() - start < PATIENCE_NANOS; )
            wins = beatsAtEveryStage(kernels, scalar) ? wins + 1 : 0;
    }

    private boolean beatsAtEveryStage(PoseKernels kernels, PoseKernels scalar) {
        boolean beats = true;
        for (Stage stage : Stage.values()) beats &= nanos(kernels, stage) < LEEWAY * nanos(scalar, stage);
        return beats;
    }

    private long nanos(PoseKernels kernels, Stage stage) {
        long start = System.nanoTime();
        for (int lap = 0; lap < LAPS_A_RACE; lap++) {
            for (int[] parents : rigs) call(kernels, stage, parents);
        }
        return System.nanoTime() - start;
    }

    private void call(PoseKernels kernels, Stage stage, int[] parents) {
        int stride = Rows3D.stride(parents.length);
        axes.clear(stride);
        switch (stage) {
            case MIX -> kernels.mixRotations(pose, pose, pose, 0.5f, stride);
            case TURN -> kernels.turnRotations(pose, none, stride);
            case CHAIN -> kernels.chain(parents, pose, axes, binds, world, 0);
            case CHAIN_SOME -> kernels.chainSome(joints, parents.length, parents, pose, axes, world);
            case PALETTE -> kernels.palette(world, parents, binds, 0, parents.length, palette, 0);
        }
    }

    private enum Stage {
        MIX,
        TURN,
        CHAIN,
        CHAIN_SOME,
        PALETTE
    }
}
