package dev.karakuri.libgdx;

import com.badlogic.gdx.graphics.Mesh;
import dev.karakuri.characters.Character3D;
import dev.karakuri.mesh.BoundMesh;

/** A piece of a mesh that has morph targets. libGDX's shaders have none, so each instance morphs vertices of its own on the CPU. */
final class MorphedPiece {
    /** The id of its mesh part, and the joint whose weights it takes. */
    final String id;

    final int joint;

    private final VertexLayout layout;
    private final float[] rest;
    private final short[] indices;

    /** For each target, what it adds to the vertices, laid out as they are. */
    private final float[][] targets;

    MorphedPiece(String id, BoundMesh bound, VertexLayout layout, MeshPiece piece) {
        this.id = id;
        this.layout = layout;
        joint = bound.joint();
        rest = layout.vertices(piece);
        indices = piece.indices();
        targets = new float[bound.mesh().morphCount()][rest.length];
        for (int target = 0; target < targets.length; target++) {
            spread(bound.mesh().morphPositions(target), piece, targets[target], 0);
            spread(bound.mesh().morphNormals(target), piece, targets[target], VertexLayout.NORMAL);
        }
    }

    private void spread(float[] vectors, MeshPiece piece, float[] dest, int offset) {
        if (vectors.length > 0)
            piece.vertices.forEach(
                    (vertex, place) -> System.arraycopy(vectors, 3 * vertex, dest, place * layout.size + offset, 3));
    }

    /** One instance's vertices. */
    final class Copy {
        final Mesh mesh = layout.upload(rest, indices, false);
        private final float[] vertices = new float[rest.length], shown = new float[targets.length];

        void morph(Character3D character) {
            boolean changed = false;
            for (int target = 0; target < shown.length; target++) {
                float weight = character.morphWeight(joint, target);
                changed |= weight != shown[target];
                shown[target] = weight;
            }
            if (!changed) return;
            System.arraycopy(rest, 0, vertices, 0, rest.length);
            for (int target = 0; target < shown.length; target++) {
                for (int i = 0; i < vertices.length && shown[target] != 0; i++)
                    vertices[i] += targets[target][i] * shown[target];
            }
            mesh.setVertices(vertices);
        }
    }
}
