package dev.karakuri.formats.spine;

import dev.karakuri.clip.Animation;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.UniqueNames;
import dev.karakuri.internal.Names;
import dev.karakuri.rig.Rig2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A skeleton's constraints of all kinds: their names, their order, and which reader takes each. */
final class ConstraintReader {
    /** Before 4.3, each of these has a list of its own. */
    private static final List<String> LISTS = List.of("ik", "transform", "path", "physics");

    private final Map<String, ConstraintKind> kinds = new LinkedHashMap<>();
    private final Map<String, Map<String, ConstraintKind.Listed>> byKind = new HashMap<>();
    private final List<ConstraintKind.Listed> inOrder = new ArrayList<>();
    private final UniqueNames uniqueNames = new UniqueNames();

    ConstraintReader(SetupPose setup) {
        kinds.put("ik", new IkConstraints(setup));

        kinds.put(
                "transform",
                setup.version == SpineVersion.V4_3 ? new MappedTransforms(setup) : new TransformConstraints(setup));

        kinds.put("path", new PathConstraints(setup));

        kinds.put("physics", new PhysicsConstraints(setup));

        kinds.put("slider", new SliderConstraints(setup));

        if (setup.version == SpineVersion.V4_3) readOneList(setup.root);
        else readListOfEachKind(setup.root);
    }

    private void readOneList(Json root) {
        for (Json json : root.get("constraints").items()) list(json.get("type").string(), json);
        for (String kind : LISTS) {
            if (root.get(kind).size() > 0)
                root.get(kind)
                        .warn(
                                "is ignored, as in Spine: version 4.3 reads only the list \"constraints\"; export the skeleton again");
        }
    }

    private void readListOfEachKind(Json root) {
        for (String kind : LISTS) root.get(kind).items().forEach(json -> list(kind, json));
        inOrder.sort(Comparator.comparingInt(each -> each.json().get("order").integer(0)));
    }

    private void list(String kind, Json json) {
        if (!kinds.containsKey(kind)) {
            json.warn(kind + " constraints are not supported: their bones stay as keyed");
            return;
        }
        String own = json.get("name").string();
        ConstraintKind.Listed listed = new ConstraintKind.Listed(kind, uniqueNames.claim(own, kind), json);
        byKind.computeIfAbsent(kind, unused -> new LinkedHashMap<>()).put(own, listed);
        if (hasNoBones(listed)) json.warn("has no bones, so it is left out");
        else inOrder.add(listed);
    }

    private static boolean hasNoBones(ConstraintKind.Listed constraint) {
        Json bones = constraint.json().get("bones");
        return bones.isList() && bones.size() == 0;
    }

    private ConstraintKind.Listed named(String kind, String name, Json place) {
        Map<String, ConstraintKind.Listed> known = byKind.getOrDefault(kind, Map.of());
        ConstraintKind.Listed listed = known.get(name);
        if (listed == null)
            throw place.error(
                    "there is no " + kind + " constraint \"" + name + "\"" + Names.suggest(name, known.keySet()));
        return listed;
    }

    /** The names of the constraints that run only with a skin that lists them. */
    List<String> needingASkin() {
        return inOrder.stream()
                .filter(each -> each.json().get("skin").bool(false))
                .map(ConstraintKind.Listed::name)
                .toList();
    }

    /** The names of the constraints that a skin lists. */
    List<String> listedBy(Json skin) {
        return kinds.keySet().stream()
                .flatMap(kind -> skin.get(kind).items().stream().map(name -> named(kind, name.string(), name)))
                .filter(each -> !hasNoBones(each))
                .map(ConstraintKind.Listed::name)
                .toList();
    }

    /** Reads a clip's keys for the constraints. */
    void key(Json json, TimelineReader clip) {
        kinds.forEach((kind, reader) -> json.get(kind).members().forEach((name, timelines) -> {
            if (!timelines.isObject() && timelines.size() == 0) return;
            if (name.isEmpty())
                reader.keyAll(byKind.getOrDefault(kind, Map.of()).values(), timelines, clip);
            else if (!hasNoBones(named(kind, name, timelines)))
                reader.key(named(kind, name, timelines), timelines, clip);
        }));
    }

    /** Adds the constraints to a rig, in the order in which they run. */
    void addTo(Rig2D.Builder rig, List<Animation> clips) {
        for (ConstraintKind.Listed each : inOrder) {
            each.json().checked(() -> {
                Objects.requireNonNull(kinds.get(each.kind())).add(each, rig, clips);
                return rig;
            });
        }
    }
}
