package dev.karakuri.formats.gltf;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Interpolation;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig3D;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a document's animations, as tracks aimed at the joints that its nodes became. */
final class GltfAnimations {
    private static final Pattern NODE_POINTER =
            Pattern.compile("/nodes/(\\d{1,9})/(translation|rotation|scale|weights)");
    static final Map<String, Property> PATHS = Map.of(
            "translation", Property.TRANSLATION,
            "rotation", Property.ROTATION,
            "scale", Property.SCALE,
            "weights", Property.MORPH_WEIGHTS);
    /** A cubic key is an in-tangent, a value and an out-tangent. */
    private static final int CUBIC_PARTS = 3;

    private final Json root;
    private final Accessors accessors;
    private final Rig3D rig;
    private final List<String> nodeNames;

    private record Target(String joint, Property property) {}

    GltfAnimations(Json root, Accessors accessors, Rig3D rig, List<String> nodeNames) {
        this.root = root;
        this.accessors = accessors;
        this.rig = rig;
        this.nodeNames = nodeNames;
    }

    List<Animation> read() {
        Json animations = root.get("animations");
        List<String> names = GltfReader.uniqueNames(animations, "animation");
        return IntStream.range(0, names.size())
                .mapToObj(index -> animation(animations.get(index), names.get(index)))
                .toList();
    }

    private Animation animation(Json animation, String name) {
        KeyTimes times = new KeyTimes(accessors, animation);
        Animation.Builder builder = Animation.builder(name).lastingAtLeast(times.duration());
        Set<Target> keyed = new HashSet<>();
        for (Json channel : animation.get("channels").items()) {
            Json sampler = channel.get("sampler").itemOf(animation.get("samplers"));
            Target target = target(channel.get("target"));
            if (target == null) continue;
            if (keyed.add(target)) builder.track(sampler.checked(() -> track(sampler, target, times)));
            else channel.warn("skipped: an earlier channel drives the same property of \"" + target.joint() + "\"");
        }
        return GltfEvents.addTo(builder.build(), animation.get("extras"), times);
    }

    /** What a channel drives, or null after a warning if that is nothing of a pose. */
    private @Nullable Target target(Json target) {
        String path = target.get("path").string();
        Json pointer = target.get("extensions").get("KHR_animation_pointer").get("pointer");
        int node;
        if (pointer.exists()) {
            Matcher match = NODE_POINTER.matcher(pointer.string());
            if (!match.matches())
                return skipped(
                        target,
                        pointer.string() + " is not a node's translation, rotation, scale or whole list of weights");
            node = Integer.parseInt(match.group(1));
            path = match.group(2);
            if (node >= nodeNames.size())
                throw pointer.error("refers to nodes[" + node + "], but there are only " + nodeNames.size());
        } else if (target.has("node")) {
            node = target.get("node").indexInto(root.get("nodes"));
        } else {
            return skipped(target, "it names no node");
        }
        Property property = PATHS.get(path);
        if (property == null) return skipped(target, "the path \"" + path + "\" is not known");
        Target found = new Target(nodeNames.get(node), property);
        return widthOf(found) > 0 ? found : skipped(target, "\"" + found.joint() + "\" has no morph targets");
    }

    private static @Nullable Target skipped(Json target, String reason) {
        target.warn("skipped: " + reason);
        return null;
    }

    private int widthOf(Target target) {
        return target.property() == Property.MORPH_WEIGHTS
                ? rig.morphCount(rig.joint(target.joint()))
                : target.property().width();
    }

    private Track track(Json sampler, Target target, KeyTimes keyTimes) {
        Interpolation interpolation = interpolation(sampler.get("interpolation"));
        float[] times = keyTimes.of(sampler);
        float[] values = accessors.read(sampler.get("output"), shapeOf(target.property()));
        int width = widthOf(target);
        long needed = (long) times.length * width * (interpolation == Interpolation.CUBIC ? CUBIC_PARTS : 1);
        if (values.length != needed)
            throw sampler.error(
                    "its " + times.length + " keys need " + needed + " numbers, but the output has " + values.length);
        Track.Builder track = Track.of(target.joint(), target.property());
        for (int key = 0; key < times.length; key++) {
            int first = key * CUBIC_PARTS;
            double time = keyTimes.inClip(times[key]);
            switch (interpolation) {
                case STEP -> track.step(time, part(values, key, width));
                case LINEAR -> track.linear(time, part(values, key, width));
                case CUBIC ->
                    track.cubic(
                            time,
                            part(values, first, width),
                            part(values, first + 1, width),
                            part(values, first + 2, width));
            }
        }
        return track.build();
    }

    private static Interpolation interpolation(Json name) {
        return switch (name.string("LINEAR")) {
            case "STEP" -> Interpolation.STEP;
            case "LINEAR" -> Interpolation.LINEAR;
            case "CUBICSPLINE" -> Interpolation.CUBIC;
            default -> throw name.error("must be STEP, LINEAR or CUBICSPLINE, but is \"" + name.string() + "\"");
        };
    }

    private static float[] part(float[] values, int index, int width) {
        return Arrays.copyOfRange(values, index * width, (index + 1) * width);
    }

    static Accessors.Shape shapeOf(Property property) {
        return switch (property) {
            case ROTATION -> Accessors.Shape.VEC4;
            case MORPH_WEIGHTS -> Accessors.Shape.SCALAR;
            default -> Accessors.Shape.VEC3;
        };
    }

    static String pathOf(Property property) {
        return PATHS.entrySet().stream()
                .filter(path -> path.getValue() == property)
                .findFirst()
                .orElseThrow()
                .getKey();
    }
}
