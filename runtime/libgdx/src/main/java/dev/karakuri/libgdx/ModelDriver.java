package dev.karakuri.libgdx;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.IntAttribute;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.FloatArray;
import dev.karakuri.characters.Character3D;
import dev.karakuri.rig.Rig;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Poses a {@link ModelInstance} from any loader by a character, in place of an {@code AnimationController}. A node takes the world
 * matrix of the joint that its id names, placement included; any other follows its parent. Do not call the instance's
 * {@code calculateTransforms}, which would undo that.
 *
 * <p>For one thread at a time; posing allocates nothing.
 */
public final class ModelDriver {
    static final int MATRIX = 16;

    private static final ThreadLocal<FloatArray> WORLDS = ThreadLocal.withInitial(FloatArray::new);

    private final Character3D character;

    /** Every node, parents first, and the joint of each or {@link Rig#NONE}. */
    private final Node[] nodes;

    private final int[] joints;

    /** What each material that culls has to be told when the character is mirrored. */
    private final IntAttribute[] culling;

    private boolean mirrored;

    /**
     * The numbers of each node's global transform, and of each bone's three matrices. A thousand instances do not fit in the cache, and
     * going through the engine's objects to reach these took most of the time.
     */
    private final float[][] globals, boneMatrices;

    /** The parts that use one bone share its matrix. */
    private record Bone(Matrix4 joint, Matrix4 inverseBind, Matrix4 skinning) {}

    private ModelDriver(ModelInstance instance, Character3D character) {
        this.character = character;
        nodes = GdxAssets.allNodes(instance.nodes).toArray(Node[]::new);
        joints = GdxAssets.uniqueIds(List.of(nodes)).stream()
                .mapToInt(character.rig()::findJoint)
                .toArray();
        if (Arrays.stream(joints).allMatch(joint -> joint == Rig.NONE))
            throw new IllegalArgumentException("none of the model's nodes has the name of a joint of the rig");
        Map<List<Object>, Bone> different = new LinkedHashMap<>();
        for (Node node : nodes) {
            for (NodePart part : node.parts) shareBones(part, different);
        }
        globals = Stream.of(nodes).map(node -> node.globalTransform.val).toArray(float[][]::new);
        boneMatrices = different.values().stream()
                .flatMap(bone -> Stream.of(bone.joint.val, bone.inverseBind.val, bone.skinning.val))
                .toArray(float[][]::new);
        for (Material material : instance.materials) {
            if (!material.has(IntAttribute.CullFace)) material.set(IntAttribute.createCullFace(GL20.GL_BACK));
        }
        culling = IntStream.range(0, instance.materials.size)
                .mapToObj(i -> (IntAttribute) instance.materials.get(i).get(IntAttribute.CullFace))
                .filter(faces -> faces.value == GL20.GL_BACK)
                .toArray(IntAttribute[]::new);
    }

    /**
     * Makes a driver. {@link GdxAssets#of} gives a rig and clips that fit any model.
     *
     * @throws IllegalArgumentException if no node has the name of a joint
     */
    public static ModelDriver of(ModelInstance instance, Character3D character) {
        return new ModelDriver(instance, character);
    }

    private static void shareBones(NodePart part, Map<List<Object>, Bone> different) {
        for (int i = 0; part.invBoneBindTransforms != null && i < part.bones.length; i++) {
            Node joint = part.invBoneBindTransforms.getKeyAt(i);
            Matrix4 inverseBind = part.invBoneBindTransforms.getValueAt(i);
            part.bones[i] = different.computeIfAbsent(
                            List.of(joint, FloatBuffer.wrap(inverseBind.val)),
                            key -> new Bone(joint.globalTransform, inverseBind, new Matrix4()))
                    .skinning;
        }
    }

    /** Returns the character. */
    public Character3D character() {
        return character;
    }

    /** Shows the character's pose as last solved. */
    public void pose() {
        float[] worlds = WORLDS.get().setSize(MATRIX * character.rig().jointCount());
        character.worlds(worlds, 0);
        for (int i = 0; i < nodes.length; i++) {
            if (joints[i] == Rig.NONE) nodes[i].calculateWorldTransform();
            else System.arraycopy(worlds, MATRIX * joints[i], globals[i], 0, MATRIX);
        }
        for (int i = 0; i < boneMatrices.length; i += 3)
            multiplyAffine(boneMatrices[i], boneMatrices[i + 1], boneMatrices[i + 2]);
        if (mirrored == character.placement().mirrored()) return;
        mirrored = !mirrored;
        for (IntAttribute faces : culling) faces.value = mirrored ? GL20.GL_FRONT : GL20.GL_BACK;
    }

    /** Leaves the bottom row as it is, which spares a quarter of the work. */
    private static void multiplyAffine(float[] a, float[] b, float[] dest) {
        for (int row = 0; row < 3; row++) {
            float x = a[Matrix4.M00 + row], y = a[Matrix4.M01 + row], z = a[Matrix4.M02 + row];
            dest[Matrix4.M03 + row] =
                    x * b[Matrix4.M03] + y * b[Matrix4.M13] + z * b[Matrix4.M23] + a[Matrix4.M03 + row];
            dest[Matrix4.M00 + row] = x * b[Matrix4.M00] + y * b[Matrix4.M10] + z * b[Matrix4.M20];
            dest[Matrix4.M01 + row] = x * b[Matrix4.M01] + y * b[Matrix4.M11] + z * b[Matrix4.M21];
            dest[Matrix4.M02 + row] = x * b[Matrix4.M02] + y * b[Matrix4.M12] + z * b[Matrix4.M22];
        }
    }
}
