package dev.karakuri.jme;

import com.jme3.anim.Joint;
import com.jme3.anim.SkinningControl;
import com.jme3.anim.util.HasLocalTransform;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Skin;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the engine's joint or spatial for each joint of a rig. Names repeat and may be missing, so an armature is matched to a skin
 * by the order of its joints, and a spatial among its siblings alone. Used once.
 */
final class ModelMatcher {
    /** What stands for each of the rig's joints, where anything does. */
    final @Nullable HasLocalTransform[] targets;

    /** The skin of each of the model's armatures. */
    final Map<SkinningControl, Integer> skins = new LinkedHashMap<>();

    private final Spatial model;
    private final Rig3D rig;

    ModelMatcher(Spatial model, Rig3D rig) {
        this.model = model;
        this.rig = rig;
        targets = new HasLocalTransform[rig.jointCount()];
        Scenes.controls(model, SkinningControl.class).forEach(this::matchSkin);
        matchSpatials();
        if (Arrays.stream(targets).allMatch(Objects::isNull))
            throw new IllegalArgumentException(
                    "the model \"" + model.getName() + "\" has none of the rig's joints; read both from one file");
    }

    private void matchSkin(SkinningControl control) {
        List<Joint> joints = control.getArmature().getJointList();
        int skin = IntStream.range(0, rig.skins().size())
                .filter(each -> rig.skins().get(each).joints().size() >= joints.size())
                .boxed()
                .min(Comparator.comparingLong(
                        each -> differences(rig.skins().get(each), joints) + (skins.containsValue(each) ? 1 : 0)))
                .orElseThrow(() -> new IllegalArgumentException(
                        "the model \"%s\" has an armature of %s joints, but the rig has no such skin; read both from one file"
                                .formatted(model.getName(), joints.size())));
        skins.put(control, skin);
        for (int entry = joints.size() - 1; entry >= 0; entry--) {
            int joint = rig.joint(rig.skins().get(skin).joints().get(entry));
            // The entries of a collapsed joint name its parent too.
            if (targets[joint] == null || isNamed(joint, joints.get(entry).getName()))
                targets[joint] = joints.get(entry);
        }
    }

    private long differences(Skin skin, List<Joint> joints) {
        return 2
                        * IntStream.range(0, joints.size())
                                .filter(entry -> !isNamed(
                                        rig.joint(skin.joints().get(entry)),
                                        joints.get(entry).getName()))
                                .count()
                + skin.joints().size()
                - joints.size();
    }

    /** Our readers make names unique with a number, and number what has no name, as the engine does with a joint. */
    private boolean isNamed(int joint, @Nullable String name) {
        String own = rig.jointNames().get(joint);
        if (name == null || name.isEmpty()) return own.matches("node\\d+(#\\d+)*");
        return own.equals(name) || own.startsWith(name + "#") || own.equals(name.replaceFirst("^Joint_", "node"));
    }

    private void matchSpatials() {
        Set<Spatial> taken = new HashSet<>();
        Map<Joint, Spatial> attachments = new HashMap<>();
        for (Spatial each : Scenes.all(model))
            Optional.ofNullable(Scenes.attachedTo(each)).ifPresent(joint -> attachments.put(joint, each));
        // A file with several scenes has a node for each.
        List<Spatial> tops = Stream.concat(
                        Scenes.children(model).stream(),
                        Scenes.children(model).stream().flatMap(scene -> Scenes.children(scene).stream()))
                .toList();
        for (int joint = 0; joint < targets.length; joint++) {
            if (targets[joint] != null) continue;
            int own = joint, parent = rig.parent(joint);
            HasLocalTransform above = parent == Rig.NONE ? null : targets[parent];
            Spatial holder = above instanceof Joint bone ? attachments.get(bone) : (Spatial) above;
            List<Spatial> named = (parent == Rig.NONE
                            ? tops
                            : holder == null ? List.<Spatial>of() : Scenes.children(holder))
                    .stream()
                            .filter(each -> !taken.contains(each) && isNamed(own, each.getName()))
                            .toList();
            named.stream()
                    .min(Comparator.comparingDouble(each -> unlikeness(own, each)))
                    .ifPresent(found -> {
                        taken.add(found);
                        targets[own] = found;
                    });
        }
    }

    private double unlikeness(int joint, Spatial spatial) {
        Joint3D rest = rig.restJoint(joint), other = Conversions.joint(rest.name(), spatial.getLocalTransform());
        // The engine puts a node's meshes in one more child.
        long depth = Math.abs(Scenes.all(spatial).stream()
                        .filter(each -> each instanceof Node node
                                && node.getChildren().stream().noneMatch(Geometry.class::isInstance))
                        .count()
                - rig.subtree(joint).length);
        return rest.position().distance(other.position())
                + rest.scale().distance(other.scale())
                + 1
                - Math.abs(rest.rotation().dot(other.rotation()))
                + depth / 1e3;
    }

    /** The geometries that take a joint's morph weights. */
    List<Geometry> morphedBy(int joint) {
        if (rig.morphCount(joint) == 0 || !(targets[joint] instanceof Spatial spatial)) return List.of();
        List<Spatial> near = spatial instanceof Geometry
                ? List.of(spatial)
                : Scenes.children(spatial).stream()
                        .limit(1)
                        .flatMap(meshes -> Scenes.children(meshes).stream())
                        .toList();
        return near.stream()
                .filter(each ->
                        each instanceof Geometry geometry && geometry.getMesh().hasMorphTargets())
                .map(Geometry.class::cast)
                .toList();
    }
}
