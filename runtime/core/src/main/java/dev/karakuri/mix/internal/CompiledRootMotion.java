package dev.karakuri.mix.internal;

import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.mix.RootMotion;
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

    /** The channel after the last of those. */
    final int extent;

    /** The channels whose claims count. */
    private final int[] taken;

    /** The parent's rest matrix, with its rows in the order first, second, up. */
    private final float[] toGround = Matrix3D.identities(1);

    /** The inverse of that, without its origin. */
    private final float[] fromGround = Matrix3D.identities(1);

    /** The rig's up, in the parent's space, reversed where that space is mirrored. */
    private final Vector3f up = new Vector3f();

    private final boolean takesFirst;
    private final boolean takesSecond;
    private final boolean takesUp;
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
        extent = position[position.length - 1] + 1;
        takesFirst = takes(solid ? Axis.Z : Axis.X);
        takesSecond = takes(solid ? Axis.X : Axis.Y);
        takesUp = solid && takes(Axis.Y);
        takesHeading = takes(Axis.HEADING);
        taken = IntStream.concat(
                        Arrays.stream(position).filter(channel -> takesFirst || takesSecond || takesUp),
                        Arrays.stream(rotation).limit(takesHeading ? 1 : 0))
                .toArray();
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
        float[] linear = Arrays.copyOf(Arrays.copyOf(toGround, Matrix3D.ORIGIN), Matrix3D.SIZE);
        for (int at = 0; at < Matrix3D.ORIGIN; at += Matrix3D.Y_AXIS) {
            Vector3f column = Matrix3D.untransform(
                    linear, 0, fromGround[at], fromGround[at + 1], fromGround[at + 2], new Vector3f());
            Matrix3D.setFour(fromGround, at, column.x, column.y, column.z, 0);
        }
    }

    private int[] channels(List<Property> properties) {
        return properties.stream()
                .flatMapToInt(property -> Arrays.stream(rig.layout.channels(property, joint)))
                .toArray();
    }

    private void findParent(CompiledRig3D rig) {
        float[] world = rig.restMatrices();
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
        float[] world = rig.restMatrices();
        float cos = (float) Trig.cos(rig.hitboxAngle()), sin = (float) Trig.sin(rig.hitboxAngle());
        Matrix2D.set(world, 0, cos, sin, -sin, cos, 0, 0);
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
    int claimOf(CompiledClip clip) {
        int claim = 0;
        for (int channel : taken) claim = Math.max(claim, (int) clip.claims[channel]);
        return claim;
    }

    /** Finds the movement that takes a clip's start to its pose at a time, which is sampled into a scratch pose. */
    void measure(CompiledClip clip, double time, float[] pose, Movement dest) {
        clip.sample(time, position, pose);
        if (turns(clip)) clip.sample(time, rotation, pose);
        double x = shift(0, clip, pose),
                y = shift(1, clip, pose),
                z = shift(2, clip, pose),
                degrees = heading(clip, pose);
        dest.set(
                takesFirst ? along(Movement.FIRST, x, y, z) : 0,
                takesSecond ? along(Movement.SECOND, x, y, z) : 0,
                takesUp ? along(Movement.UP, x, y, z) : 0,
                degrees);
        if (degrees == 0) return;
        // The turn is about the joint's own start, not about the rig's origin.
        double first = start(Movement.FIRST, clip), second = start(Movement.SECOND, clip);
        double cos = Trig.cos(degrees), sin = Trig.sin(degrees);
        dest.first += first - (cos * first - sin * second);
        dest.second += second - (sin * first + cos * second);
    }

    /** Takes the movement since a clip's start out of a pose that was sampled from it. */
    void takeOut(CompiledClip clip, float[] pose) {
        if (claimOf(clip) < CompiledClip.MOVES) return;
        double x = shift(0, clip, pose), y = shift(1, clip, pose), z = shift(2, clip, pose);
        double first = takesFirst ? 0 : along(Movement.FIRST, x, y, z);
        double second = takesSecond ? 0 : along(Movement.SECOND, x, y, z);
        double height = takesUp ? 0 : along(Movement.UP, x, y, z);
        double degrees = heading(clip, pose);
        if (degrees != 0) {
            double cos = Trig.cos(degrees), sin = Trig.sin(degrees), turned = cos * first + sin * second;
            second = cos * second - sin * first;
            first = turned;
            turn(pose, -degrees);
        }
        for (int i = 0; i < position.length; i++) {
            if (clip.claims[position[i]] == 0) continue;
            pose[position[i]] = (float) (clip.first(position[i])
                    + fromGround[Matrix3D.X_AXIS + i] * first
                    + fromGround[Matrix3D.Y_AXIS + i] * second
                    + fromGround[Matrix3D.Z_AXIS + i] * height);
        }
    }

    /** Where a clip starts, along one of the ground's axes. */
    private double start(int axis, CompiledClip clip) {
        double sum = toGround[Matrix3D.ORIGIN + axis];
        for (int i = 0; i < position.length; i++)
            sum += toGround[i * Matrix3D.Y_AXIS + axis] * (double) clip.first(position[i]);
        return sum;
    }

    /** How far a pose lies from there, along one of the parent's axes. */
    private double shift(int axis, CompiledClip clip, float[] pose) {
        return axis < position.length ? (double) pose[position[axis]] - clip.first(position[axis]) : 0;
    }

    /** How far a direction of the parent's space goes along one of the ground's axes. */
    private double along(int axis, double x, double y, double z) {
        return toGround[Matrix3D.X_AXIS + axis] * x
                + toGround[Matrix3D.Y_AXIS + axis] * y
                + toGround[Matrix3D.Z_AXIS + axis] * z;
    }

    private boolean turns(CompiledClip clip) {
        return takesHeading && clip.claims[rotation[0]] == CompiledClip.MOVES;
    }

    /** The twist about the rig's up of the rotation since a clip's start, if the heading is taken. */
    private double heading(CompiledClip clip, float[] pose) {
        if (!turns(clip)) return 0;
        int[] q = rotation;
        if (q.length == 1) return ((double) pose[q[0]] - clip.first(q[0])) * up.z;
        double ax = pose[q[0]], ay = pose[q[1]], az = pose[q[2]], aw = pose[q[3]];
        double bx = clip.first(q[0]), by = clip.first(q[1]), bz = clip.first(q[2]), bw = clip.first(q[3]);
        double x = ax * bw - aw * bx + az * by - ay * bz;
        double y = ay * bw - aw * by + ax * bz - az * bx;
        double z = az * bw - aw * bz + ay * bx - ax * by;
        return 2 * Trig.atan2(x * up.x + y * up.y + z * up.z, aw * bw + ax * bx + ay * by + az * bz);
    }

    private void turn(float[] pose, double degrees) {
        int[] q = rotation;
        if (q.length == 1) {
            pose[q[0]] += (float) degrees * up.z;
            return;
        }
        double sin = Trig.sin(degrees / 2);
        Quaternions.setProduct(
                pose,
                q[0],
                q[1] - q[0],
                up.x * sin,
                up.y * sin,
                up.z * sin,
                Trig.cos(degrees / 2),
                pose[q[0]],
                pose[q[1]],
                pose[q[2]],
                pose[q[3]]);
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
