package dev.karakuri.rig.internal;

import dev.karakuri.math.internal.Matrix2D;
import dev.karakuri.rig.Mesh;
import dev.karakuri.rig.Rig;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** A weighted mesh's influences, sorted by joint, so that placing the mesh reads each joint's matrix once. Immutable. */
final class Influences {
    /** Where each joint that the mesh follows starts in an array of world matrices. */
    final int[] matrices;

    /** For each of those joints, the influence after its last. */
    private final int[] ends;

    private final float[] xs, ys, weights;

    /** Where each influence's vertex starts among the mesh's floats, and where its own x lies in a deform. */
    private final int[] vertices, offsets;

    private record Placed(Mesh.Influence influence, int matrix, int vertex, int offset) {}

    Influences(List<List<Mesh.Influence>> byVertex, ToIntFunction<String> matrixOf) {
        List<Placed> all = new ArrayList<>();
        for (int vertex = 0; vertex < byVertex.size(); vertex++) {
            for (Mesh.Influence each : byVertex.get(vertex))
                all.add(new Placed(each, matrixOf.applyAsInt(each.joint()), 2 * vertex, 2 * all.size()));
        }
        all.sort(Comparator.comparingInt(Placed::matrix));
        matrices = all.stream().mapToInt(Placed::matrix).distinct().toArray();
        ends = IntStream.rangeClosed(1, all.size())
                .filter(end -> end == all.size()
                        || all.get(end).matrix() != all.get(end - 1).matrix())
                .toArray();
        vertices = all.stream().mapToInt(Placed::vertex).toArray();
        offsets = all.stream().mapToInt(Placed::offset).toArray();
        xs = new float[all.size()];
        ys = new float[all.size()];
        weights = new float[all.size()];
        for (int i = 0; i < weights.length; i++) {
            Mesh.Influence each = all.get(i).influence();
            xs[i] = each.x();
            ys[i] = each.y();
            weights[i] = each.weight();
        }
    }

    /**
     * Writes x and y of each vertex, which are so many floats.
     *
     * @param deform the first of the pose's channels that move the influences, or {@link Rig#NONE}
     */
    void place(float[] pose, int deform, float[] world, float[] dest, int at, int floats) {
        // Weights in files miss 1 by their rounding, which must not grow with the distance from the world's origin.
        float originX = world[Matrix2D.OX], originY = world[Matrix2D.OY];
        Arrays.fill(dest, at, at + floats, 0);
        for (int joint = 0, i = 0; joint < ends.length; joint++) {
            int matrix = matrices[joint];
            float ox = world[matrix + Matrix2D.OX] - originX, oy = world[matrix + Matrix2D.OY] - originY;
            float xx = world[matrix + Matrix2D.XX], xy = world[matrix + Matrix2D.XY];
            float yx = world[matrix + Matrix2D.YX], yy = world[matrix + Matrix2D.YY];
            for (int end = ends[joint]; i < end; i++) {
                float x = xs[i], y = ys[i], weight = weights[i];
                if (deform != Rig.NONE) {
                    y += pose[deform + offsets[i] + 1];
                    x += pose[deform + offsets[i]];
                }
                int vertex = at + vertices[i];
                float sumX = dest[vertex], sumY = dest[vertex + 1];
                dest[vertex] = sumX + ((xx * x + yx * y) + ox) * weight;
                dest[vertex + 1] = sumY + ((xy * x + yy * y) + oy) * weight;
            }
        }
        for (int vertex = at; vertex < at + floats; vertex += 2) {
            dest[vertex] += originX;
            dest[vertex + 1] += originY;
        }
    }
}
