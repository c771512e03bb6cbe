package dev.karakuri.rig;

import dev.karakuri.rig.internal.GameContext2D;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;

/**
 * A 2D pose as the earlier constraints left it. Model space is the character's own, so a modifier is mirrored with it. Any
 * joint can be read, and those that the modifier names can be changed. A value that is not finite is refused.
 *
 * <p>It is valid only during one call of a behaviour, on the thread that solves, and allocates nothing.
 */
public sealed interface ModifierContext2D extends ModifierContext, Locals2D permits GameContext2D {
    /** Copies out the matrix from model space to the world. */
    Matrix3x2f placement(Matrix3x2f dest);

    /** Copies out a joint's matrix in model space. */
    Matrix3x2f model(int joint, Matrix3x2f dest);

    /** Copies out where the modifier's target is in model space, and tells whether it has one. */
    boolean target(Vector2f dest);

    /** Moves the joint within its parent. */
    void setPosition(int joint, float x, float y);

    /** Sets the joint's angle to its parent, in degrees. */
    void setAngle(int joint, float degrees);

    /** Sets the joint's scale. */
    void setScale(int joint, float x, float y);
}
