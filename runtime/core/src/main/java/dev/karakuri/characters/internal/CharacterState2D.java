package dev.karakuri.characters.internal;

import dev.karakuri.characters.Appearance;
import dev.karakuri.characters.Baseline;
import dev.karakuri.characters.Character2D;
import dev.karakuri.characters.HitShapes;
import dev.karakuri.characters.Outfits;
import dev.karakuri.clip.Animation;
import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.motion.BoundMotion;
import dev.karakuri.motion.Motions;
import dev.karakuri.motion.internal.Scheduler;
import dev.karakuri.pose.Hitbox;
import dev.karakuri.pose.Parts;
import dev.karakuri.pose.Pose2D;
import dev.karakuri.pose.internal.HitboxView;
import dev.karakuri.pose.internal.PartsView;
import dev.karakuri.pose.internal.PlacementState2D;
import dev.karakuri.pose.internal.PoseLevel;
import dev.karakuri.pose.internal.PoseView2D;
import dev.karakuri.pose.internal.StateVisitor;
import dev.karakuri.rig.Locals2D;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.ModelPose2D;
import dev.karakuri.rig.internal.SolveInputs;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** A 2D character. */
public final class CharacterState2D extends CharacterState implements Character2D {
    public final CompiledRig2D rig;
    public final AppearanceState appearance;

    final PlacementState2D placement;
    final OutfitState outfits;
    final Scheduler motions;
    boolean baselineMirrored;

    private final PoseView2D base;
    private final PoseView2D pose;
    private final PartsView parts;
    private final HitboxView hitbox;
    private final BaselineView baseline;
    private @Nullable Locals2D solvedLocals;

    public CharacterState2D(CompiledRig2D rig) {
        this(rig, new PlacementState2D(rig));
    }

    private CharacterState2D(CompiledRig2D rig, PlacementState2D placement) {
        super(rig, placement, Matrix2D.SIZE);
        this.rig = rig;
        this.placement = placement;
        motions = new Scheduler(rig, poses, placement, travel, events);
        appearance = new AppearanceState(rig);
        base = new PoseView2D(rig, poses, PoseLevel.BASE);
        pose = new PoseView2D(rig, poses, PoseLevel.LOCAL);
        parts = new PartsView(rig, poses, PoseLevel.DRAWN);
        hitbox = new HitboxView(rig, poses, PoseLevel.SHOWN, placement);
        baseline = new BaselineView(this);
        outfits = new OutfitState(rig.outfits);
    }

    @Override
    public double prefetch() {
        return super.prefetch() + motions.count() + outfits.dress.idle.length;
    }

    @Override
    void advanceBase(double seconds) {
        motions.advance(seconds);
    }

    @Override
    float[] shownBase() {
        return motions.shownBase();
    }

    @Override
    void writeInputs(float[] inputs, float @Nullable [] hostWorld) {
        placement.write(inputs, hostWorld, motions.lag(0), motions.lag(1));
        constraints.write(inputs);
        rig.writePathInputs(outfits.dress, inputs);
        boolean[] idle = outfits.dress.idle;
        for (int index = 0; index < idle.length; index++) {
            if (idle[index]) inputs[SolveInputs.CONSTRAINTS + rig.constraints.rows[index] + SolveInputs.LEFT_OUT] = 1;
        }
    }

    @Override
    ModelPose2D solve(float[] local, float[] inputs, float[] dest, int offset, Workspace workspace) {
        workspace.planar.solve(rig, local, inputs, dest, offset);
        return workspace.planar;
    }

    @Override
    void declare(StateVisitor state) {
        super.declare(state);
        baselineMirrored = state.flag(baselineMirrored);
        motions.declare(state);
        appearance.declare(state);
        outfits.declare(state);
    }

    @Override
    public Rig2D rig() {
        return rig;
    }

    @Override
    public PlacementState2D placement() {
        return placement;
    }

    @Override
    public Pose2D base() {
        return base;
    }

    @Override
    public Pose2D pose() {
        return pose;
    }

    @Override
    public Locals2D solvedLocals() {
        if (solvedLocals == null) solvedLocals = new SolvedLocals2D(rig, frame);
        return solvedLocals;
    }

    @Override
    public Parts parts() {
        return parts;
    }

    @Override
    public Hitbox hitbox() {
        return hitbox;
    }

    @Override
    public Baseline baseline() {
        return baseline;
    }

    @Override
    public Appearance appearance() {
        return appearance;
    }

    @Override
    public Outfits outfits() {
        return outfits;
    }

    @Override
    public HitShapes hitShapes() {
        return (HitShapes) hits();
    }

    @Override
    HitShapesView<?> newHits() {
        return new HitShapesView2D(this);
    }

    @Override
    public Motions motions() {
        return motions;
    }

    @Override
    public Character2D copy() {
        return copyInto(new CharacterState2D(rig), null);
    }

    @Override
    public void attach(Character2D other, int joint, float depth) {
        hang((CharacterState2D) other, joint, depth);
        other.placement().setYUp(rig.yUp());
    }

    @Override
    public Animation bake(BoundMotion motion) {
        return new Baker(this, motion).bake();
    }

    @Override
    public Animation bakeLoop(BoundMotion motion) {
        return new Baker(this, motion).bakeSecondPass();
    }

    @Override
    public boolean pointOnPath(int part, float fraction, Vector2f dest) {
        return Outlines.pointOnPath(this, part, fraction, dest);
    }

    @Override
    public int partAt(float x, float y) {
        return Outlines.partAt(this, x, y);
    }

    @Override
    public boolean bounds(Vector2f min, Vector2f max) {
        return Outlines.bounds(this, min, max);
    }

    @Override
    public Matrix3x2f world(int joint, Matrix3x2f dest) {
        return Matrix2D.get(world(), matrixOf(joint), dest);
    }

    @Override
    public Vector2f toWorld(int joint, float x, float y, Vector2f dest) {
        int at = matrixOf(joint);
        return dest.set(Matrix2D.x(world(), at, x, y), Matrix2D.y(world(), at, x, y));
    }

    @Override
    public Vector2f toJoint(int joint, float x, float y, Vector2f dest) {
        int at = matrixOf(joint);
        return dest.set(Matrix2D.localX(world(), at, x, y), Matrix2D.localY(world(), at, x, y));
    }
}
