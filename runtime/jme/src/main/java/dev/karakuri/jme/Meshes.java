package dev.karakuri.jme;

import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.mesh.IndexBuffer;
import dev.karakuri.mesh.Mesh3D;
import java.nio.FloatBuffer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the engine's meshes, so that they can be bounded as they are posed. */
final class Meshes {
    private static final int INFLUENCES = 4;

    private Meshes() {}

    /** Takes a mesh's vertices, weights and first morph targets, but not its triangles. */
    static Mesh3D verticesOf(Mesh mesh, int morphs) {
        FloatBuffer rest = mesh.getFloatBuffer(VertexBuffer.Type.BindPosePosition);
        Mesh3D.Builder builder = Mesh3D.builder(
                floats(rest != null ? rest : mesh.getFloatBuffer(VertexBuffer.Type.Position)), new int[0]);
        Stream.of(mesh.getMorphTargets())
                .limit(morphs)
                .forEach(target -> builder.morph(floats(target.getBuffer(VertexBuffer.Type.Position)), new float[0]));
        VertexBuffer joints = mesh.getBuffer(VertexBuffer.Type.BoneIndex);
        if (joints == null) return builder.build();
        IndexBuffer entries = IndexBuffer.wrapIndexBuffer(joints.getData());
        float[] weights = floats(mesh.getFloatBuffer(VertexBuffer.Type.BoneWeight));
        return builder.skinned(
                        INFLUENCES,
                        IntStream.range(0, weights.length).map(entries::get).toArray(),
                        weights)
                .build();
    }

    private static float[] floats(@Nullable FloatBuffer buffer) {
        float[] floats = new float[buffer == null ? 0 : buffer.limit()];
        if (buffer != null) buffer.duplicate().rewind().get(floats);
        return floats;
    }
}
