package dev.karakuri.jme;

import com.jme3.math.Matrix4f;
import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import dev.karakuri.rig.Joint3D;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.jspecify.annotations.Nullable;

/** Takes vectors, rotations and matrices between the engine's types and JOML's. */
final class Conversions {
    private Conversions() {}

    static Joint3D joint(String name, Transform rest) {
        Vector3f at = rest.getTranslation(), scale = rest.getScale();
        return Joint3D.named(name)
                .at(at.x, at.y, at.z)
                .rotation(rotation(rest.getRotation(), new Quaternionf()))
                .scale(scale.x, scale.y, scale.z);
    }

    static Quaternionf rotation(Quaternion from, Quaternionf dest) {
        return dest.set(from.getX(), from.getY(), from.getZ(), from.getW());
    }

    static org.joml.Matrix4f matrix(@Nullable Matrix4f from) {
        org.joml.Matrix4f matrix = new org.joml.Matrix4f();
        for (int i = 0; from != null && i < 16; i++) matrix.set(i / 4, i % 4, from.get(i % 4, i / 4));
        return matrix;
    }

    static Matrix4x3f matrix(Transform from, Matrix4x3f dest) {
        Vector3f at = from.getTranslation(), scale = from.getScale();
        Quaternion q = from.getRotation();
        return dest.translationRotateScale(
                at.x, at.y, at.z, q.getX(), q.getY(), q.getZ(), q.getW(), scale.x, scale.y, scale.z);
    }

    /** Takes the nearest transform to a matrix, with a reflection in the scale along x. */
    static Transform transform(Matrix4x3f m, Transform dest) {
        float x = (float) Math.sqrt(m.m00() * m.m00() + m.m01() * m.m01() + m.m02() * m.m02())
                * (m.determinant() < 0 ? -1 : 1);
        float y = (float) Math.sqrt(m.m10() * m.m10() + m.m11() * m.m11() + m.m12() * m.m12());
        float z = (float) Math.sqrt(m.m20() * m.m20() + m.m21() * m.m21() + m.m22() * m.m22());
        dest.setTranslation(m.m30(), m.m31(), m.m32()).setScale(x, y, z);
        if (x * y * z != 0)
            dest.getRotation()
                    .fromRotationMatrix(
                            m.m00() / x,
                            m.m10() / y,
                            m.m20() / z,
                            m.m01() / x,
                            m.m11() / y,
                            m.m21() / z,
                            m.m02() / x,
                            m.m12() / y,
                            m.m22() / z);
        return dest;
    }
}
