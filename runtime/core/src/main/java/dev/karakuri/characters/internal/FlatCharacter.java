package dev.karakuri.characters.internal;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.internal.Require;
import dev.karakuri.mix.Mixer;
import dev.karakuri.mix.internal.FlatMixer;
import dev.karakuri.pose.internal.Poses;
import dev.karakuri.pose.internal.Workspace;
import dev.karakuri.rig.internal.FlatRig;
import java.nio.FloatBuffer;

/** What 2D and 3D characters share: the frame, from top to bottom. */
public abstract sealed class FlatCharacter implements AnimatedCharacter permits FlatCharacter2D, FlatCharacter3D {
    /** The longest step, in seconds: about thirty years. Beyond it a double no longer resolves a microsecond. */
    private static final double LONGEST_STEP = 1e9;

    public final Workspace workspace;

    final Poses poses;
    final FlatMixer mixer;
    private final int matrixSize;
    /** The placement's matrix, followed by each joint's. */
    private final float[] world;

    private double timeScale = 1;
    private boolean solved;

    FlatCharacter(FlatRig rig, float[] world, Workspace workspace) {
        this.world = world;
        this.workspace = workspace;
        matrixSize = world.length / (rig.jointCount() + 1);
        poses = new Poses(rig);
        mixer = new FlatMixer(rig, poses);
    }

    abstract void solve(float[] world, Workspace workspace);

    /** Checks a time step that a caller gave. */
    public static double checkedStep(double dt) {
        return Require.notNegative("dt", dt);
    }

    @Override
    public final void update(double dt) {
        update(checkedStep(dt), workspace);
    }

    public final void update(double dt, Workspace workspace) {
        mixer.advance(scaled(dt));
        mixer.evaluate(workspace);
        solve(world, workspace);
        solved = true;
    }

    @Override
    public final void advance(double dt) {
        mixer.advance(scaled(checkedStep(dt)));
    }

    @Override
    public final void evaluate() {
        mixer.evaluate(workspace);
    }

    @Override
    public final void solve() {
        solve(world, workspace);
        solved = true;
    }

    private double scaled(double dt) {
        double seconds = dt * timeScale;
        return seconds < LONGEST_STEP ? seconds : LONGEST_STEP;
    }

    /** The world matrices, for reading. A character that was never solved is solved now. */
    public final float[] world() {
        if (!solved) {
            evaluate();
            solve();
        }
        return world;
    }

    /** Where a joint's matrix starts in {@link #world()}. */
    final int matrixOf(int joint) {
        return (Require.index("joint", joint, rig().jointCount()) + 1) * matrixSize;
    }

    @Override
    public final int worlds(float[] dest, int offset) {
        return Output.copy(world(), matrixSize, world.length - matrixSize, dest, offset);
    }

    @Override
    public final void worlds(FloatBuffer dest) {
        Output.put(world(), matrixSize, world.length - matrixSize, dest);
    }

    @Override
    public final Mixer mixer() {
        return mixer;
    }

    @Override
    public final double timeScale() {
        return timeScale;
    }

    @Override
    public final void setTimeScale(double scale) {
        timeScale = Require.notNegative("time scale", scale);
    }
}
