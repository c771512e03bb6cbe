package dev.karakuri.formats.spine;

import dev.karakuri.clip.Animation;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.rig.Follow2D;
import dev.karakuri.rig.Follow2D.Aspect;
import dev.karakuri.rig.Rig2D;
import java.util.List;

/** Transform constraints, which make bones follow another. */
final class TransformConstraints implements ConstraintKind {
    private final SetupPose setup;

    TransformConstraints(SetupPose setup) {
        this.setup = setup;
    }

    @Override
    public void add(Listed constraint, Rig2D.Builder rig, List<Animation> clips) {
        rig.constraint(follow(constraint.name(), constraint.json()));
    }

    private Follow2D follow(String name, Json json) {
        Follow2D follow = Follow2D.of(name, json.get("bones").map(setup::boneOf).toArray(String[]::new))
                .target(setup.boneOf(json.get("target")))
                .local(json.get("local").bool(false))
                .relative(json.get("relative").bool(false));
        for (Aspect aspect : Aspect.values())
            follow = follow.offset(aspect, offset(json, aspect))
                    .weight(aspect, ignoresNegative(json, aspect) ? Math.max(0, mix(json, aspect)) : mix(json, aspect));
        return follow;
    }

    static float offset(Json json, Aspect aspect) {
        String field = switch (aspect) {
            case ANGLE -> "rotation";
            case X -> "x";
            case Y -> "y";
            case SCALE_X -> "scaleX";
            case SCALE_Y -> "scaleY";
            case SHEAR -> "shearY";
        };
        return json.get(field).number(0);
    }

    @Override
    public void key(Listed constraint, Json keys, TimelineReader clip) {
        TrackBaker baker = clip.baker(keys);
        int channel = 0;
        for (Aspect aspect : List.of(Aspect.ANGLE, Aspect.X, Aspect.Y, Aspect.SCALE_X, Aspect.SCALE_Y, Aspect.SHEAR)) {
            clip.single(
                    constraint.name(),
                    aspect.property(),
                    mix(constraint.json(), aspect),
                    baker,
                    channel++,
                    key -> mix(key, aspect));
            if (ignoresNegative(constraint.json(), aspect)) clip.raiseToZero(constraint.name(), aspect.property());
        }
    }

    /** In 3.8, a constraint in the world changes lengths only by a mix above 0. */
    private boolean ignoresNegative(Json constraint, Aspect aspect) {
        return setup.version == SpineVersion.V3_8
                && (aspect == Aspect.SCALE_X || aspect == Aspect.SCALE_Y)
                && !constraint.get("local").bool(false);
    }

    /** One mix of a constraint, or of one of its keys. */
    private float mix(Json json, Aspect aspect) {
        return switch (aspect) {
            case ANGLE -> field(json, "mixRotate").number(1);
            case X -> field(json, "mixX").number(1);
            case Y -> field(json, "mixY").number(mix(json, Aspect.X));
            case SCALE_X -> field(json, "mixScaleX").number(1);
            case SCALE_Y -> field(json, "mixScaleY").number(mix(json, Aspect.SCALE_X));
            case SHEAR -> field(json, "mixShearY").number(1);
        };
    }

    private Json field(Json json, String name) {
        return json.get(setup.version.field("transform", name));
    }
}
