package dev.karakuri.formats.own;

import static dev.karakuri.formats.internal.JsonObject.floats;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.JsonObject;
import dev.karakuri.internal.Names;
import dev.karakuri.rig.Aim3D;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Drive2D;
import dev.karakuri.rig.Follow2D;
import dev.karakuri.rig.Follow2D.Aspect;
import dev.karakuri.rig.FootPlanting;
import dev.karakuri.rig.HitShape3D;
import dev.karakuri.rig.Ik2D;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Look3D;
import dev.karakuri.rig.Modifier;
import dev.karakuri.rig.ModifierKind;
import dev.karakuri.rig.Ragdoll;
import dev.karakuri.rig.Rig;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A constraint of any kind. A new kind is one more entry in the table here, and in {@code karakuri.schema.json}. */
final class ConstraintSection {
    private static final List<Aspect> ASPECTS = List.of(Aspect.values());

    private static final List<ConstraintFormat<?>> FORMATS = List.of(
            ConstraintFormat.of(
                            "ik2d",
                            Ik2D.class,
                            1,
                            2,
                            header -> header.joints().size() == 1
                                    ? Ik2D.of(header.name(), header.joint(0))
                                    : Ik2D.of(header.name(), header.joint(0), header.joint(1), 0, 0))
                    .numbers("tip", ik -> floats(ik.tipX(), ik.tipY()), (ik, tip) -> ik.tip(tip[0], tip[1]), 0, 0)
                    .number("softness", Ik2D::softness, Ik2D::softness, 0)
                    .flag("bendsPositive", Ik2D::bendsPositive, Ik2D::bendsPositive, true)
                    .flag("stretches", Ik2D::stretches, Ik2D::stretches, false)
                    .flag("compresses", Ik2D::compresses, Ik2D::compresses, false)
                    .flag("scalesEvenly", Ik2D::scalesEvenly, Ik2D::scalesEvenly, false)
                    .since(2)
                    .flag("keepsVolume", Ik2D::keepsVolume, Ik2D::keepsVolume, false)
                    .flag("keepsElbowOffset", Ik2D::keepsElbowOffset, Ik2D::keepsElbowOffset, false),
            ConstraintFormat.of(
                            "follow2d",
                            Follow2D.class,
                            1,
                            Rig.MAX_JOINTS,
                            header -> Follow2D.of(header.name(), header.allJoints()))
                    .flag("local", Follow2D::local, Follow2D::local, false)
                    .flag("relative", Follow2D::relative, Follow2D::relative, false)
                    .numbers("weights", getAspects(Follow2D::weight), setAspects(Follow2D::weight), 1, 1, 1, 1, 1, 1)
                    .numbers("offsets", getAspects(Follow2D::offset), setAspects(Follow2D::offset), 0, 0, 0, 0, 0, 0),
            ConstraintFormat.of(
                            "ik3d",
                            Ik3D.class,
                            3,
                            3,
                            header -> Ik3D.of(header.name(), header.joint(0), header.joint(1), header.joint(2)))
                    .joint("pole", Ik3D::pole, Ik3D::pole)
                    .since(2)
                    .number("softness", Ik3D::softness, Ik3D::softness, 0)
                    .flag("turnsTip", Ik3D::turnsTip, Ik3D::turnsTip, false),
            ConstraintFormat.of(
                            "footPlanting",
                            FootPlanting.class,
                            4,
                            1 + 3 * FootPlanting.MAX_LEGS,
                            ConstraintSection::legs)
                    .newIn(2)
                    .number("lockHeight", FootPlanting::lockHeight, FootPlanting::lockHeight, 0)
                    .number("smoothing", FootPlanting::smoothing, FootPlanting::smoothing, 0.06f)
                    .number("maxStep", FootPlanting::maxStep, FootPlanting::maxStep, 0.6f)
                    .numbers(
                            "forward",
                            feet -> xyz(feet.forward(new Vector3f())),
                            (feet, v) -> feet.forward(v[0], v[1], v[2]),
                            0,
                            0,
                            1),
            ConstraintFormat.of("aim3d", Aim3D.class, 1, 1, header -> Aim3D.of(header.name(), header.joint(0)))
                    .numbers(
                            "forward",
                            aim -> xyz(aim.forward(new Vector3f())),
                            (aim, v) -> aim.forward(v[0], v[1], v[2]),
                            0,
                            0,
                            1)
                    .number("limit", Aim3D::limit, Aim3D::limit, 180)
                    .since(2)
                    .numbers("up", aim -> xyz(aim.up(new Vector3f())), (aim, v) -> aim.up(v[0], v[1], v[2]), 0, 0, 0)
                    .joint("pole", Aim3D::pole, Aim3D::pole),
            ConstraintFormat.of(
                            "look3d",
                            Look3D.class,
                            1,
                            Rig.MAX_JOINTS,
                            header -> Look3D.of(header.name(), header.allJoints()))
                    .newIn(2)
                    .numbers(
                            "forward",
                            look -> xyz(look.forward(new Vector3f())),
                            (look, v) -> look.forward(v[0], v[1], v[2]),
                            0,
                            0,
                            1)
                    .number("speedLimit", Look3D::speedLimit, Look3D::speedLimit, 360)
                    .forEachJoint("shares", Look3D::shares, Look3D::shares, 1)
                    .forEachJoint("limits", Look3D::limits, Look3D::limits, 180),
            ConstraintFormat.of(
                            "drive2d",
                            Drive2D.class,
                            1,
                            Rig.MAX_JOINTS,
                            header -> Drive2D.of(header.name(), header.allJoints()))
                    .newIn(2)
                    .flag("readsLocal", Drive2D::readsLocal, Drive2D::readsLocal, false)
                    .flag("writesLocal", Drive2D::writesLocal, Drive2D::writesLocal, false)
                    .flag("relative", Drive2D::relative, Drive2D::relative, false)
                    .numbers("weights", getAspects(Drive2D::weight), setAspects(Drive2D::weight), 1, 1, 1, 1, 1, 1)
                    .numbers("offsets", getAspects(Drive2D::offset), setAspects(Drive2D::offset), 0, 0, 0, 0, 0, 0)
                    .key("rules", DriveRuleSection::write, DriveRuleSection::read, null),
            SpringSection.FLAT,
            SpringSection.SOLID,
            ConstraintFormat.of(
                            "ragdoll",
                            Ragdoll.class,
                            1,
                            Rig.MAX_JOINTS,
                            header -> Ragdoll.of(header.name(), header.allJoints()))
                    .newIn(2),
            ConstraintFormat.of("hit3d", HitShape3D.class, 1, 1, ConstraintSection::hitShape)
                    .newIn(2)
                    .key("from", shape -> xyz(shape.from(new Vector3f())), (shape, json) -> shape, floats(0, 0, 0))
                    .key("to", ConstraintSection::otherEnd, (shape, json) -> shape, null)
                    .key("radius", HitShape3D::radius, (shape, json) -> shape, null)
                    .key(
                            "window",
                            HitShape3D::window,
                            (shape, json) -> json.exists() ? shape.window(json.string()) : shape,
                            null),
            ChainSection.FORMAT,
            DrivenPoseSection.FORMAT,
            PathSection.FORMAT,
            // The game's name for its kind has a key of its own, so it can never clash with one of ours.
            ConstraintFormat.of("game", Modifier.class, 1, Rig.MAX_JOINTS, ModifierSection::create)
                    .newIn(2)
                    .key(ModifierSection.KIND, modifier -> modifier.kind().name(), (modifier, json) -> modifier, null)
                    .key("numbers", ModifierSection::writeNumbers, ModifierSection::readNumbers, null));

    private static final Names KINDS =
            new Names("choice", FORMATS.stream().map(ConstraintFormat::kind).toList());

    private interface AspectSetter<C> {
        C set(C constraint, Aspect aspect, float value);
    }

    private ConstraintSection() {}

    static JsonObject write(Constraint<?> constraint) {
        return FORMATS.stream()
                .filter(format -> format.type() == constraint.getClass())
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("the format has no entry for " + constraint.getClass()))
                .write(constraint);
    }

    static Constraint<?> read(Json json, List<ModifierKind> gameKinds) {
        return FORMATS.get(json.get("kind").choice(KINDS)).read(json, gameKinds);
    }

    private static HitShape3D hitShape(ConstraintFormat.Header header) {
        float[] from = header.json().get("from").floats(0, 0, 0),
                to = header.json().get("to").floats(from);
        return HitShape3D.capsule(header.name(), header.joint(0), new Vector3f(from), new Vector3f(to), (float)
                header.json().get("radius").number());
    }

    private static FootPlanting legs(ConstraintFormat.Header header) {
        int count = header.joints().size();
        if (count % 3 != 1)
            throw new IllegalArgumentException(
                    "its joints must be a pelvis and then a hip, a knee and an ankle for each leg, but there are "
                            + count);
        FootPlanting feet = FootPlanting.of(header.name(), header.joint(0));
        for (int hip = 1; hip < count; hip += 3)
            feet = feet.leg(header.joint(hip), header.joint(hip + 1), header.joint(hip + 2));
        return feet;
    }

    /** A sphere's other end is left out. */
    private static float @Nullable [] otherEnd(HitShape3D shape) {
        Vector3f to = shape.to(new Vector3f());
        return to.equals(shape.from(new Vector3f())) ? null : xyz(to);
    }

    private static float[] xyz(Vector3f vector) {
        return floats(vector.x, vector.y, vector.z);
    }

    private static <C> Function<C, float[]> getAspects(BiFunction<C, Aspect, Float> getter) {
        return constraint -> {
            float[] values = new float[ASPECTS.size()];
            for (int i = 0; i < values.length; i++) values[i] = getter.apply(constraint, ASPECTS.get(i));
            return values;
        };
    }

    private static <C> BiFunction<C, float[], C> setAspects(AspectSetter<C> setter) {
        return (plain, values) -> {
            C constraint = plain;
            for (int i = 0; i < values.length; i++) constraint = setter.set(constraint, ASPECTS.get(i), values[i]);
            return constraint;
        };
    }
}
