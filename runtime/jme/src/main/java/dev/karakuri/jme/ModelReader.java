package dev.karakuri.jme;

import com.jme3.anim.AnimClip;
import com.jme3.anim.AnimComposer;
import com.jme3.anim.AnimTrack;
import com.jme3.anim.Joint;
import com.jme3.anim.MorphTrack;
import com.jme3.anim.SkinningControl;
import com.jme3.anim.TransformTrack;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.Asset3D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Skin;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Makes a rig and clips from one of the engine's own models. Used once. */
final class ModelReader {
    private static final Logger LOG = Logger.getLogger(ModelReader.class.getName());

    private final Spatial model;

    /** The name of each joint of an armature, and of each spatial below the model's own. */
    private final Map<Object, String> names = new HashMap<>();

    private final Set<String> taken = new HashSet<>();

    ModelReader(Spatial model) {
        this.model = model;
    }

    Asset3D read() {
        List<SkinningControl> skins = Scenes.controls(model, SkinningControl.class);
        List<Spatial> spatials = Scenes.all(model).stream()
                .skip(1)
                .filter(each -> Scenes.attachedTo(each) == null)
                .toList();
        skins.forEach(skin -> skin.getArmature().getJointList().forEach(joint -> name(joint, joint.getName())));
        spatials.forEach(spatial -> name(spatial, spatial.getName()));

        Rig3D.Builder rig = Rig3D.builder();
        Set<Joint> added = new HashSet<>();
        for (SkinningControl skin : skins) {
            List<Joint> joints = skin.getArmature().getJointList();
            // The engine skins in the space of the geometry.
            String top =
                    Scenes.skinnedBy(skin).stream().findFirst().map(names::get).orElse(names.get(skin.getSpatial()));
            joints.stream()
                    .filter(added::add)
                    .forEach(joint -> rig.joint(Conversions.joint(nameOf(joint), joint.getLocalTransform())
                            .under(joint.getParent() == null ? top : names.get(joint.getParent()))));
            rig.skin(Skin.of(
                    "",
                    joints.stream().map(this::nameOf).toList(),
                    joints.stream()
                            .map(joint -> Conversions.matrix(joint.getInverseModelBindMatrix()))
                            .toList()));
        }
        for (Spatial spatial : spatials) {
            Joint holder = Scenes.attachedTo(spatial.getParent());
            Joint3D joint = Conversions.joint(nameOf(spatial), spatial.getLocalTransform())
                    .under(names.get(holder == null ? spatial.getParent() : holder));
            rig.joint(
                    spatial instanceof Geometry geometry && geometry.getMesh().hasMorphTargets()
                            ? joint.morphWeights(geometry.getMorphState())
                            : joint);
        }
        Rig3D built = rig.build();
        return Asset3D.of(built, animations(built));
    }

    private void name(Object thing, @Nullable String given) {
        if (names.containsKey(thing)) return;
        StringBuilder name = new StringBuilder(given == null || given.isEmpty() ? "node" + names.size() : given);
        while (!taken.add(name.toString())) name.append('#').append(names.size());
        names.put(thing, name.toString());
    }

    private String nameOf(Object thing) {
        return Objects.requireNonNull(names.get(thing));
    }

    /** The engine spreads one clip over the composers of all that it moves. */
    private List<Animation> animations(Rig3D built) {
        Map<String, Set<AnimTrack<?>>> clips = new TreeMap<>();
        for (AnimComposer composer : Scenes.controls(model, AnimComposer.class)) {
            for (AnimClip clip : composer.getAnimClips()) {
                for (AnimTrack<?> track : clip.getTracks())
                    clips.computeIfAbsent(clip.getName(), name -> new LinkedHashSet<>())
                            .add(track);
            }
        }
        return clips.entrySet().stream()
                .map(clip -> {
                    Animation.Builder animation =
                            Animation.builder(clip.getKey()).madeFor(built);
                    clip.getValue().forEach(track -> add(track, animation, clip.getKey()));
                    return animation.build();
                })
                .toList();
    }

    private void add(AnimTrack<?> track, Animation.Builder animation, String clip) {
        if (track instanceof TransformTrack moves && names.containsKey(moves.getTarget())) {
            String joint = nameOf(moves.getTarget());
            add(
                    animation,
                    Track.of(joint, Property.TRANSLATION),
                    moves.getTimes(),
                    moves.getTranslations(),
                    v -> v.toArray(null));
            add(animation, Track.of(joint, Property.ROTATION), moves.getTimes(), moves.getRotations(), q ->
                    new float[] {q.getX(), q.getY(), q.getZ(), q.getW()});
            add(animation, Track.of(joint, Property.SCALE), moves.getTimes(), moves.getScales(), v -> v.toArray(null));
        } else if (track instanceof MorphTrack morphs && names.containsKey(morphs.getTarget())) {
            int width = morphs.getNbMorphTargets();
            float[][] keys = new float[morphs.getTimes().length][];
            Arrays.setAll(keys, key -> Arrays.copyOfRange(morphs.getWeights(), key * width, (key + 1) * width));
            add(
                    animation,
                    Track.of(nameOf(morphs.getTarget()), Property.MORPH_WEIGHTS),
                    morphs.getTimes(),
                    keys,
                    weights -> weights);
        } else {
            LOG.warning(() ->
                    "%s: the clip \"%s\" has a %s that moves nothing below the model's own spatial; it is left out"
                            .formatted(model.getName(), clip, track.getClass().getSimpleName()));
        }
    }

    private static <T> void add(
            Animation.Builder animation,
            Track.Builder track,
            float[] times,
            T @Nullable [] keys,
            Function<T, float[]> numbers) {
        if (keys == null) return;
        for (int key = 0; key < times.length; key++) track.linear(times[key], numbers.apply(keys[key]));
        animation.track(track.build());
    }
}
