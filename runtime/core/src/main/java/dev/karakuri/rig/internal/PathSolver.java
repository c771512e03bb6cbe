package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.math.internal.Trig;
import dev.karakuri.rig.PathFollow2D;
import dev.karakuri.rig.PathFollow2D.PositionMode;
import dev.karakuri.rig.PathFollow2D.SpacingMode;
import dev.karakuri.rig.PathFollow2D.TurnMode;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link PathFollow2D} does on one rig. Immutable. Outfits can change the path, so it has an input for each of
 * its part's keys: how far the picture that is worn there lies from the bare one, in the table of pictures.
 */
public final class PathSolver implements BoundModifier<ModelPose2D> {
    /** A gap shorter than this has no direction of its own. */
    private static final double NO_GAP = 1e-5;

    /** Products of larger numbers soon overflow a float, so a result that holds one is dropped. */
    private static final float LARGEST = 1e12f;

    private final PathFollow2D follow;
    private final PositionMode positionMode;
    private final SpacingMode spacingMode;
    private final TurnMode turnMode;
    private final CompiledRig2D rig;
    private final int[] joints;
    private final float[] lengths;

    /** Indices into the joints. */
    private final int[] parentsFirst;

    /** How many joints have a gap after them. */
    private final int gaps;

    private final int part, firstInput;
    private final int position, spacing, angleWeight, xWeight, yWeight;

    public PathSolver(PathFollow2D follow, CompiledRig2D rig, int index) {
        this.follow = follow;
        this.rig = rig;
        positionMode = follow.positionMode();
        spacingMode = follow.spacingMode();
        turnMode = follow.turnMode();
        ConstraintTable table = rig.constraints;
        joints = table.joints[index];
        lengths = follow.lengths();
        parentsFirst = IntStream.range(0, joints.length)
                .boxed()
                .sorted(Comparator.comparingInt(i -> table.joints[index][i]))
                .mapToInt(i -> i)
                .toArray();
        gaps = turnMode == TurnMode.TANGENT ? joints.length - 1 : joints.length;
        part = rig.parts.names.referredBy(() -> "constraint \"" + follow + "\" follows", follow.part());
        firstInput = SolveInputs.CONSTRAINTS + table.rows[index] + SolveInputs.ROW;
        position = table.channel(index, Property.POSITION);
        spacing = table.channel(index, Property.SPACING);
        angleWeight = table.channel(index, Property.ANGLE_WEIGHT);
        xWeight = table.channel(index, Property.X_WEIGHT);
        yWeight = table.channel(index, Property.Y_WEIGHT);
    }

    @Override
    public int inputs() {
        return rig.parts.keys(part).size();
    }

    /** Writes what a character's outfits mean for the path. */
    void writeInputs(ResolvedOutfits dress, float[] dest) {
        for (int key = 0; key < inputs(); key++) {
            int slot = rig.parts.slot(part, key);
            dest[firstInput + key] = dress.pictures[slot] - rig.outfits.bare.pictures[slot];
        }
    }

    @Override
    public void apply(ModelPose2D pose, float weight) {
        float[] keyed = pose.mixed;
        if (keyed[angleWeight] == 0 && keyed[xWeight] == 0 && keyed[yWeight] == 0) return;
        CompiledPicture picture = shownPath(pose);
        if (picture == null) return;
        pose.matrix(rig.parts.joints[part]);
        if (picture.influences != null) {
            for (int matrix : picture.influences.matrices) pose.matrix(matrix / Matrix2D.SIZE - 1);
        }
        PlacedPath path = pose.scratch(PlacedPath.class, PlacedPath::new);
        path.place(rig, keyed, pose.model, part, picture);

        // Each joint starts from what it was before the constraint, even below another that moves.
        float[] moved = pose.matrices(joints.length);
        for (int i = 0; i < joints.length; i++)
            System.arraycopy(pose.model, pose.matrix(joints[i]), moved, i * Matrix2D.SIZE, Matrix2D.SIZE);
        layOut(pose, path, start(keyed[position], path, picture.distances), moved, weight);
        if (!isInRange(moved)) return;
        for (int i : parentsFirst) pose.setMatrix(joints[i], moved, i * Matrix2D.SIZE);
    }

    private boolean isInRange(float[] moved) {
        for (int i = 0; i < joints.length * Matrix2D.SIZE; i++) {
            if (!(Math.abs(moved[i]) <= LARGEST)) return false;
        }
        return true;
    }

    private @Nullable CompiledPicture shownPath(ModelPose2D pose) {
        int key = rig.parts.shown(pose.mixed, part);
        if (key == Rig.NONE) return null;
        int shown = rig.outfits.bare.pictures[rig.parts.slot(part, key)] + (int) pose.inputs[firstInput + key];
        return shown == Rig.NONE || rig.parts.pictures[shown].path == null ? null : rig.parts.pictures[shown];
    }

    private double start(float keyed, PlacedPath path, float[] distances) {
        if (positionMode == PositionMode.FRACTION) return keyed * path.length();
        float stated = distances.length == 0 ? 0 : distances[distances.length - 1];
        return positionMode == PositionMode.STATED_DISTANCE && stated > 0 ? keyed * path.length() / stated : keyed;
    }

    private void layOut(ModelPose2D pose, PlacedPath path, double start, float[] m, float weight) {
        float[] keyed = pose.mixed;
        float ofAngle = weight * keyed[angleWeight], ofX = weight * keyed[xWeight], ofY = weight * keyed[yWeight];
        float side = Matrix2D.determinant(pose.model, pose.matrix(rig.parts.joints[part])) > 0 ? 1 : -1;
        boolean joined = turnMode == TurnMode.CHAIN && follow.angleOffset() == 0 && ofAngle > 0;
        double allLengths = 0;
        for (int i = 0; i < gaps; i++) allLengths += lengths[i] * scale(m, i);

        double distance = start;
        path.find(distance);
        double x = path.x, y = path.y;
        for (int i = 0; i < joints.length; i++) {
            int at = i * Matrix2D.SIZE;
            double length = lengths[i] * scale(m, i), direction = path.direction;
            double gap = i < gaps ? gap(i, scale(m, i), keyed[spacing], path.length(), allLengths) : 0;
            distance += gap;
            path.find(distance);
            if (turnMode != TurnMode.TANGENT)
                direction = Math.abs(gap) < NO_GAP ? path.direction : Trig.atan2(path.y - y, path.x - x);

            m[at + Matrix2D.OX] += (float) (x - m[at + Matrix2D.OX]) * ofX;
            m[at + Matrix2D.OY] += (float) (y - m[at + Matrix2D.OY]) * ofY;
            if (turnMode == TurnMode.STRETCH && Math.abs(length) >= NO_GAP)
                stretch(m, at, 1 + (Trig.length(path.x - x, path.y - y) / length - 1) * ofAngle);
            if (ofAngle > 0) turn(m, at, direction + side * follow.angleOffset(), ofAngle);

            x = joined ? path.x + (x + length * Trig.cos(direction) - path.x) * ofAngle : path.x;
            y = joined ? path.y + (y + length * Trig.sin(direction) - path.y) * ofAngle : path.y;
        }
    }

    private static double scale(float[] m, int joint) {
        return Matrix2D.length(m, joint * Matrix2D.SIZE + Matrix2D.XX);
    }

    private double gap(int joint, double scale, float keyed, double pathLength, double allLengths) {
        float length = lengths[joint];
        if (length == 0 && !follow.spacesPoints()) return 0;
        if (spacingMode == SpacingMode.FRACTION) return keyed * pathLength;
        if (spacingMode == SpacingMode.PROPORTIONAL)
            return keyed * pathLength * (allLengths > 0 ? length * scale / allLengths : 1.0 / gaps);
        if (length == 0) return keyed;
        if (spacingMode == SpacingMode.DISTANCE) return scale * keyed;
        return scale * (follow.doublesBack() ? length + keyed : Math.max(0, length + keyed));
    }

    private static void stretch(float[] m, int at, double factor) {
        m[at + Matrix2D.XX] *= (float) factor;
        m[at + Matrix2D.XY] *= (float) factor;
    }

    private static void turn(float[] m, int at, double goal, float weight) {
        float turn = weight * (float) Trig.wrap(goal - Matrix2D.direction(m, at));
        Matrix2D.turn(m, at + Matrix2D.XX, turn, 1);
        Matrix2D.turn(m, at + Matrix2D.YX, turn, 1);
    }
}
