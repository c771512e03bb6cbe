package dev.karakuri.rig.internal;

import dev.karakuri.internal.Names;
import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.rig.Box;
import dev.karakuri.rig.Inherit;
import dev.karakuri.rig.Joint2D;
import dev.karakuri.rig.Outfit;
import dev.karakuri.rig.Part;
import dev.karakuri.rig.Picture;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;

/** A 2D rig. Each public int is the first channel of a row, which has a place for every joint. */
public final class CompiledRig2D extends CompiledRig implements Rig2D {
    private static final Names HITBOX_NAMES = new Names("hitbox", List.of(""));

    /** The hitbox's angle is the channel just before this row, so {@link Rig#NONE} stands for it as a joint. */
    public final int angle;

    public final int x;
    public final int y;
    public final int scaleX;
    public final int scaleY;
    /** The rows that only a shearing rig has; otherwise {@link Rig#NONE}. */
    public final int shearX;

    public final int shearY;
    public final int inherit;

    public final OutfitTable outfits;
    public final BoxRows hitboxRows;
    public final PartTable parts;
    /** Each joint's first part, or {@link Rig#NONE}. */
    public final int[] firstParts;
    /** The part that each joint is pinned to, or {@link Rig#NONE}. */
    public final int[] pins;

    /** The joints that are pinned to a part. */
    public final int[] pinned;
    /** The y that points down a picture: 1 or -1. */
    public final float down;

    private final List<Joint2D> joints;
    private final Frame frame;
    private final float[] rest;
    private final Blending blending;
    private final PathSolver[] paths;

    /** What holds for the rig as a whole. */
    public record Frame(boolean yUp, boolean shearing, Box hitbox, float hitboxAngle, double startX, double startY) {}

    public CompiledRig2D(
            JointTree<Joint2D> tree,
            List<Part> partList,
            List<Outfit> outfitList,
            List<ConstraintSpec> constraintList,
            Frame frame) {
        super(tree, constraintList, Matrix2D.SIZE);
        this.joints = List.copyOf(tree.joints);
        this.frame = frame;
        down = frame.yUp() ? -1 : 1;
        int[] all = allJoints();
        int[] whole = {NONE};
        layout.add(Property.HITBOX_ANGLE, whole);
        angle = layout.add(Property.ANGLE, all);
        x = layout.add(Property.X, all);
        y = layout.add(Property.Y, all);
        scaleX = layout.add(Property.SCALE_X, all);
        scaleY = layout.add(Property.SCALE_Y, all);
        boolean shearing = frame.shearing()
                || !constraintList.isEmpty()
                || joints.stream()
                        .anyMatch(
                                joint -> joint.shearX() != 0 || joint.shearY() != 0 || joint.inherit() != Inherit.ALL);
        shearX = shearing ? layout.add(Property.SHEAR_X, all) : NONE;
        shearY = shearing ? layout.add(Property.SHEAR_Y, all) : NONE;
        hitboxRows = new BoxRows(
                layout.add(Property.HITBOX_WIDTH, whole),
                layout.add(Property.HITBOX_HEIGHT, whole),
                layout.add(Property.HITBOX_PIVOT_X, whole),
                layout.add(Property.HITBOX_PIVOT_Y, whole));

        constraints.addRows(layout, false);
        parts = new PartTable(partList, outfitList, tree.names, layout);
        inherit = shearing ? layout.add(Property.INHERIT, all) : NONE;
        constraints.addRows(layout, true);

        outfits = new OutfitTable(outfitList, parts, tree.names, constraints);
        firstParts = new int[all.length];
        Arrays.fill(firstParts, NONE);
        for (int part = parts.count - 1; part >= 0; part--) firstParts[parts.joints[part]] = part;
        pins = Arrays.stream(all)
                .map(joint ->
                        joints.get(joint).pinned() ? firstParts[parents[joint] == NONE ? joint : parents[joint]] : NONE)
                .toArray();
        pinned = Arrays.stream(all).filter(joint -> pins[joint] != NONE).toArray();
        rest = restPose();
        blending = new Blending2D(this);
        constraints.bind(
                this,
                Property.X,
                Property.Y,
                Property.ANGLE,
                Property.SCALE_X,
                Property.SCALE_Y,
                Property.SHEAR_X,
                Property.SHEAR_Y);
        paths = Arrays.stream(constraints.modifiers)
                .filter(PathSolver.class::isInstance)
                .map(PathSolver.class::cast)
                .toArray(PathSolver[]::new);
    }

    /** Tells a solve which paths a character's outfits give. */
    public void writePathInputs(ResolvedOutfits dress, float[] inputs) {
        for (PathSolver path : paths) path.writeInputs(dress, inputs);
    }

    private float[] restPose() {
        float[] pose = new float[layout.size()];
        for (int index = 0; index < joints.size(); index++) {
            Joint2D joint = joints.get(index);
            pose[angle + index] = joint.angle();
            pose[x + index] = joint.x();
            pose[y + index] = joint.y();
            pose[scaleX + index] = joint.scaleX();
            pose[scaleY + index] = joint.scaleY();
            if (!shearing()) continue;
            pose[shearX + index] = joint.shearX();
            pose[shearY + index] = joint.shearY();
            pose[inherit + index] = joint.inherit().number();
        }
        pose[angle + NONE] = frame.hitboxAngle();
        hitboxRows.put(pose, 0, frame.hitbox());
        parts.putRest(layout, pose);
        constraints.putRest(pose);
        return pose;
    }

    /** The channel after the last angle. The angles are the first channels of a pose. */
    public int anglesEnd() {
        return angle + parents.length;
    }

    /** The row of x for axis 0, and of y for axis 1. */
    public int position(int axis) {
        return axis == 0 ? x : y;
    }

    /** The sum of the angles from the hitbox down to a joint; for {@link Rig#NONE}, the hitbox's own. */
    public float totalAngle(float[] pose, int joint) {
        float sum = pose[angle + NONE];
        for (int above = joint; above != NONE; above = parents[above]) sum += pose[angle + above];
        return sum;
    }

    /** A joint and its descendants, in order. The hitbox counts as the joint {@link Rig#NONE}, above all roots. */
    public int[] andDescendants(int top) {
        return top == NONE ? IntStream.range(NONE, parents.length).toArray() : subtree(top);
    }

    /**
     * The channels that resizing some joints along an axis multiplies: their parts' sizes and pivots, and their positions
     * within each other.
     *
     * @param joints one joint, or what {@link #andDescendants} gives
     */
    public int[] lengths(int[] joints, int axis) {
        IntStream.Builder channels = IntStream.builder();
        if (joints[0] == NONE) channels.add(hitboxRows.size(axis)).add(hitboxRows.pivot(axis));
        for (int part : parts.on(joints))
            channels.add(parts.box.size(axis) + part).add(parts.box.pivot(axis) + part);
        for (int i = 1; i < joints.length; i++) channels.add(position(axis) + joints[i]);
        return channels.build().toArray();
    }

    @Override
    public float[] rest() {
        return rest;
    }

    @Override
    public Blending blending() {
        return blending;
    }

    @Override
    public int transformsEnd() {
        return (shearing() ? shearY : scaleY) + jointCount();
    }

    @Override
    boolean isPinned(int channel) {
        int joint = layout.jointOf(channel);
        return pins[joint] != NONE && (channel == x + joint || channel == y + joint);
    }

    @Override
    public float[] restMatrices() {
        return new ModelPose2D().restMatrices(this);
    }

    @Override
    public Names names(Property.Owner owner) {
        return switch (owner) {
            case JOINT, CONSTRAINT -> super.names(owner);
            case MESH -> parts.deformNames;
            case SEQUENCE -> parts.sequences.names;
            case PART -> parts.names;
            case HITBOX -> HITBOX_NAMES;
        };
    }

    @Override
    public boolean yUp() {
        return frame.yUp();
    }

    @Override
    public Joint2D restJoint(int joint) {
        return joints.get(checked(joint));
    }

    @Override
    public List<Part> parts() {
        return parts.list;
    }

    @Override
    public int part(String name) {
        return parts.names.indexOf(name);
    }

    @Override
    public List<String> pictureKeys(int part) {
        return parts.keys(part).list();
    }

    @Override
    public int pictureKey(int part, String key) {
        return parts.keys(part).indexOf(key);
    }

    @Override
    public List<Picture> pictures() {
        return Arrays.stream(parts.pictures)
                .filter(each -> each.drawn && each.frames == null)
                .map(each -> each.picture)
                .toList();
    }

    @Override
    public List<Outfit> outfits() {
        return outfits.list;
    }

    @Override
    public int outfit(String name) {
        return outfits.names.indexOf(name);
    }

    @Override
    public boolean shearing() {
        return inherit != NONE;
    }

    @Override
    public Box hitbox() {
        return frame.hitbox();
    }

    @Override
    public float hitboxAngle() {
        return frame.hitboxAngle();
    }

    @Override
    public Vector2d start(Vector2d dest) {
        return dest.set(frame.startX(), frame.startY());
    }

    @Override
    public Builder toBuilder() {
        Builder builder = Rig2D.builder()
                .yUp(yUp())
                .shearing(frame.shearing())
                .hitbox(hitbox())
                .hitboxAngle(hitboxAngle())
                .start(frame.startX(), frame.startY());
        joints.forEach(builder::joint);
        parts.list.forEach(builder::part);
        outfits.list.forEach(builder::outfit);
        constraints.list.forEach(builder::constraint);
        return builder;
    }
}
