package dev.karakuri.formats.gltf;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.internal.Names;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig3D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Adds animations to a document, each in place of one of its name. */
final class AnimationWriter {
    private final Json root;
    private final Rig3D rig;
    private final JsonTree document;
    private final BinaryChunk chunk;
    private final Consumer<String> warnings;
    private final Names nodes;

    /** The accessor of each list of times, which most tracks share. */
    private final Map<float[], Integer> inputs = new TreeMap<>(Arrays::compare);

    AnimationWriter(Json root, Rig3D rig, JsonTree document, BinaryChunk chunk, Consumer<String> warnings) {
        this.root = root;
        this.rig = rig;
        this.document = document;
        this.chunk = chunk;
        this.warnings = warnings;
        nodes = new Names("node", GltfReader.uniqueNames(root.get("nodes"), "node"));
    }

    void add(List<Animation> animations) {
        Names own = new Names("clip", GltfReader.uniqueNames(root.get("animations"), "animation"));
        Set<String> added = new HashSet<>();
        for (Animation animation : animations) {
            if (!added.add(animation.name()))
                throw new IllegalArgumentException(
                        "two of the animations to add are named \"" + animation + "\"; rename one");
            int index = own.find(animation.name());
            if (index < 0) document.add("animations", write(animation));
            else document.list("animations").set(index, write(animation));
        }
    }

    private JsonTree write(Animation animation) {
        if (!animation.windows().isEmpty()
                || !animation.markers().isEmpty()
                || animation.travelSpeed().isPresent())
            warnings.accept(
                    "clip \"" + animation
                            + "\": glTF has no place for its windows, markers or travel speed; give them in a file beside the model");
        JsonTree json = new JsonTree().put("name", animation.name());
        List<Track> tracks = tracksOf(animation);
        // A glTF animation ends with its last key, so the track that ends last is held for the time that is left.
        Track longest = Collections.max(tracks, Comparator.comparingDouble(track -> track.time(track.keyCount() - 1)));
        for (Track track : tracks) {
            int node = nodes.find(track.target());
            replaceMatrix(node, track.target());
            int sampler = json.add("samplers", sampler(track, track.equals(longest) ? animation.duration() : 0));
            JsonTree target = new JsonTree().put("node", node).put("path", GltfAnimations.pathOf(track.property()));
            json.add("channels", new JsonTree().put("sampler", sampler).put("target", target));
        }
        return animation.eventCount() == 0 ? json : json.put("extras", GltfEvents.extrasOf(animation));
    }

    /** The tracks that glTF can hold. It asks for at least one, so failing any, the first node is keyed where it rests. */
    private List<Track> tracksOf(Animation animation) {
        List<Track> tracks = new ArrayList<>();
        for (Track track : animation.tracks()) {
            String clip = "clip \"" + animation + "\": the " + track;
            if (!GltfAnimations.PATHS.containsValue(track.property()))
                warnings.accept(clip + " is left out, since glTF cannot key it");
            else if (nodes.find(track.target()) < 0)
                throw new IllegalArgumentException(clip + " fits no node of this model" + nodes.hint(track.target()));
            else if (track.property() == Property.MORPH_WEIGHTS
                    && track.width() != rig.morphCount(rig.joint(track.target())))
                throw new IllegalArgumentException(clip + " has " + track.width() + " numbers a key, but the node has "
                        + rig.morphCount(rig.joint(track.target())) + " morph targets");
            else tracks.add(track);
        }
        if (!tracks.isEmpty()) return tracks;
        Vector3f rest = rig.restJoint(0).position();
        return List.of(Track.of(rig.jointNames().get(0), Property.TRANSLATION)
                .step(0, rest.x, rest.y, rest.z)
                .build());
    }

    /** An animated node may have no matrix. */
    private void replaceMatrix(int node, String joint) {
        if (!root.get("nodes").get(node).has("matrix")) return;
        Joint3D rest = rig.restJoint(rig.joint(joint));
        Vector3f position = rest.position(), scale = rest.scale();
        Quaternionf rotation = rest.rotation();
        document.item("nodes", node)
                .remove("matrix")
                .put("translation", List.of(position.x, position.y, position.z))
                .put("rotation", List.of(rotation.x, rotation.y, rotation.z, rotation.w))
                .put("scale", List.of(scale.x, scale.y, scale.z));
    }

    private JsonTree sampler(Track track, double until) {
        SamplerKeys keys = new SamplerKeys(track, until);
        return new JsonTree()
                .put("input", inputs.computeIfAbsent(keys.input(), this::input))
                .put("interpolation", keys.interpolation())
                .put("output", chunk.addAccessor(keys.output(), GltfAnimations.shapeOf(track.property())));
    }

    private int input(float[] times) {
        int accessor = chunk.addAccessor(times, Accessors.Shape.SCALAR);
        document.item("accessors", accessor)
                .put("min", List.of((double) times[0]))
                .put("max", List.of((double) times[times.length - 1]));
        return accessor;
    }
}
