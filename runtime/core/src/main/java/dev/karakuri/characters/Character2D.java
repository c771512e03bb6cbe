package dev.karakuri.characters;

import dev.karakuri.characters.internal.FlatCharacter2D;
import dev.karakuri.pose.Placement2D;
import dev.karakuri.pose.Pose2D;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.internal.FlatRig2D;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;

/** An animated instance of a 2D rig. For one thread at a time; updating and reading allocate nothing. */
public sealed interface Character2D extends AnimatedCharacter permits FlatCharacter2D {
    /** Makes a character in the rig's rest pose. */
    static Character2D of(Rig2D rig) {
        return new FlatCharacter2D((FlatRig2D) rig);
    }

    @Override
    Rig2D rig();

    @Override
    Placement2D placement();

    /** Returns the pose beneath all clips. What is set on it stays. */
    Pose2D base();

    /** Returns the local pose as last evaluated. What is set on it lasts until the next evaluation. */
    Pose2D pose();

    /** Copies out a joint's world matrix. */
    Matrix3x2f world(int joint, Matrix3x2f dest);

    /** Copies out where a joint is in the world. */
    default Vector2f worldPosition(int joint, Vector2f dest) {
        return toWorld(joint, 0, 0, dest);
    }

    /** Takes a point from a joint's space to the world. */
    Vector2f toWorld(int joint, float x, float y, Vector2f dest);

    /** Takes a point from the world to a joint's space. For a joint that is scaled flat, the result is zero. */
    Vector2f toJoint(int joint, float x, float y, Vector2f dest);
}
