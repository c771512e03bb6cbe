package dev.karakuri.libgdx;

import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import dev.karakuri.mesh.BoundMesh;
import dev.karakuri.mesh.Mesh3D;
import dev.karakuri.rig.Rig;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays a mesh's pieces out as libGDX's default shader takes them: position, normal, texture coordinates, and bones with weights. */
final class VertexLayout {
    static final int NORMAL = 3;
    private static final int UV = 6, BONES = 8;

    /** The floats of one vertex. */
    final int size;

    private final float[] positions, normals, uvs, weights;
    private final int[] joints;
    private final int influences;

    VertexLayout(BoundMesh bound) {
        Mesh3D mesh = bound.mesh();
        positions = mesh.positions();
        normals = mesh.normals();
        uvs = mesh.uvs();
        weights = mesh.weights();
        joints = mesh.joints();
        influences = bound.skin() == Rig.NONE ? 0 : mesh.influencesPerVertex();
        size = BONES + (influences == 0 ? 0 : 2 * MeshPiece.INFLUENCES);
    }

    Mesh upload(float[] vertices, short[] indices, boolean isStatic) {
        Stream<VertexAttribute> bones = IntStream.range(0, (size - BONES) / 2).mapToObj(VertexAttribute::BoneWeight);
        VertexAttribute[] attributes = Stream.concat(
                        Stream.of(VertexAttribute.Position(), VertexAttribute.Normal(), VertexAttribute.TexCoords(0)),
                        bones)
                .toArray(VertexAttribute[]::new);
        return new Mesh(isStatic, vertices.length / size, indices.length, attributes)
                .setVertices(vertices)
                .setIndices(indices);
    }

    float[] vertices(MeshPiece piece) {
        float[] floats = new float[piece.vertices.size() * size];
        piece.vertices.forEach((vertex, place) -> {
            int at = place * size, first = vertex * influences, kept = Math.min(influences, MeshPiece.INFLUENCES);
            System.arraycopy(positions, 3 * vertex, floats, at, 3);
            System.arraycopy(normals, 3 * vertex, floats, at + NORMAL, 3);
            if (uvs.length > 0) System.arraycopy(uvs, 2 * vertex, floats, at + UV, 2);
            double sum = IntStream.range(first, first + kept)
                    .mapToDouble(i -> weights[i])
                    .sum();
            for (int i = 0; i < kept; i++) {
                floats[at + BONES + 2 * i] =
                        piece.bones.getOrDefault(joints[first + i], 0).floatValue();
                floats[at + BONES + 2 * i + 1] = (float) (weights[first + i] / sum);
            }
        });
        return floats;
    }
}
