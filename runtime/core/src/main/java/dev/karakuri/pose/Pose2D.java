package dev.karakuri.pose;

import dev.karakuri.pose.internal.PoseView2D;
import dev.karakuri.rig.Inherit;
import dev.karakuri.rig.Locals2D;

/**
 * A view of the local values of a 2D character's joints. A value that is not finite is refused.
 *
 * <p>It belongs to its character, and so to one thread at a time. Only the first change to a base pose allocates.
 */
public sealed interface Pose2D extends Locals2D permits PoseView2D {

    /** Moves the joint within its parent. */
    void setPosition(int joint, float x, float y);

    /** Sets the joint's angle to its parent, in degrees. */
    void setAngle(int joint, float degrees);

    /** Turns the joint further, and brings its angle into -180 to 180 so that it never runs out of precision. */
    void rotate(int joint, float degrees);

    /** Sets the joint's scale, which may be negative or 0. */
    void setScale(int joint, float x, float y);

    /** Turns each of the joint's axes further. The rig must be {@linkplain dev.karakuri.rig.Rig2D#shearing() shearing}. */
    void setShear(int joint, float x, float y);

    /** Tells what the joint takes from its parent. */
    Inherit inherit(int joint);

    /** Says what the joint takes from its parent. The rig must be {@linkplain dev.karakuri.rig.Rig2D#shearing() shearing}. */
    void setInherit(int joint, Inherit inherit);

    /**
     * Multiplies the joints' positions, and the sizes and pivots of the parts and the hitbox. Clips, constraints and
     * most meshes keep their own lengths, so scale such a character by its placement. Unlike a joint's scale it leaves
     * the world matrices' axes alone. It allocates.
     */
    void resize(float factor);

    /** Does the same for a joint's subtree, which stays where it hangs. It allocates. */
    void resize(int joint, float factor);

    /** Multiplies every part's depth, to spread or pack the character among others. */
    void scaleDepths(float factor);

    /** Takes the hitbox's angle from another pose, and the angle of each joint that its rig has too, by name. */
    void copyAngles(Pose2D source);
}
