package dev.karakuri.formats.spine;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Track;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.rig.Property;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Spring2D;
import dev.karakuri.rig.Spring2D.Aspect;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Physics constraints, which become springs. They lag and come to rest as in Spine, but do not take the same steps. */
final class PhysicsConstraints implements ConstraintKind {
    private static final Map<String, Property> SETTINGS = Map.of(
            "inertia",
            Property.INERTIA,
            "strength",
            Property.STIFFNESS,
            "damping",
            Property.DRAG,
            "mass",
            Property.MASS,
            "wind",
            Property.WIND,
            "gravity",
            Property.GRAVITY,
            "mix",
            Property.WEIGHT);
    private static final String RESET = "reset";

    /** A spring must have some mass. */
    private static final float LEAST_MASS = 1e-3f;

    private final SetupPose setup;
    private final float referenceScale;

    /** The times at which each clip resets each spring, whether by its name or with all the others. */
    private final Map<Reset, NavigableSet<Double>> resets = new HashMap<>();

    /** A spring is reset when a number changes, so every reset in the file has a number of its own. */
    private int lastReset;

    private record Reset(TimelineReader clip, String spring) {}

    PhysicsConstraints(SetupPose setup) {
        this.setup = setup;
        referenceScale = setup.root.get("skeleton").get("referenceScale").number(100);
    }

    @Override
    public void add(Listed constraint, Rig2D.Builder rig, List<Animation> clips) {
        Json json = constraint.json();
        String bone = setup.boneOf(json.get("bone"));
        rig.constraint(Spring2D.of(constraint.name(), bone, setup.lengthOf(bone), 0)
                .weight(Aspect.X, json.get("x").number(0))
                .weight(Aspect.Y, json.get("y").number(0))
                .weight(Aspect.ANGLE, json.get("rotate").number(0))
                .weight(Aspect.SCALE, json.get("scaleX").number(0))
                .weight(Aspect.SHEAR, json.get("shearX").number(0))
                .weight(atRest(json, "mix"))
                .inertia(atRest(json, "inertia"))
                .stiffness(atRest(json, "strength"))
                .drag(atRest(json, "damping"))
                .mass(atRest(json, "mass"))
                .wind(atRest(json, "wind"))
                .gravity(atRest(json, "gravity"))
                .speedLimit(json.get("limit").number(5000)));
    }

    private float atRest(Json constraint, String setting) {
        boolean newer = setup.version == SpineVersion.V4_3;
        float usual = switch (setting) {
            case "inertia" -> newer ? 0.5f : 1;
            case "damping" -> newer ? 0.85f : 1;
            case "strength" -> 100;
            case "mass", "mix" -> 1;
            default -> 0;
        };
        return forSpring(setting, constraint.get(setting).number(usual));
    }

    /** Takes a value into the units and the range of a spring's. */
    private float forSpring(String setting, float value) {
        return switch (setting) {
            case "damping" -> Math.max(0, Math.min(1, 1 - value));
            case "wind", "gravity" -> value * referenceScale;
            case "strength" -> Math.max(0, value);
            case "mass" -> Math.max(LEAST_MASS, value);
            default -> value;
        };
    }

    @Override
    public void key(Listed constraint, Json timelines, TimelineReader clip) {
        TimelineReader.each(timelines, (setting, keys) -> {
            if (isKnown(setting, keys)) key(constraint, setting, keys, clip);
        });
    }

    @Override
    public void keyAll(Collection<Listed> constraints, Json timelines, TimelineReader clip) {
        TimelineReader.each(timelines, (setting, keys) -> {
            if (!isKnown(setting, keys)) return;
            keys.unfold(constraints.size());
            for (Listed each : constraints) {
                if (!setting.equals(RESET)
                        && !each.json().get(setting + "Global").bool(false)) continue;
                keys.unfold((long) TrackBaker.BEZIER_SEGMENTS * keys.size());
                key(each, setting, keys, clip);
            }
        });
    }

    private static boolean isKnown(String setting, Json keys) {
        boolean known = setting.equals(RESET) || SETTINGS.containsKey(setting);
        if (!known) keys.warn("this timeline is not known, and is ignored");
        return known;
    }

    private void key(Listed constraint, String setting, Json keys, TimelineReader clip) {
        Property property = SETTINGS.get(setting);
        if (property == null) {
            keyResets(constraint.name(), keys, clip);
            return;
        }
        clip.baker(keys)
                .channels(
                        clip.track(constraint.name(), property),
                        new float[] {atRest(constraint.json(), setting)},
                        0,
                        key -> new float[] {key.get("value").number(0)},
                        value -> new float[] {forSpring(setting, value[0])});
    }

    private void keyResets(String spring, Json keys, TimelineReader clip) {
        NavigableSet<Double> times = resets.computeIfAbsent(new Reset(clip, spring), unused -> new TreeSet<>());
        times.addAll(keys.map(TrackBaker::timeOf));
        // A loop never shows the moment of its end, but goes on from its start.
        if (times.last() == clip.duration()) times.add(0.0);

        Track.Builder track = clip.track(spring, Property.RESET);
        if (times.first() > 0) track.step(0, 0);
        double half = clip.duration() / 2;
        boolean isLone = times.headSet(clip.duration()).size() == 1;
        for (double time : times) {
            track.step(time, (float) ++lastReset);
            // A lone number must give way to 0, for long enough to be seen, if the next pass is to change to it again.
            if (isLone && time < half) track.step(time + half, 0);
        }
    }
}
