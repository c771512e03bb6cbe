package dev.karakuri.bench;

import com.jme3.anim.AnimClip;
import com.jme3.anim.AnimComposer;
import com.jme3.anim.AnimTrack;
import com.jme3.anim.Armature;
import com.jme3.anim.Joint;
import com.jme3.anim.SkinningControl;
import com.jme3.anim.TransformTrack;
import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import dev.karakuri.characters.Character3D;
import dev.karakuri.clip.Clip;
import dev.karakuri.clip.Track;
import dev.karakuri.mix.Playback;
import dev.karakuri.pose.Pose3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Quaternionf;

/**
 * Builds a jMonkeyEngine model from our rig and keys, so that it has the same joints as ours whatever the file. As its
 * own loader does, it gives each joint one track, with a key at every time that any of the joint's properties has one.
 */
final class JmeModel {
    private JmeModel() {}

    static Node of(Scene scene) {
        Rig3D rig = scene.rig();
        Pose3D rest = scene.asset().newCharacter().pose();
        Joint[] joints = new Joint[rig.jointCount()];
        for (int joint = 0; joint < joints.length; joint++) {
            joints[joint] = new Joint(rig.jointNames().get(joint));
            joints[joint].setLocalTransform(transformOf(rest, joint));
            if (rig.parent(joint) != Rig.NONE) joints[rig.parent(joint)].addChild(joints[joint]);
        }
        AnimComposer composer = new AnimComposer();
        for (Clip clip : scene.clips()) composer.addAnimClip(clipOf(scene, clip, joints));
        Node model = new Node();
        model.addControl(composer);
        model.addControl(new SkinningControl(new Armature(joints)));
        return model;
    }

    private static AnimClip clipOf(Scene scene, Clip clip, Joint[] joints) {
        Map<String, List<Track>> byJoint = clip.animation().tracks().stream()
                .collect(Collectors.groupingBy(Track::target, LinkedHashMap::new, Collectors.toList()));
        List<TransformTrack> tracks = new ArrayList<>();
        byJoint.forEach((name, own) ->
                tracks.add(trackOf(scene, clip, own, joints[scene.rig().joint(name)])));
        AnimClip made = new AnimClip(clip.name());
        made.setTracks(tracks.toArray(new AnimTrack<?>[0]));
        return made;
    }

    private static TransformTrack trackOf(Scene scene, Clip clip, List<Track> tracks, Joint joint) {
        double[] exact = tracks.stream()
                .flatMapToDouble(track -> IntStream.range(0, track.keyCount()).mapToDouble(track::time))
                .distinct()
                .sorted()
                .toArray();
        float[] times = new float[exact.length];
        List<Transform> keys = new ArrayList<>();
        Character3D sampler = scene.asset().newCharacter();
        sampler.mixer().play(Playback.of(clip));
        for (int key = 0; key < times.length; key++) {
            times[key] = (float) exact[key];
            sampler.update(exact[key] - (key == 0 ? 0 : exact[key - 1]));
            keys.add(transformOf(sampler.pose(), scene.rig().joint(joint.getName())));
        }
        Set<Property> keyed = tracks.stream().map(Track::property).collect(Collectors.toSet());
        return new TransformTrack(
                joint,
                times,
                keyed.contains(Property.TRANSLATION)
                        ? keys.stream().map(Transform::getTranslation).toArray(Vector3f[]::new)
                        : null,
                keyed.contains(Property.ROTATION)
                        ? keys.stream().map(Transform::getRotation).toArray(Quaternion[]::new)
                        : null,
                keyed.contains(Property.SCALE)
                        ? keys.stream().map(Transform::getScale).toArray(Vector3f[]::new)
                        : null);
    }

    private static Transform transformOf(Pose3D pose, int joint) {
        var position = pose.position(joint, new org.joml.Vector3f());
        var rotation = pose.rotation(joint, new Quaternionf());
        var scale = pose.scale(joint, new org.joml.Vector3f());
        return new Transform(
                new Vector3f(position.x, position.y, position.z),
                new Quaternion(rotation.x, rotation.y, rotation.z, rotation.w),
                new Vector3f(scale.x, scale.y, scale.z));
    }
}
