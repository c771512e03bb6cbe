package dev.karakuri.characters.internal;

import dev.karakuri.characters.AnimatedCharacter;
import dev.karakuri.constraint.Constraints;
import dev.karakuri.constraint.internal.ConstraintState;
import dev.karakuri.event.Events;
import dev.karakuri.event.internal.EventQueue;
import dev.karakuri.internal.Checksum;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Time;
import dev.karakuri.mix.Mixer;
import dev.karakuri.mix.internal.MixerState;
import dev.karakuri.mix.machine.Parameters;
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
public abstract sealed class CharacterState implements AnimatedCharacter permits CharacterState2D, CharacterState3D {
    /** The longest step, in seconds: about thirty years. Beyond it a double no longer resolves a microsecond. */
    private static final double LONGEST_STEP = 1e9;

    public final Attachments attachments = new Attachments();
    public final Poses poses;
    final EventQueue events = new EventQueue();
    final TravelState travel;
    final MixerState mixer;
    final ConstraintState constraints;
    final Frame frame;
    private final int matrixSize;
    private final int jointFloats;
    private double timeScale = 1;

    /** Made when it is first asked for. */
    @Nullable
    HitShapesView<?> hits;

    CharacterState(CompiledRig rig, PlacementState placement, int matrixSize) {
        this.matrixSize = matrixSize;
        jointFloats = rig.jointCount() * matrixSize;
        travel = new TravelState(placement);

        frame = new Frame(this, rig, matrixSize);
        poses = new Poses(rig, frame);
        mixer = new MixerState(rig, poses, travel, events);
        constraints = new ConstraintState(rig, poses);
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
    abstract void writeInputs(float[] inputs, float @Nullable [] hostWorld);

    /** Writes the joints' world matrices, and returns the scratch that holds what the modifiers left. */
    abstract ModelPose<?> solve(float[] local, float[] inputs, float[] dest, int offset, Workspace workspace);

    abstract HitShapesView<?> newHits();

    final HitShapesView<?> hits() {
        if (hits == null) hits = newHits();
        return hits;
    }

    /** Checks a time step that a caller gave. */
    public static double checkedStep(double dt) {
        return Require.notNegative("dt", dt);
    }

    /** Reads a number from each object that an update walks through, to bring them into the cache. The sum means nothing. */
    public double prefetch() {
        return mixer.prefetch()
                + frame.prefetch()
                + constraints.prefetch()
                + travel.x()
                + placement().x()
                + placement().facing()
                + events.size()
                + poses.base().length
                + attachments.seconds;
    }

    @Override
    public final void update(double dt) {
        update(checkedStep(dt), Workspace.ofThread());
    }

    public final void update(double dt, Workspace workspace) {
        if (attachments.host != null) return;
        for (CharacterState each = this; each != null; each = each.attachments.nextBelow(this)) {
            each.frame.discard();
            each.advanceOwn(dt, workspace);
            each.frame.finish(workspace);
        }
    }

    /**
     * Updates a character that hangs from none, and writes its joints' world matrices. It stores its own copy of them and
     * of its pose only if they are likely to be read, since they are most of the memory that a frame moves.
     */
    public final void updateInto(double dt, float[] dest, int offset, Workspace workspace) {
        if (!attachments.isEmpty()) {
            update(dt, workspace);
            frame.copyWorlds(dest, offset);
        } else {
            frame.discard();
            advanceOwn(dt, workspace);
            frame.finishInto(dest, offset, workspace);
        }
    }

    @Override
    public final void advance(double dt) {
        checkedStep(dt);
        if (attachments.host != null) return;
        Workspace workspace = Workspace.ofThread();
        for (CharacterState each = this; each != null; each = each.attachments.nextBelow(this)) {
            each.advanceOwn(dt, workspace);
            if (each.mixer.isFading()) each.frame.evaluate(true, workspace);
            else each.frame.timePassed();
        }
    }

    /** Moves on by a step, or if it is attached by the time that has just passed for its host. */
    private void advanceOwn(double dt, Workspace workspace) {
        double given = attachments.host == null ? dt : attachments.host.attachments.seconds;
        double seconds = Time.sooner(given * timeScale, LONGEST_STEP);
        attachments.seconds = seconds;
        if (hits != null) hits.beforeStep(dt);
        events.clear();
        travel.clear();
        advanceBase(seconds);
        constraints.advance(seconds);
        mixer.advance(seconds, workspace.rootTracker, workspace.inertializer);
        if (hits != null) hits.afterStep();
    }

    @Override
    public final void evaluate() {
        Workspace workspace = Workspace.ofThread();
        for (CharacterState each = this; each != null; each = each.attachments.nextBelow(this))
            each.frame.evaluate(false, workspace);
    }

    @Override
    public final void solve() {
        if (attachments.host != null) attachments.host.world();
        Workspace workspace = Workspace.ofThread();
        for (CharacterState each = this; each != null; each = each.attachments.nextBelow(this))
            each.frame.solve(workspace);
    }

    /** The placement's matrix and then each joint's, for reading. */
    public final float[] world() {
        return frame.world();
    }

    /** The same, in a walk through attachments that has just read this one's host's. */
    public final float[] worldAfterHosts() {
        return frame.worldAfterHosts();
    }

    /** Where a joint's matrix starts in {@link #world()}. */
    final int matrixOf(int joint) {
        return (Require.index("joint", joint, rig().jointCount()) + 1) * matrixSize;
    }

    /** Counts the floats of the joints' matrices. */
    public final int jointFloats() {
        return jointFloats;
    }

    final void hang(CharacterState other, int joint, float depth) {
        int matrix = matrixOf(joint);
        boolean moves = other.attachments.host != this || other.attachments.joint != joint;
        Attachments.link(this, other, joint, Require.finite("depth", depth));
        if (moves && other.hits != null) other.hits.forgetStep();
        other.placement().attach(frame, matrix);
        other.frame.unsolve();
    }

    @Override
    public final @Nullable AnimatedCharacter host() {
        return attachments.host;
    }

    @Override
    public final void detach() {
        // While it hung, its y pointed as its host's rig's does. Now it is in its host's world.
        if (placement() instanceof Placement2D own) {
            CharacterState top = this;
            while (top.attachments.host != null) top = top.attachments.host;
            own.setYUp(((Placement2D) top.placement()).yUp());
        }
        if (attachments.host != null && hits != null) hits.forgetStep();
        Attachments.unlink(this);
        placement().detach();
    }

    /** Declares all the state that follows from the game's calls and from time, whether or not it solves. */
    void declare(StateVisitor state) {
        timeScale = state.notNegative(timeScale);
        placement().declare(state);
        travel.declare(state);
        poses.declare(state);
        mixer.declare(state);
        constraints.declare(state);
    }

    /** Declares that and what the modifiers remember, which is all that a step starts from. */
    final void declareWithSlots(StateVisitor state) {
        declare(state);
        constraints.declareSlots(state);
    }

    public final void save(StateWriter writer) {
        declareWithSlots(writer);
        frame.save(writer);
        LastStep step = hits == null ? null : hits.step;
        writer.flag(step != null);
        if (step != null) step.declare(writer);
    }

    public final void restore(StateReader reader) {
        declareWithSlots(reader);
        frame.restore(reader);
        if (reader.flag(false)) hits().restore(reader);
        else if (hits != null) hits.setSweeping(false);
        travel.clear();
        events.discard();
    }

    /** Refuses a state that gives a pose which is not finite, such as one with a zero quaternion. */
    public final void checkFinite() {
        for (float number : world()) Require.finite("a world transform", number);
    }

    /** Puts a new character in this one's state, and returns it. Like any new one, it can be placed and read at once. */
    public final <C extends CharacterState> C copyInto(C copy, @Nullable RigMapping mapping) {
        StateBuffer buffer = new StateBuffer();
        save(new StateWriter(buffer));
        copy.restore(new StateReader(buffer, mapping));
        copy.frame.unsolve();
        return copy;
    }

    @Override
    public final int worlds(float[] dest, int offset) {
        return Output.copy(world(), matrixSize, jointFloats, dest, offset);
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
    public final Parameters parameters() {
        return mixer.machines();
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
        return Checksum.of(Checksum.of(Checksum.START, world()), poses.shown());
    }

    @Override
    public final long stateChecksum() {
        return Workspace.ofThread().hasher.hash(this);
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

    @Override
    public final int poseInterval() {
        return frame.poseInterval();
    }

    @Override
    public final void setPoseInterval(int frames, int turn) {
        frame.setPoseInterval(Require.between("the pose interval", frames, 0, MAX_POSE_INTERVAL), turn);
    }
}
