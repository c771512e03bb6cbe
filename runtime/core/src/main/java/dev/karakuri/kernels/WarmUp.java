package dev.karakuri.kernels;

import dev.karakuri.kernels.internal.LocalAxes;
import dev.karakuri.kernels.internal.PoseKernels;
import dev.karakuri.kernels.internal.Rows3D;
import dev.karakuri.kernels.internal.ScalarKernels;
import dev.karakuri.math.internal.Matrix3D;
import java.util.Arrays;

/** Races kernels against the scalar ones until they win, which they do only once the JVM has compiled them. */
final class WarmUp {
    private static final long PATIENCE_NANOS = 3_000_000_000L;
    private static final int WINS_IN_A_ROW = 40;
    private static final int CALLS_A_RACE = 50;
    private static final int JOINTS = 64;

    private final float[] pose = new float[Rows3D.COUNT * JOINTS];
    private final float[] none = new float[pose.length];
    private final LocalAxes axes = new LocalAxes();
    private final float[] world = Matrix3D.identities(JOINTS);
    private final float[] binds = Matrix3D.identities(JOINTS);
    private final float[] palette = Matrix3D.identities(JOINTS);
    private final int[] offsets = new int[JOINTS];

    void run(PoseKernels kernels) {
        Arrays.fill(pose, 1);
        PoseKernels scalar = new ScalarKernels();
        long start = System.nanoTime();
        int wins = 0;
        while (wins < WINS_IN_A_ROW && System.nanoTime() - start < PATIENCE_NANOS) {
            wins = beatsAtEveryStage(kernels, scalar) ? wins + 1 : 0;
        }
    }

    private boolean beatsAtEveryStage(PoseKernels kernels, PoseKernels scalar) {
        boolean beats = true;
        for (Stage stage : Stage.values()) beats &= nanos(kernels, stage) < nanos(scalar, stage);
        return beats;
    }

    private long nanos(PoseKernels kernels, Stage stage) {
        long start = System.nanoTime();
        for (int call = 0; call < CALLS_A_RACE; call++) {
            axes.clear(JOINTS);
            switch (stage) {
                case MIX -> kernels.mixRotations(pose, pose, pose, 0.5f, JOINTS);

                case CHAIN -> kernels.chain(offsets, pose, axes, binds, world, 0);
                case CHAIN_SOME -> kernels.chainSome(offsets, JOINTS, offsets, pose, axes, world);
                case TURN -> kernels.turnRotations(pose, none, JOINTS);
                case PALETTE -> kernels.palette(world, offsets, binds, 0, JOINTS, palette, 0);
            }
        }
        return System.nanoTime() - start;
    }

    private enum Stage {
        MIX,
        TURN,
        CHAIN,
        CHAIN_SOME,
        PALETTE
    }
}
