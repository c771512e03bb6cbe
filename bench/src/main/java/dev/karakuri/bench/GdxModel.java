package dev.karakuri.bench;

import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.model.NodeAnimation;
import com.badlogic.gdx.graphics.g3d.model.NodeKeyframe;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Array;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Builds a libGDX model from our rig and the file's own keys, since libGDX has no glTF loader. */
final class GdxModel {
    private GdxModel() {}

    static Model of(Scene scene) {
        Model model = new Model();
        Rig3D rig = scene.rig();
        List<Node> nodes = new ArrayList<>();
        for (int joint = 0; joint < rig.jointCount(); joint++) {
            Node node = nodeOf(rig.restJoint(joint));
            nodes.add(node);
            if (rig.parent(joint) == Rig.NONE) model.nodes.add(node);
            else nodes.get(rig.parent(joint)).addChild(node);
        }
        for (Clip clip : scene.clips()) {
            var animation = new com.badlogic.gdx.graphics.g3d.model.Animation();
            animation.id = clip.name();
            animation.duration = (float) clip.duration();
            Map<String, NodeAnimation> byNode = new LinkedHashMap<>();
            for (Track track : clip.animation().tracks()) {
                NodeAnimation keys = byNode.computeIfAbsent(track.target(), name -> new NodeAnimation());
                keys.node = nodes.get(rig.joint(track.target()));
                add(track, keys);
            }
            byNode.values().forEach(animation.nodeAnimations::add);
            model.animations.add(animation);
        }
        return model;
    }

    private static Node nodeOf(Joint3D joint) {
        Node node = new Node();
        Vector3f position = joint.position();
        Quaternionf rotation = joint.rotation();
        Vector3f scale = joint.scale();
        node.id = joint.name();
        node.translation.set(position.x, position.y, position.z);
        node.rotation.set(rotation.x, rotation.y, rotation.z, rotation.w);
        node.scale.set(scale.x, scale.y, scale.z);
        return node;
    }

    private static void add(Track track, NodeAnimation keys) {
        IntFunction<Vector3> vector = key -> new Vector3(track.value(key, 0), track.value(key, 1), track.value(key, 2));
        if (track.property() == Property.TRANSLATION) keys.translation = keysOf(track, vector);
        if (track.property() == Property.SCALE) keys.scaling = keysOf(track, vector);
        if (track.property() == Property.ROTATION) {
            keys.rotation = keysOf(
                    track,
                    key -> new Quaternion(
                            track.value(key, 0), track.value(key, 1), track.value(key, 2), track.value(key, 3)));
        }
    }

    private static <T> Array<NodeKeyframe<T>> keysOf(Track track, IntFunction<T> value) {
        Array<NodeKeyframe<T>> keys = new Array<>();
        for (int key = 0; key < track.keyCount(); key++)
            keys.add(new NodeKeyframe<>((float) track.time(key), value.apply(key)));
        return keys;
    }
}
