package dev.karakuri.characters.internal;

import dev.karakuri.mix.internal.Evaluator;
import dev.karakuri.mix.internal.Inertializer;
import dev.karakuri.mix.internal.RootTracker;
import dev.karakuri.rig.internal.ModelPose2D;
import dev.karakuri.rig.internal.ModelPose3D;
import dev.karakuri.rig.internal.SolveInputs;
import java.util.Arrays;

/**
 * One thread's scratch, whose contents mean nothing between calls. All the characters that a thread updates go through the
 * same one, so it stays in the processor's cache.
 */
public final class Workspace {
    private static final ThreadLocal<Workspace> OF_THREAD = ThreadLocal.withInitial(Workspace::new);

    final Evaluator evaluator = new Evaluator();
    final RootTracker rootTracker = new RootTracker();
    final Inertializer inertializer = new Inertializer(evaluator, rootTracker);
    final ModelPose2D planar = new ModelPose2D();
    final ModelPose3D solid = new ModelPose3D();
    final StateHasher hasher = new StateHasher();

    /** Keeps the JIT from dropping the reads of a prefetch. */
    public double prefetched;

    private float[] pose = {};
    private float[] inputs = {};
    private float[] world = {};
    private float[] floats = {};

    private Workspace() {}

    public static Workspace ofThread() {
        return OF_THREAD.get();
    }

    /** An array of at least this length. */
    float[] floats(int length) {
        if (floats.length < length) floats = new float[length];
        return floats;
    }

    /** Another, for a local pose. */
    float[] pose(int length) {
        if (pose.length < length) pose = new float[length];
        return pose;
    }

    /** Another, for the inputs of a solve. The floats that a placement does not write are 0. */
    float[] inputs(int length) {
        if (inputs.length < length) inputs = new float[length];
        Arrays.fill(inputs, 0, SolveInputs.CONSTRAINTS, 0);
        return inputs;
    }

    /** Another, for world matrices. */
    public float[] world(int length) {
        if (world.length < length) world = new float[length];
        return world;
    }
}
