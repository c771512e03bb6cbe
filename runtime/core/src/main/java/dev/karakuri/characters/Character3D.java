package dev.karakuri.characters;

import dev.karakuri.characters.internal.CharacterState3D;
import dev.karakuri.pose.Placement3D;
import dev.karakuri.pose.Pose3D;
import dev.karakuri.rig.FootPlanting;
import dev.karakuri.rig.Locals3D;
import dev.karakuri.rig.Ragdoll;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.internal.CompiledRig3D;
import java.nio.FloatBuffer;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** An animated instance of a 3D rig. For one thread at a time; updating and reading allocate only to grow. */
public sealed interface Character3D extends AnimatedCharacter permits CharacterState3D {
    /** Makes a character in the rig's rest pose. */
    static Character3D of(Rig3D rig) {
        return new CharacterState3D((CompiledRig3D) rig);
    }

    @Override
    Rig3D rig();

    @Override
    Placement3D placement();

    /** Returns the pose beneath all clips. What is set on it stays. */
    Pose3D base();

    /** Returns the local pose as last evaluated. What is set on it lasts until the next evaluation. */
    Pose3D pose();

    /** Returns the tests against its hit shapes. Only the first call allocates. */
    HitShapes3D hitShapes();

    /**
     * Returns the joints' local transforms after the constraints, which is what an engine's own skeleton needs. A joint that a
     * constraint names is as the last solve left it, and any other is as in {@link #pose()}. Under a parent that is scaled
     * unevenly, a turned joint has the rotation that comes nearest. Only the first call allocates.
     */
    Locals3D solvedLocals();

    /**
     * Writes the same for every joint at once, which is far quicker. Each has ten floats: its position, its rotation at unit length as
     * x, y, z and w, and its scale.
     *
     * @return the offset after the last float written
     */
    int solvedLocals(float[] dest, int offset);

    /** Returns the bodies of a constraint that is a {@link Ragdoll}, and refuses any other. Only the first call for each allocates. */
    Bodies bodies(int constraint);

    /** Returns the feet of a {@link FootPlanting}, and refuses any other constraint. Only the first call for each allocates. */
    Feet feet(int constraint);

    /** Copies out a joint's world matrix. */
    Matrix4f world(int joint, Matrix4f dest);

    /** Copies out a joint's world matrix. */
    Matrix4x3f world(int joint, Matrix4x3f dest);

    @Override
    Character3D copy();

    /**
     * Hangs another character from a joint, taking it from any other host. Its placement becomes its offset in that joint's
     * space. This allocates nothing, and refuses a character that this one hangs from.
     */
    void attach(Character3D other, int joint);

    /** Copies out where a joint is in the world. */
    default Vector3f worldPosition(int joint, Vector3f dest) {
        return toWorld(joint, 0, 0, 0, dest);
    }

    /** Takes a point from a joint's space to the world. */
    Vector3f toWorld(int joint, float x, float y, float z, Vector3f dest);

    /** Takes a point from the world to a joint's space. For a joint that is scaled flat, the result is zero. */
    Vector3f toJoint(int joint, float x, float y, float z, Vector3f dest);

    /**
     * Writes a skin's palette: for each of its joints, the world matrix times the inverse bind matrix. The placement is
     * part of it, so skinned vertices land in the world.
     *
     * @param skin an index into {@link Rig3D#skins()}
     * @return the offset after the last float written
     */
    int palette(int skin, MatrixLayout layout, float[] dest, int offset);

    /** Puts a skin's palette at a buffer's position, and moves the position past it. */
    void palette(int skin, MatrixLayout layout, FloatBuffer dest);

    /** Puts a skin's palette, as 4×4 matrices, at a buffer's position, and moves the position past it. */
    default void palette(int skin, FloatBuffer dest) {
        palette(skin, MatrixLayout.COLUMNS_4X4, dest);
    }

    /**
     * Writes a joint's morph weights, as last evaluated.
     *
     * @return the offset after the last float written
     */
    int morphWeights(int joint, float[] dest, int offset);

    /** Puts a joint's morph weights at a buffer's position, and moves the position past them. */
    void morphWeights(int joint, FloatBuffer dest);

    /** Returns one morph weight as it is drawn. Unlike that of {@link #pose}, it has the work of driven poses in it. */
    float morphWeight(int joint, int target);
}
