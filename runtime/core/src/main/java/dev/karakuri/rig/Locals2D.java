package dev.karakuri.rig;

/**
 * The local transforms of a 2D rig's joints, for reading.
 *
 * <p>They belong to a character, and so to one thread at a time. Reading allocates nothing.
 */
public interface Locals2D {
    /** Returns the joint's x within its parent. */
    float x(int joint);

    /** Returns the joint's y within its parent. */
    float y(int joint);

    /** Returns the joint's angle to its parent, in degrees. */
    float angle(int joint);

    /** Returns the scale along the joint's x axis. */
    float scaleX(int joint);

    /** Returns the scale along the joint's y axis. */
    float scaleY(int joint);

    /** Returns the degrees by which the joint's x axis is turned further. */
    float shearX(int joint);

    /** Returns the degrees by which the joint's y axis is turned further. */
    float shearY(int joint);
}
