package dev.karakuri.jme;

import com.jme3.anim.Joint;
import com.jme3.anim.util.HasLocalTransform;
import com.jme3.bounding.BoundingBox;
import com.jme3.material.MatParam;
import com.jme3.math.Transform;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.clone.Cloner;
import dev.karakuri.characters.Character3D;
import dev.karakuri.mesh.BoundMesh;
import dev.karakuri.mesh.Mesh3D;
import dev.karakuri.mesh.MeshMaterial;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.jspecify.annotations.Nullable;

/** Copies a character's pose into one model. A copy of the model has a binding of its own. */
final class Binding {
    private static final int LOCAL = 10, ROTATION = 3, SCALE = 7;

    private final Rig3D rig;
    private final Spatial model;
    private final @Nullable HasLocalTransform[] targets;
    private final List<Root> roots = new ArrayList<>();
    private final List<Deformed> deformed = new ArrayList<>();

    private final float[] locals;
    private final float[] weights;
    private final Transform transform = new Transform();
    private final Matrix4x3f matrix = new Matrix4x3f(), space = new Matrix4x3f(), step = new Matrix4x3f();
    private final org.joml.Vector3f min = new org.joml.Vector3f(), max = new org.joml.Vector3f();

    /** A root of an armature. The engine skins in a geometry's space, and leaves out the nodes that the root hangs from. */
    private record Root(int joint, Spatial skinned) {}

    /** A geometry that is skinned or morphed, and the joint whose weights morph it or {@link Rig#NONE}. */
    private record Deformed(Geometry geometry, int morphJoint, BoundMesh vertices) {}

    private Binding(Rig3D rig, Spatial model, @Nullable HasLocalTransform[] targets) {
        this.rig = rig;
        this.model = model;
        this.targets = targets;
        locals = new float[LOCAL * rig.jointCount()];
        weights = new float
                [IntStream.range(0, rig.jointCount()).map(rig::morphCount).max().orElse(0)];
    }

    static Binding of(Spatial model, Rig3D rig) {
        ModelMatcher matcher = new ModelMatcher(model, rig);
        Binding binding = new Binding(rig, model, matcher.targets);
        Map<Geometry, Integer> morphJoints = new LinkedHashMap<>();
        for (int joint = 0; joint < rig.jointCount(); joint++) {
            for (Geometry geometry : matcher.morphedBy(joint)) morphJoints.put(geometry, joint);
        }
        matcher.skins.forEach((control, skin) -> {
            List<Geometry> skinned = Scenes.skinnedBy(control);
            for (Joint root : control.getArmature().getRoots()) {
                int joint = Arrays.asList(matcher.targets).indexOf(root);
                if (joint >= 0)
                    binding.roots.add(new Root(joint, skinned.isEmpty() ? control.getSpatial() : skinned.get(0)));
            }
            for (Geometry geometry : skinned)
                binding.addDeformed(geometry, Objects.requireNonNullElse(morphJoints.remove(geometry), Rig.NONE), skin);
        });
        morphJoints.forEach((geometry, joint) -> binding.addDeformed(geometry, joint, Rig.NONE));
        return binding;
    }

    private void addDeformed(Geometry geometry, int morphJoint, int skin) {
        Mesh3D vertices =
                Meshes.verticesOf(geometry.getMesh(), morphJoint == Rig.NONE ? 0 : rig.morphCount(morphJoint));
        MeshMaterial plain = MeshMaterial.PLAIN;
        deformed.add(new Deformed(
                geometry,
                morphJoint,
                skin == Rig.NONE
                        ? BoundMesh.rigid(rig, vertices, plain, morphJoint)
                        : BoundMesh.skinned(rig, vertices, plain, Math.max(0, morphJoint), skin)));
    }

    Binding copy(Cloner cloner) {
        Binding copy = new Binding(
                rig,
                cloner.clone(model),
                Arrays.stream(targets).map(cloner::clone).toArray(HasLocalTransform[]::new));
        roots.forEach(root -> copy.roots.add(new Root(root.joint, cloner.clone(root.skinned))));
        deformed.forEach(
                each -> copy.deformed.add(new Deformed(cloner.clone(each.geometry), each.morphJoint, each.vertices)));
        return copy;
    }

    boolean morphs() {
        return deformed.stream().anyMatch(each -> each.morphJoint != Rig.NONE);
    }

    /** Stops sharing what a pose is written to: the engine keeps bounds in a mesh, and morph weights in a material. */
    void unshare() {
        for (Deformed each : deformed) {
            each.geometry.setMesh(each.geometry.getMesh().clone());
            each.geometry.setModelBound(new BoundingBox());
            if (each.morphJoint != Rig.NONE) unshareMorphs(each.geometry);
        }
    }

    private static void unshareMorphs(Geometry geometry) {
        EnumSet.range(VertexBuffer.Type.MorphTarget0, VertexBuffer.Type.MorphTarget13)
                .forEach(geometry.getMesh()::clearBuffer);
        geometry.setFallbackMorphTarget(null);
        geometry.setMaterial(geometry.getMaterial().clone());
        MatParam weights = geometry.getMaterial().getParam("MorphWeights");
        if (weights != null) weights.setValue(((float[]) weights.getValue()).clone());
    }

    /** Sets the morph weights. The engine's clones share the array that holds them, so do it just before each is drawn. */
    void morph(Character3D character) {
        for (int i = 0; i < deformed.size(); i++) {
            Deformed each = deformed.get(i);
            if (each.morphJoint == Rig.NONE) continue;
            character.morphWeights(each.morphJoint, weights, 0);
            each.geometry.setMorphState(weights);
        }
    }

    void pose(Character3D character) {
        character.solvedLocals(locals, 0);
        for (int joint = 0; joint < targets.length; joint++) {
            if (targets[joint] instanceof Joint bone) local(joint, bone.getLocalTransform());
            // Setting a spatial's transform has the engine refresh all below it.
            else if (targets[joint] instanceof Spatial spatial
                    && !local(joint, transform).equals(spatial.getLocalTransform()))
                spatial.setLocalTransform(transform);
        }
        for (int i = 0; i < roots.size(); i++) {
            Root root = roots.get(i);
            space.identity();
            for (Spatial each = root.skinned; each != model && each != null; each = each.getParent())
                Conversions.matrix(each.getLocalTransform(), step).mul(space, space);
            if (space.determinant() != 0)
                Conversions.transform(
                        space.invert().mul(withinModel(root.joint)),
                        Objects.requireNonNull(targets[root.joint]).getLocalTransform());
        }
        for (int i = 0; i < deformed.size(); i++) bound(deformed.get(i), character);
    }

    /** Puts a child of the model where a joint is. */
    void follow(int joint, Node node) {
        node.setLocalTransform(Conversions.transform(withinModel(joint), transform));
    }

    private Transform local(int joint, Transform dest) {
        int at = LOCAL * joint;
        dest.getTranslation().set(locals[at], locals[at + 1], locals[at + 2]);
        dest.getRotation()
                .set(
                        locals[at + ROTATION],
                        locals[at + ROTATION + 1],
                        locals[at + ROTATION + 2],
                        locals[at + ROTATION + 3]);
        dest.getScale().set(locals[at + SCALE], locals[at + SCALE + 1], locals[at + SCALE + 2]);
        return dest;
    }

    /** Chains the locals, which unlike the world matrices lose no precision far from the origin. */
    private Matrix4x3f withinModel(int joint) {
        matrix.identity();
        for (int each = joint; each != Rig.NONE; each = rig.parent(each))
            Conversions.matrix(local(each, transform), step).mul(matrix, matrix);
        return matrix;
    }

    private void bound(Deformed each, Character3D character) {
        Geometry geometry = each.geometry;

        each.vertices.growBounds(character, min.set(Float.POSITIVE_INFINITY), max.set(Float.NEGATIVE_INFINITY));
        Conversions.matrix(geometry.getWorldTransform(), space);
        if (min.x > max.x || space.determinant() == 0 || !(geometry.getModelBound() instanceof BoundingBox box)) return;
        space.invert().transformAab(min, max, min, max);
        box.getCenter().set((min.x + max.x) / 2, (min.y + max.y) / 2, (min.z + max.z) / 2);
        box.setXExtent((max.x - min.x) / 2);
        box.setYExtent((max.y - min.y) / 2);
        box.setZExtent((max.z - min.z) / 2);
        // This marks the world bound as stale. Setting the model bound would too, but has the engine allocate a new
        // one.
        geometry.setLocalTransform(geometry.getLocalTransform());
    }
}
