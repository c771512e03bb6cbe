package dev.karakuri.studio.document;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Joint3D;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig3D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Carries what was done to a 3D document over to a newer export of its model. */
public final class ModelEdits {
    private final List<String> warnings;

    private ModelEdits(List<String> warnings) {
        this.warnings = new ArrayList<>(warnings);
    }

    /** Makes the changes between two documents again on a fresh one, and warns of those that no longer fit. */
    public static LoadedDocument carry(Document saved, Document edited, LoadedDocument fresh) {
        Document onto = fresh.document();
        if (!(onto.rig() instanceof Rig3D rig)) throw new IllegalArgumentException("the model is no longer 3D");
        ModelEdits edits = new ModelEdits(fresh.warnings());
        Document carried = onto.withRig(
                        edits.constraints(saved.rig(), edited.rig(), edits.joints(saved, (Rig3D) edited.rig(), rig)))
                .withAnimations(edits.clips(byName(saved), byName(edited), onto));
        return new LoadedDocument(carried, fresh.painter(), List.copyOf(edits.warnings));
    }

    /** Gives a fresh document the cues, constraints and added clips of a copy, which has no meshes. */
    public static LoadedDocument recover(Document copy, LoadedDocument fresh) {
        Set<String> known = byName(copy).keySet();
        Document saved = fresh.document();
        return carry(
                saved.withAnimations(saved.animations().stream()
                        .filter(clip -> known.contains(clip.name()))
                        .toList()),
                copy,
                fresh);
    }

    /** Carries over the joints that were added or moved in the studio, which are IK targets. */
    private Rig3D joints(Document saved, Rig3D edited, Rig3D fresh) {
        Rig3D before = (Rig3D) saved.rig(), rig = fresh;
        Set<String> targets = new LinkedHashSet<>();
        edited.constraints().stream()
                .filter(Ik3D.class::isInstance)
                .flatMap(ik -> Stream.ofNullable(ik.target()))
                .forEach(targets::add);
        for (String name : targets) {
            Joint3D joint = edited.restJoint(edited.joint(name));
            int old = before.findJoint(name);
            if (old != Rig.NONE && before.restJoint(old).position().equals(joint.position())) continue;
            try {
                rig = (rig.findJoint(name) == Rig.NONE
                                ? rig.toBuilder().joint(joint)
                                : rig.toBuilder().changeJoint(name, unused -> joint))
                        .build();
            } catch (IllegalArgumentException unfit) {
                warnings.add("\"" + name + "\" no longer fits the model, and is left out: " + unfit.getMessage());
            }
        }
        return rig;
    }

    private Rig3D constraints(Rig saved, Rig edited, Rig3D fresh) {
        Rig3D rig = fresh;
        for (Constraint<?> constraint : saved.constraints()) {
            if (!edited.constraints().contains(constraint)) rig = without(rig, constraint.name());
        }
        for (Constraint<?> constraint : edited.constraints()) {
            if (saved.constraints().contains(constraint)) continue;
            try {
                rig = without(rig, constraint.name()).toBuilder()
                        .constraint(constraint)
                        .build();
            } catch (IllegalArgumentException unfit) {
                warnings.add("\"" + constraint.name() + "\" no longer fits the model, and is left out: "
                        + unfit.getMessage());
            }
        }
        return rig;
    }

    private static Rig3D without(Rig3D rig, String constraint) {
        return rig.constraints().stream().map(Constraint::name).anyMatch(constraint::equals)
                ? rig.toBuilder().removeConstraint(constraint).build()
                : rig;
    }

    private List<Animation> clips(Map<String, Animation> saved, Map<String, Animation> edited, Document fresh) {
        Map<String, Animation> all = byName(fresh);
        all.keySet().removeIf(name -> saved.containsKey(name) && !edited.containsKey(name));
        edited.forEach((name, clip) -> {
            if (clip.equals(saved.get(name))) return;
            Animation keys = all.get(name);
            try {
                // Compiling refuses keys of joints that are gone.
                all.put(name, keys == null ? Clip.of(fresh.rig(), clip).animation() : withCues(keys, clip));
                if (keys == null && saved.containsKey(name))
                    warnings.add("the model no longer has \"" + name + "\", which is kept since you edited it");
            } catch (IllegalArgumentException unfit) {
                warnings.add("your edits of \"" + name + "\" no longer fit the model, and are left out: "
                        + unfit.getMessage());
            }
        });
        return List.copyOf(all.values());
    }

    private Animation withCues(Animation keys, Animation cues) {
        Animation.Builder clip = Animation.builder(keys.name()).lastingAtLeast(keys.duration());
        keys.tracks().forEach(clip::track);
        for (int index = 0; index < cues.eventCount(); index++)
            clip.event(within(keys, cues.eventTime(index)), cues.event(index));
        cues.windows()
                .forEach(window -> clip.window(within(keys, window.from()), within(keys, window.to()), window.event()));
        cues.markers().forEach(marker -> clip.marker(within(keys, marker.time()), marker.name()));
        cues.travelSpeed().ifPresent(clip::travelSpeed);
        return clip.build();
    }

    private double within(Animation clip, double time) {
        String warning = "\"" + clip.name() + "\" has become shorter, so what lay past its end is now at its end";
        if (time > clip.duration() && !warnings.contains(warning)) warnings.add(warning);
        return Math.min(time, clip.duration());
    }

    private static Map<String, Animation> byName(Document document) {
        Map<String, Animation> named = new LinkedHashMap<>();
        document.animations().forEach(clip -> named.put(clip.name(), clip));
        return named;
    }
}
