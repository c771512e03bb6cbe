package dev.karakuri.characters.internal;

import dev.karakuri.characters.Bodies;
import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.Feet;
import dev.karakuri.characters.HitShapes3D;
import dev.karakuri.characters.MatrixLayout;
import dev.karakuri.internal.Require;
import dev.karakuri.kernels.internal.Rows3D;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.pose.Pose3D;
import dev.karakuri.pose.internal.PlacementState3D;
import dev.karakuri.pose.internal.PoseLevel;
import dev.karakuri.pose.internal.PoseView3D;
import dev.karakuri.rig.Locals3D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.internal.CompiledRig3D;
import dev.karakuri.rig.internal.ModelPose3D;
import java.nio.FloatBuffer;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A 3D character. */
public final class CharacterState3D extends CharacterState implements Character3D {
    private final CompiledRig3D rig;
    private final PlacementState3D placement;
    private final PoseView3D base;
    private final PoseView3D pose;
    private @Nullable Locals3D solvedLocals;
    private @Nullable Bodies @Nullable [] bodies;
    private @Nullable Feet @Nullable [] feet;

    public CharacterState3D(CompiledRig3D rig) {
        this(rig, new PlacementState3D());
    }

    private CharacterState3D(CompiledRig3D rig, PlacementState3D placement) {
        super(rig, placement, Matrix3D.SIZE);
        this.rig = rig;
        this.placement = placement;
        base = new PoseView3D(rig, poses, PoseLevel.BASE);
        pose = new PoseView3D(rig, poses, PoseLevel.LOCAL);
    }

    @Override
    void writeInputs(float[] inputs, float @Nullable [] hostWorld) {
        placement.write(inputs, hostWorld, 0, 0);
        constraints.write(inputs);
    }

    @Override
    ModelPose3D solve(float[] local, float[] inputs, float[] dest, int offset, Workspace workspace) {
        workspace.solid.solve(rig, local, inputs, dest, offset);
        return workspace.solid;
    }

    @Override
    public Rig3D rig() {
        return rig;
    }

    @Override
    public PlacementState3D placement() {
        return placement;
    }

    @Override
    public Pose3D base() {
        return base;
    }

    @Override
    public Pose3D pose() {
        return pose;
    }

    @Override
    public HitShapes3D hitShapes() {
        return (HitShapes3D) hits();
    }

    @Override
    HitShapesView<?> newHits() {
        return new HitShapesView3D(this, rig.constraints);
    }

    @Override
    public Locals3D solvedLocals() {
        if (solvedLocals == null) solvedLocals = new SolvedLocals3D(rig, frame);
        return solvedLocals;
    }

    @Override
    public int solvedLocals(float[] dest, int offset) {
        Require.room(dest.length, offset, (long) Rows3D.COUNT * rig.jointCount());
        float[] pose = frame.solvedTransforms(Workspace.ofThread());
        int stride = rig.stride, at = offset;
        for (int joint = 0; joint < rig.jointCount(); joint++) {
            float x = pose[Rows3D.QX * stride + joint],
                    y = pose[Rows3D.QY * stride + joint],
                    z = pose[Rows3D.QZ * stride + joint],
                    w = pose[Rows3D.QW * stride + joint];
            float length = (float) Quaternions.length(x, y, z, w);
            for (int row = Rows3D.TX; row <= Rows3D.TZ; row++) dest[at++] = pose[row * stride + joint];
            Matrix3D.setFour(dest, at, x / length, y / length, z / length, w / length);
            at += Rows3D.QW + 1;
            for (int row = Rows3D.SX; row <= Rows3D.SZ; row++) dest[at++] = pose[row * stride + joint];
        }
        return at;
    }

    @Override
    public Bodies bodies(int constraint) {
        if (bodies == null) bodies = new Bodies[rig.constraints.count];
        Bodies view = bodies[rig.constraints.checked(constraint)];
        if (view == null) bodies[constraint] = view = new BodiesView(this, rig, constraint);
        return view;
    }

    @Override
    public Feet feet(int constraint) {
        if (feet == null) feet = new Feet[rig.constraints.count];
        Feet view = feet[rig.constraints.checked(constraint)];
        if (view == null) {
            view = new FeetView(this, rig, constraint);
            feet[constraint] = view;
        }
        return view;
    }

    @Override
    public Character3D copy() {
        return copyInto(new CharacterState3D(rig), null);
    }

    @Override
    public void attach(Character3D other, int joint) {
        hang((CharacterState3D) other, joint, 0);
    }

    @Override
    public Matrix4f world(int joint, Matrix4f dest) {
        return Matrix3D.get(world(), matrixOf(joint), dest);
    }

    @Override
    public Matrix4x3f world(int joint, Matrix4x3f dest) {
        return Matrix3D.get(world(), matrixOf(joint), dest);
    }

    @Override
    public Vector3f toWorld(int joint, float x, float y, float z, Vector3f dest) {
        return Matrix3D.transform(world(), matrixOf(joint), x, y, z, dest);
    }

    @Override
    public Vector3f toJoint(int joint, float x, float y, float z, Vector3f dest) {
        return Matrix3D.untransform(world(), matrixOf(joint), x, y, z, dest);
    }

    @Override
    public int palette(int skin, MatrixLayout layout, float[] dest, int offset) {
        return Palettes.write(rig, world(), skin, layout, Workspace.ofThread(), dest, offset);
    }

    @Override
    public void palette(int skin, MatrixLayout layout, FloatBuffer dest) {
        dest.position(Palettes.write(rig, world(), skin, layout, Workspace.ofThread(), dest, dest.position()));
    }

    @Override
    public int morphWeights(int joint, float[] dest, int offset) {
        int count = rig.morphCount(joint);
        return Output.copy(poses.shown(), rig.morphs[joint], count, dest, offset);
    }

    @Override
    public float morphWeight(int joint, int target) {
        return poses.shown()[Require.index("morph target", target, rig.morphCount(joint)) + rig.morphs[joint]];
    }

    @Override
    public void morphWeights(int joint, FloatBuffer dest) {
        int count = rig.morphCount(joint);
        Output.put(poses.shown(), rig.morphs[joint], count, dest);
    }
}
