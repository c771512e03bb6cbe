package dev.karakuri.formats.spine;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.internal.Names;
import dev.karakuri.rig.DrivenPose;
import dev.karakuri.rig.Follow2D.Aspect;
import dev.karakuri.rig.PoseCurve;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sliders, which become driven poses. */
final class SliderConstraints implements ConstraintKind {
    /** Spine's names for what is read from a bone, in the order of the aspects. */
    private static final Names PROPERTIES =
            new Names("choice", List.of("rotate", "x", "y", "scaleX", "scaleY", "shearY"));

    private static final List<Aspect> ASPECTS =
            List.of(Aspect.ANGLE, Aspect.X, Aspect.Y, Aspect.SCALE_X, Aspect.SCALE_Y, Aspect.SHEAR);

    private final SetupPose setup;
    private @Nullable Names clipNames;

    SliderConstraints(SetupPose setup) {
        this.setup = setup;
    }

    @Override
    public void add(Listed constraint, Rig2D.Builder rig, List<Animation> clips) {
        Json json = constraint.json();
        Animation clip = named(json.get("animation"), clips);
        DrivenPose slider = DrivenPose.of(constraint.name(), curves(clip, json))
                .weight(json.get("mix").number(1))
                .additive(json.get("additive").bool(false))
                .period(json.get("loop").bool(false) ? (float) clip.duration() : 0);
        rig.constraint(
                json.has("bone")
                        ? slider.target(setup.boneOf(json.get("bone")))
                                .aspect(ASPECTS.get(json.get("property").choice(PROPERTIES)))
                                .local(json.get("local").bool(false))
                                .restReading(json.get("from").number(0))
                                .time(json.get("to").number(0))
                                .rate(json.get("scale").number(1))
                        : slider.time(json.get("time").number(0)));
    }

    private Animation named(Json name, List<Animation> clips) {
        if (clipNames == null)
            clipNames =
                    new Names("animation", clips.stream().map(Animation::name).toList());
        return clips.get(name.choice(clipNames));
    }

    private static List<PoseCurve> curves(Animation clip, Json slider) {
        // Each slider holds a copy of its clip.
        slider.unfold(clip.tracks().stream()
                .mapToLong(track -> (long) track.keyCount() * (1 + track.width()))
                .sum());
        List<String> others = clip.tracks().stream()
                .filter(track -> !DrivenPose.canChange(track.property()))
                .map(Track::target)
                .distinct()
                .toList();
        if (!others.isEmpty())
            slider.warn("its animation \"" + clip + "\" keys the constraints or sequences " + others
                    + ", which a slider leaves as they are");
        if (clip.eventCount() > 0)
            slider.warn("its animation \"" + clip + "\" has events, which a slider does not fire");
        return clip.curves().stream()
                .filter(curve -> DrivenPose.canChange(curve.property()))
                .toList();
    }

    @Override
    public void key(Listed constraint, Json timelines, TimelineReader clip) {
        Json rest = constraint.json();
        TimelineReader.each(timelines, (kind, keys) -> {
            switch (kind) {
                case "mix" -> key(constraint, Property.WEIGHT, rest.get("mix").number(1), keys, clip);
                case "time" -> {
                    if (rest.has("bone")) keys.warn("is ignored, since a bone gives this slider its time");
                    else key(constraint, Property.TIME, rest.get("time").number(0), keys, clip);
                }
                default -> keys.warn("this timeline is not known, and is ignored");
            }
        });
    }

    private static void key(Listed constraint, Property property, float rest, Json keys, TimelineReader clip) {
        clip.single(
                constraint.name(),
                property,
                rest,
                clip.baker(keys),
                0,
                key -> key.get("value").number(1));
    }
}
