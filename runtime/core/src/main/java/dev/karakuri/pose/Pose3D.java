package dev.karakuri.pose;

import dev.karakuri.pose.internal.PoseView3D;
import dev.karakuri.rig.Locals3D;
import org.joml.Quaternionfc;

/**
 * A view of the local values of a 3D character's joints. A value that is not finite is refused.
 *
 * <p>It belongs to its character, and so to one thread at a time. Only the first change to a base pose allocates.
 */
public sealed interface Pose3D extends Locals3D permits PoseView3D {

    /** Moves the joint within its parent. */
    void setPosition(int joint, float x, float y, float z);

    /** Sets the joint's rotation, which need not be of unit length but must not be zero. */
    void setRotation(int joint, Quaternionfc rotation);

    /** Turns the joint further, about an axis of its own, which must not be zero. */
    void rotate(int joint, float degrees, float axisX, float axisY, float axisZ);

    /** Sets the joint's scale, which may be negative or 0. */
    void setScale(int joint, float x, float y, float z);

    /** Returns the weight of one of the joint's morph targets. */
    float morphWeight(int joint, int target);

    /** Sets the weight of one of the joint's morph targets. It is not clamped. */
    void setMorphWeight(int joint, int target, float weight);
}
