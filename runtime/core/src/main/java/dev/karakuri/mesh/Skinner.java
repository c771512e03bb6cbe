package dev.karakuri.mesh;

import dev.karakuri.characters.MatrixLayout;
import dev.karakuri.characters.internal.CharacterState3D;
import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.InverseAxes;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.math.internal.Vector3;
import dev.karakuri.rig.Rig;
import java.nio.FloatBuffer;
import java.util.Arrays;

/** Morphs and skins meshes on the CPU. Its fields are one thread's scratch. */
final class Skinner {
    private static final ThreadLocal<Skinner> OF_THREAD = ThreadLocal.withInitial(Skinner::new);

    private final float[] blended = new float[Matrix3D.SIZE];
    private final InverseAxes inverse = new InverseAxes();
    private final Vector3 vector = new Vector3();
    private float[] palette = {};
    private float[] vertices = {};

    private Skinner() {}

    static Skinner ofThread() {
        return OF_THREAD.get();
    }

    private static int stride(boolean withNormals) {
        return withNormals ? 2 * Mesh3D.XYZ : Mesh3D.XYZ;
    }

    void put(BoundMesh bound, CharacterState3D character, boolean withNormals, FloatBuffer dest) {
        int count = bound.mesh().vertexCount() * stride(withNormals);
        Require.room(dest.limit(), dest.position(), count);
        if (vertices.length < count) vertices = new float[count];
        dest.put(vertices, 0, write(bound, character, withNormals, vertices, 0));
    }

    int write(BoundMesh bound, CharacterState3D character, boolean withNormals, float[] dest, int offset) {
        Mesh3D mesh = bound.mesh();
        int stride = stride(withNormals), count = mesh.vertexCount();
        Require.room(dest.length, offset, (long) count * stride);
        Arrays.fill(dest, offset, offset + count * stride, 0);
        add(mesh.positions, 1, dest, offset, stride);
        if (withNormals) add(mesh.normals, 1, dest, offset + Mesh3D.XYZ, stride);
        for (int target = 0; target < mesh.morphCount(); target++) {
            float weight = character.morphWeight(bound.joint(), target);
            if (weight == 0) continue;
            add(mesh.morphs.get(target).positions, weight, dest, offset, stride);
            if (withNormals) add(mesh.morphs.get(target).normals, weight, dest, offset + Mesh3D.XYZ, stride);
        }

        boolean rigid = bound.skin() == Rig.NONE;
        if (rigid) System.arraycopy(character.world(), (bound.joint() + 1) * Matrix3D.SIZE, blended, 0, Matrix3D.SIZE);
        else readPalette(character, bound.skin());
        for (int vertex = 0, at = offset; vertex < count; vertex++, at += stride) {
            if (!rigid) blend(mesh, vertex);
            vector.set(dest, at).outOf(blended, 0);
            vector.set(
                            vector.x + blended[Matrix3D.ORIGIN],
                            vector.y + blended[Matrix3D.ORIGIN + 1],
                            vector.z + blended[Matrix3D.ORIGIN + 2])
                    .copyTo(dest, at);
            if (!withNormals) continue;
            inverse.set(blended, 0);
            inverse.normal(vector.set(dest, at + Mesh3D.XYZ)).normalize().copyTo(dest, at + Mesh3D.XYZ);
        }
        return offset + count * stride;
    }

    private static void add(float[] vectors, float weight, float[] dest, int offset, int stride) {
        for (int from = 0, at = offset; from < vectors.length; from += Mesh3D.XYZ, at += stride) {
            dest[at] += vectors[from] * weight;
            dest[at + 1] += vectors[from + 1] * weight;
            dest[at + 2] += vectors[from + 2] * weight;
        }
    }

    private void readPalette(CharacterState3D character, int skin) {
        int length = character.rig().skins().get(skin).joints().size() * Matrix3D.SIZE;
        if (palette.length < length) palette = new float[length];
        character.palette(skin, MatrixLayout.COLUMNS_4X4, palette, 0);
    }

    private void blend(Mesh3D mesh, int vertex) {
        Arrays.fill(blended, 0);
        for (int i = vertex * mesh.influences; i < (vertex + 1) * mesh.influences && mesh.weights[i] > 0; i++) {
            int matrix = mesh.joints[i] * Matrix3D.SIZE;
            for (int element = 0; element < Matrix3D.SIZE; element++)
                blended[element] += palette[matrix + element] * mesh.weights[i];
        }
    }
}
