package dev.karakuri.characters.internal;

import dev.karakuri.characters.Bodies;
import dev.karakuri.constraint.internal.ConstraintState;
import dev.karakuri.internal.Require;
import dev.karakuri.kernels.internal.Rows3D;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.math.internal.Rotation3;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.mix.Playback;
import dev.karakuri.mix.internal.Plan;
import dev.karakuri.mix.machine.BoundState;
import dev.karakuri.rig.internal.BodyVelocities;
import dev.karakuri.rig.internal.CompiledRig3D;
import dev.karakuri.rig.internal.RagdollSolver;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A window onto one ragdoll's inputs and slots, which its character's constraints keep. */
public final class BodiesView implements Bodies {
    private final CharacterState3D character;
    private final CompiledRig3D rig;
    private final int constraint;
    private final int[] joints;

    private final Vector3 up = new Vector3(), front = new Vector3();
    private final Rotation3 turn = new Rotation3();
    private final Plan firstLayer;

    BodiesView(CharacterState3D character, CompiledRig3D rig, int constraint) {
        this.character = character;
        this.rig = rig;
        this.constraint = constraint;
        joints = rig.constraints.modifier(constraint, RagdollSolver.class, "a ragdoll").joints;
        firstLayer = new Plan(rig);
    }

    @Override
    public int count() {
        return joints.length;
    }

    @Override
    public int joint(int body) {
        return joints[checked(body)];
    }

    private int checked(int body) {
        return Require.index("body", body, joints.length);
    }

    @Override
    public Vector3f position(int body, Vector3f dest) {
        return character.worldPosition(joint(body), dest);
    }

    @Override
    public Quaternionf rotation(int body, Quaternionf dest) {
        int at = character.matrixOf(joint(body));
        float[] world = character.world();
        turn.setAxes(up.set(world, at + Matrix3D.Y_AXIS), front.set(world, at + Matrix3D.Z_AXIS));
        return dest.set((float) turn.x, (float) turn.y, (float) turn.z, (float) turn.w);
    }

    @Override
    public Vector3f velocity(int body, Vector3f dest) {
        return measured(body, BodyVelocities.LINEAR, dest);
    }

    @Override
    public Vector3f angularVelocity(int body, Vector3f dest) {
        return measured(body, BodyVelocities.ANGULAR, dest);
    }

    private Vector3f measured(int body, int which, Vector3f dest) {
        int at = BodyVelocities.slots(checked(body)) + which;
        ConstraintState state = character.constraints;
        return dest.set(state.slot(constraint, at), state.slot(constraint, at + 1), state.slot(constraint, at + 2));
    }

    @Override
    public void set(int body, Vector3fc position, Quaternionfc rotation) {
        checked(body);
        float x = Require.finite("x", position.x()),
                y = Require.finite("y", position.y()),
                z = Require.finite("z", position.z());
        double length = Quaternions.checkedLength(rotation.x(), rotation.y(), rotation.z(), rotation.w());
        put(body, RagdollSolver.POSITION, x);
        put(body, RagdollSolver.POSITION + 1, y);
        put(body, RagdollSolver.POSITION + 2, z);
        put(body, RagdollSolver.ROTATION + Rows3D.QX, rotation.x() / length);
        put(body, RagdollSolver.ROTATION + Rows3D.QY, rotation.y() / length);
        put(body, RagdollSolver.ROTATION + Rows3D.QZ, rotation.z() / length);
        put(body, RagdollSolver.ROTATION + Rows3D.QW, rotation.w() / length);
        put(body, RagdollSolver.IS_SET, 1);
    }

    private void put(int body, int input, double value) {
        character.constraints.setInput(constraint, RagdollSolver.INPUTS * body + input, (float) value);
    }

    @Override
    public boolean isSet(int body) {
        return character.constraints.input(constraint, RagdollSolver.INPUTS * checked(body) + RagdollSolver.IS_SET)
                != 0;
    }

    @Override
    public void clear(int body) {
        checked(body);
        for (int input = 0; input < RagdollSolver.INPUTS; input++) put(body, input, 0);
    }

    @Override
    public void clear() {
        for (int body = 0; body < joints.length; body++) clear(body);
    }

    @Override
    public void fadeInto(Playback playback, double seconds) {
        float[] lying = lyingPose();
        character.mixer.fadeTo(playback, seconds);
        letGo(lying);
    }

    @Override
    public void fadeInto(BoundState state, double seconds) {
        float[] lying = lyingPose();
        character.mixer.goTo(state, seconds);
        letGo(lying);
    }

    /** Finds what the first layer shows, with the joints of the bodies that are set as a solve would leave them now. It is the thread's scratch. */
    private float[] lyingPose() {
        Workspace workspace = Workspace.ofThread();
        float[] solved = character.frame.solveAside(workspace).locals, pose = workspace.pose(rig.layout.size());
        character.mixer.planFirstLayer(firstLayer);
        workspace.evaluator.run(firstLayer, false, pose);
        for (int body = 0; body < joints.length; body++) {
            if (!isSet(body)) continue;
            for (int row = Rows3D.QX; row <= Rows3D.TZ; row++)
                pose[row * rig.stride + joints[body]] = solved[row * rig.stride + joints[body]];
        }
        return pose;
    }

    private void letGo(float[] lying) {
        character.mixer.beginFadeAt(lying);
        clear();
    }
}
