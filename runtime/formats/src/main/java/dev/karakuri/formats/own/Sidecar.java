package dev.karakuri.formats.own;

import dev.karakuri.clip.Animation;
import dev.karakuri.clip.Clip;
import dev.karakuri.formats.internal.Contents;
import dev.karakuri.formats.internal.Controls;
import dev.karakuri.formats.internal.Formats;
import dev.karakuri.formats.internal.HumanoidHints;
import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.ReadOptions;
import dev.karakuri.formats.internal.Source;
import dev.karakuri.internal.Names;
import dev.karakuri.mesh.BoundMesh;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Rig;
import dev.karakuri.rig.Rig2D;
import dev.karakuri.rig.Rig3D;
import dev.karakuri.rig.Spring3D;
import dev.karakuri.walk.Strides;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A file that lies beside a model, refers to it, and adds to it by name. */
final class Sidecar {
    private static final int MOST_FEET = 16;

    private Sidecar() {}

    static Contents read(Source source, Json root, ReadOptions options) {
        return addedTo(model(source, root, options), root, options);
    }

    static Contents model(Source source, Json root, ReadOptions options) {
        Json path = root.get("model");
        return source.readBeside(path.path(), path.string(), file -> Formats.read(file, options));
    }

    static Contents addedTo(Contents model, Json root, ReadOptions options) {
        Rig bare = model.rig();
        if (bare == null) throw root.get("model").error("\"" + root.get("model").string() + "\" holds no rig");
        Rig rig = constrained(
                without(withJoints(bare, root.get("joints")), root.get("withoutConstraints")),
                root.get("constraints"),
                options);
        List<Animation> animations = withCues(withHeld(model.animations(), root.get("animations")), root.get("clips"));
        Controls own = new ControlsReader(root, rig, animations).read();
        Controls controls = root.checked(() -> model.controls().carriedTo(rig).and(own));
        return new Contents(
                rig,
                withStrides(animations, root.get("feet"), rig, controls.cycles()),
                model.motions(),
                model.nodes(),
                model.meshes().stream().map(mesh -> rebound(mesh, (Rig3D) rig)).toList(),
                null,
                controls,
                corrected(model.humanoid(), root.get("humanoid"), rig));
    }

    /** The map is made once here, so that corrections which give none are refused with their place. */
    private static HumanoidHints corrected(HumanoidHints own, Json corrections, Rig rig) {
        if (!corrections.exists()) return own;
        HumanoidHints hints = own.and(HumanoidSection.read(corrections, rig));
        corrections.checked(() -> hints.mapOf((Rig3D) rig));
        return hints;
    }

    private static Rig without(Rig rig, Json names) {
        if (!names.exists()) return rig;
        if (!(rig instanceof Rig3D solid)) throw names.error("needs a 3D rig");
        Rig3D.Builder builder = solid.toBuilder();
        names.map(name -> builder.removeConstraint(name.string()));
        return names.checked(builder::build);
    }

    /** Adds whole clips, each in place of one of its name. */
    private static List<Animation> withHeld(List<Animation> own, Json held) {
        if (!held.exists()) return own;
        Map<String, Animation> all = new LinkedHashMap<>();
        Stream.concat(own.stream(), held.map(AnimationSection::read).stream())
                .forEach(animation -> all.put(animation.name(), animation));
        return List.copyOf(all.values());
    }

    private static Rig constrained(Rig rig, Json constraints, ReadOptions options) {
        if (!constraints.exists()) return rig;
        List<Constraint<?>> more = constraints.map(each -> ConstraintSection.read(each, options.gameKinds()));
        return constraints.checked(() -> {
            if (rig instanceof Rig2D flat) {
                Rig2D.Builder builder = flat.toBuilder();
                more.forEach(builder::constraint);
                return builder.build();
            }
            // Hair must swing from where the head ends up, so the springs that end a model's list, as a VRM's do, stay
            // last.
            List<Constraint<?>> own = rig.constraints();
            int first = own.size();
            while (first > 0 && own.get(first - 1) instanceof Spring3D) first--;
            List<Constraint<?>> springs = own.subList(first, own.size());
            Rig3D.Builder builder = ((Rig3D) rig).toBuilder();
            springs.forEach(spring -> builder.removeConstraint(spring.name()));
            more.forEach(builder::constraint);
            springs.forEach(builder::constraint);
            return builder.build();
        });
    }

    private static BoundMesh rebound(BoundMesh mesh, Rig3D rig) {
        int joint = rig.joint(mesh.rig().jointNames().get(mesh.joint()));
        return mesh.skin() == Rig.NONE
                ? BoundMesh.rigid(rig, mesh.mesh(), mesh.material(), joint)
                : BoundMesh.skinned(rig, mesh.mesh(), mesh.material(), joint, mesh.skin());
    }

    private static List<Animation> withCues(List<Animation> animations, Json clips) {
        Names names = clips.checked(
                () -> new Names("clip", animations.stream().map(Animation::name).toList()));
        List<Animation> all = new ArrayList<>(animations);
        clips.members()
                .forEach((name, cues) -> cues.checked(() -> {
                    int index = names.indexOf(name);
                    cues.allowing("events", "windows", "markers", "travelSpeed", "replace");
                    return all.set(
                            index,
                            CueSection.read(
                                    cues,
                                    cues.get("replace").bool(false)
                                            ? CueSection.without(all.get(index))
                                            : all.get(index).toBuilder(),
                                    all.get(index).duration()));
                }));
        return all;
    }

    static List<Animation> withStrides(List<Animation> animations, Json json, Rig rig, Set<String> cycles) {
        String[] feet =
                json.map(foot -> rig.jointNames().get(rig.joint(foot.string()))).toArray(String[]::new);
        if (feet.length > MOST_FEET) throw json.error("has more than the limit of " + MOST_FEET);
        return animations.stream()
                .map(each -> {
                    if (feet.length == 0 || !cycles.contains(each.name())) return each;
                    json.unfold(rig.jointCount());
                    return json.checked(
                            () -> Strides.of(Clip.of(rig, each), feet).animation());
                })
                .toList();
    }

    private static Rig withJoints(Rig rig, Json joints) {
        if (!joints.exists()) return rig;
        if (!(rig instanceof Rig3D solid)) throw joints.error("needs a 3D rig");
        Rig3D.Builder builder = solid.toBuilder();
        joints.map(Rig3DSection::joint).forEach(builder::joint);
        return joints.checked(builder::build);
    }
}
