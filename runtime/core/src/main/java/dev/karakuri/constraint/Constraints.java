package dev.karakuri.constraint;

import dev.karakuri.constraint.internal.ConstraintState;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import org.joml.Quaternionfc;
import org.joml.Vector3f;

/**
 * A character's constraints, by the indices that {@link Rig#constraint} gives. A change shows in the world transforms at
 * the next solve. A value that is set here stays, beneath any clip that keys it; one that is not finite is refused.
 *
 * <p>It belongs to its character, and so to one thread at a time. Only the first change of a value allocates.
 */
public sealed interface Constraints permits ConstraintState {
    /** Returns how much of a constraint's effect shows. */
    default float weight(int constraint) {
        return value(constraint, Property.WEIGHT);
    }

    /** Says how much of a constraint's effect shows: none at 0, and all at 1. */
    default void setWeight(int constraint, float weight) {
        setValue(constraint, Property.WEIGHT, weight);
    }

    /** Returns one of a constraint's properties, such as {@link Property#BEND}. */
    float value(int constraint, Property property);

    /** Sets one of a constraint's properties. One that this kind of constraint lacks is refused. */
    void setValue(int constraint, Property property, float value);

    /** Makes a point of the 2D world a constraint's target, in place of its joint. A 3D constraint refuses it. */
    void setTarget(int constraint, float x, float y);

    /** Makes a point of the world a constraint's target, in place of its joint. */
    void setTarget(int constraint, float x, float y, float z);

    /** Returns a constraint to its own target joint. If it has none, it stops. */
    void clearTarget(int constraint);

    /** Copies out the point that {@link #setTarget} gave a constraint, with a z of 0 in 2D. If it has none, returns false and leaves {@code dest} alone. */
    boolean target(int constraint, Vector3f dest);

    /** Makes a 3D limb's knee, or an aim's up direction, point toward a point of the world, in place of its pole joint. */
    void setPole(int constraint, float x, float y, float z);

    /** Returns a constraint to its own pole joint, or to none. */
    void clearPole(int constraint);

    /** Copies out the point that {@link #setPole} gave a constraint. If it has none, returns false and leaves {@code dest} alone. */
    boolean pole(int constraint, Vector3f dest);

    /** Sets the wind for all the springs of a 2D character, along the world's axes. A 3D character refuses it. */
    void setWind(float x, float y);

    /** Sets the wind for all the character's springs, along the world's axes. It is added to each one's gravity, and is measured as that is. */
    void setWind(float x, float y, float z);

    /** Makes a constraint forget what it remembers, so that at the next solve a spring starts at rest in the animated pose. */
    void reset(int constraint);

    /** Resets every constraint. Call it after a teleport, which springs would otherwise take for a jerk. */
    void reset();

    /** Gives a rotation in the world to the tip of an {@link Ik3D} that {@link Ik3D#turnsTip(boolean) turns it}. Any other constraint refuses it. */
    void setTargetRotation(int constraint, Quaternionfc rotation);

    /** Returns such a tip to its target joint's rotation, or to the one that it is posed with. */
    void clearTargetRotation(int constraint);
}
