package dev.karakuri.formats.own;

import dev.karakuri.clip.Animation;
import dev.karakuri.formats.internal.Contents;
import dev.karakuri.formats.internal.Formats;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.JsonObject;
import dev.karakuri.formats.internal.ReadOptions;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.formats.internal.Text;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Writes the file beside a model: how an asset differs from the model, and what else an earlier such file held. */
public final class SidecarWriter {
    private static final List<String> KEPT = List.of("feet", "humanoid", "masks", "spaces", "machines");

    private final Contents asset;
    private final Contents model;
    private final Json earlier;

    private SidecarWriter(Contents asset, Contents model, Json earlier) {
        this.asset = asset;
        this.model = model;
        this.earlier = earlier;
    }

    /**
     * Makes the text, and refuses one that could not be read again.
     *
     * @param origin the model, or a file that adds to it
     * @param adds whether it is the latter
     * @param path the way to the model from the new file's folder
     */
    public static String write(Contents asset, Source origin, boolean adds, String path, ReadOptions options) {
        Json earlier = Json.parse(origin, adds ? Text.decode(origin, origin.bytes()) : "{}");
        Contents model = adds ? Sidecar.model(origin, earlier, options) : Formats.read(origin, options);
        if (!(model.rig() instanceof Rig3D rig)) throw origin.error("it holds no 3D rig");
        String text = origin.checked(() -> new SidecarWriter(asset, model, earlier).text(path, rig));
        origin.checked(() -> Sidecar.addedTo(model, Json.parse(origin, text), options));
        return text;
    }

    private String text(String path, Rig3D bare) {
        Rig3D rig = (Rig3D) Objects.requireNonNull(asset.rig());
        Map<String, Animation> modelled = byName(model.animations());
        earlier.get("animations").map(held -> held.get("name").string()).forEach(modelled::remove);
        Map<String, Animation> walked = byName(Sidecar.withStrides(
                List.copyOf(modelled.values()),
                earlier.get("feet"),
                rig,
                asset.controls().cycles()));
        Map<String, JsonObject> clips = new LinkedHashMap<>();
        for (Animation clip : asset.animations()) {
            Animation own = modelled.get(clip.name());
            if (own != null)
                CueSection.difference(clip, own, walked.getOrDefault(clip.name(), own))
                        .ifPresent(cues -> clips.put(clip.name(), cues));
        }
        JsonObject root = new JsonObject()
                .put("$schema", earlier.get("$schema").stringOrNull())
                .put("karakuri", 2)
                .put("model", path)
                .members("clips", clips, cues -> cues)
                .lines(
                        "joints",
                        rig.jointNames().stream()
                                .filter(name -> bare.findJoint(name) == Rig.NONE)
                                .map(name -> rig.restJoint(rig.joint(name)))
                                .toList(),
                        Rig3DSection::write)
                .put(
                        "withoutConstraints",
                        lacking(bare, rig).stream().map(Constraint::name).toList(),
                        List.of())
                .lines("constraints", lacking(rig, bare), ConstraintSection::write);
        KEPT.forEach(key -> root.put(key, earlier.get(key).copy()));
        return root.lines(
                        "animations",
                        asset.animations().stream()
                                .filter(clip -> !modelled.containsKey(clip.name()))
                                .toList(),
                        AnimationSection::write)
                .text();
    }

    /** Lists the constraints of one rig that another lacks, or has with other values. */
    private static List<Constraint<?>> lacking(Rig from, Rig in) {
        Set<Constraint<?>> there = new HashSet<>(in.constraints());
        return from.constraints().stream().filter(each -> !there.contains(each)).toList();
    }

    private static Map<String, Animation> byName(List<Animation> animations) {
        Map<String, Animation> named = new LinkedHashMap<>();
        animations.forEach(animation -> named.put(animation.name(), animation));
        return named;
    }
}
