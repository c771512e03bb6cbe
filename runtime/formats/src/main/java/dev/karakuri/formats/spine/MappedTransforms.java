package dev.karakuri.formats.spine;

import dev.karakuri.clip.Animation;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.internal.Names;
import dev.karakuri.rig.Drive2D;
import dev.karakuri.rig.DriveRule;
import dev.karakuri.rig.Follow2D.Aspect;
import dev.karakuri.rig.Rig2D;
import java.util.ArrayList;
import java.util.List;

/** The transform constraints of 4.3, which map any property of a source bone to any of other bones. */
final class MappedTransforms implements ConstraintKind {
    /** In the order of the aspects, which is also that of a key's curves. */
    private static final Names PROPERTIES =
            new Names("property", List.of("rotate", "x", "y", "scaleX", "scaleY", "shearY"));

    private static final List<Aspect> ASPECTS = List.of(Aspect.values());

    private final SetupPose setup;

    MappedTransforms(SetupPose setup) {
        this.setup = setup;
    }

    static Aspect aspect(String property, Json place) {
        return ASPECTS.get(place.checked(() -> PROPERTIES.indexOf(property)));
    }

    @Override
    public void add(Listed constraint, Rig2D.Builder rig, List<Animation> clips) {
        Json json = constraint.json();
        Drive2D drive = Drive2D.of(
                        constraint.name(), json.get("bones").map(setup::boneOf).toArray(String[]::new))
                .target(setup.boneOf(json.get("source")))
                .readsLocal(json.get("localSource").bool(false))
                .writesLocal(json.get("localTarget").bool(false))
                .relative(json.get("additive").bool(false));
        for (DriveRule rule : rules(json)) drive = drive.rule(rule);
        for (Aspect aspect : ASPECTS)
            drive = drive.offset(aspect, TransformConstraints.offset(json, aspect))
                    .weight(aspect, setupMix(json, aspect));
        if (!json.has("properties")) json.warn("maps no properties, so it does nothing");
        rig.constraint(drive);
    }

    private static List<DriveRule> rules(Json json) {
        List<DriveRule> rules = new ArrayList<>();
        json.get("properties")
                .members()
                .forEach((read, from) -> from.get("to").members().forEach((written, to) -> {
                    float scale = to.get("scale").number(1),
                            offset = to.get("offset").number(0),
                            max = to.get("max").number(1);
                    DriveRule rule = DriveRule.of(aspect(read, from), aspect(written, to))
                            .scale(scale)
                            .offset(offset - scale * from.get("offset").number(0));
                    rules.add(
                            json.get("clamp").bool(false)
                                    ? rule.limit(Math.min(offset, max), Math.max(offset, max))
                                    : rule);
                }));
        return rules;
    }

    @Override
    public void key(Listed constraint, Json keys, TimelineReader clip) {
        TrackBaker baker = clip.baker(keys);
        for (Aspect aspect : ASPECTS) {
            clip.single(
                    constraint.name(),
                    aspect.property(),
                    setupMix(constraint.json(), aspect),
                    baker,
                    ASPECTS.indexOf(aspect),
                    key -> mix(key, aspect, aspect == Aspect.Y ? mix(key, Aspect.X, 1) : 1));
        }
    }

    /** A mix along y that is left out is that along x, if anything is mapped to x. */
    private static float setupMix(Json json, Aspect aspect) {
        if (aspect != Aspect.Y && aspect != Aspect.SCALE_Y) return mix(json, aspect, 1);
        Aspect alongX = aspect == Aspect.Y ? Aspect.X : Aspect.SCALE_X;
        return mix(json, aspect, rules(json).stream().anyMatch(rule -> rule.to() == alongX) ? mix(json, alongX, 1) : 0);
    }

    private static float mix(Json json, Aspect aspect, float usual) {
        String property = PROPERTIES.get(ASPECTS.indexOf(aspect));
        return json.get("mix" + Character.toUpperCase(property.charAt(0)) + property.substring(1))
                .number(usual);
    }
}
