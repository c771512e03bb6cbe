package dev.karakuri.characters.internal;

import dev.karakuri.mix.internal.Plan;
import dev.karakuri.pose.internal.LocalPose;
import dev.karakuri.pose.internal.StateReader;
import dev.karakuri.pose.internal.StateWriter;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.ModelPose;
import dev.karakuri.rig.internal.SolveInputs;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a character shows: its local pose as last evaluated, and its world matrices as last solved.
 *
 * <p>Each is a function of something small that is always kept. The pose comes from the {@link Plan} and the base pose, and
 * the matrices from the pose and the {@link SolveInputs}. So an update need not store either, and reading one later gives the
 * same bits. Whatever would change a pose that unstored matrices need must come through this class, which stores them first.
 *
 * <p>A character that has not been evaluated or solved yet has no such record. It shows its state as that is at each read,
 * so that an earlier read leaves no trace.
 */
final class Frame implements LocalPose, Supplier<float[]> {
    private static final float[] NONE = {};

    private final CharacterState character;
    private final Plan plan;
    private final float[] inputs;
    private final float[] local;

    /** The placement's matrix, followed by each joint's. */
    private final float[] world;

    /** The local channels that the modifiers may change, as the solve that gave those matrices left them. */
    private final float[] constrained;

    /** The local pose with the parts, deforms and morph weights that those channels hold; empty if they hold none. */
    private final float[] shown;

    private boolean shownStored;

    private final int matrixSize;

    /** Whether the plan, and the inputs, are a record. If a host's inputs are not, nor are its attachments'. */
    private boolean evaluated, solved;

    /** Whether the arrays hold the results of the plan, and of the inputs. */
    private boolean localStored, worldStored;

    /** Whether the local pose is the base pose itself, because nothing plays. */
    private boolean showsBase;

    /** Whether each result was read since the last update, and so will probably be read after the next. */
    private boolean localWanted, worldWanted;

    /** The way back down, while a read climbs through hosts. */
    private @Nullable Frame below;

    /** Made when the character is first posed less often than it is updated. */
    private @Nullable PoseInterpolator interpolator;

    /** Whether the local pose is an interpolated one, which has the constraints' work in it already. */
    private boolean interpolated;

    Frame(CharacterState character, CompiledRig rig, int matrixSize) {
        this.character = character;
        this.matrixSize = matrixSize;
        plan = new Plan(rig);
        inputs = new float[SolveInputs.length(rig)];
        local = new float[rig.layout.size()];
        world = new float[(rig.jointCount() + 1) * matrixSize];
        constrained = new float[rig.constraints.constrainedCount()];
        shown = rig.constraints.changesLooks() ? new float[local.length] : NONE;
    }

    /** Drops the results, which are about to be replaced. */
    void discard() {
        evaluated = solved = localStored = worldStored = interpolated = false;
    }

    int poseInterval() {
        return interpolator == null ? 1 : interpolator.interval();
    }

    void setPoseInterval(int frames, int turn) {
        if (frames != poseInterval()) interpolator().setInterval(frames, turn);
    }

    private PoseInterpolator interpolator() {
        if (interpolator == null) interpolator = new PoseInterpolator((CompiledRig) character.rig());
        return interpolator;
    }

    /** Notes what a solve reads beside the local pose. */
    private void writeInputs(float[] dest, float @Nullable [] hostWorld) {
        character.writeInputs(dest, hostWorld);
        if (interpolated) character.constraints.leaveAllOut(dest);
    }

    /**
     * Works out the local pose.
     *
     * @param advanced whether this completes a step of time
     */
    void evaluate(boolean advanced, Workspace workspace) {
        beforeLocalChanges();
        if (interpolated && !advanced && poseInterval() != 1) {
            showInterpolated(interpolator(), workspace.pose(local.length));
            return;
        }
        interpolated = false;
        evaluateInto(local, advanced, workspace);
        localStored = true;
    }

    private float[] evaluateInto(float[] dest, boolean advanced, Workspace workspace) {
        writePlan(advanced);
        evaluated = true;
        if (showsBase) return character.poses.base();
        if (advanced) character.mixer.complete(plan, workspace.evaluator, workspace.rootTracker, dest);
        else workspace.evaluator.run(plan, false, dest);
        return dest;
    }

    private void writePlan(boolean advanced) {
        float[] base = character.shownBase();
        character.mixer.plan(plan, base, advanced);
        showsBase = plan.isEmpty() && base == character.poses.base();
    }

    /** Works out the world matrices. A host's must be up to date. */
    void solve(Workspace workspace) {
        // A solve fixes the pose that it saw, for a character that was never evaluated too.
        float[] pose = currentLocal();
        evaluated = true;
        solve(pose, workspace);
    }

    private void solve(float[] pose, Workspace workspace) {
        Frame host = host();
        writeInputs(inputs, host == null ? null : host.settledWorld());
        solved = host == null || host.solved;
        ModelPose<?> solution = storeWorld(pose, workspace);
        if (!interpolated) character.constraints.remember(solution.inputs);
    }

    /** Finds what the modifiers would leave if the character were solved now, in the thread's scratch, and keeps none of it. */
    ModelPose<?> solveAside(Workspace workspace) {
        Frame host = host();
        float[] hostWorld = host == null ? null : host.world();
        float[] pose = currentLocal(), now = workspace.inputs(inputs.length);
        character.writeInputs(now, hostWorld);
        return character.solve(pose, now, workspace.floats(world.length), 0, workspace);
    }

    /** Evaluates and solves a character that has just advanced. */
    void finish(Workspace workspace) {
        solve(poseInterval() == 1 ? evaluateAdvanced(workspace) : interpolate(interpolator(), workspace), workspace);
        worldWanted = false;
    }

    private float[] interpolate(PoseInterpolator between, Workspace workspace) {
        float[] scratch = workspace.pose(local.length);
        if (between.isDue()) {
            float[] pose = evaluateInto(scratch, true, workspace);
            Frame host = host();
            writeInputs(inputs, host == null ? null : host.settledWorld());
            ModelPose<?> solution = character.solve(pose, inputs, world, matrixSize, workspace);
            character.constraints.remember(solution.inputs);
            float[] next = between.nextPose();
            System.arraycopy(pose, 0, next, 0, next.length);
            solution.bakeInto(next, (CompiledRig) character.rig());
            between.begin();
        } else if (character.mixer.isFading()) {
            evaluateInto(scratch, true, workspace);
        }
        between.step();
        return showInterpolated(between, scratch);
    }

    private float[] showInterpolated(PoseInterpolator between, float[] scratch) {
        between.show(local, scratch);
        showsBase = false;
        evaluated = localStored = interpolated = true;
        return local;
    }

    /** Copies out the joints' matrices of a character that has just been solved. */
    void copyWorlds(float[] dest, int offset) {
        System.arraycopy(world, matrixSize, dest, offset, world.length - matrixSize);
    }

    /** Does the same for one with no host, into a caller's array. It stores the matrices too only if they are likely to be read. */
    void finishInto(float[] dest, int offset, Workspace workspace) {
        if (worldWanted || poseInterval() != 1) {
            finish(workspace);
            copyWorlds(dest, offset);
            return;
        }
        float[] pose = evaluateAdvanced(workspace);
        writeInputs(inputs, null);
        character.constraints.remember(character.solve(pose, inputs, dest, offset, workspace).inputs);
        solved = true;
    }

    /** Returns the local pose, which is in the thread's scratch unless it is likely to be read. */
    private float[] evaluateAdvanced(Workspace workspace) {
        localStored = localWanted;
        localWanted = false;
        return evaluateInto(localStored ? local : workspace.pose(plan.channels()), true, workspace);
    }

    @Override
    public float[] local() {
        localWanted = true;
        return currentLocal();
    }

    @Override
    public float[] shown() {
        float[] pose = local();
        if (shown.length == 0) return pose;
        world();
        if (!shownStored) {
            System.arraycopy(pose, 0, shown, 0, shown.length);
            ((CompiledRig) character.rig()).constraints.putLooks(constrained, shown);
            shownStored = true;
        }
        return shown;
    }

    private float[] currentLocal() {
        if (!evaluated) {
            writePlan(false);
            if (plan.changed()) localStored = worldStored = false;
        }
        if (showsBase) return character.poses.base();
        if (!localStored) Workspace.ofThread().evaluator.run(plan, false, local);
        localStored = true;
        return local;
    }

    /** The world matrices, for reading. */
    float[] world() {
        worldWanted = true;
        if (!solved) followState();
        return settledWorld();
    }

    /** A channel of a joint's transform, after the modifiers. */
    float solvedChannel(int channel) {
        int place = ((CompiledRig) character.rig()).constraints.placeOf(channel);
        if (place == Rig.NONE) return local()[channel];
        world();
        return constrained[place];
    }

    /** All the joints' transforms after the modifiers, for reading at once. They may be in the thread's scratch. */
    float[] solvedTransforms(Workspace workspace) {
        if (constrained.length == 0) return local();
        CompiledRig rig = (CompiledRig) character.rig();
        world();
        float[] pose = workspace.floats(rig.transformsEnd());
        System.arraycopy(local(), 0, pose, 0, rig.transformsEnd());
        rig.constraints.putTransforms(constrained, pose);
        return pose;
    }

    /** The same, where the host's have just been read. A walk down through attachments then need not climb back for each. */
    float[] worldAfterHosts() {
        worldWanted = true;
        if (!solved) followOwnState();
        return settledWorld();
    }

    /** The same, for an attachment's placement. */
    @Override
    public float[] get() {
        return world();
    }

    private float[] settledWorld() {
        if (!worldStored) storeWorld(currentLocal(), Workspace.ofThread());
        return world;
    }

    private ModelPose<?> storeWorld(float[] pose, Workspace workspace) {
        worldStored = shownStored = false;
        try {
            ModelPose<?> solution = character.solve(pose, inputs, world, matrixSize, workspace);
            solution.copyConstrained(constrained);
            System.arraycopy(inputs, 0, world, 0, matrixSize);
            worldStored = true;
            return solution;
        } finally {
            // Were a solve in which a game's modifier threw kept, any change to the pose would first run it again.
            if (!worldStored) unsolve();
        }
    }

    /** Brings the inputs up to date, from the highest host that was not solved either, without recursion. */
    private void followState() {
        Frame top = this;
        below = null;
        for (Frame host = host(); host != null && !host.solved; host = host.host()) {
            host.below = top;
            top = host;
        }
        for (Frame each = top; each != null; each = each.below) each.followOwnState();
    }

    private void followOwnState() {
        currentLocal();
        Frame host = host();
        float[] hostWorld = host == null ? null : host.settledWorld();
        float[] now = Workspace.ofThread().inputs(inputs.length);
        writeInputs(now, hostWorld);
        if (Arrays.equals(now, 0, inputs.length, inputs, 0, inputs.length)) return;
        System.arraycopy(now, 0, inputs, 0, inputs.length);
        worldStored = false;
    }

    private @Nullable Frame host() {
        CharacterState host = character.attachments.host;
        return host == null ? null : host.frame;
    }

    @Override
    public float[] editLocal() {
        beforeLocalChanges();
        if (local() != local) System.arraycopy(character.poses.base(), 0, local, 0, local.length);
        showsBase = false;
        evaluated = localStored = true;
        return local;
    }

    @Override
    public void show(int channel, float value) {
        if (evaluated && !showsBase) editLocal()[channel] = value;
    }

    @Override
    public void beforeBaseChanges() {
        if (evaluated) local();
        else localStored = false;
        beforeLocalChanges();
    }

    private void beforeLocalChanges() {
        shownStored = false;
        if (solved) settledWorld();
        else worldStored = false;
    }

    /** Notes that time has passed with no evaluation, which changes a smoothed base pose in place. */
    void timePassed() {
        if (!evaluated) localStored = worldStored = false;
    }

    /** Makes the world matrices of the character, and of all that hang from it, follow their state until they are solved. */
    void unsolve() {
        for (CharacterState each = character; each != null; ) {
            // Below one that already follows, all do.
            boolean followed = !each.frame.solved;
            if (!followed) each.frame.solved = each.frame.worldStored = false;
            each = followed ? each.attachments.nextPast(character) : each.attachments.nextBelow(character);
        }
    }

    /** Notes which results the character had, so that one that is restored answers as it did. */
    void save(StateWriter writer) {
        if (writer.flag(poseInterval() != 1)) interpolator().declare(writer);
        writer.flag(interpolated);
        writer.flag(evaluated);
        writer.flag(solved);
    }

    /** Makes a record from the state that has just been restored. Nothing is worked out until it is read. */
    void restore(StateReader reader) {
        unsolve();
        discard();
        if (reader.flag(false)) interpolator().declare(reader);
        else setPoseInterval(1, 0);
        boolean between = reader.flag(false) && interpolator != null && interpolator.hasPoses();
        evaluated = reader.flag(evaluated);
        if (between) showInterpolated(interpolator(), Workspace.ofThread().pose(local.length));
        else if (evaluated) writePlan(false);
        Frame host = host();
        solved = reader.flag(solved) && evaluated && (host == null || host.solved);
        if (solved) writeInputs(inputs, host == null ? null : host.settledWorld());
    }

    double prefetch() {
        return plan.prefetch() + inputs[0] + inputs[inputs.length - 1];
    }
}
