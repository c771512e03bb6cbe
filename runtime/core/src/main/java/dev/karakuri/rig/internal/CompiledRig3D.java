package dev.karakuri.rig.internal;

import dev.karakuri.kernels.internal.Rows3D;
import dev.karakuri.math.internal.Matrix3D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Skin;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A 3D rig, whose poses are laid out as {@link Rows3D} says, with the morph weights after. */
public final class CompiledRig3D extends CompiledRig implements Rig3D {
    public final int stride;
    /** The first channel of each joint's morph weights, and then the end. */
    public final int[] morphs;
    /** For each entry of each skin, where its joint starts in an array of world matrices. */
    public final int[][] skinMatrices;

    public final float[][] inverseBinds;

    private final List<Joint3D> joints;
    private final List<Skin> skins;
    private final float[] rest;
    private final Blending blending;

    public CompiledRig3D(JointTree<Joint3D> tree, List<Skin> skins, List<ConstraintSpec> constraintList) {
        super(tree, constraintList, Matrix3D.SIZE);
        this.joints = List.copyOf(tree.joints);
        this.skins = List.copyOf(skins);
        stride = Rows3D.stride(jointCount());

        int[] all = allJoints();
        layout.add(Property.ROTATION, all, stride);
        layout.add(Property.TRANSLATION, all, stride);
        layout.add(Property.SCALE, all, stride);
        int[] morphCounts =
                joints.stream().mapToInt(joint -> joint.morphWeights().length).toArray();
        morphs = layout.addPacked(Property.MORPH_WEIGHTS, all, morphCounts);

        constraints.addRows(layout, false);
        constraints.addRows(layout, true);
        rest = restPose();
        blending = new Blending3D(this);
        skinMatrices = skins.stream().map(this::matricesOf).toArray(int[][]::new);
        inverseBinds = skins.stream().map(CompiledRig3D::inverseBindsOf).toArray(float[][]::new);
        constraints.bind(this, Property.TRANSLATION, Property.ROTATION, Property.SCALE);
    }

    private float[] restPose() {
        float[] pose = new float[layout.size()];
        // The kernels run over the padding too, and must not meet a zero quaternion there.
        Arrays.fill(pose, Rows3D.QW * stride, (Rows3D.QW + 1) * stride, 1);
        for (int index = 0; index < joints.size(); index++) {
            Joint3D joint = joints.get(index);
            Quaternionf rotation = joint.rotation();
            Vector3f position = joint.position();
            Vector3f scale = joint.scale();
            layout.put(pose, Property.ROTATION, index, rotation.x, rotation.y, rotation.z, rotation.w);
            layout.put(pose, Property.TRANSLATION, index, position.x, position.y, position.z);
            layout.put(pose, Property.SCALE, index, scale.x, scale.y, scale.z);
            layout.put(pose, Property.MORPH_WEIGHTS, index, joint.morphWeights());
        }
        constraints.putRest(pose);
        return pose;
    }

    private int[] matricesOf(Skin skin) {
        try {
            return skin.joints().stream()
                    .mapToInt(name -> (joint(name) + 1) * Matrix3D.SIZE)
                    .toArray();
        } catch (IllegalArgumentException unknown) {
            throw new IllegalArgumentException("skin \"" + skin.name() + "\": " + unknown.getMessage(), unknown);
        }
    }

    private static float[] inverseBindsOf(Skin skin) {
        float[] flat = new float[skin.joints().size() * Matrix3D.SIZE];
        Matrix4f matrix = new Matrix4f();
        for (int entry = 0; entry < skin.joints().size(); entry++) {
            Matrix3D.set(flat, entry * Matrix3D.SIZE, skin.inverseBind(entry, matrix));
        }
        return flat;
    }

    @Override
    public float[] rest() {
        return rest;
    }

    @Override
    public Blending blending() {
        return blending;
    }

    @Override
    public int transformsEnd() {
        return Rows3D.COUNT * stride;
    }

    @Override
    public float[] restMatrices() {
        return new ModelPose3D().restMatrices(this);
    }

    @Override
    public boolean yUp() {
        return true;
    }

    @Override
    public int morphCount(int joint) {
        return morphs[checked(joint) + 1] - morphs[joint];
    }

    @Override
    public Joint3D restJoint(int joint) {
        return joints.get(checked(joint));
    }

    @Override
    public List<Skin> skins() {
        return skins;
    }

    @Override
    public Builder toBuilder() {
        Builder builder = Rig3D.builder();
        joints.forEach(builder::joint);
        skins.forEach(builder::skin);
        constraints.list.forEach(builder::constraint);
        return builder;
    }
}
