package dev.karakuri.mix.internal;

import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.kernels.internal.PoseKernels;
import dev.karakuri.kernels.internal.Rows3D;
import dev.karakuri.kernels.internal.ScalarKernels;
import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.mix.RootMotion;
import dev.karakuri.pose.internal.Chain2D;
import dev.karakuri.pose.internal.RigMapping;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.CompiledRig3D;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Root motion's joint, with the way from its parent's space to the ground's axes and back. */
public final class CompiledRootMotion implements RootMotion {
    /** The joint's position channels, and its rotation's: 3 and 4 in 3D, 2 and 1 in 2D. */
    final int[] position;

    final int[] rotation;
    /** The parent's rest matrix, with its rows in the order first, second, up. */
    final float[] toGround = Matrix3D.identities(1);

    /** The rig's up, in the parent's space, reversed where that space is mirrored. */
    final Vector3f up = new Vector3f();

    final boolean takesFirst;
    final boolean takesSecond;
    final boolean takesUp;
    final boolean takesHeading;

    private final CompiledRig rig;
    private final int joint;
    private final Set<Axis> axes;

    public CompiledRootMotion(CompiledRig rig, int joint, Set<Axis> axes) {
        this.rig = rig;
        this.joint = rig.checked(joint);
        this.axes = axes;
        boolean solid = rig instanceof CompiledRig3D;
        position = channels(solid ? List.of(Property.TRANSLATION) : List.of(Property.X, Property.Y));
        rotation = channels(List.of(solid ? Property.ROTATION : Property.ANGLE));
        takesFirst = takes(solid ? Axis.Z : Axis.X);
        takesSecond = takes(solid ? Axis.X : Axis.Y);
        takesUp = solid && takes(Axis.Y);
        takesHeading = takes(Axis.HEADING);
        if (rig instanceof CompiledRig3D skeleton) findParent(skeleton);
        else findParent((CompiledRig2D) rig);
        float[] m = toGround;
        up.set(
                m[Matrix3D.Y_AXIS] * m[Matrix3D.Z_AXIS + 1] - m[Matrix3D.Z_AXIS] * m[Matrix3D.Y_AXIS + 1],
                m[Matrix3D.Z_AXIS] * m[Matrix3D.X_AXIS + 1] - m[Matrix3D.X_AXIS] * m[Matrix3D.Z_AXIS + 1],
                m[Matrix3D.X_AXIS] * m[Matrix3D.Y_AXIS + 1] - m[Matrix3D.Y_AXIS] * m[Matrix3D.X_AXIS + 1]);
        double length = Quaternions.length(up.x, up.y, up.z, 0);
        if (length == 0)
            throw new IllegalArgumentException(
                    "the parent of \"" + rig.jointNames().get(joint) + "\" is scaled flat, so it has no root motion");
        up.set((float) (up.x / length), (float) (up.y / length), (float) (up.z / length));
    }

    private int[] channels(List<Property> properties) {
        return properties.stream()
                .flatMapToInt(property -> Arrays.stream(rig.layout.channels(property, joint)))
                .toArray();
    }

    private void findParent(CompiledRig3D rig) {
        float[] world = Arrays.copyOf(Matrix3D.identities(1), Rows3D.worldLength(rig.jointCount()));
        PoseKernels kernels = new ScalarKernels();
        kernels.localAxes(rig.rest(), rig.stride, world);
        kernels.chain(rig.parentMatrices, world);
        for (int column = 0; column < Matrix3D.SIZE; column += 4) {
            int at = rig.parentMatrices[joint] + column;
            Matrix3D.setFour(toGround, column, world[at + 2], world[at], world[at + 1], world[at + 3]);
        }
    }

    private void findParent(CompiledRig2D rig) {
        if (rig.pins[joint] != Rig.NONE && (rig.parent(joint) != Rig.NONE || rig.yUp())) {
            throw new IllegalArgumentException(
                    "joint \"" + rig.jointNames().get(joint) + "\" is pinned to a picture, so it has no root motion");
        }
        float[] world = new float[(rig.jointCount() + 1) * Matrix2D.SIZE];
        float cos = (float) Trig.cos(rig.hitboxAngle()), sin = (float) Trig.sin(rig.hitboxAngle());
        Matrix2D.set(world, 0, cos, sin, -sin, cos, 0, 0);
        if (rig.shearing()) {
            float[] local = new float[Chain2D.localLength(rig)];
            Chain2D.unpin(rig, rig.rest(), local);
            Chain2D.sheared(
                    rig,
                    rig.rest(),
                    local,
                    world,
                    IntStream.range(0, rig.jointCount()).toArray());
        } else {
            Chain2D.plain(rig, rig.rest(), world);
        }
        int at = rig.parentMatrices[joint];
        Matrix3D.setFour(toGround, Matrix3D.X_AXIS, world[at + Matrix2D.XX], world[at + Matrix2D.XY], 0, 0);
        Matrix3D.setFour(toGround, Matrix3D.Y_AXIS, world[at + Matrix2D.YX], world[at + Matrix2D.YY], 0, 0);
        Matrix3D.setFour(toGround, Matrix3D.ORIGIN, world[at + Matrix2D.OX], world[at + Matrix2D.OY], 0, 1);
    }

    /** The same for a derived rig; if that lacks the joint, one that takes nothing. */
    public RootMotion carriedBy(RigMapping carry) {
        int other = carry.index(Property.Owner.JOINT, joint);
        return other == Rig.NONE
                ? new CompiledRootMotion(carry.to, 0, Set.of())
                : new CompiledRootMotion(carry.to, other, axes);
    }

    /** How strong a claim a clip has on the movements that are taken. */
    float claimOf(CompiledClip clip) {
        float claim = takesHeading ? clip.claims[rotation[0]] : 0;
        for (int i = 0; i < position.length && (takesFirst || takesSecond || takesUp); i++)
            claim = Math.max(claim, clip.claims[position[i]]);
        return claim;
    }

    @Override
    public Rig rig() {
        return rig;
    }

    @Override
    public int joint() {
        return joint;
    }

    @Override
    public boolean takes(Axis axis) {
        return axes.contains(axis);
    }
}
