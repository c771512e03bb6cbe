package dev.karakuri.rig;

import dev.karakuri.rig.internal.GameContext3D;
import org.joml.Matrix4x3f;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * A 3D pose as the earlier constraints left it. Model space has the world's axes, and its origin at the character. Any joint
 * can be read, and those that the modifier names can be changed. A value that is not finite is refused.
 *
 * <p>It is valid only during one call of a behaviour, on the thread that solves, and allocates nothing.
 */
public sealed interface ModifierContext3D extends ModifierContext, Locals3D permits GameContext3D {
    /** Copies out where model space's origin is in the world. */
    Vector3d origin(Vector3d dest);

    /** Copies out a joint's matrix in model space. */
    Matrix4x3f model(int joint, Matrix4x3f dest);

    /** Copies out where the modifier's target is in model space, and tells whether it has one. */
    boolean target(Vector3f dest);

    /** Moves the joint within its parent. */
    void setPosition(int joint, float x, float y, float z);

    /** Sets the joint's rotation, which need not be of unit length but must not be zero. */
    void setRotation(int joint, Quaternionfc rotation);

    /** Sets the joint's scale. */
    void setScale(int joint, float x, float y, float z);

    /** Turns the joint and all below it about the joint, by a rotation of model space. No bone changes its length. */
    void turn(int joint, Quaternionfc rotation);
}
