package dev.karakuri.mix.internal;

import dev.karakuri.clip.internal.CompiledClip;
import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Quaternions;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.math.internal.Vector3;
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

/** Root motion's joint, with its channels and those of the joints above it looked up. */
public final class CompiledRootMotion implements RootMotion {
    /** A parent's axis that goes less than this far along one of the ground's has no part in it. */
    private static final double ACROSS = 1e-4;

    final CompiledRig rig;
    final boolean solid;

    /** The joint's position channels, and its rotation's: 3 and 4 in 3D, 2 and 1 in 2D. */
    final int[] position;

    final int[] rotation;
    /** The channel after the last of those. */
    final int extent;

    /** The channels of the scales of the joints above it, and the rest of their transforms' channels. */
    final int[] scalesAbove;

    final int[] placesAbove;
    final Ground restGround = new Ground();

    /** For each of a {@link Movement}'s axes, the channels that move the joint along it; none if it is not taken. */
    private final int[][] taken;

    private final int joint;
    private final Set<Axis> axes;

    public CompiledRootMotion(CompiledRig rig, int joint, Set<Axis> axes) {
        this.rig = rig;
        this.joint = rig.checked(joint);
        this.axes = axes;
        solid = rig instanceof CompiledRig3D;
        List<Property> positions = solid ? List.of(Property.TRANSLATION) : List.of(Property.X, Property.Y);
        position = channels(IntStream.of(joint), positions);
        rotation = channels(IntStream.of(joint), List.of(solid ? Property.ROTATION : Property.ANGLE));
        extent = position[position.length - 1] + 1;
        scalesAbove = channels(ancestors(), List.of(Property.SCALE, Property.SCALE_X, Property.SCALE_Y));
        placesAbove = channels(
                ancestors(),
                List.of(
                        Property.TRANSLATION,
                        Property.ROTATION,
                        Property.X,
                        Property.Y,
                        Property.ANGLE,
                        Property.SHEAR_X,
                        Property.SHEAR_Y));
        if (!restGround.set(
                rig instanceof CompiledRig2D figure ? restParent(figure) : rig.restMatrices(),
                solid ? rig.parentMatrices[joint] : 0,
                solid)) {
            throw new IllegalArgumentException(
                    "the parent of \"" + rig.jointNames().get(joint) + "\" is scaled flat, so it has no root motion");
        }
        taken = new int[][] {
            takes(solid ? Axis.Z : Axis.X) ? channelsAlong(Movement.FIRST) : new int[0],
            takes(solid ? Axis.X : Axis.Y) ? channelsAlong(Movement.SECOND) : new int[0],
            solid && takes(Axis.Y) ? channelsAlong(Movement.UP) : new int[0],
            Arrays.copyOf(rotation, takes(Axis.HEADING) ? 1 : 0)
        };
    }

    private IntStream ancestors() {
        return IntStream.iterate(rig.parents[joint], each -> each != Rig.NONE, each -> rig.parents[each]);
    }

    private int[] channels(IntStream joints, List<Property> properties) {
        return joints.flatMap(each -> properties.stream()
                        .flatMapToInt(property -> Arrays.stream(rig.layout.channels(property, each))))
                .toArray();
    }

    private int[] channelsAlong(int axis) {
        double[] parts = {
            restGround.along(axis, new Vector3().set(1, 0, 0)),
            restGround.along(axis, new Vector3().set(0, 1, 0)),
            restGround.along(axis, new Vector3().set(0, 0, 1))
        };
        double least = ACROSS * Quaternions.length(parts[0], parts[1], parts[2], 0);
        return IntStream.range(0, position.length)
                .filter(i -> Math.abs(parts[i]) > least)
                .map(i -> position[i])
                .toArray();
    }

    /** The parent's matrix at rest, turned by the hitbox, as a 3D one. */
    private float[] restParent(CompiledRig2D rig) {
        if (rig.pins[joint] != Rig.NONE && (rig.parent(joint) != Rig.NONE || rig.yUp())) {
            throw new IllegalArgumentException(
                    "joint \"" + rig.jointNames().get(joint) + "\" is pinned to a picture, so it has no root motion");
        }
        float[] world = rig.restMatrices(), parent = Matrix3D.identities(1);
        float cos = (float) Trig.cos(rig.hitboxAngle()), sin = (float) Trig.sin(rig.hitboxAngle());
        Matrix2D.set(world, 0, cos, sin, -sin, cos, 0, 0);
        Matrix3D.setFlat(parent, world, rig.parentMatrices[joint]);
        return parent;
    }

    /** The same for a derived rig; if that lacks the joint, one that takes nothing. */
    public RootMotion carriedBy(RigMapping carry) {
        int other = carry.index(Property.Owner.JOINT, joint);
        return other == Rig.NONE
                ? new CompiledRootMotion(carry.to, 0, Set.of())
                : new CompiledRootMotion(carry.to, other, axes);
    }

    /** Tells whether one of a {@link Movement}'s axes is taken. */
    boolean takes(int axis) {
        return taken[axis].length > 0;
    }

    /** How strong a claim a clip has on one of those axes; 0 if it is not taken. */
    int claimOf(CompiledClip clip, int axis) {
        int claim = 0;
        for (int channel : taken[axis]) claim = Math.max(claim, (int) clip.claims[channel]);
        return claim;
    }

    boolean turns(CompiledClip clip) {
        return takes(Movement.HEADING) && clip.claims[rotation[0]] == CompiledClip.MOVES;
    }

    /** Tells whether a clip may move the joint in a way that is taken. */
    boolean travels(CompiledClip clip) {
        boolean shifts =
                clip.claims[position[0]] == CompiledClip.MOVES || clip.claims[position[1]] == CompiledClip.MOVES;
        return (shifts && (takes(Movement.FIRST) || takes(Movement.SECOND) || takes(Movement.UP))) || turns(clip);
    }

    /** Tells whether the joints above are at rest in a pose. */
    boolean restsAbove(float[] pose) {
        return pose == rig.rest() || (rests(pose, scalesAbove) && rests(pose, placesAbove));
    }

    private boolean rests(float[] pose, int[] channels) {
        for (int channel : channels) {
            if (pose[channel] != rig.rest()[channel]) return false;
        }
        return true;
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
