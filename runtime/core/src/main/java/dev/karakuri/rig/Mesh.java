package dev.karakuri.rig;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.internal.Require;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Vertices that follow joints: the triangles that a picture is drawn on, or the outline of a hit shape. Immutable; each
 * setter returns a changed copy.
 */
@CheckReturnValue
public final class Mesh {
    /** The most vertices that a mesh may have. */
    public static final int MAX_VERTICES = 32_768;

    private final float[] vertices;
    private final List<List<Influence>> influences;
    private final float[] uvs;
    private final int[] triangles;
    private final @Nullable String deform;
    private final int hash;

    /** One joint's share in a vertex: a point in that joint's space, and what it is multiplied by in the world. */
    public record Influence(String joint, float x, float y, float weight) {
        /** Refuses a number that is not finite. */
        public Influence {
            Require.finite("x", x);
            Require.finite("y", y);
            Require.finite("weight", weight);
        }
    }

    private Mesh(
            float[] vertices, List<List<Influence>> influences, float[] uvs, int[] triangles, @Nullable String deform) {
        this.vertices = vertices;
        this.influences = influences;
        this.uvs = uvs;
        this.triangles = triangles;
        this.deform = deform;
        Require.between("the number of vertices", vertexCount(), 1, MAX_VERTICES);
        int sum = Objects.hash(Arrays.hashCode(vertices), Arrays.hashCode(uvs), Arrays.hashCode(triangles), deform);
        for (List<Influence> vertex : influences) {
            for (Influence each : vertex) sum = Objects.hash(sum, each.joint(), each.x(), each.y(), each.weight());
        }
        hash = sum;
    }

    /** Makes a mesh from x and y of each vertex, in the space of its part's joint. It flips and stretches with the part. */
    public static Mesh of(float... vertices) {
        if (vertices.length % 2 == 1)
            throw new IllegalArgumentException("vertices need x and y, but there are " + vertices.length + " numbers");
        return new Mesh(finite(vertices), List.of(), new float[0], new int[0], null);
    }

    /** Makes a mesh whose every vertex is the sum of any number of influences. Its part's joint does not move it. */
    public static Mesh weighted(List<List<Influence>> vertices) {
        return new Mesh(new float[0], vertices.stream().map(List::copyOf).toList(), new float[0], new int[0], null);
    }

    /**
     * Gives the mesh what it needs to be drawn.
     *
     * @param uvs u and v of each vertex, as fractions of the picture from its top left
     * @param triangles the indices of three vertices for each triangle
     */
    public Mesh textured(float[] uvs, int... triangles) {
        if (uvs.length != 2 * vertexCount() || triangles.length % 3 != 0) {
            throw new IllegalArgumentException(
                    "a mesh of %s vertices needs two texture coordinates for each and three indices a triangle, but has %s and %s"
                            .formatted(vertexCount(), uvs.length, triangles.length));
        }
        for (int vertex : triangles) Require.between("a triangle's vertex", vertex, 0, vertexCount() - 1);
        return new Mesh(vertices, influences, finite(uvs), triangles.clone(), deform);
    }

    /** Lets tracks of {@link Property#DEFORM} with this target move the vertices. Meshes of one size may share a name. */
    public Mesh deformedBy(@Nullable String target) {
        return new Mesh(vertices, influences, uvs, triangles, target);
    }

    /** Names the target of the tracks that deform it, or returns null. */
    public @Nullable String deformedBy() {
        return deform;
    }

    /** Counts the vertices. */
    public int vertexCount() {
        return vertices.length / 2 + influences.size();
    }

    /** Returns a new array of x and y of each vertex, which is empty for a weighted mesh. */
    public float[] vertices() {
        return vertices.clone();
    }

    /** Lists each vertex's influences, which is empty unless the mesh is weighted. */
    public List<List<Influence>> influences() {
        return influences;
    }

    /** Returns a new array of u and v of each vertex, which is empty unless the mesh is textured. */
    public float[] uvs() {
        return uvs.clone();
    }

    /** Returns a new array of three vertex indices for each triangle. */
    public int[] triangles() {
        return triangles.clone();
    }

    Mesh renamed(String from, String to) {
        return new Mesh(
                vertices,
                influences.stream()
                        .map(vertex -> vertex.stream()
                                .map(each -> each.joint().equals(from)
                                        ? new Influence(to, each.x(), each.y(), each.weight())
                                        : each)
                                .toList())
                        .toList(),
                uvs,
                triangles,
                deform);
    }

    boolean needsAny(Set<String> joints) {
        return influences.stream().flatMap(List::stream).anyMatch(each -> joints.contains(each.joint()));
    }

    private static float[] finite(float[] numbers) {
        float[] copy = numbers.clone();
        for (float number : copy) Require.finite("each number of a mesh", number);
        return copy;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Mesh mesh
                && hash == mesh.hash
                && Arrays.equals(vertices, mesh.vertices)
                && influences.equals(mesh.influences)
                && Arrays.equals(uvs, mesh.uvs)
                && Arrays.equals(triangles, mesh.triangles)
                && Objects.equals(deform, mesh.deform);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
