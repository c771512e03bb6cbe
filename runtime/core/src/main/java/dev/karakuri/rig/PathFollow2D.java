package dev.karakuri.rig;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.internal.BoundModifier;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.ModelPose2D;
import dev.karakuri.rig.internal.PathSolver;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Puts joints one after another along the {@linkplain Spline path} that a part shows, and does nothing while the part
 * shows none. It has no use for a target. Clips can key its {@link Property#POSITION}, {@link Property#SPACING}, {@link
 * Property#ANGLE_WEIGHT}, {@link Property#X_WEIGHT} and {@link Property#Y_WEIGHT}.
 *
 * <p>Immutable; each setter returns a changed copy. A solve places and measures the path once, and then searches it
 * once for each joint.
 */
@CheckReturnValue
public final class PathFollow2D extends Constraint<PathFollow2D> {
    private static final int ANGLE_WEIGHT = 1, X_WEIGHT = 2, Y_WEIGHT = 3, POSITION = 4, SPACING = 5, ANGLE_OFFSET = 6;
    private static final int POSITION_MODE = 7, SPACING_MODE = 8, TURN_MODE = 9, SPACES_POINTS = 10;
    private static final int DOUBLES_BACK = 11, LENGTHS = 12;

    /** What the position measures. */
    public enum PositionMode {
        /** A share of the path's length: 0 is its start, and 1 its end. */
        FRACTION(0),
        /** A distance from the start, in the character's units. */
        DISTANCE(1),
        /** A distance as the path's {@link Spline#distances} state it, which stretches when the path does. */
        STATED_DISTANCE(2);

        private final int number;

        PositionMode(int number) {
            this.number = number;
        }
    }

    /** How long the gap from a joint to the next is. */
    public enum SpacingMode {
        /** The joint's length plus the spacing, scaled as the joint is. */
        LENGTH(0),
        /** The spacing, scaled as the joint is if that has a length. */
        DISTANCE(1),
        /** The spacing, as a share of the path's length. */
        FRACTION(2),
        /** The spacing is the share of the path that all the gaps cover, and they divide it by their joints' lengths. */
        PROPORTIONAL(3);

        private final int number;

        SpacingMode(int number) {
            this.number = number;
        }
    }

    /** Where a joint's x axis points. */
    public enum TurnMode {
        /** Along the path, where the joint is. */
        TANGENT(0),
        /** At the next joint's place. With no angle offset, that joint stays at this one's tip, and may leave the path. */
        CHAIN(1),
        /** At the next joint's place, and the joint is stretched to reach it. */
        STRETCH(2);

        private final int number;

        TurnMode(int number) {
            this.number = number;
        }
    }

    private PathFollow2D(Links links, float[] values) {
        super(links, values);
    }

    /** Makes a constraint that puts joints on a part's path in the given order, from its start and turned along it. */
    public static PathFollow2D of(String name, String part, String... joints) {
        Links links = new Links(name, List.of(joints)).withPart(Require.name("part", part));
        return new PathFollow2D(links, new float[LENGTHS + joints.length])
                .weight(1)
                .weights(1, 1, 1)
                .spacesPoints(true)
                .doublesBack(true);
    }

    /** Names the part that shows the path. */
    public String part() {
        return Objects.requireNonNull(links.part());
    }

    /** Says where the first joint is at rest. It may lie beyond the ends, or go round a loop many times. */
    public PathFollow2D position(float position) {
        return with(POSITION, position);
    }

    /** Returns where the first joint is at rest. */
    public float position() {
        return values[POSITION];
    }

    /** Says what the position measures; at first, a {@link PositionMode#FRACTION}. */
    public PathFollow2D positionMode(PositionMode positionMode) {
        return with(POSITION_MODE, positionMode.number);
    }

    /** Returns what the position measures. */
    public PositionMode positionMode() {
        return PositionMode.values()[(int) values[POSITION_MODE]];
    }

    /** Sets the spacing at rest, which starts at 0. */
    public PathFollow2D spacing(float spacing) {
        return with(SPACING, spacing);
    }

    /** Returns the spacing at rest. */
    public float spacing() {
        return values[SPACING];
    }

    /** Says how the spacing makes the gaps; at first, by {@link SpacingMode#LENGTH}. */
    public PathFollow2D spacingMode(SpacingMode spacingMode) {
        return with(SPACING_MODE, spacingMode.number);
    }

    /** Returns how the spacing makes the gaps. */
    public SpacingMode spacingMode() {
        return SpacingMode.values()[(int) values[SPACING_MODE]];
    }

    /** Says where the joints point; at first, along the {@link TurnMode#TANGENT}. */
    public PathFollow2D turnMode(TurnMode turnMode) {
        return with(TURN_MODE, turnMode.number);
    }

    /** Returns where the joints point. */
    public TurnMode turnMode() {
        return TurnMode.values()[(int) values[TURN_MODE]];
    }

    /** Sets the degrees that are added to each joint's direction. */
    public PathFollow2D angleOffset(float angleOffset) {
        return with(ANGLE_OFFSET, angleOffset);
    }

    /** Returns the degrees that are added to each joint's direction. */
    public float angleOffset() {
        return values[ANGLE_OFFSET];
    }

    /** Says whether a gap follows a joint of no length, as it does at first. */
    public PathFollow2D spacesPoints(boolean spacesPoints) {
        return with(SPACES_POINTS, spacesPoints);
    }

    /** Tells whether a gap follows a joint of no length. */
    public boolean spacesPoints() {
        return values[SPACES_POINTS] != 0;
    }

    /**
     * Says whether a spacing that takes away more than a joint's length puts the next joint behind it, as it does at
     * first. If not, the two share a place. It counts only with {@link SpacingMode#LENGTH}.
     */
    public PathFollow2D doublesBack(boolean doublesBack) {
        return with(DOUBLES_BACK, doublesBack);
    }

    /** Tells whether a negative spacing can put a joint behind the one before it. */
    public boolean doublesBack() {
        return values[DOUBLES_BACK] != 0;
    }

    /** Says how long each joint is along its own x axis. They start at 0. */
    public PathFollow2D lengths(float... lengths) {
        if (lengths.length != joints().size()) {
            throw new IllegalArgumentException("constraint \"%s\" needs a length for each of its %s joints, but got %s"
                    .formatted(this, joints().size(), lengths.length));
        }
        return with(LENGTHS, lengths);
    }

    /** Returns a copy of the joints' lengths. */
    public float[] lengths() {
        return Arrays.copyOfRange(values, LENGTHS, values.length);
    }

    /** Says how far the joints turn and stretch, and move in x and in y, at rest. Each starts at 1, and is multiplied by the weight. */
    public PathFollow2D weights(float angle, float x, float y) {
        return with(ANGLE_WEIGHT, angle, x, y);
    }

    /** Returns how far the joints turn and stretch at rest. */
    public float angleWeight() {
        return values[ANGLE_WEIGHT];
    }

    /** Returns how far the joints move in x at rest. */
    public float xWeight() {
        return values[X_WEIGHT];
    }

    /** Returns how far the joints move in y at rest. */
    public float yWeight() {
        return values[Y_WEIGHT];
    }

    @Override
    PathFollow2D copy(Links links, float[] values) {
        return new PathFollow2D(links, values);
    }

    @Override
    Map<Property, Float> properties() {
        return Map.of(
                Property.POSITION,
                position(),
                Property.SPACING,
                spacing(),
                Property.ANGLE_WEIGHT,
                angleWeight(),
                Property.X_WEIGHT,
                xWeight(),
                Property.Y_WEIGHT,
                yWeight());
    }

    @Override
    BoundModifier<ModelPose2D> bind(CompiledRig rig, int index) {
        return new PathSolver(this, require(CompiledRig2D.class, rig), index);
    }
}
