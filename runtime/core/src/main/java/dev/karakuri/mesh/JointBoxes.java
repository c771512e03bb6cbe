package dev.karakuri.mesh;

import dev.karakuri.characters.internal.CharacterState3D;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Skin;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * For each joint that moves a mesh, a box in its space round the vertices that it moves. A skinned vertex is a mean of places in
 * those boxes, so whatever holds them all holds the mesh. Immutable.
 */
final class JointBoxes {
    /** Covers the rounding in skinning, as a share of a coordinate. */
    private static final float MARGIN = 1e-6f;

    private final List<Box> boxes;
    private final int morphJoint;

    /** For each morph target, the farthest that it moves a vertex. */
    private final double[] morphReach;

    /**
     * One joint's box.
     *
     * @param stretch at least as much as the joint's inverse bind matrix lengthens anything
     * @param reflects whether that matrix does
     */
    private record Box(int joint, Vector3f centre, Vector3f half, float stretch, boolean reflects) {}

    JointBoxes(Rig3D rig, Mesh3D mesh, int joint, int skin) {
        morphJoint = joint;
        morphReach = mesh.morphs.stream()
                .mapToDouble(morph -> longest(morph.positions))
                .toArray();
        Skin entries = skin == Rig.NONE
                ? Skin.of("", List.of(rig.jointNames().get(joint)), List.of(new Matrix4f()))
                : rig.skins().get(skin);
        int influences = skin == Rig.NONE ? 1 : mesh.influences;
        Map<Integer, Gathered> gathered = new TreeMap<>();
        for (int i = 0; i < mesh.vertexCount() * influences; i++) {
            if (skin != Rig.NONE && mesh.weights[i] == 0) continue;
            gathered.computeIfAbsent(
                            skin == Rig.NONE ? 0 : mesh.joints[i],
                            entry -> new Gathered(entries.inverseBind(entry, new Matrix4f())))
                    .add(mesh.positions, i / influences * Mesh3D.XYZ);
        }
        boxes = gathered.entrySet().stream()
                .map(each -> each.getValue().box(rig.joint(entries.joints().get(each.getKey()))))
                .toList();
    }

    private static double longest(float[] vectors) {
        Vector3 vector = new Vector3();
        double squared = 0;
        for (int at = 0; at < vectors.length; at += Mesh3D.XYZ)
            squared = Math.max(squared, vector.set(vectors, at).squared());
        return Math.sqrt(squared);
    }

    void grow(CharacterState3D character, Vector3f min, Vector3f max) {
        double morphed = 0;
        for (int target = 0; target < morphReach.length; target++)
            morphed += Math.abs(character.morphWeight(morphJoint, target)) * morphReach[target];
        float[] world = character.world();
        for (int i = 0; i < boxes.size(); i++) {
            Box box = boxes.get(i);
            float pad = (float) morphed * box.stretch;
            for (int axis = 0; axis < Mesh3D.XYZ; axis++) {
                int row = (box.joint + 1) * Matrix3D.SIZE + axis;
                float x = world[row + Matrix3D.X_AXIS],
                        y = world[row + Matrix3D.Y_AXIS],
                        z = world[row + Matrix3D.Z_AXIS];
                float centre = x * box.centre.x + y * box.centre.y + z * box.centre.z + world[row + Matrix3D.ORIGIN];
                float half = Math.abs(x) * (box.half.x + pad)
                        + Math.abs(y) * (box.half.y + pad)
                        + Math.abs(z) * (box.half.z + pad);
                half += MARGIN * (half + Math.abs(centre));
                min.setComponent(axis, Math.min(min.get(axis), centre - half));
                max.setComponent(axis, Math.max(max.get(axis), centre + half));
            }
        }
    }

    /** Goes by the first joint that moves the mesh. */
    boolean isReflected(CharacterState3D character) {
        return !boxes.isEmpty()
                && Matrix3D.isReflection(character.world(), (boxes.get(0).joint + 1) * Matrix3D.SIZE)
                        != boxes.get(0).reflects;
    }

    /** A box while it is being gathered. */
    private static final class Gathered {
        private final Matrix4f inverseBind;
        private final Vector3f min = new Vector3f(Float.POSITIVE_INFINITY),
                max = new Vector3f(Float.NEGATIVE_INFINITY),
                point = new Vector3f();

        Gathered(Matrix4f inverseBind) {
            this.inverseBind = inverseBind;
        }

        void add(float[] positions, int at) {
            inverseBind.transformPosition(positions[at], positions[at + 1], positions[at + 2], point);
            min.min(point);
            max.max(point);
        }

        Box box(int joint) {
            // No coordinate in the joint's space grows by more than the length of its row.
            float stretch = 0;
            for (int row = 0; row < Mesh3D.XYZ; row++)
                stretch = Math.max(stretch, inverseBind.getRow(row, point).length());
            return new Box(
                    joint,
                    new Vector3f(min).add(max).mul(0.5f),
                    new Vector3f(max).sub(min).mul(0.5f),
                    stretch,
                    inverseBind.determinant3x3() < 0);
        }
    }
}
