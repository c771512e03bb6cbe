package dev.karakuri.rig;

import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * The local transforms of a 3D rig's joints, for reading.
 *
 * <p>They belong to a character, and so to one thread at a time. Reading allocates nothing.
 */
public interface Locals3D {
    /** Copies out the joint's position within its parent. */
    Vector3f position(int joint, Vector3f dest);

    /** Copies out the joint's rotation, at unit length. */
    Quaternionf rotation(int joint, Quaternionf dest);

    /** Copies out the joint's scale. */
    Vector3f scale(int joint, Vector3f dest);
}
