package dev.karakuri.rig;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.rig.internal.BoundModifier;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.ModelPose2D;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes 2D joints take on the target's angle, position, scale and shear, each by a weight of its own and with an
 * offset: a transform constraint. A target that is a point of the world has only a position to follow. Immutable.
 */
@CheckReturnValue
public final class Follow2D extends Constraint<Follow2D> {
    private static final int LOCAL = 1, RELATIVE = 2, OFFSETS = 3, WEIGHTS = 9, COUNT = 15;

    /** What can be followed. */
    public enum Aspect {
        /** The angle, in degrees. */
        ANGLE(0, Property.ANGLE_WEIGHT),
        /** The position's x. In the world, the offset is measured in the target's space. */
        X(1, Property.X_WEIGHT),
        /** The position's y, likewise. */
        Y(2, Property.Y_WEIGHT),
        /** The scale along the x axis. */
        SCALE_X(3, Property.SCALE_X_WEIGHT),
        /** The scale along the y axis. */
        SCALE_Y(4, Property.SCALE_Y_WEIGHT),
        /** The shear of the y axis, in degrees. */
        SHEAR(5, Property.SHEAR_WEIGHT);

        final int index;
        private final Property property;

        Aspect(int index, Property property) {
            this.index = index;
            this.property = property;
        }

        /** Returns the property that keys this aspect's weight. */
        public Property property() {
            return property;
        }
    }

    private Follow2D(Links links, float[] values) {
        super(links, values);
    }

    /** Makes a constraint by which some joints follow the whole of the target's world transform. */
    public static Follow2D of(String name, String... joints) {
        return new Follow2D(new Links(name, List.of(joints)), new float[COUNT])
                .weight(1)
                .with(WEIGHTS, 1, 1, 1, 1, 1, 1);
    }

    /**
     * Says how far one aspect is followed. It is multiplied by the constraint's weight, and may be negative, except for
     * shear in the world.
     */
    public Follow2D weight(Aspect aspect, float weight) {
        return with(WEIGHTS + aspect.index, weight);
    }

    /** Returns one aspect's weight at rest. */
    public float weight(Aspect aspect) {
        return values[WEIGHTS + aspect.index];
    }

    /** Sets what is added to one aspect of the target. */
    public Follow2D offset(Aspect aspect, float offset) {
        return with(OFFSETS + aspect.index, offset);
    }

    /** Returns what is added to one aspect of the target. */
    public float offset(Aspect aspect) {
        return values[OFFSETS + aspect.index];
    }

    /** Makes it work on the local values of the joints and the target, and not on their world transforms. */
    public Follow2D local(boolean local) {
        return with(LOCAL, local);
    }

    /** Tells whether it works on local values. */
    public boolean local() {
        return values[LOCAL] != 0;
    }

    /** Makes it add the target's values to the joints' own, and multiply their scales, in place of replacing them. */
    public Follow2D relative(boolean relative) {
        return with(RELATIVE, relative);
    }

    /** Tells whether it adds. */
    public boolean relative() {
        return values[RELATIVE] != 0;
    }

    @Override
    Follow2D copy(Links links, float[] values) {
        return new Follow2D(links, values);
    }

    @Override
    Map<Property, Float> properties() {
        return Stream.of(Aspect.values()).collect(Collectors.toMap(Aspect::property, this::weight));
    }

    @Override
    BoundModifier<ModelPose2D> bind(CompiledRig rig, int index) {
        return new TransformFollow2D(this, require(CompiledRig2D.class, rig), index);
    }
}
