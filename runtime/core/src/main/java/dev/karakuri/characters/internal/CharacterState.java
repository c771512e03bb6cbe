package dev.karakuri.characters.internal;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.constraint.Constraints;
import dev.karakuri.constraint.internal.ConstraintState;
import dev.karakuri.event.Events;
import dev.karakuri.event.internal.EventQueue;
import dev.karakuri.internal.Checksum;
import dev.karakuri.internal.Require;
import dev.karakuri.mix.Mixer;
import dev.karakuri.mix.internal.MixerState;
import dev.karakuri.mix.internal.Plan;
import dev.karakuri.pose.Placement2D;
import dev.karakuri.pose.Travel;
import dev.karakuri.pose.internal.PlacementState;
import dev.karakuri.pose.internal.Poses;
import dev.karakuri.pose.internal.RigMapping;
import dev.karakuri.pose.internal.StateBuffer;
import dev.karakuri.pose.internal.StateReader;
import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.pose.internal.StateWriter;
import dev.karakuri.pose.internal.TravelState;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.ModelPose;
import dev.karakuri.rig.internal.SolveInputs;
import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;

/** What 2D and 3D characters share: the frame, from top to bottom. */
public abstract sealed class CharacterState implements AnimatedCharacter, Poses.Evaluator
        permits CharacterState2D, CharacterState3D {
    /** The longest step, in seconds: about thirty years. Beyond it a double no longer resolves a microsecond. */
    private static final double LONGEST_STEP = 1e9;

    public final Attachments attachments = new Attachments();
    public final Poses poses;

    final EventQueue events = new EventQueue();
    final TravelState travel;
    final ConstraintState constraints;
    private final MixerState mixer;
    private final Plan plan;
    private final int matrixSize;
    private final int jointFloats;
    private final int worldLength;
    /** The placement's matrix, followed by each joint's. */
    private final float[] world;

    private final float[] inputs;
    private double timeScale = 1;
    private boolean solved;

    CharacterState(CompiledRig rig, PlacementState placement, int matrixSize) {
        world = new float[(rig.jointCount() + 1) * matrixSize];
        inputs = new float[SolveInputs.length(rig)];
        worldLength = world.length;
        travel = new TravelState(placement);
        this.matrixSize = matrixSize;
        jointFloats = rig.jointCount() * matrixSize;
        poses = new Poses(rig);
        mixer = new MixerState(rig, travel, events);
        plan = new Plan(rig);
        constraints = rig.constraints.list.isEmpty() ? ConstraintState.NONE : new ConstraintState(rig, poses);
        poses.owe(this);
    }

    @Override
    public abstract PlacementState placement();

    /** Lets time change the base pose and the placement. */
    void advanceBase(double seconds) {}

    /** The pose that clips play over. */
    float[] shownBase() {
        return poses.base();
    }

    /** Notes all that a solve reads beside the local pose, as {@link SolveInputs} lays it out. */
    abstract void writeInputs(float[] inputs);

    /** Writes the joints' world matrices, and returns the scratch that holds what the modifiers left. */
    abstract ModelPose<?> solve(float[] local, float[] inputs, float[] dest, int offset, Workspace workspace);

    private void solve(float[] local, float[] matrices, Workspace workspace) {
        writeInputs(inputs);
        System.arraycopy(inputs, 0, matrices, 0, matrixSize);
        solve(local, inputs, matrices, matrixSize, workspace);
    }

    /** Checks a time step that a caller gave. */
    public static double checkedStep(double dt) {
        return Require.notNegative("dt", dt);
    }

    @Override
    public final void update(double dt) {
        update(checkedStep(dt), Workspace.ofThread());
    }

    public final void update(double dt, Workspace workspace) {
        if (attachments.host == null) updateAll(dt, workspace);
    }

    /**
     * Updates a character that hangs from none, and returns an array with its world matrices. Where it can, it leaves its own
     * pose and matrices untouched, to be worked out if they are asked for; they are most of the memory that a frame moves.
     */
    public final float[] updateInScratch(double dt, Workspace workspace) {
        if (attachments.first != null) {
            updateAll(dt, workspace);
            return world;
        }
        advanceOwn(dt);
        float[] matrices = workspace.world(worldLength);
        mixer.plan(plan, shownBase(), true);
        float[] pose = plan.isEmpty() ? shownBase() : workspace.pose(poses.base().length);
        if (!plan.isEmpty()) mixer.complete(plan, workspace.evaluator, pose);
        solve(pose, matrices, workspace);
        poses.owe(this);
        solved = false;
        return matrices;
    }

    /** Counts the floats of the joints' matrices. */
    public final int jointFloats() {
        return jointFloats;
    }

    /** Copies the joints' matrices out of an array that begins with the placement's. */
    public final int copyWorlds(float[] matrices, float[] dest, int offset) {
        return Output.copy(matrices, matrixSize, jointFloats, dest, offset);
    }

    private void updateAll(double dt, Workspace workspace) {
        double seconds = advanceOwn(dt);
        evaluateOwn(true);
        solve(poses.local(), world, workspace);
        solved = true;
        for (CharacterState each = attachments.first; each != null; each = each.attachments.next)
            each.updateAll(seconds, workspace);
    }

    @Override
    public final void advance(double dt) {
        checkedStep(dt);
        if (attachments.host == null) advanceAll(dt);
    }

    private void advanceAll(double dt) {
        double seconds = advanceOwn(dt);
        if (mixer.isFading()) evaluateOwn(true);
        for (CharacterState each = attachments.first; each != null; each = each.attachments.next)
            each.advanceAll(seconds);
    }

    /** Returns the seconds that passed for this character. */
    private double advanceOwn(double dt) {
        double seconds = dt * timeScale < LONGEST_STEP ? dt * timeScale : LONGEST_STEP;
        events.clear();
        travel.clear();
        advanceBase(seconds);
        mixer.advance(seconds, Workspace.ofThread().rootTracker);
        return seconds;
    }

    @Override
    public final void evaluate() {
        evaluateOwn();
        for (CharacterState each = attachments.first; each != null; each = each.attachments.next) each.evaluate();
    }

    @Override
    public final void evaluateOwn() {
        evaluateOwn(false);
    }

    private void evaluateOwn(boolean advanced) {
        mixer.plan(plan, shownBase(), advanced);
        if (plan.isEmpty()) poses.show(shownBase());
        else if (advanced) mixer.complete(plan, Workspace.ofThread().evaluator, poses.overwriteLocal());
        else Workspace.ofThread().evaluator.run(plan, false, poses.overwriteLocal());
    }

    @Override
    public final void solve() {
        if (attachments.host != null) attachments.host.world();
        solve(poses.local(), world, Workspace.ofThread());
        solved = true;
        for (CharacterState each = attachments.first; each != null; each = each.attachments.next) each.solve();
    }

    /** The world matrices, for reading. A character that is new, or newly attached or restored, is solved now. */
    public final float[] world() {
        if (!solved) solve();
        return world;
    }

    /** Where a joint's matrix starts in {@link #world()}. */
    final int matrixOf(int joint) {
        return (Require.index("joint", joint, rig().jointCount()) + 1) * matrixSize;
    }

    final void hang(CharacterState other, int joint, float depth) {
        int matrix = matrixOf(joint);
        Attachments.link(this, other, joint, Require.finite("depth", depth));
        other.placement().attach(world, matrix);
        other.solved = false;
    }

    @Override
    public final @Nullable AnimatedCharacter host() {
        return attachments.host;
    }

    @Override
    public final void detach() {
        // While it hung, its y pointed as its host's rig's does. Now it is in its host's world.
        CharacterState top = this;
        while (top.attachments.host != null) top = top.attachments.host;
        if (placement() instanceof Placement2D own && top.placement() instanceof Placement2D worlds)
            own.setYUp(worlds.yUp());
        Attachments.unlink(this);
        placement().detach();
    }

    /** Declares all the state that lasts from one frame to the next. */
    void declare(StateVisitor state) {
        timeScale = state.notNegative(timeScale);
        placement().declare(state);
        travel.declare(state);
        poses.declare(state);
        mixer.declare(state);
        constraints.declare(state);
    }

    public final void save(StateWriter writer) {
        declare(writer);
    }

    public final void restore(StateReader reader) {
        declare(reader);
        travel.clear();
        events.discard();
        poses.owe(this);
        solved = false;
    }

    /** Refuses a state that gives a pose which is not finite, such as one with a zero quaternion. */
    public final void checkFinite() {
        for (float number : world()) Require.finite("a world transform", number);
    }

    /** Puts a new character in this one's state, and returns it. */
    public final <C extends CharacterState> C copyInto(C copy, @Nullable RigMapping mapping) {
        StateBuffer buffer = new StateBuffer();
        save(new StateWriter(buffer));
        copy.restore(new StateReader(buffer, mapping));
        return copy;
    }

    @Override
    public final int worlds(float[] dest, int offset) {
        return copyWorlds(world(), dest, offset);
    }

    @Override
    public final void worlds(FloatBuffer dest) {
        Output.put(world(), matrixSize, jointFloats, dest);
    }

    @Override
    public final Mixer mixer() {
        return mixer;
    }

    @Override
    public final Constraints constraints() {
        return constraints;
    }

    @Override
    public final Travel travel() {
        return travel;
    }

    @Override
    public final long checksum() {
        return Checksum.of(Checksum.of(Checksum.START, world()), poses.local());
    }

    @Override
    public final Events events() {
        return events;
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
