package dev.karakuri.mesh;

import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Vector3;
import java.util.ArrayList;
import java.util.List;

/** Triangles in space, with what skins and morphs them. Immutable; each getter of an array returns a copy. */
public final class Mesh3D {
    /** The most joints that can move one vertex. */
    public static final int MAX_INFLUENCES = 8;

    static final int XYZ = 3;
    private static final float[] NONE = {};

    final float[] positions;
    final float[] normals;
    final int influences;
    final int[] joints;
    final float[] weights;
    final List<Morph> morphs;
    private final float[] uvs;
    private final int[] triangles;

    /** What a morph target adds at a weight of 1. Either array may be empty. */
    static final class Morph {
        final float[] positions;
        final float[] normals;

        Morph(float[] positions, float[] normals) {
            this.positions = positions;
            this.normals = normals;
        }
    }

    private Mesh3D(Builder builder) {
        positions = builder.positions;
        triangles = builder.triangles;
        uvs = builder.uvs;
        normals = builder.normals.length > 0 ? builder.normals : smoothNormals(positions, triangles);
        influences = builder.influences;
        joints = builder.joints;
        weights = builder.weights;
        morphs = List.copyOf(builder.morphs);
    }

    /**
     * Starts a mesh.
     *
     * @param positions x, y and z for each vertex
     * @param triangles three vertices for each, anticlockwise as seen from its front
     */
    public static Builder builder(float[] positions, int[] triangles) {
        return new Builder(positions, triangles);
    }

    /** Starts a new mesh from this one's contents. */
    public Builder toBuilder() {
        return new Builder(this);
    }

    /** Counts the vertices. */
    public int vertexCount() {
        return positions.length / XYZ;
    }

    /** Returns x, y and z for each vertex. */
    public float[] positions() {
        return positions.clone();
    }

    /** Returns x, y and z for each vertex. If none were given, they are those of the triangles that meet there, averaged. */
    public float[] normals() {
        return normals.clone();
    }

    /** Returns u and v for each vertex, from the image's top left; none if the mesh has no texture coordinates. */
    public float[] uvs() {
        return uvs.clone();
    }

    /** Returns three vertices for each triangle. */
    public int[] triangles() {
        return triangles.clone();
    }

    /** Counts the joints and the weights that each vertex has: 0 for a rigid mesh. */
    public int influencesPerVertex() {
        return influences;
    }

    /** Returns each vertex's entries of the palette, the heaviest first. One of no weight is entry 0. */
    public int[] joints() {
        return joints.clone();
    }

    /** Returns each vertex's weights, which sum to 1. */
    public float[] weights() {
        return weights.clone();
    }

    /** Counts the morph targets. */
    public int morphCount() {
        return morphs.size();
    }

    /** Returns what a morph target adds to the positions at a weight of 1; none if it adds nothing. */
    public float[] morphPositions(int target) {
        return morphs.get(target).positions.clone();
    }

    /** Returns what it adds to the normals; none if it adds nothing. */
    public float[] morphNormals(int target) {
        return morphs.get(target).normals.clone();
    }

    private static float[] smoothNormals(float[] positions, int[] triangles) {
        float[] normals = new float[positions.length];
        Vector3 first = new Vector3(), along = new Vector3(), across = new Vector3();
        for (int at = 0; at < triangles.length; at += XYZ) {
            first.set(positions, XYZ * triangles[at]);
            along.set(positions, XYZ * triangles[at + 1]).subtract(first);
            along.cross(along, across.set(positions, XYZ * triangles[at + 2]).subtract(first));
            for (int corner = at; corner < at + XYZ; corner++)
                first.set(normals, XYZ * triangles[corner]).add(along, 1).copyTo(normals, XYZ * triangles[corner]);
        }
        for (int at = 0; at < normals.length; at += XYZ)
            first.set(normals, at).normalize().copyTo(normals, at);
        return normals;
    }

    /** Gathers a mesh's arrays, which it copies. A bad one is refused at once. For one thread at a time. */
    public static final class Builder {
        private final float[] positions;
        private final int[] triangles;
        private final List<Morph> morphs = new ArrayList<>();
        private float[] normals = NONE;
        private float[] uvs = NONE;
        private int influences;
        private int[] joints = {};
        private float[] weights = NONE;

        private Builder(float[] positions, int[] triangles) {
            if (positions.length % XYZ != 0 || triangles.length % XYZ != 0)
                throw new IllegalArgumentException("positions and triangles come in threes, but there are "
                        + positions.length + " and " + triangles.length + " numbers");
            this.positions = finite("a position", positions);
            this.triangles = triangles.clone();
            for (int vertex : this.triangles)
                Require.between("a triangle's vertex", vertex, 0, positions.length / XYZ - 1);
        }

        private Builder(Mesh3D mesh) {
            positions = mesh.positions;
            triangles = mesh.triangles;
            normals = mesh.normals;
            uvs = mesh.uvs;
            influences = mesh.influences;
            joints = mesh.joints;
            weights = mesh.weights;
            morphs.addAll(mesh.morphs);
        }

        /** Gives x, y and z for each vertex. */
        public Builder normals(float[] normals) {
            this.normals = perVertex("normals", normals, XYZ);
            return this;
        }

        /** Gives u and v for each vertex, from the image's top left. */
        public Builder uvs(float[] uvs) {
            this.uvs = perVertex("texture coordinates", uvs, 2);
            return this;
        }

        /**
         * Gives each vertex so many entries of a palette, and as many weights. Those must not be negative, and are brought to a sum
         * of 1. A vertex with no weight at all follows its first entry.
         */
        public Builder skinned(int influences, int[] joints, float[] weights) {
            float[] shares = perVertex(
                    "weights", weights, Require.between("the number of influences", influences, 1, MAX_INFLUENCES));
            if (joints.length != shares.length)
                throw new IllegalArgumentException(
                        "there are " + joints.length + " joints for " + shares.length + " weights");
            int[] entries = joints.clone();
            for (int at = 0; at < shares.length; at += influences) tidy(entries, shares, at, at + influences);
            this.influences = influences;
            this.joints = entries;
            this.weights = shares;
            return this;
        }

        /** Sorts one vertex's influences, the heaviest first, and brings them to a sum of 1. */
        private static void tidy(int[] entries, float[] shares, int from, int to) {
            double sum = 0;
            for (int i = from; i < to; i++) {
                int entry = Require.notNegative("a vertex's joint", entries[i]), place = i;
                float share = (float) Require.notNegative("a vertex's weight", shares[i]);
                sum += share;
                for (; place > from && shares[place - 1] < share; place--) {
                    entries[place] = entries[place - 1];
                    shares[place] = shares[place - 1];
                }
                entries[place] = entry;
                shares[place] = share;
            }
            for (int i = from; i < to; i++) {
                shares[i] = sum > 0 ? (float) (shares[i] / sum) : i == from ? 1 : 0;
                if (shares[i] == 0) entries[i] = 0;
            }
        }

        /** Adds a morph target: what it adds to each position and to each normal at a weight of 1. Either may be empty. */
        public Builder morph(float[] positions, float[] normals) {
            morphs.add(new Morph(
                    positions.length == 0 ? NONE : perVertex("morph positions", positions, XYZ),
                    normals.length == 0 ? NONE : perVertex("morph normals", normals, XYZ)));
            return this;
        }

        /** Makes the mesh. */
        public Mesh3D build() {
            return new Mesh3D(this);
        }

        private float[] perVertex(String what, float[] numbers, int each) {
            int vertices = positions.length / XYZ;
            if (numbers.length != (long) vertices * each)
                throw new IllegalArgumentException("the %s of %s vertices need %s numbers each, but there are %s in all"
                        .formatted(what, vertices, each, numbers.length));
            return finite("each of the " + what, numbers);
        }

        private static float[] finite(String what, float[] numbers) {
            float[] copy = numbers.clone();
            for (float number : copy) Require.finite(what, number);
            return copy;
        }
    }
}
