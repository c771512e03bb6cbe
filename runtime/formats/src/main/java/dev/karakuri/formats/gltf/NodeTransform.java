package dev.karakuri.formats.gltf;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.rig.Joint3D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaternionf;

/**
 * Reads a node's rest pose, from its translation, rotation and scale or from its matrix. The arithmetic is spelt out
 * because JOML's follows global flags, and a rig must have the same bits everywhere.
 */
final class NodeTransform {
    private static final double SHEAR_WORTH_A_WARNING = 1e-3;
    private static final double FLAT = 1e-9;

    private record Axis(double x, double y, double z) {
        static final List<Axis> UNITS = List.of(new Axis(1, 0, 0), new Axis(0, 1, 0), new Axis(0, 0, 1));

        double dot(Axis other) {
            return x * other.x + y * other.y + z * other.z;
        }

        double length() {
            return Math.sqrt(dot(this));
        }

        Axis cross(Axis other) {
            return new Axis(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
        }

        Axis unit() {
            double length = length();
            return length == 0 ? this : new Axis(x / length, y / length, z / length);
        }
    }

    private NodeTransform() {}

    static Joint3D apply(Json node, Joint3D joint) {
        Json matrix = node.get("matrix");
        float[] identity = Matrix3D.identities(1);
        float[] elements = matrix.floats(identity);
        if (!Arrays.equals(elements, identity)) {
            if (node.has("translation") || node.has("rotation") || node.has("scale")) {
                matrix.warn("the node also has a translation, rotation or scale; the matrix counts");
            }
            return decomposed(matrix, elements, joint);
        }
        float[] t = node.get("translation").floats(0, 0, 0);
        float[] r = node.get("rotation").floats(0, 0, 0, 1);
        float[] s = node.get("scale").floats(1, 1, 1);
        return joint.at(t[0], t[1], t[2])
                .rotation(new Quaternionf(r[0], r[1], r[2], r[3]))
                .scale(s[0], s[1], s[2]);
    }

    private static Joint3D decomposed(Json matrix, float[] m, Joint3D joint) {
        List<Axis> given = IntStream.of(Matrix3D.X_AXIS, Matrix3D.Y_AXIS, Matrix3D.Z_AXIS)
                .mapToObj(at -> new Axis(m[at], m[at + 1], m[at + 2]))
                .toList();
        Axis[] frame = frameAlong(given);
        float[] scale = new float[3];
        for (int i = 0; i < scale.length; i++) {
            scale[i] = (float) given.get(i).dot(frame[i]);
            if (given.get(i).unit().cross(frame[i]).length() > SHEAR_WORTH_A_WARNING) {
                matrix.warn("is sheared, which glTF forbids; the shear is dropped");
            }
        }
        return joint.at(m[Matrix3D.ORIGIN], m[Matrix3D.ORIGIN + 1], m[Matrix3D.ORIGIN + 2])
                .rotation(rotationOf(frame[0], frame[1], frame[2]))
                .scale(scale[0], scale[1], scale[2]);
    }

    /** Right-handed unit axes that lie along the given ones, any of which may be reversed or have no length. */
    private static Axis[] frameAlong(List<Axis> given) {
        int first = IntStream.range(0, 3)
                .filter(i -> given.get(i).length() > 0)
                .findFirst()
                .orElse(0);
        int second = (first + 1) % 3;
        int third = (first + 2) % 3;
        Axis[] frame = Axis.UNITS.toArray(Axis[]::new);
        if (given.get(first).length() == 0) return frame;
        Axis along = given.get(first).unit();
        frame[first] = along;
        frame[third] = Stream.concat(
                        Stream.of(given.get(second), given.get(third).cross(along)), Axis.UNITS.stream())
                .map(candidate -> along.cross(candidate.unit()))
                .filter(normal -> normal.length() > FLAT)
                .findFirst()
                .orElseThrow()
                .unit();
        frame[second] = frame[third].cross(along);
        return frame;
    }

    /** Each row below is the quaternion times one of its own components; the longest row is the most exact. */
    private static Quaternionf rotationOf(Axis x, Axis y, Axis z) {
        double[][] rows = {
            {1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y},
            {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
            {z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
            {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z}
        };
        int best = 0;
        for (int i = 1; i < rows.length; i++) {
            if (rows[i][i] > rows[best][best]) best = i;
        }
        double[] q = rows[best];
        return new Quaternionf((float) q[0], (float) q[1], (float) q[2], (float) q[3]);
    }
}
