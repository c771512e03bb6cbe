package dev.karakuri.characters.internal;

import dev.karakuri.characters.Character2D;
import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.pose.Placement2D;
import dev.karakuri.pose.Pose2D;
import dev.karakuri.pose.internal.FlatPlacement2D;
import dev.karakuri.pose.internal.FlatPose2D;
import dev.karakuri.pose.internal.Workspace;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.internal.FlatRig2D;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;

/** A 2D character. */
public final class FlatCharacter2D extends FlatCharacter implements Character2D {
    private final FlatRig2D rig;
    private final FlatPlacement2D placement = new FlatPlacement2D();
    private final FlatPose2D base;
    private final FlatPose2D pose;

    public FlatCharacter2D(FlatRig2D rig) {
        super(rig, new float[(rig.jointCount() + 1) * Matrix2D.SIZE], new Workspace(0));
        this.rig = rig;
        base = new FlatPose2D(rig, poses, true);
        pose = new FlatPose2D(rig, poses, false);
    }

    @Override
    void solve(float[] world, Workspace workspace) {
        placement.write(world);
        Solve2D.joints(rig, poses.local(), world);
    }

    @Override
    public Rig2D rig() {
        return rig;
    }

    @Override
    public Placement2D placement() {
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
    public Matrix3x2f world(int joint, Matrix3x2f dest) {
        float[] m = world();
        int at = matrixOf(joint);
        return dest.set(
                m[at + Matrix2D.XX],
                m[at + Matrix2D.XY],
                m[at + Matrix2D.YX],
                m[at + Matrix2D.YY],
                m[at + Matrix2D.OX],
                m[at + Matrix2D.OY]);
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
