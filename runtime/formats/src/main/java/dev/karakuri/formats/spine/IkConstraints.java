package dev.karakuri.formats.spine;

import dev.karakuri.clip.Animation;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.rig.Ik2D;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig2D;
import java.util.List;

/** IK constraints of one bone or two. */
final class IkConstraints implements ConstraintKind {
    private final SetupPose setup;

    /** What stretching does to a bone's width. Before 4.3 there is only the flag "uniform". */
    private enum ScaleY {
        NONE,
        UNIFORM,
        VOLUME
    }

    IkConstraints(SetupPose setup) {
        this.setup = setup;
    }

    @Override
    public void add(Listed constraint, Rig2D.Builder rig, List<Animation> clips) {
        rig.constraint(ik(constraint.name(), constraint.json()));
    }

    private Ik2D ik(String name, Json json) {
        List<String> limb = json.get("bones").map(setup::boneOf);
        if (limb.isEmpty() || limb.size() > 2) throw json.get("bones").error("must name one bone or two");
        float length = setup.lengthOf(limb.get(limb.size() - 1));
        ScaleY scaleY = json.get("scaleY").constant(json.get("uniform").bool(false) ? ScaleY.UNIFORM : ScaleY.NONE);
        return (limb.size() == 1 ? Ik2D.of(name, limb.get(0)) : Ik2D.of(name, limb.get(0), limb.get(1), length, 0))
                .target(setup.boneOf(json.get("target")))
                .tip(length, 0)
                .weight(json.get("mix").number(1))
                .softness(json.get("softness").number(0))
                .bendsPositive(json.get("bendPositive").bool(true))
                .stretches(json.get("stretch").bool(false))
                .compresses(json.get("compress").bool(false))
                .scalesEvenly(scaleY == ScaleY.UNIFORM)
                .keepsVolume(scaleY == ScaleY.VOLUME)
                .keepsElbowOffset(setup.version == SpineVersion.V3_8 && limb.size() == 2);
    }

    @Override
    public void key(Listed constraint, Json keys, TimelineReader clip) {
        Ik2D rest = constraint.json().checked(() -> ik(constraint.name(), constraint.json()));
        TrackBaker baker = clip.baker(keys);
        clip.single(
                rest.name(),
                Property.WEIGHT,
                rest.weight(),
                baker,
                0,
                key -> key.get("mix").number(1));
        clip.single(
                rest.name(),
                Property.SOFTNESS,
                rest.softness(),
                baker,
                1,
                key -> key.get("softness").number(0));
        baker.steps(
                clip.track(rest.name(), Property.BEND),
                rest.bendsPositive() ? 1 : 0,
                key -> key.get("bendPositive").bool(true) ? 1 : 0);
        baker.steps(
                clip.track(rest.name(), Property.STRETCH),
                rest.stretches() ? 1 : 0,
                key -> key.get("stretch").bool(false) ? 1 : 0);
        baker.steps(
                clip.track(rest.name(), Property.COMPRESS),
                rest.compresses() ? 1 : 0,
                key -> key.get("compress").bool(false) ? 1 : 0);
    }
}
