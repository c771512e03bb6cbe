package dev.karakuri.studio.document;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.rig.Rig;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The clip and the weight that a {@link Preview} has on each layer. It compiles a clip once for each rig. */
final class LayerClips {
    private final @Nullable String[] names = new String[Preview.LAYERS];
    private final float[] weights = new float[Preview.LAYERS];
    private final Map<Animation, Clip> compiled = new HashMap<>();

    /** The motion that shows through the first layer's clip. */
    private @Nullable String motionOver;

    LayerClips() {
        Arrays.fill(weights, 1);
    }

    void copyFrom(LayerClips other) {
        System.arraycopy(other.names, 0, names, 0, names.length);
        System.arraycopy(other.weights, 0, weights, 0, weights.length);
        compiled.putAll(other.compiled);
        motionOver = other.motionOver;
    }

    @Nullable
    String name(int layer) {
        return names[layer];
    }

    void setName(int layer, @Nullable String name) {
        names[layer] = name;
    }

    float weight(int layer) {
        return weights[layer];
    }

    void setWeight(int layer, float weight) {
        weights[layer] = weight;
    }

    /** Takes the clips off every layer, and keeps the weights. */
    void clear() {
        showThrough(null);
        Arrays.fill(names, null);
    }

    boolean isUnderMotion() {
        return motionOver != null;
    }

    /** Leaves to a motion the joints that it names; or with null, to none. */
    void showThrough(@Nullable String motion) {
        if (!Objects.equals(motion, motionOver)) compiled.clear();
        motionOver = motion;
    }

    /** Follows an edit, after which the motion may name other joints. */
    void edited() {
        if (isUnderMotion()) compiled.clear();
    }

    Stream<Clip> all(Document document, Rig rig) {
        return IntStream.range(0, names.length).boxed().flatMap(layer -> on(layer, document, rig).stream());
    }

    Optional<Clip> on(int layer, Document document, Rig rig) {
        compiled.keySet().retainAll(document.animations());
        compiled.values().removeIf(clip -> !clip.rig().equals(rig));
        return named(names[layer], document)
                .findFirst()
                .map(animation -> compiled.computeIfAbsent(
                        animation,
                        unused -> Clip.of(
                                rig,
                                document.motion(motionOver)
                                        .map(motion -> ClipUnderMotion.of(animation, motion, document.flat()))
                                        .orElse(animation))));
    }

    Optional<Animation> lowest(Document document) {
        return Arrays.stream(names).flatMap(name -> named(name, document)).findFirst();
    }

    private static Stream<Animation> named(@Nullable String name, Document document) {
        return document.animations().stream()
                .filter(animation -> animation.name().equals(name));
    }
}
