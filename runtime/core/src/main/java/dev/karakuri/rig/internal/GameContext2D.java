package dev.karakuri.rig.internal;

import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.rig.ModifierContext2D;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;

/** A {@link ModelPose2D} as a game's modifier sees it, with every argument checked. */
public final class GameContext2D extends GameContext<CompiledRig2D, ModelPose2D>
        implements LocalsView2D, ModifierContext2D {

    GameContext2D(ModelPose2D pose) {
        super(pose);
    }

    @Override
    public Matrix3x2f placement(Matrix3x2f dest) {
        return Matrix2D.get(running().placement, 0, dest);
    }

    @Override
    public Matrix3x2f model(int joint, Matrix3x2f dest) {
        return Matrix2D.get(pose.model, pose.matrix(rig().checked(joint)), dest);
    }

    @Override
    public boolean target(Vector2f dest) {
        boolean found = running().findTarget();
        if (found) dest.set(pose.target[Matrix2D.OX], pose.target[Matrix2D.OY]);
        return found;
    }

    @Override
    public void setPosition(int joint, float x, float y) {
        Require.finite("position", y);
        set(rig().x, joint, "position", x);
        set(rig().y, joint, "position", y);
    }

    @Override
    public void setAngle(int joint, float degrees) {
        set(rig().angle, joint, "angle", degrees);
    }

    @Override
    public void setScale(int joint, float x, float y) {
        Require.finite("scale", y);
        set(rig().scaleX, joint, "scale", x);
        set(rig().scaleY, joint, "scale", y);
    }

    private void set(int row, int joint, String name, float value) {
        pose.requireNamed(joint);
        pose.locals[row + joint] = Require.finite(name, value);
        pose.changed(joint);
    }
}
