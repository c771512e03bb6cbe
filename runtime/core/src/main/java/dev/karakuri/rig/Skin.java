package dev.karakuri.rig;

import dev.karakuri.internal.Require;
import dev.karakuri.math.internal.Matrix3D;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** The joints that a mesh's vertices refer to, in the mesh's order, each with its inverse bind matrix. Immutable. */
public final class Skin {
    private final String name;
    private final List<String> joints;
    private final float[] inverseBinds;

    private Skin(String name, List<String> joints, float[] inverseBinds) {
        this.name = name;
        this.joints = List.copyOf(joints);
        this.inverseBinds = inverseBinds;
    }

    /**
     * Makes a skin.
     *
     * @param inverseBinds one finite, affine matrix for each joint, from the mesh's space to the joint's
     */
    public static Skin of(String name, List<String> joints, List<? extends Matrix4fc> inverseBinds) {
        if (joints.size() != inverseBinds.size()) {
            throw new IllegalArgumentException("skin \"%s\" has %s joints but %s inverse bind matrices"
                    .formatted(name, joints.size(), inverseBinds.size()));
        }
        float[] flat = new float[joints.size() * Matrix3D.SIZE];
        for (int entry = 0; entry < joints.size(); entry++) {
            if (!inverseBinds.get(entry).isFinite()) {
                throw new IllegalArgumentException("skin \"%s\": the inverse bind matrix of \"%s\" is not finite"
                        .formatted(name, joints.get(entry)));
            }
            Matrix3D.set(flat, entry * Matrix3D.SIZE, inverseBinds.get(entry));
        }
        return new Skin(name, joints, flat);
    }

    /** Returns the name, which need not be unique. */
    public String name() {
        return name;
    }

    /** Names the joint of each entry of the palette. */
    public List<String> joints() {
        return joints;
    }

    /** Copies out the inverse bind matrix of one entry. */
    public Matrix4f inverseBind(int entry, Matrix4f dest) {
        return Matrix3D.get(inverseBinds, Require.index("skin entry", entry, joints.size()) * Matrix3D.SIZE, dest);
    }

    Skin renamed(String from, String to) {
        return new Skin(
                name,
                joints.stream().map(joint -> joint.equals(from) ? to : joint).toList(),
                inverseBinds);
    }

    /** Moves some joints' entries to another joint, given their matrices within that one. */
    Skin rebound(Map<String, Matrix4f> moved, String to) {
        List<Matrix4f> binds = IntStream.range(0, joints.size())
                .mapToObj(entry -> {
                    Matrix4f bind = inverseBind(entry, new Matrix4f()), within = moved.get(joints.get(entry));
                    return within == null ? bind : within.mul(bind, bind);
                })
                .toList();
        return of(
                name,
                joints.stream()
                        .map(joint -> moved.containsKey(joint) ? to : joint)
                        .toList(),
                binds);
    }
}
