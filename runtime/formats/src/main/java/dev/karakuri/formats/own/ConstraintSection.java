package dev.karakuri.formats.own;

import dev.karakuri.formats.internal.Json;
import dev.karakuri.formats.internal.JsonObject;
import dev.karakuri.internal.Require;
import dev.karakuri.rig.Aim3D;
import dev.karakuri.rig.Constraint;
import dev.karakuri.rig.Follow2D;
import dev.karakuri.rig.Follow2D.Aspect;
import dev.karakuri.rig.Ik2D;
import dev.karakuri.rig.Ik3D;
import dev.karakuri.rig.Rig;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** A constraint of any kind. */
final class ConstraintSection {
    private enum Kind {
        IK2D,
        FOLLOW2D,
        IK3D,
        AIM3D
    }

    private ConstraintSection() {}

    static JsonObject write(Constraint<?> constraint) {
        Kind kind = constraint instanceof Ik2D
                ? Kind.IK2D
                : constraint instanceof Follow2D ? Kind.FOLLOW2D : constraint instanceof Ik3D ? Kind.IK3D : Kind.AIM3D;
        JsonObject json = new JsonObject()
                .put("kind", kind)
                .put("name", constraint.name())
                .put("joints", constraint.joints())
                .put("target", constraint.target())
                .put("weight", constraint.weight(), 1f);
        if (constraint instanceof Ik2D ik) {
            json.put("tip", JsonObject.floats(ik.tipX(), ik.tipY()), JsonObject.floats(0, 0))
                    .put("softness", ik.softness(), 0f)
                    .put("bendsPositive", ik.bendsPositive(), true)
                    .put("stretches", ik.stretches(), false)
                    .put("compresses", ik.compresses(), false)
                    .put("scalesEvenly", ik.scalesEvenly(), false);
        } else if (constraint instanceof Follow2D follow) {
            json.put("local", follow.local(), false)
                    .put("relative", follow.relative(), false)
                    .put("weights", byAspect(follow::weight), byAspect(aspect -> 1f))
                    .put("offsets", byAspect(follow::offset), byAspect(aspect -> 0f));
        } else if (constraint instanceof Ik3D ik) {
            json.put("pole", ik.pole());
        } else if (constraint instanceof Aim3D aim) {
            Vector3f forward = aim.forward(new Vector3f());
            json.put("forward", JsonObject.floats(forward.x, forward.y, forward.z), JsonObject.floats(0, 0, 1))
                    .put("limit", aim.limit(), 180f);
        }
        return json;
    }

    private static List<Float> byAspect(Function<Aspect, Float> value) {
        return Stream.of(Aspect.values()).map(value).toList();
    }

    static Constraint<?> read(Json json) {
        String name = json.get("name").string();
        List<String> joints = json.get("joints").map(Json::string);
        Constraint<?> constraint = switch (json.get("kind").constant(Kind.class)) {
            case IK2D ->
                ik(
                        allowing(
                                json,
                                1,
                                2,
                                "tip",
                                "softness",
                                "bendsPositive",
                                "stretches",
                                "compresses",
                                "scalesEvenly"),
                        joints.size() == 1
                                ? Ik2D.of(name, joints.get(0))
                                : Ik2D.of(name, joints.get(0), joints.get(1), 0, 0));
            case FOLLOW2D ->
                follow(
                        allowing(json, 1, Rig.MAX_JOINTS, "local", "relative", "weights", "offsets"),
                        Follow2D.of(name, joints.toArray(String[]::new)));
            case IK3D -> {
                allowing(json, 3, 3, "pole");
                yield Ik3D.of(name, joints.get(0), joints.get(1), joints.get(2))
                        .pole(json.get("pole").stringOrNull());
            }
            case AIM3D -> {
                float[] forward =
                        allowing(json, 1, 1, "forward", "limit").get("forward").floats(0, 0, 1);
                yield Aim3D.of(name, joints.get(0))
                        .forward(forward[0], forward[1], forward[2])
                        .limit(json.get("limit").number(180));
            }
        };
        return constraint
                .target(json.get("target").stringOrNull())
                .weight(json.get("weight").number(1));
    }

    private static Json allowing(Json json, int fewestJoints, int mostJoints, String... own) {
        Require.between("the number of its joints", json.get("joints").size(), fewestJoints, mostJoints);
        return json.allowing(Stream.concat(Stream.of("kind", "name", "joints", "target", "weight"), Stream.of(own))
                .toArray(String[]::new));
    }

    private static Ik2D ik(Json json, Ik2D ik) {
        float[] tip = json.get("tip").floats(0, 0);
        return ik.tip(tip[0], tip[1])
                .softness(json.get("softness").number(0))
                .bendsPositive(json.get("bendsPositive").bool(true))
                .stretches(json.get("stretches").bool(false))
                .compresses(json.get("compresses").bool(false))
                .scalesEvenly(json.get("scalesEvenly").bool(false));
    }

    private static Follow2D follow(Json json, Follow2D plain) {
        float[] weights = json.get("weights").floats(1, 1, 1, 1, 1, 1),
                offsets = json.get("offsets").floats(0, 0, 0, 0, 0, 0);
        Follow2D follow = plain.local(json.get("local").bool(false))
                .relative(json.get("relative").bool(false));
        Aspect[] aspects = Aspect.values();
        for (int i = 0; i < aspects.length; i++)
            follow = follow.weight(aspects[i], weights[i]).offset(aspects[i], offsets[i]);
        return follow;
    }
}
