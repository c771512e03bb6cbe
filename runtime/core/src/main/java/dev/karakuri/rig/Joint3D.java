package dev.karakuri.rig;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.karakuri.math.internal.Quaternions;
import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A 3D joint at rest: scaled, then rotated, then moved within its parent. Immutable. */
@CheckReturnValue
public final class Joint3D extends Joint<Joint3D> {
    private static final int POSITION = 0;
    private static final int ROTATION = 3;
    private static final int SCALE = 7;
    private static final int MORPHS = 10;

    private Joint3D(String name, @Nullable String parent, float[] values) {
        super(name, parent, values);
    }

    /** Makes a root joint at the origin, neither rotated nor scaled. */
    public static Joint3D named(String name) {
        return new Joint3D(name, null, new float[] {0, 0, 0, 0, 0, 0, 1, 1, 1, 1});
    }

    /** Sets the position within the parent. */
    public Joint3D at(float x, float y, float z) {
        return with(POSITION, x, y, z);
    }

    /** Returns the position, as a new vector. */
    public Vector3f position() {
        return vector(POSITION);
    }

    /** Sets the rotation, which is brought to unit length and must not be zero. */
    public Joint3D rotation(Quaternionfc rotation) {
        float[] unit = new float[4];
        Quaternions.setChecked(unit, 0, 1, rotation.x(), rotation.y(), rotation.z(), rotation.w());
        return with(ROTATION, unit);
    }

    /** Returns the rotation, as a new quaternion. */
    public Quaternionf rotation() {
        return new Quaternionf(values[ROTATION], values[ROTATION + 1], values[ROTATION + 2], values[ROTATION + 3]);
    }

    /** Sets the scale, which may be negative or 0, and which children inherit. */
    public Joint3D scale(float x, float y, float z) {
        return with(SCALE, x, y, z);
    }

    /** Returns the scale, as a new vector. */
    public Vector3f scale() {
        return vector(SCALE);
    }

    /** Gives the joint one morph target for each weight, with that weight at rest. */
    public Joint3D morphWeights(float... weights) {
        float[] copy = Arrays.copyOf(values, MORPHS + weights.length);
        System.arraycopy(weights, 0, copy, MORPHS, weights.length);
        return copy(name(), parent(), copy);
    }

    /** Returns a new array of the morph targets' weights at rest. */
    public float[] morphWeights() {
        return Arrays.copyOfRange(values, MORPHS, values.length);
    }

    private Vector3f vector(int at) {
        return new Vector3f(values[at], values[at + 1], values[at + 2]);
    }

    @Override
    Joint3D copy(String name, @Nullable String parent, float[] values) {
        return new Joint3D(name, parent, values);
    }
}
