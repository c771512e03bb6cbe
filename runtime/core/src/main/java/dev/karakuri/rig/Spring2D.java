package dev.karakuri.rig;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.internal.BoundModifier;
import dev.karakuri.rig.internal.CompiledRig;
import dev.karakuri.rig.internal.CompiledRig2D;
import dev.karakuri.rig.internal.ModelPose2D;
import dev.karakuri.rig.internal.SpringSolver2D;
import java.util.List;
import java.util.Map;

/**
 * Lets a 2D joint lag behind its animated pose and spring back, in angle, position or scale. What hangs from the joint follows it, so a
 * tail is one of these for each of its joints. Lengths are in the character's own units.
 *
 * <p>Springs tick 60 times a second whatever the frame rate, and catch up by a quarter of a second at most. Immutable.
 */
@CheckReturnValue
public final class Spring2D extends Constraint<Spring2D> {
    private static final int TIP = 1,
            INERTIA = 3,
            STIFFNESS = 4,
            DRAG = 5,
            MASS = 6,
            GRAVITY = 7,
            WIND = 8,
            SPEED_LIMIT = 9;
    private static final int WITH_CHARACTER = 10, WEIGHTS = 11, COUNT = 16;

    /** What can lag. */
    public enum Aspect {
        /** The joint turns, so that its tip stays behind. */
        ANGLE(0),
        /** The joint moves along the character's x axis. */
        X(1),
        /** The joint moves along the character's y axis. */
        Y(2),
        /** The joint stretches toward its tip. */
        SCALE(3),
        /** The direction of the tip turns, and the one across it stays. */
        SHEAR(4);

        private final int index;

        Aspect(int index) {
            this.index = index;
        }
    }

    private Spring2D(Links links, float[] values) {
        super(links, values);
    }

    /** Makes a spring that lags in angle alone, given the tip in the joint's own space. With a tip of zero, only the position can lag. */
    public static Spring2D of(String name, String joint, float tipX, float tipY) {
        return new Spring2D(new Links(name, List.of(joint)), new float[COUNT])
                .with(TIP, tipX, tipY)
                .weight(1)
                .weight(Aspect.ANGLE, 1)
                .inertia(1)
                .stiffness(100)
                .drag(0.15f)
                .mass(1)
                .speedLimit(Float.MAX_VALUE);
    }

    /** Sets the tip, in the joint's own space. */
    public Spring2D tip(float x, float y) {
        return with(TIP, x, y);
    }

    /** Returns the tip's x. */
    public float tipX() {
        return values[TIP];
    }

    /** Returns the tip's y. */
    public float tipY() {
        return values[TIP + 1];
    }

    /** Says how much of the lag shows in one aspect: none at 0, and all at 1. */
    public Spring2D weight(Aspect aspect, float weight) {
        return with(WEIGHTS + aspect.index, weight);
    }

    /** Returns how much of the lag shows in one aspect. */
    public float weight(Aspect aspect) {
        return values[WEIGHTS + aspect.index];
    }

    /** Sets the share of a movement by which the joint stays behind. It starts at 1. */
    public Spring2D inertia(float inertia) {
        return with(INERTIA, inertia);
    }

    /** Returns the share of a movement by which the joint stays behind. */
    public float inertia() {
        return values[INERTIA];
    }

    /** Sets the force that pulls the joint back for each unit of its lag. It starts at 100, which with a mass of 1 swings to and fro in 0.63 s. */
    public Spring2D stiffness(float stiffness) {
        return with(STIFFNESS, (float) Require.notNegative("stiffness", stiffness));
    }

    /** Returns the force that pulls the joint back. */
    public float stiffness() {
        return values[STIFFNESS];
    }

    /** Sets the share of its speed that the swing loses in each tick, from 0 to 1. It starts at 0.15. */
    public Spring2D drag(float drag) {
        return with(DRAG, Require.fraction("drag", drag));
    }

    /** Returns the share of its speed that the swing loses in each tick. */
    public float drag() {
        return values[DRAG];
    }

    /** Sets the mass, which starts at 1. A heavier joint swings more slowly, and comes to rest at the same place. */
    public Spring2D mass(float mass) {
        return with(MASS, (float) Require.positive("mass", mass));
    }

    /** Returns the mass. */
    public float mass() {
        return values[MASS];
    }

    /** Sets a steady force toward the world's down. A position comes to rest at this over the stiffness. */
    public Spring2D gravity(float gravity) {
        return with(GRAVITY, gravity);
    }

    /** Returns the force toward the world's down. */
    public float gravity() {
        return values[GRAVITY];
    }

    /** Sets a steady force along the world's x axis, to which the game's wind is added. */
    public Spring2D wind(float wind) {
        return with(WIND, wind);
    }

    /** Returns its own force along the world's x axis. */
    public float wind() {
        return values[WIND];
    }

    /** Sets the units a second above which faster movement adds no more lag. It starts at the largest float. */
    public Spring2D speedLimit(float unitsPerSecond) {
        return with(SPEED_LIMIT, (float) Require.notNegative("speedLimit", unitsPerSecond));
    }

    /** Returns the speed above which movement adds no more lag. */
    public float speedLimit() {
        return values[SPEED_LIMIT];
    }

    /** Makes it swing in the character's space, so that clips cause sway and moving the placement does not. */
    public Spring2D relativeToCharacter() {
        return with(WITH_CHARACTER, true);
    }

    /** Tells whether it swings in the character's space. */
    public boolean isRelativeToCharacter() {
        return values[WITH_CHARACTER] != 0;
    }

    @Override
    Spring2D copy(Links links, float[] values) {
        return new Spring2D(links, values);
    }

    @Override
    Map<Property, Float> properties() {
        return Map.of(
                Property.INERTIA,
                inertia(),
                Property.STIFFNESS,
                stiffness(),
                Property.DRAG,
                drag(),
                Property.MASS,
                mass(),
                Property.GRAVITY,
                gravity(),
                Property.WIND,
                wind(),
                Property.RESET,
                0f);
    }

    @Override
    BoundModifier<ModelPose2D> bind(CompiledRig rig, int index) {
        return new SpringSolver2D(this, require(CompiledRig2D.class, rig), index);
    }
}
