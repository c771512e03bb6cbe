package dev.karakuri.mesh;

import dev.karakuri.characters.Character3D;
import dev.karakuri.characters.internal.CharacterState3D;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.nio.FloatBuffer;
import java.util.Objects;
import org.joml.Vector3f;

/**
 * A mesh in its place on one rig: rigid on a joint, or deformed by a skin. It is morphed by that joint's weights either way.
 *
 * <p>Immutable: share it between characters and threads. Posing and bounding allocate only while a thread's scratch grows.
 */
public final class BoundMesh {
    private final Rig3D rig;
    private final Mesh3D mesh;
    private final MeshMaterial material;
    private final int joint;
    private final int skin;
    private final JointBoxes boxes;

    private BoundMesh(Rig3D rig, Mesh3D mesh, MeshMaterial material, int joint, int skin) {
        this.rig = rig;
        this.mesh = mesh;
        this.material = Objects.requireNonNull(material, "material");
        this.joint = joint;
        this.skin = skin;
        if (mesh.morphCount() > rig.morphCount(joint))
            throw new IllegalArgumentException("the mesh has %s morph targets, but the joint \"%s\" has %s weights"
                    .formatted(mesh.morphCount(), rig.jointNames().get(joint), rig.morphCount(joint)));
        boxes = new JointBoxes(rig, mesh, joint, skin);
    }

    /** Hangs a mesh from a joint, in whose space its positions are. Any weights that it has are passed over. */
    public static BoundMesh rigid(Rig3D rig, Mesh3D mesh, MeshMaterial material, int joint) {
        return new BoundMesh(rig, mesh, material, joint, Rig.NONE);
    }

    /**
     * Binds a mesh to one of the rig's skins.
     *
     * @param joint the one whose morph weights it takes, which does not move it
     * @throws IllegalArgumentException if the mesh has no weights, or names an entry that the skin lacks
     */
    public static BoundMesh skinned(Rig3D rig, Mesh3D mesh, MeshMaterial material, int joint, int skin) {
        int entries = rig.skins()
                .get(Require.index("skin", skin, rig.skins().size()))
                .joints()
                .size();
        if (mesh.influences == 0)
            throw new IllegalArgumentException("the mesh has no weights, so no skin can deform it");
        for (int entry : mesh.joints) Require.between("a vertex's joint", entry, 0, entries - 1);
        return new BoundMesh(rig, mesh, material, joint, skin);
    }

    /** Returns the rig. */
    public Rig3D rig() {
        return rig;
    }

    /** Returns the mesh, as it is before any pose. */
    public Mesh3D mesh() {
        return mesh;
    }

    /** Returns its look. */
    public MeshMaterial material() {
        return material;
    }

    /** Returns the joint that gives its morph weights, and carries it if it is rigid. */
    public int joint() {
        return joint;
    }

    /** Returns the skin whose palette deforms it, or {@link Rig#NONE} if it is rigid. */
    public int skin() {
        return skin;
    }

    /**
     * Writes each vertex's x, y and z in the world, morphed and skinned.
     *
     * @return the offset after the last float written
     */
    public int positions(Character3D character, float[] dest, int offset) {
        return Skinner.ofThread().write(this, checked(character), false, dest, offset);
    }

    /** Puts the same at a buffer's position, and moves the position past them. */
    public void positions(Character3D character, FloatBuffer dest) {
        Skinner.ofThread().put(this, checked(character), false, dest);
    }

    /**
     * Writes six floats for each vertex: its position in the world, and then its normal at unit length.
     *
     * @return the offset after the last float written
     */
    public int positionsAndNormals(Character3D character, float[] dest, int offset) {
        return Skinner.ofThread().write(this, checked(character), true, dest, offset);
    }

    /** Puts the same at a buffer's position, and moves the position past them. */
    public void positionsAndNormals(Character3D character, FloatBuffer dest) {
        Skinner.ofThread().put(this, checked(character), true, dest);
    }

    /**
     * Grows a box of the world so that it holds the posed mesh, with some room to spare. It costs a little for each joint, and
     * nothing for each vertex. Start with {@code min} at plus infinity and {@code max} at minus infinity.
     */
    public void growBounds(Character3D character, Vector3f min, Vector3f max) {
        boxes.grow(checked(character), min, max);
    }

    /** Tells whether a mirror or a negative scale has turned the posed triangles' order round, so that their fronts run clockwise. */
    public boolean isReflected(Character3D character) {
        return boxes.isReflected(checked(character));
    }

    private CharacterState3D checked(Character3D character) {
        if (character.rig() != rig)
            throw new IllegalArgumentException("the mesh was bound to another rig than the character's");
        return (CharacterState3D) character;
    }
}
